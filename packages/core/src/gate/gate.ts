import { anySignal } from "../abort.ts";
import { entryFor, usesOf } from "../agent/lookup.ts";
import { jsonCopy, resultText, shorten } from "../agent/result-text.ts";
import { messageOf } from "../errors.ts";
import type { WrittenCall } from "../model/take-turn.ts";
import { isRecord } from "../schema/json-schema.ts";
import { writes } from "../tools/side-effects.ts";
import { type Admitted, admit, mayStartAgain } from "./admit.ts";
import type { CallSite } from "./call-site.ts";
import { contextOf } from "./context.ts";
import { Deadline, offTheClock } from "./deadline.ts";
import { failed, type Outcome } from "./outcome.ts";
import { RateLimiter } from "./rate-limiter.ts";
import { runInScope } from "./scope.ts";

const defaultTimeoutMs = 60_000;
const maxResultCharacters = 16_000;

/** Whether a call that this one made, at any depth, may have changed something. */
function hasStartedWrite(callId: string, site: CallSite): boolean {
  const { entries } = site.journal;
  return usesOf(entries, callId).some((use) => {
    const tool = site.tools.find(({ spec }) => spec.name === use.name);
    const mayWrite = writes(tool?.settings) || tool?.traits.delegates;
    return entryFor(entries, "started", use.callId) && (mayWrite || hasStartedWrite(use.callId, site));
  });
}

/** The only way a tool runs. */
export class Gate {
  readonly #limiter = new RateLimiter();

  /** Takes a call and its `nextTool`s to their end, or to a question. What the stack has already does not run again. */
  async pass(call: WrittenCall, site: CallSite): Promise<Outcome | "waiting"> {
    const { journal } = site;
    const outcome = entryFor(journal.entries, "result", call.id) ?? (await this.#once(call, site));
    const next = entryFor(journal.entries, "result", call.id)?.next;
    if (outcome === "waiting" || next === undefined) return outcome;
    const value = jsonCopy(outcome.value);
    return this.use(
      { id: `${call.id}/next`, name: next, args: isRecord(value) ? value : { input: value } },
      call.id,
      site,
    );
  }

  /** As `pass`, for a call that code makes. */
  async use(call: WrittenCall, parent: string, site: CallSite): Promise<Outcome | "waiting"> {
    const earlier = entryFor(site.journal.entries, "use", call.id);
    if (!earlier)
      await site.journal.append({ kind: "use", callId: call.id, parent, name: call.name, args: call.args });
    else if (JSON.stringify([earlier.name, earlier.args]) !== JSON.stringify([call.name, call.args])) {
      // Neither the earlier result nor an approval of the earlier call may stand for this one.
      return failed(
        "replay_mismatch",
        `On resuming, ${call.name} was called where ${earlier.name} had been, or with other arguments. Code before a wait must make the same calls again.`,
      );
    }
    return this.pass(call, site);
  }

  async #once(call: WrittenCall, site: CallSite): Promise<Outcome | "waiting"> {
    const { journal, clock } = site;
    const callId = call.id;
    // Calls are admitted one at a time, so that a person gets one question at a time, in order.
    const admitted = await offTheClock(clock, () =>
      journal.stack.inTurn(() => admit(call, site, this.#limiter)),
    );
    if (admitted === "waiting") return admitted;
    const outcome = "tool" in admitted ? await this.#execute(admitted, call, site) : admitted;
    if (outcome === "waiting") await journal.append({ kind: "suspended", callId });
    else {
      const { value, cause: _cause, ...recorded } = outcome;
      const tool = "tool" in admitted && !outcome.failure ? admitted.tool : undefined;
      const [next, ends] = [tool?.settings.nextTool, tool?.traits.ends];
      const replayed = value !== undefined && (next || ends || entryFor(journal.entries, "use", callId));
      await journal.append({
        kind: "result",
        callId,
        time: Date.now(),
        ...recorded,
        ...(next && { next }),
        ...(ends && { ends }),
        ...(replayed && { value: jsonCopy(value) }),
      });
    }
    site.signal.throwIfAborted();
    return outcome;
  }

  async #execute({ tool, args }: Admitted, call: WrittenCall, site: CallSite): Promise<Outcome | "waiting"> {
    const { timeoutMs = defaultTimeoutMs } = tool.settings;
    const deadline = new Deadline(timeoutMs, site.clock);
    const signal = anySignal(site.signal, deadline.signal);
    try {
      const ended = await runInScope(call.id, { ...site, signal, clock: deadline }, (scope) =>
        tool.execute?.(args, contextOf(this, scope)),
      );
      return ended === "waiting"
        ? ended
        : { content: shorten(resultText(ended.value), maxResultCharacters), value: ended.value };
    } catch (cause) {
      if (!signal.aborted) return failed("tool_failed", messageOf(cause), { cause });
      if (site.signal.aborted) {
        // An abort loses no more than a crash would.
        const goesOn = site.journal.stack.root.resumable && !site.clock?.expired && mayStartAgain(call, site);
        return goesOn
          ? "waiting"
          : failed("outcome_unknown", `${tool.spec.name} was stopped while it ran: outcome unknown.`);
      }
      const late = `${tool.spec.name} timed out after ${timeoutMs} ms`;
      return writes(tool.settings) || hasStartedWrite(call.id, site)
        ? failed("outcome_unknown", `${late}: outcome unknown.`)
        : failed("timed_out", `${late}.`);
    } finally {
      deadline.clear();
    }
  }
}
