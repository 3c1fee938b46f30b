import { untilAborted } from "../abort.ts";
import { type CallFailure, messageOf } from "../errors.ts";
import { denialOf } from "../model/denial.ts";
import type { WrittenCall } from "../model/turn.ts";
import { entryFor, finishOf, positionOf, writtenCall } from "../run-log/lookup.ts";
import { wasAsking } from "../run-log/questions.ts";
import { checkCall, invalidArguments } from "../tools/check-call.ts";
import type { Tool } from "../tools/normalise.ts";
import { strippedArguments } from "../tools/stripped-arguments.ts";
import { changesNothing } from "./changes-nothing.ts";
import type { ExecutionContext } from "./execution-context.ts";
import { requestHumanInput } from "./human-input.ts";
import { failed, type Outcome } from "./outcome.ts";
import type { RateLimiter } from "./rate-limiter.ts";
import { isRepeat } from "./repeats.ts";

/** A call that has started. */
export interface Admitted<Context> {
  tool: Tool<Context>;
  args: unknown;
}

const maxNesting = 32;

/** Decides whether a call may run: allowlist, validation, repeats, approval, rate limit. If so, it records the start. */
export async function admit<Context>(
  call: WrittenCall,
  execution: ExecutionContext<Context>,
  limiter: RateLimiter,
): Promise<Admitted<Context> | Outcome | "waiting"> {
  const { journal, signal } = execution;
  const { id: callId, name } = call;
  signal.throwIfAborted();
  const startedAt = positionOf(journal.entries, "started", callId);
  if (startedAt > positionOf(journal.entries, "suspended", callId) && !mayStartAgain(call, execution))
    return failed("outcome_unknown", `${name} was interrupted: outcome unknown. It was not run again.`);
  if (finishOf(journal.entries))
    return failed("not_permitted", `The task is finished, so ${name} did not run.`);
  const checked = await untilAborted(
    check(call, execution).catch((cause: unknown) => failed("tool_failed", messageOf(cause), { cause })),
    signal,
  );
  if (!("tool" in checked)) return checked;

  // A call that goes on after waiting has passed the rest already.
  if (startedAt < 0) {
    // A person's answer holds even if the tool would no longer ask.
    if (checked.ask || entryFor(journal.entries, "question", callId)) {
      const approval = await requestHumanInput(callId, { tool: name, args: checked.shown }, execution);
      if (approval === "waiting" || approval.failure) return approval;
      if (approval.value !== true) return failed("denied", denialOf(name));
    }
    const { rateLimit } = checked.tool.settings;
    const retryAfterMs = limiter.take(execution.agent, name, rateLimit);
    if (retryAfterMs > 0)
      return failed(
        "rate_limited",
        `${name} is limited to ${rateLimit} calls a minute. Retry in ${Math.ceil(retryAfterMs / 1000)} s.`,
        { retryAfterMs },
      );
  }
  await journal.append({ kind: "started", callId, time: Date.now() });
  return checked;
}

/** Whether a call that started, and was cut short, can have had no effect that would be doubled. */
export function mayStartAgain({ id, name }: WrittenCall, execution: ExecutionContext): boolean {
  return changesNothing(name, execution) || wasAsking(execution.journal.entries, id);
}

/** The tool whose `nextTool` a call is, if it is one. */
function previousTool(callId: string, { journal: { entries } }: ExecutionContext): string | undefined {
  const parent = callId.endsWith("/next") && entryFor(entries, "use", callId)?.parent;
  return parent ? (entryFor(entries, "use", parent) ?? writtenCall(entries, parent))?.name : undefined;
}

async function check<Context>(
  call: WrittenCall,
  execution: ExecutionContext<Context>,
): Promise<Outcome | (Admitted<Context> & { ask: boolean; shown: unknown })> {
  const { name } = call;
  const previous = previousTool(call.id, execution);
  const refuse = (failure: CallFailure, message: string): Outcome =>
    failed(
      failure,
      previous ? `${previous} ran, but its next tool ${name} cannot take its result. ${message}` : message,
    );
  if (execution.isForbidden(name))
    return refuse("not_permitted", `The agent ${execution.agent} may not use ${name}.`);
  if (call.id.split("/").length > maxNesting)
    return failed("invalid_call", `Calls are nested more than ${maxNesting} deep.`);
  const checked = checkCall(call, execution.tools);
  if (checked.message !== undefined) return refuse("invalid_call", checked.message);
  const { tool } = checked;
  const parsed = await tool.schema.parse(checked.args);
  if (!("value" in parsed)) return refuse("invalid_call", invalidArguments(name, parsed.problem));
  // Without a misspelt filter, a model's write would reach every record.
  const isModelsWrite = writtenCall(execution.journal.entries, call.id) && !changesNothing(name, execution);
  const stripped = isModelsWrite ? strippedArguments(checked.args, parsed.value, tool.schema.json) : [];
  if (stripped.length > 0)
    return failed(
      "invalid_call",
      invalidArguments(name, `it does not take ${stripped.slice(0, 4).join(", ")}`),
    );
  if (isRepeat(call, tool.settings, execution.journal.entries))
    return failed("repeated", `${name} was already called with these arguments. Use its earlier result.`);
  const { needsApproval = false } = tool.settings;
  const ask = typeof needsApproval === "function" ? await needsApproval(parsed.value) : needsApproval;
  return { tool, args: parsed.value, ask, shown: checked.args };
}
