import { hideSecrets } from "./hide-secrets.ts";

/** Why a tool call has no result. These codes are saved in stores, so they never change. */
export type CallFailure =
  /** There is no such tool, or the arguments are invalid. */
  | "invalid_call"
  /** The agent may not use this tool. */
  | "not_permitted"
  /** The model kept repeating the same call. */
  | "repeated"
  /** The tool's `rateLimit` was reached. */
  | "rate_limited"
  /** The call was not approved, or nobody could answer its question. */
  | "denied"
  /** A tool that neither writes nor executes took too long. */
  | "timed_out"
  /** The tool threw an error. */
  | "tool_failed"
  /** A call that may have changed something timed out or was interrupted. */
  | "outcome_unknown"
  /** After a resume, the code made a different call or asked a different question than before. */
  | "replay_mismatch";

/** The `code` of a GerbilError. Codes are stable, whereas messages may be reworded. */
export type ErrorCode =
  | "invalid_option"
  | "invalid_prompt"
  | "invalid_tool"
  | "invalid_schema"
  | "invalid_output"
  | "context_overflow"
  | "template_failed"
  | "stack_conflict"
  | "store_newer"
  | "store_damaged"
  | "store_failed"
  | "run_not_found"
  | "run_busy"
  | "chat_busy"
  | "engine_disposed"
  | "model_not_found"
  | "model_refused"
  | "model_corrupt"
  | "model_unsupported"
  | "model_too_large"
  | "download_failed"
  | "disk_full"
  | "cache_unusable"
  | "load_crashed"
  | "runtime_failed"
  | "runtime_crashed"
  | "mcp_failed"
  | "agent_not_found"
  | "not_waiting"
  | CallFailure
  | "project_not_found";

const brand = Symbol.for("gerbil.error");

/** The error that Gerbil throws. It has a stable `code`, and a message that says what to do next. */
export class GerbilError extends Error {
  override readonly name = "GerbilError";
  /** Identifies the kind of failure. Test this, not the message. */
  readonly code: ErrorCode;

  /** Creates an error. `options.cause` is the underlying error. */
  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message && hideSecrets(String(message)), options);
    this.code = code;
    Object.defineProperty(this, brand, { value: true });
  }

  /**
   * Tests whether a value is a GerbilError and, if `code` is given, whether it has that code. Unlike
   * `instanceof`, it also recognises errors from a second installed copy of Gerbil.
   */
  static is(error: unknown, code?: ErrorCode): error is GerbilError {
    return error instanceof Error && brand in error && (!code || ("code" in error && error.code === code));
  }
}

/** The readable part of anything that was thrown. */
export function messageOf(error: unknown): string {
  if (typeof error !== "object" || error === null) return String(error);
  if ("message" in error && typeof error.message === "string") {
    return error.message || (error instanceof Error ? error.name : "unknown error");
  }
  try {
    return JSON.stringify(error);
  } catch {
    return "unknown error";
  }
}
