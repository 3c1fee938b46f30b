import { anySignal, untilAborted } from "../abort.ts";
import { messageOf } from "../errors.ts";
import type { WrittenCall } from "../model/take-turn.ts";
import { checkCall, invalidArguments } from "../tools/check-call.ts";
import type { Tool } from "../tools/normalise.ts";
import type { ToolContext } from "../tools/tool.ts";
import { Deadline } from "./deadline.ts";
import { isRepeat } from "./repeats.ts";
import { resultText, shorten } from "./result-text.ts";
import { type CallFailure, entryFor, type StackEntry } from "./stack.ts";

/** The run that a call belongs to. */
export interface CallSite {
  /** The tools that the run may use. */
  tools: readonly Tool[];
  entries: readonly StackEntry[];
  append(entry: StackEntry): Promise<void>;
  signal: AbortSignal;
  context(callId: string, signal: AbortSignal, deadline: Deadline): ToolContext;
}

type Outcome = { content: string; failure?: CallFailure };
type Prepared = Outcome | { tool: Tool; args: unknown; ask: boolean };

const defaultTimeoutMs = 60_000;
const maxResultCharacters = 16_000;
const maxErrorCharacters = 1000;
const minuteMs = 60_000;

const failed = (failure: CallFailure, message: string): Outcome => ({
  content: `Error: ${shorten(message, maxErrorCharacters)}`,
  failure,
});

/** The tools that a run may see and use. */
export function permitted(tools: readonly Tool[], admin: boolean): Tool[] {
  return tools.filter(({ settings }) => admin || settings.permission !== "admin");
}

/** The only way a tool runs: allowlist, validation, repeats, approval, rate limit, timeout, result size. */
export class Gate {
  /** When each tool ran in the last minute. */
  readonly #recentCalls = new Map<string, number[]>();

  /** Adds the call's result to the stack, or the question that must be answered first. Only an abort throws. */
  async pass(call: WrittenCall, site: CallSite): Promise<void> {
    const callId = call.id;
    const prepared = await untilAborted(
      prepare(call, site).catch((error: unknown) => failed("tool_failed", messageOf(error))),
      site.signal,
    );
    if (!("tool" in prepared)) return site.append({ kind: "result", callId, ...prepared });
    if (prepared.ask) return site.append({ kind: "question", callId, tool: call.name, args: call.args });
    const refusal = this.#takeSlot(prepared.tool);
    if (refusal) return site.append({ kind: "result", callId, ...refusal });
    await site.append({ kind: "started", callId });
    await site.append({
      kind: "result",
      callId,
      ...(await execute(prepared.tool, prepared.args, callId, site)),
    });
  }

  #takeSlot({ spec: { name }, settings: { rateLimit } }: Tool): Outcome | undefined {
    if (!rateLimit) return undefined;
    const now = Date.now();
    const times = (this.#recentCalls.get(name) ?? []).filter((time) => now - time < minuteMs);
    const blocking = times.at(-rateLimit);
    if (blocking !== undefined) {
      const seconds = Math.ceil((blocking + minuteMs - now) / 1000);
      return failed(
        "rate_limited",
        `${name} is limited to ${rateLimit} calls a minute. Retry in ${seconds} s.`,
      );
    }
    this.#recentCalls.set(name, [...times, now]);
    return undefined;
  }
}

async function prepare(call: WrittenCall, { tools, entries }: CallSite): Promise<Prepared> {
  const { name } = call;
  if (entryFor(entries, "started", call.id)) {
    return failed("outcome_unknown", `${name} was interrupted: outcome unknown.`);
  }
  const checked = checkCall(call, tools);
  if (checked.message !== undefined) return failed("invalid_call", checked.message);
  const { tool } = checked;
  const parsed = await tool.schema.parse(checked.args);
  if (!("value" in parsed)) return failed("invalid_call", invalidArguments(name, parsed.problem));
  if (isRepeat(call, tool.settings, entries)) {
    return failed("repeated", `${name} was already called with these arguments. Use its earlier result.`);
  }
  const answer = entryFor(entries, "answer", call.id);
  if (answer?.approved === false)
    return failed("denied", `The call to ${name} was denied: it needs approval.`);
  const { needsApproval = false } = tool.settings;
  const ask =
    !answer && (typeof needsApproval === "function" ? await needsApproval(parsed.value) : needsApproval);
  return { tool, args: parsed.value, ask };
}

async function execute(tool: Tool, args: unknown, callId: string, site: CallSite): Promise<Outcome> {
  site.signal.throwIfAborted();
  const { timeoutMs = defaultTimeoutMs, sideEffects } = tool.settings;
  const deadline = new Deadline(timeoutMs);
  const signal = anySignal(site.signal, deadline.signal);
  try {
    const running = (async () => tool.execute?.(args, site.context(callId, signal, deadline)))();
    return { content: shorten(resultText(await untilAborted(running, signal)), maxResultCharacters) };
  } catch (error) {
    site.signal.throwIfAborted();
    if (!deadline.signal.aborted) return failed("tool_failed", messageOf(error));
    const late = `${tool.spec.name} timed out after ${timeoutMs} ms`;
    return sideEffects === "write" || sideEffects === "execute"
      ? failed("outcome_unknown", `${late}: outcome unknown.`)
      : failed("timed_out", `${late}.`);
  } finally {
    deadline.pause();
  }
}
