import { anySignal } from "../abort.ts";
import { messageOf } from "../errors.ts";
import type { WrittenCall } from "../model/turn.ts";
import { jsonCopy } from "../run-log/json-copy.ts";
import { entryFor, usesOf } from "../run-log/lookup.ts";
import { shortResultText } from "../run-log/result-text.ts";
import { isRecord } from "../schema/json-schema.ts";
import { writes } from "../tools/side-effects.ts";
import { type Admitted, admit, mayStartAgain } from "./admit.ts";
import { changesNothing } from "./changes-nothing.ts";
import { Deadline, withClockPaused } from "./deadline.ts";
import type { ExecutionContext } from "./execution-context.ts";
import { failed, type Outcome } from "./outcome.ts";
import type { RateLimiter } from "./rate-limiter.ts";
import { runInScope, type Scope } from "./scope.ts";

const defaultTimeoutMs = 60_000;
const maxResultCharacters = 16_000;

/** Whether a call that this one made, at any depth, may have changed something. */
function hasStartedWrite(callId: string, execution: ExecutionContext): boolean {
  const { entries } = execution.journal;
  return usesOf(entries, callId).some((use) => {
    const tool = execution.tools.find(({ spec }) => spec.name === use.name);
    const mayWrite = writes(tool?.settings) || tool?.traits.delegates;
    return entryFor(entries, "started", use.callId) && (mayWrite || hasStartedWrite(use.callId, execution));
  });
}

/** An outcome, with the copy of its value that the stack keeps for code, a next tool or the run's output. */
type Ended = Outcome & { kept?: unknown };

/** Makes the context of a function that is about to run in `scope`, and calls `work` with it. */
type WithContext<Context> = (scope: Scope<Context>, work: (ctx: Context) => unknown) => unknown;

/** The only way a tool runs. */
export class Gate<Context> {
  readonly #limiter: RateLimiter;
  readonly #withContext: WithContext<Context>;

  constructor(limiter: RateLimiter, withContext: WithContext<Context>) {
    this.#limiter = limiter;
    this.#withContext = withContext;
  }

  /** Runs a tool's or a handler's function with its context. The calls that it makes pass this Gate. */
  invoke(
    id: string,
    execution: Scope<Context>["execution"],
    work: (ctx: Context) => unknown,
  ): Promise<{ value: unknown } | "waiting"> {
    return runInScope(id, execution, (scope) =>
      this.#withContext({ ...scope, use: (call) => this.use(call, id, execution) }, work),
    );
  }

  /** Takes a call and its `nextTool`s to their end, or to a question. What the stack has already does not run again. */
  async pass(call: WrittenCall, execution: ExecutionContext<Context>): Promise<Outcome | "waiting"> {
    const { journal } = execution;
    const outcome = entryFor(journal.entries, "result", call.id) ?? (await this.#once(call, execution));
    const next = entryFor(journal.entries, "result", call.id)?.next;
    if (outcome === "waiting" || next === undefined) return outcome;
    const value = jsonCopy(outcome.value);
    return this.use(
      { id: `${call.id}/next`, name: next, args: isRecord(value) ? value : { input: value } },
      call.id,
      execution,
    );
  }

  /** As `pass`, for a call that code makes. */
  async use(
    call: WrittenCall,
    parent: string,
    execution: ExecutionContext<Context>,
  ): Promise<Outcome | "waiting"> {
    const earlier = entryFor(execution.journal.entries, "use", call.id);
    if (!earlier)
      await execution.journal.append({
        kind: "use",
        callId: call.id,
        parent,
        name: call.name,
        args: call.args,
        ...(changesNothing(call.name, execution) && { reads: true }),
      });
    else if (JSON.stringify([earlier.name, earlier.args]) !== JSON.stringify([call.name, call.args])) {
      // Neither the earlier result nor an approval of the earlier call may stand for this one.
      return failed(
        "replay_mismatch",
        `On resuming, ${call.name} was called where ${earlier.name} had been, or with other arguments. Code before a wait must make the same calls again.`,
      );
    }
    return this.pass(call, execution);
  }

  async #once(call: WrittenCall, execution: ExecutionContext<Context>): Promise<Outcome | "waiting"> {
    const { journal, clock } = execution;
    const callId = call.id;
    // Calls are admitted one at a time, so that a person gets one question at a time, in order.
    const admitted = await withClockPaused(clock, () =>
      journal.stack.questionQueue(() => admit(call, execution, this.#limiter)),
    );
    if (admitted === "waiting") return admitted;
    const ended: Ended | "waiting" =
      "tool" in admitted ? await this.#execute(admitted, call, execution) : admitted;
    if (ended === "waiting") {
      await journal.append({ kind: "suspended", callId });
      execution.signal.throwIfAborted();
      return ended;
    }
    const { kept, ...outcome } = ended;
    const { value: _value, cause: _cause, ...recorded } = outcome;
    const tool = "tool" in admitted && !outcome.failure ? admitted.tool : undefined;
    const [next, ends] = [tool?.settings.nextTool, tool?.traits.ends];
    await journal.append({
      kind: "result",
      callId,
      time: Date.now(),
      ...recorded,
      ...(next && { next }),
      ...(ends && { ends }),
      ...(kept !== undefined && { value: kept }),
    });
    execution.signal.throwIfAborted();
    return outcome;
  }

  async #execute(
    { tool, args }: Admitted<Context>,
    call: WrittenCall,
    execution: ExecutionContext<Context>,
  ): Promise<Ended | "waiting"> {
    const { timeoutMs = defaultTimeoutMs } = tool.settings;
    const deadline = new Deadline(timeoutMs, execution.clock);
    const signal = anySignal(execution.signal, deadline.signal);
    try {
      const ended = await this.invoke(call.id, { ...execution, signal, clock: deadline }, (ctx) =>
        tool.execute?.(args, ctx),
      );
      if (ended === "waiting") return ended;
      const { value } = ended;
      const isKept =
        tool.settings.nextTool || tool.traits.ends || entryFor(execution.journal.entries, "use", call.id);
      return {
        content: shortResultText(value, maxResultCharacters),
        value,
        ...(isKept && { kept: jsonCopy(value) }),
      };
    } catch (cause) {
      if (!signal.aborted) return failed("tool_failed", messageOf(cause), { cause });
      if (execution.signal.aborted) {
        // An abort loses no more than a crash would.
        const goesOn =
          execution.journal.stack.root.resumable &&
          !execution.clock?.expired &&
          mayStartAgain(call, execution);
        return goesOn
          ? "waiting"
          : failed("outcome_unknown", `${tool.spec.name} was stopped while it ran: outcome unknown.`);
      }
      const late = `${tool.spec.name} timed out after ${timeoutMs} ms`;
      return writes(tool.settings) || hasStartedWrite(call.id, execution)
        ? failed("outcome_unknown", `${late}: outcome unknown.`)
        : failed("timed_out", `${late}.`);
    } finally {
      deadline.clear();
    }
  }
}
