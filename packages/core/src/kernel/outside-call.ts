import { type CallFailure, handlerId } from "../agent/entries.ts";
import type { LoopOptions } from "../agent/loop.ts";
import { jsonCopy } from "../agent/result-text.ts";
import { Stack } from "../agent/stack.ts";
import { type Runner, unattended } from "../engine/runner.ts";
import type { Outcome } from "../gate/outcome.ts";
import type { Call } from "../model/message.ts";
import { newId } from "../model/take-turn.ts";
import type { Agent, AgentOptions } from "./agent.ts";

/** Options of `kernel.callTool`. */
export interface CallOptions extends Pick<LoopOptions, "approve" | "ask" | "onEvent"> {
  /** Whose permissions and rate limits hold: a registered name, or any agent. Default: one without a list. */
  agent?: string | AgentOptions;
  signal?: AbortSignal;
}

/** How a call ended. */
export interface CallResult {
  /** What a model should read: the result as text, or the error. */
  content: string;
  /** What the tool returned. */
  value?: unknown;
  /** Why there is no value. */
  failure?: CallFailure;
  retryAfterMs?: number;
}

export async function callFromOutside(
  runner: Runner,
  agent: Agent,
  { name, args }: Call,
  options: CallOptions,
): Promise<CallResult> {
  const site = runner.site(
    agent,
    new Stack(newId("run"), [{ kind: "input", messages: [] }]),
    unattended(options),
  );
  const call = { id: newId("call"), name: String(name), args: jsonCopy(args) };
  const { cause: _cause, ...result } = (await runner.registry.gate.use(call, handlerId, site)) as Outcome;
  return result;
}
