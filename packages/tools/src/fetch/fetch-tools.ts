import type { AgentTool } from "@gerbil/core";
import { checkNumber, parseExactJson } from "@gerbil/core/internal";
import { signalOf } from "../time-limit.ts";
import { hostTest } from "./allow-hosts.ts";
import { readBody } from "./read-body.ts";
import { type Transport, webUrl } from "./transport.ts";

/** Options of `httpFetch` and `jsonFetch`. */
export interface FetchToolOptions {
  /**
   * Allowed hosts, each as `host`, `host:port` or `*.domain`. In Node, public hosts are always allowed, and
   * these may also have loopback, private or link-local addresses. In a browser, only these hosts are
   * fetched. Default: none.
   */
  allowHosts?: readonly string[];
  /** Allows POST, PUT, PATCH and DELETE. Every fetch then counts as a write. Default: false. */
  allowWrites?: boolean;
  /**
   * The maximum number of bytes to read of a response, after decompression. Beyond it, `http_fetch` sets
   * `truncated` and `json_fetch` fails. Default: 1,000,000.
   */
  maxResponseBytes?: number;
  /** The time limit of a fetch, in milliseconds. 0 means no limit. Default: 30,000. */
  timeoutMs?: number;
}

interface Args {
  url: string;
  method?: string;
  headers?: Record<string, string>;
  body?: string;
}

type Answer = (response: Response, body: Awaited<ReturnType<typeof readBody>>) => unknown;

const quotedCharacters = 300;

const asText: Answer = ({ status, headers }, { text, bytes, truncated }) => ({
  status,
  // The body comes first, since a long result is cut at its end.
  ...(truncated && { truncated }),
  body: text ?? `[${truncated ? "more than " : ""}${bytes} bytes of binary data]`,
  headers: Object.fromEntries(headers as unknown as Iterable<[string, string]>),
});

const asJson: Answer = ({ ok, status }, { text = "binary data", bytes, truncated }) => {
  if (!ok) throw new Error(`The server answered ${status}: ${text.slice(0, quotedCharacters)}`);
  if (truncated) throw new Error(`The response is longer than the limit of ${bytes} bytes.`);
  try {
    return bytes === 0 ? null : parseExactJson(text);
  } catch (cause) {
    throw new Error(`The response is not JSON: ${text.slice(0, quotedCharacters)}`, { cause });
  }
};

/** The error of fetch would quote the value. */
function checkHeaders(headers: Record<string, string>): void {
  try {
    new Headers(headers);
  } catch {
    throw new Error("Each header needs a valid name, and one line of ASCII text as its value.");
  }
}

/** Makers of the two fetch tools, on one platform's transport. */
export function fetchTools(
  send: Transport,
): Record<"http" | "json", (options: FetchToolOptions) => AgentTool> {
  const make =
    (name: string, description: string, accept: string, answer: Answer) =>
    ({
      allowHosts = [],
      allowWrites = false,
      maxResponseBytes = 1_000_000,
      timeoutMs = 30_000,
    }: FetchToolOptions): AgentTool => {
      checkNumber("maxResponseBytes", maxResponseBytes, { min: 1, whole: true });
      const isAllowed = hostTest(allowHosts);
      const methods = ["GET", "HEAD", ...(allowWrites ? ["POST", "PUT", "PATCH", "DELETE"] : [])];
      return {
        name,
        description,
        parameters: [
          { name: "url", type: "string", description: "An http or https URL" },
          { name: "method", type: "string", enum: methods, required: false },
          { name: "headers", type: "object", additionalProperties: { type: "string" }, required: false },
          { name: "body", type: "string", description: "The request's body", required: false },
        ],
        sideEffects: allowWrites ? "write" : "read",
        timeoutMs,
        async execute({ url, method = "GET", headers = {}, body }: Args, ctx) {
          if (!methods.includes(method))
            throw new Error(`${method} is not enabled. Use ${methods.join(" or ")}.`);
          const reads = method === "GET" || method === "HEAD";
          if (reads && body) throw new Error(`A ${method} request has no body.`);
          checkHeaders(headers);
          const asksType = Object.keys(headers).some((header) => /^accept$/i.test(header));
          const request = {
            url: webUrl(url),
            method,
            headers: asksType ? headers : { accept, ...headers },
            body: reads ? undefined : body,
          };
          const response = await send({ ...request, signal: signalOf(ctx, timeoutMs) }, isAllowed);
          return answer(response, await readBody(response, maxResponseBytes));
        },
      };
    };
  return {
    http: make("http_fetch", "Fetch a web page or any other URL", "*/*", asText),
    json: make("json_fetch", "Fetch JSON from a URL", "application/json", asJson),
  };
}
