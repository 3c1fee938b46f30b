import { GerbilError } from "@gerbil/core";
import { refuseMisspeltGuards } from "@gerbil/core/internal";
import { HttpError } from "./http-error.ts";

/** Options that control who may use a handler. */
export interface AccessOptions {
  /** The key that clients must send, as a bearer token or in `x-api-key`. Default: no key is required. */
  apiKey?: string;
  /**
   * The host names that the Host header may have, on any port. Set this on a server without a key, to prevent
   * DNS rebinding. Default: all.
   */
  allowedHosts?: readonly string[];
  /**
   * The other origins whose pages may call the handler (CORS), such as `https://app.example`, or `*` for all.
   * Default: none.
   */
  allowedOrigins?: readonly string[];
}

function urlOf(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}

function hostName(host: string): string | undefined {
  return /[@/\\]/.test(host) ? undefined : urlOf(`http://${host}`)?.hostname;
}

function originName(origin: string): string | undefined {
  const url = urlOf(origin);
  // `URL.origin` is "null" for the schemes of extensions and desktop shells.
  return origin === "*" ? origin : url?.host ? `${url.protocol}//${url.host}` : undefined;
}

function setOf(option: string, list: unknown, read: typeof hostName, example: string): Set<string> {
  const names = Array.isArray(list) ? list.map((each) => read(String(each))) : [undefined];
  if (!names.includes(undefined)) return new Set(names as string[]);
  throw new GerbilError(
    "invalid_option",
    `${option} must list entries such as "${example}", not ${JSON.stringify(list)}.`,
  );
}

async function digest(text: string): Promise<Uint8Array> {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text)));
}

/** Checks a request's Host, Origin and key. */
export class Access {
  readonly #key: string | undefined;
  readonly #hosts: Set<string> | undefined;
  readonly #origins: Set<string>;

  constructor(options: AccessOptions) {
    const { apiKey, allowedHosts, allowedOrigins = [] } = options;
    refuseMisspeltGuards("A handler", options, {
      apiKey: /^(?:auth|bearer|access)?(?:token|key)$|^password$/,
      allowedHosts: /^(?:allow)?hosts$/,
    });
    if (apiKey !== undefined && !(typeof apiKey === "string" && /^[!-~]+$/.test(apiKey.trim())))
      throw new GerbilError(
        "invalid_option",
        "The API key must be ASCII text without spaces, and not empty.",
      );
    this.#key = apiKey?.trim();
    this.#hosts = allowedHosts && setOf("allowedHosts", allowedHosts, hostName, "localhost");
    this.#origins = setOf("allowedOrigins", allowedOrigins, originName, "http://localhost:5173");
  }

  /** Throws unless the request comes from an allowed place. Returns the CORS headers of its response. */
  checkSource({ headers, url, method }: Request): Record<string, string> {
    const host = (headers.get("host") ?? new URL(url).host).toLowerCase();
    if (this.#hosts && !this.#hosts.has(hostName(host) ?? ""))
      throw new HttpError(
        403,
        "host_not_allowed",
        `The host ${host} is not among the server's allowed hosts.`,
      );
    const origin = headers.get("origin");
    if (origin === null || urlOf(origin)?.host === host) return {};
    if (!this.#origins.has("*") && !this.#origins.has(originName(origin) ?? ""))
      throw new HttpError(403, "origin_not_allowed", `${origin} is not among the server's allowed origins.`);
    return {
      "access-control-allow-origin": origin,
      "access-control-expose-headers": "retry-after",
      vary: "origin",
      ...(method === "OPTIONS" && {
        "access-control-allow-methods": "GET, POST",
        "access-control-allow-headers": headers.get("access-control-request-headers") ?? "",
      }),
    };
  }

  async checkKey({ headers }: Request): Promise<void> {
    if (this.#key === undefined) return;
    const sent =
      /^bearer +(.*)$/i.exec(headers.get("authorization") ?? "")?.[1] ?? headers.get("x-api-key") ?? "";
    // Digests have one length, and every byte is compared, so the time says nothing of the key.
    const [expected, given] = await Promise.all([digest(this.#key), digest(sent)]);
    if (expected.reduce((differs, byte, at) => differs | (byte ^ (given[at] as number)), 0) === 0) return;
    throw new HttpError(
      401,
      "invalid_api_key",
      "Send the server's key as `Authorization: Bearer <key>` or `x-api-key`.",
      {
        headers: { "www-authenticate": "Bearer" },
      },
    );
  }
}
