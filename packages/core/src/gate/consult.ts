import { untilAborted } from "../abort.ts";
import type { Asked } from "../agent/entries.ts";
import { entryFor, finishOf } from "../agent/lookup.ts";
import { differs, questionOf } from "../agent/questions.ts";
import { jsonCopy } from "../agent/result-text.ts";
import type { CallSite } from "./call-site.ts";
import { failed, type Outcome } from "./outcome.ts";

/** A person's answer, as the outcome's value: from the stack, else from `approve` or `ask`. With neither, it waits. */
export async function consult(callId: string, asked: Asked, site: CallSite): Promise<Outcome | "waiting"> {
  const { journal, signal } = site;
  if (differs(journal.entries, callId, asked))
    return failed(
      "replay_mismatch",
      "On resuming, another question came up than the one that was asked, so its answer does not hold.",
    );
  if (!entryFor(journal.entries, "answer", callId)) {
    if (finishOf(journal.entries))
      return failed("not_permitted", "The task is finished, so nobody was asked.");
    if (!entryFor(journal.entries, "question", callId))
      await journal.append({ kind: "question", callId, asked });
    const isApproval = "tool" in asked;
    if (!(isApproval ? site.approve : site.ask)) return "waiting";
    const asking = async (): Promise<unknown> =>
      isApproval
        ? site.approve?.(structuredClone(asked))
        : site.ask?.(questionOf(journal.stack.qualify(callId), asked));
    const given = await untilAborted(asking(), signal).catch(async (error: unknown) => {
      // Code that catches this goes on, and must not count as still waiting.
      if (site.clock && !signal.aborted) await journal.append({ kind: "answer", callId });
      throw error;
    });
    // That nobody could answer is recorded too, or the question would stay open while its code goes on.
    await journal.append({ kind: "answer", callId, answer: isApproval ? given === true : jsonCopy(given) });
  }
  const value = structuredClone(entryFor(journal.entries, "answer", callId)?.answer);
  return value === undefined ? failed("denied", "There is nobody to ask.") : { content: "", value };
}
