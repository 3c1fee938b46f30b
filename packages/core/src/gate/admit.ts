import { untilAborted } from "../abort.ts";
import { entryFor } from "../agent/stack.ts";
import { messageOf } from "../errors.ts";
import type { WrittenCall } from "../model/take-turn.ts";
import { checkCall, invalidArguments } from "../tools/check-call.ts";
import type { Tool } from "../tools/normalise.ts";
import type { CallSite } from "./call-site.ts";
import { failed, type Outcome } from "./outcome.ts";
import type { RateLimiter } from "./rate-limiter.ts";
import { isRepeat } from "./repeats.ts";

/** A call that has started. */
export interface Admitted {
  tool: Tool;
  args: unknown;
}

const maxNesting = 32;

/** Decides whether a call may run: allowlist, validation, repeats, approval, rate limit. If so, it records the start. */
export async function admit(
  call: WrittenCall,
  site: CallSite,
  limiter: RateLimiter,
): Promise<Admitted | Outcome | "waiting"> {
  const { journal, signal } = site;
  const { id: callId, name } = call;
  signal.throwIfAborted();
  const progress = journal.entries.findLast(
    (entry) => (entry.kind === "started" || entry.kind === "suspended") && entry.callId === callId,
  );
  if (progress?.kind === "started")
    return failed("outcome_unknown", `${name} was interrupted: outcome unknown.`);
  const checked = await untilAborted(
    check(call, site).catch((cause: unknown) => failed("tool_failed", messageOf(cause), { cause })),
    signal,
  );
  if (!("tool" in checked)) return checked;

  // A call that goes on after waiting has passed the rest already.
  if (!progress) {
    if (checked.ask && !entryFor(journal.entries, "answer", callId)) {
      const question = { tool: name, args: checked.shown };
      if (!entryFor(journal.entries, "question", callId))
        await journal.append({ kind: "question", callId, ...question });
      if (!site.approve) return "waiting";
      const approved = await untilAborted(Promise.resolve(site.approve(structuredClone(question))), signal);
      await journal.append({ kind: "answer", callId, approved: approved === true });
    }
    if (entryFor(journal.entries, "answer", callId)?.approved === false)
      return failed("denied", `The call to ${name} was denied: it needs approval.`);
    const { rateLimit } = checked.tool.settings;
    const retryAfterMs = limiter.take(site.agent, name, rateLimit);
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

async function check(
  call: WrittenCall,
  site: CallSite,
): Promise<Outcome | (Admitted & { ask: boolean; shown: unknown })> {
  const { name } = call;
  if (site.isWithheld(name)) return failed("not_permitted", `The agent ${site.agent} may not use ${name}.`);
  if (call.id.split("/").length > maxNesting)
    return failed("invalid_call", `Calls are nested more than ${maxNesting} deep.`);
  const checked = checkCall(call, site.tools);
  if (checked.message !== undefined) return failed("invalid_call", checked.message);
  const { tool } = checked;
  const parsed = await tool.schema.parse(checked.args);
  if (!("value" in parsed)) return failed("invalid_call", invalidArguments(name, parsed.problem));
  if (isRepeat(call, tool.settings, site.journal.entries))
    return failed("repeated", `${name} was already called with these arguments. Use its earlier result.`);
  const { needsApproval = false } = tool.settings;
  const ask = typeof needsApproval === "function" ? await needsApproval(parsed.value) : needsApproval;
  return { tool, args: parsed.value, ask, shown: checked.args };
}
