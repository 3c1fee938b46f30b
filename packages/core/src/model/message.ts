/**
 * Where an argument's value came from: a `user` message, the `system` prompt, an earlier call or its
 * `result`, or the schema's `default`. `model` means that it occurs nowhere as it is written: the model composed it or worked it out.
 */
export type Source = "user" | "system" | "result" | "default" | "model";

/** A tool call that the model made. */
export interface ToolCall {
  /** Identifies the call. The message with its result has this as `callId`. */
  id: string;
  /** The name of the tool. */
  name: string;
  /** The arguments of the call. */
  args: unknown;
  /**
   * The probability, from 0 to 1, that the tool and all arguments are right. It is a trained judge's
   * estimate, and is absent if none has rated the call.
   */
  confidence?: number;
  /** Where each argument's value came from, if the call was checked. */
  sources?: Record<string, Source>;
}

/** A call that the model proposed, but that was not run because it failed a check. */
export interface WithheldCall {
  /** The name of the tool. */
  name: string;
  /** The proposed arguments. */
  args: unknown;
  /**
   * Why it was withheld: the user did not ask for it, the conversation lacks one of its values, or it is in
   * doubt (`low_confidence`) and waits for the user's yes.
   */
  reason: "not_requested" | "missing_value" | "low_confidence";
  /** For `missing_value`, the names of the arguments that nothing in the conversation supplies. */
  missing?: string[];
  /** For `low_confidence`, the call's confidence from 0 to 1. */
  confidence?: number;
  /** The error message of the fallback engine, if it was asked and failed. */
  fallbackError?: string;
}

/** A tool call that has no id yet. */
export type Call = Omit<ToolCall, "id">;

/** The model's message in one turn. */
export interface AssistantMessage {
  /** Identifies the kind of message. */
  role: "assistant";
  /** The text of the answer, which may be empty. */
  content: string;
  /** The calls that the model made. */
  toolCalls?: ToolCall[];
  /** The turn exactly as the model wrote it. Send it back unchanged, so that its cached tokens are reused. */
  raw?: string;
  /** What the backend wants back with this turn, such as signed reasoning. It is plain JSON: send it back unchanged. */
  providerData?: object;
}

/** A message with a tool's result, or with the reason why there is none. */
export interface ToolMessage {
  /** Identifies the kind of message. */
  role: "tool";
  /** The `id` of the call that it answers. */
  callId: string;
  /** The result or the error message, as text. */
  content: string;
  /** True if the call was refused or failed. */
  isError?: boolean;
}

/** One message of a conversation. */
export type Message = { role: "system" | "user"; content: string } | AssistantMessage | ToolMessage;
