import { type ErrorCode, GerbilError } from "@gerbil/core";
import { overflowCode, overflowMessage, type Protocol } from "./overflow.ts";

const types: Record<number, string> = {
  401: "authentication_error",
  403: "permission_error",
  429: "rate_limit_error",
};

/** A failure as OpenAI's clients expect one. */
export class HttpError extends Error {
  readonly status: number;
  readonly body: { error: { message: string; type: string; param: string | null; code: string } };
  readonly #headers: HeadersInit | undefined;

  constructor(
    status: number,
    code: string,
    message: string,
    { param, headers }: { param?: string; headers?: HeadersInit } = {},
  ) {
    super(message);
    const type = types[status] ?? (status < 500 ? "invalid_request_error" : "server_error");
    this.status = status;
    this.body = { error: { message, type, param: param ?? null, code } };
    this.#headers = headers;
  }

  /** `body` is for a protocol that has another shape. */
  response(body: object = this.body): Response {
    return Response.json(body, { status: this.status, headers: this.#headers });
  }
}

export function invalid(param: string, problem: string): HttpError {
  return new HttpError(400, "invalid_value", `${param} ${problem}.`, { param });
}

export function unsupported(param: string, advice = "Leave it out"): HttpError {
  return new HttpError(400, "unsupported_parameter", `${param} is not supported. ${advice}.`, { param });
}

const statuses: Partial<Record<ErrorCode, number>> = {
  invalid_option: 400,
  invalid_prompt: 400,
  invalid_tool: 400,
  invalid_schema: 400,
  template_failed: 400,
  model_unsupported: 400,
  engine_disposed: 503,
};

/** The text of an error that is not Gerbil's may hold anything, so the client does not get it. */
export function toHttpError(
  error: unknown,
  { status, protocol = "openai" }: { status?: number; protocol?: Protocol },
): HttpError {
  if (error instanceof HttpError) return error;
  if (!GerbilError.is(error))
    return new HttpError(status ?? 500, "server_error", "The server failed. Its log says why.");
  if (error.code === "context_overflow")
    return new HttpError(status ?? 400, overflowCode, overflowMessage(error.message, protocol));
  return new HttpError(status ?? statuses[error.code] ?? 500, error.code, error.message);
}
