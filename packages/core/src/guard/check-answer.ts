import { ends } from "../model/excerpt.ts";
import { withoutFinalAnswerHint } from "../model/final-answer-hint.ts";
import type { ModelRequest } from "../model/model.ts";
import type { Replies } from "./replies.ts";
import { type Grounds, mayWrite } from "./review.ts";

const errorMark = /^Error: /;
const shownErrorCharacters = 300;

/** The writes that were tried since the user's last message: for each, its error if it failed. */
function writesSoFar(request: ModelRequest): { error?: string }[] {
  const exchange = request.messages.slice(request.messages.findLastIndex(({ role }) => role === "user") + 1);
  const calls = exchange.flatMap((message) => (message.role === "assistant" && message.toolCalls) || []);
  return exchange.flatMap((message) => {
    if (
      message.role !== "tool" ||
      !calls.some(({ id, name }) => id === message.callId && mayWrite(name, request))
    )
      return [];
    const failed = message.isError || errorMark.test(message.content);
    return failed ? { error: withoutFinalAnswerHint(message.content).replace(errorMark, "") } : {};
  });
}

export function hasFailedWrite(request: ModelRequest): boolean {
  return writesSoFar(request).some(({ error }) => error !== undefined);
}

/** The correction of an answer that claims an action that did not run. Its facts are the conversation's, not a model's. */
export async function checkAnswer(
  text: string,
  grounds: Grounds,
  replies: Replies,
): Promise<string | undefined> {
  const { request } = grounds;
  if (!text.trim() || request.schema || !request.tools.some(({ name }) => mayWrite(name, request)))
    return undefined;
  // Small talk among tools that may all be reads is not worth loading a second model.
  const isIdle =
    !Object.values(request.sideEffects ?? {}).includes("write") &&
    !request.messages.some(({ role }) => role === "tool");
  if (isIdle && !grounds.isOwnJudge) return undefined;
  const judge = await grounds.judge();
  if (!(await judge.findsClaim([...request.messages, { role: "assistant", content: text }])))
    return undefined;
  const writes = writesSoFar(request);
  const errors = writes.flatMap(({ error }) =>
    error === undefined ? [] : ends(error, shownErrorCharacters),
  );
  // A write that ends in an error may have done a part of its work.
  return [writes.length === 0 ? replies.notDone : replies.unconfirmed, ...new Set(errors)].join(" ");
}
