import type { ErrorCode } from "@gerbil/core";
import { isRecord, parseExactJson, readWholeLiteral, retryAfterMs } from "@gerbil/core/internal";

/** What went wrong with one try. Its message goes on from the server's name, and may still hold a secret. */
export class Failure extends Error {
  readonly code: ErrorCode;
  /** Whether another try could succeed. */
  readonly passing: boolean;
  readonly waitMs: number | undefined;

  constructor(
    message: string,
    {
      code = "runtime_failed",
      passing = false,
      waitMs,
    }: Partial<Pick<Failure, "code" | "passing" | "waitMs">> = {},
  ) {
    super(message);
    this.code = code;
    this.passing = passing;
    this.waitMs = waitMs;
  }
}

const overflow =
  /context.(length|size|window|overflow)|maximum context|prompt is too long|input token count \(\d+\) exceeds/i;

/** The words of an error, in any of the shapes that servers give it. */
function wordsOf(error: unknown): string {
  if (typeof error === "string") {
    const nested = readWholeLiteral(error);
    return isRecord(nested) ? wordsOf(nested) : error;
  }
  const { error: nested, message, detail, param } = isRecord(error) ? error : ({} as Record<string, unknown>);
  const inner = nested ?? message ?? detail;
  if (!inner) return JSON.stringify(error);
  const words = wordsOf(inner);
  return typeof param === "string" && !words.includes(param) ? `${words} (${param})` : words;
}

/** The failure that an error body stands for. Without a response, it came inside a stream. */
export function refusal(body: string, response?: Response): Failure {
  const status = response?.status ?? 500;
  const said = (advice = ""): string =>
    `${response ? `answered ${status}` : "failed"}.${advice} It said: ${wordsOf(body).trim() || "nothing"}`;
  if (status !== 429 && overflow.test(body))
    return new Failure(said(" Set contextSize to the server's, or shorten the prompt."), {
      code: "context_overflow",
    });
  if (status === 401 || status === 403)
    return new Failure(said(" Check the API key."), { code: "model_refused" });
  if (status === 404)
    return new Failure(said(" Check the base URL and the model."), { code: "model_not_found" });
  if (status < 400)
    return new Failure("redirects, and the key is sent nowhere else. Give the final base URL.");
  const passing = status === 408 || status === 429 || (status >= 500 && status !== 501);
  return new Failure(said(), { passing, waitMs: retryAfterMs(response?.headers) });
}

export function readJson(text: string): Record<string, unknown> {
  let value: unknown;
  try {
    value = parseExactJson(text);
  } catch {}
  if (!isRecord(value))
    throw new Failure(`did not answer as OpenAI's API does. Check the base URL. It sent: ${text}`);
  if (value.error || value.object === "error" || value.type === "error") throw refusal(text);
  return value;
}
