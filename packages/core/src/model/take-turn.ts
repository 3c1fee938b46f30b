import { GerbilError } from "../errors.ts";
import type { ToolCall } from "./message.ts";
import type { Model, ModelRequest, PromptEvent, Usage } from "./model.ts";

/** A call as the model wrote it. With a `problem`, it could not be read and must not run. */
export interface WrittenCall extends ToolCall {
  problem?: string;
}

/** All that a model said in one turn. */
export interface Turn {
  text: string;
  reasoning: string;
  calls: WrittenCall[];
  reason: "stop" | "length";
  usage: Usage;
  raw?: string;
}

export type LiveEvent = { type: "text" | "reasoning"; text: string } | PromptEvent;

export function newId(prefix: string): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return `${prefix}_${Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

/** Runs one turn to its end, passing its text on as it comes. */
export async function takeTurn(
  model: Model,
  request: ModelRequest,
  signal?: AbortSignal,
  onEvent?: (event: LiveEvent) => void,
): Promise<Turn> {
  signal?.throwIfAborted();
  const said = { text: "", reasoning: "" };
  const calls: WrittenCall[] = [];
  let finish: Pick<Turn, "reason" | "usage" | "raw"> | undefined;
  for await (const event of model.turn(request, signal)) {
    signal?.throwIfAborted();
    if (event.type === "finish") finish = { reason: event.reason, usage: event.usage, raw: event.raw };
    else if (event.type === "call") calls.push({ id: newId("call"), name: event.name, args: event.args });
    else if (event.type === "malformed-call") {
      calls.push({ id: newId("call"), name: event.name ?? "unknown", args: {}, problem: event.problem });
    } else {
      if (event.type !== "prompt") said[event.type] += event.text;
      onEvent?.(event);
    }
  }
  if (!finish) throw new GerbilError("runtime_failed", "The model's turn ended without a finish event.");
  return { ...said, calls, ...finish };
}
