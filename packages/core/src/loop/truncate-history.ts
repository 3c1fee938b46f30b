import type { Message } from "../model/message.ts";
import type { Model, ModelRequest } from "../model/model.ts";
import type { Truncation } from "../run-log/truncation.ts";
import { maxCharactersPerToken, promptBudget, withTruncation } from "./truncate-results.ts";

/** What is left of a result from an earlier exchange. */
const oldResultCharacters = 80;
/** Each change costs the cached tokens after it, so one frees enough of the budget to last some turns. */
const share = { afterResults: 0.75, afterExchanges: 0.5 };

/**
 * Makes room in a long conversation: it shortens the results of earlier exchanges and, if that is not enough, hides
 * the oldest exchanges whole. The system prompt and the newest exchange stay. Undefined if there is room.
 */
export async function truncateHistory(
  model: Model,
  request: ModelRequest,
  truncation: Truncation,
): Promise<Truncation | undefined> {
  const { contextSize } = model.info;
  const conversation = request.messages.slice(Number(request.messages[0]?.role === "system"));
  const newest = conversation.findLastIndex(({ role }) => role === "user");
  if (newest <= truncation.hidden) return undefined;

  const budget = promptBudget(model, request);
  const limitsFor = (messages: readonly Message[], limit: number): Truncation["limits"] =>
    Object.fromEntries(
      messages.flatMap((message) =>
        message.role === "tool" && message.content.length > limit
          ? [[message.callId, Math.min(limit, truncation.limits[message.callId] ?? limit)]]
          : [],
      ),
    );
  // A huge new result is cut in any case, so it may claim only about a quarter of the context from the past.
  const claimed = limitsFor(conversation.slice(newest), contextSize);
  const fits = async (limits: Truncation["limits"], hidden: number, tokens: number): Promise<boolean> => {
    const view = withTruncation(request, { limits: { ...truncation.limits, ...limits, ...claimed }, hidden });
    let characters = 0;
    for (const { content } of view.messages) characters += content.length;
    return characters <= tokens * maxCharactersPerToken && (await model.countTokens(view)) <= tokens;
  };
  if (await fits({}, truncation.hidden, budget)) return undefined;

  const limits = limitsFor(conversation.slice(truncation.hidden, newest), oldResultCharacters);
  if (await fits(limits, truncation.hidden, budget * share.afterResults))
    return { limits, hidden: truncation.hidden };
  // With large tools or system prompt, half of the budget cannot be reached; then half of what the past has is freed.
  const least = await model.countTokens(
    withTruncation(request, { limits: { ...truncation.limits, ...claimed }, hidden: newest }),
  );
  const target = least + (budget - least) * share.afterExchanges;
  const starts = conversation.flatMap(({ role }, index) =>
    role === "user" && index > truncation.hidden ? [index] : [],
  );
  let [low, high] = [0, starts.length - 1];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (await fits(limits, starts[middle] as number, target)) high = middle;
    else low = middle + 1;
  }
  return { limits, hidden: starts[low] as number };
}
