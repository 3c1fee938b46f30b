import type { Agent, AgentOptions } from "../engine/agent.ts";
import type { EngineState } from "../engine/engine-state.ts";
import { prepareExecution } from "../engine/execution.ts";
import { unattended } from "../engine/run-options.ts";
import type { CallFailure } from "../errors.ts";
import type { Outcome } from "../gate/outcome.ts";
import type { LoopOptions } from "../loop/loop.ts";
import type { Call } from "../model/message.ts";
import { newId } from "../new-id.ts";
import { handlerId } from "../run-log/entries.ts";
import { jsonCopy } from "../run-log/json-copy.ts";
import { Stack } from "../run-log/stack.ts";

/** Options of `kernel.callTool`. */
export interface CallOptions extends Pick<LoopOptions, "approve" | "ask" | "onEvent"> {
  /**
   * The agent whose permissions and rate limits apply, as a registered name or a definition. Default: an
   * agent that may use the public tools.
   */
  agent?: string | AgentOptions;
  /** Aborts the call. */
  signal?: AbortSignal;
}

/** The result of `kernel.callTool`. */
export interface CallResult {
  /** The text to give to a model: the tool's result, or the error message. */
  content: string;
  /** The value that the tool returned. */
  value?: unknown;
  /** Why the call was refused or failed. It is absent on success. */
  failure?: CallFailure;
  /** For `rate_limited`, the milliseconds until the tool may be called again. */
  retryAfterMs?: number;
}

export async function callDirectly(
  state: EngineState,
  agent: Agent,
  { name, args }: Call,
  options: CallOptions,
): Promise<CallResult> {
  const stack = new Stack(newId("run"), [{ kind: "input", messages: [] }]);
  const { gate, execution } = prepareExecution({ state, agent, stack, options: unattended(options) });
  const call = { id: newId("call"), name: String(name), args: jsonCopy(args) };
  const { cause: _cause, ...result } = (await gate.use(call, handlerId, execution)) as Outcome;
  return result;
}
