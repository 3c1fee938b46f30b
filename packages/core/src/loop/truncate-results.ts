import type { Message, ToolMessage } from "../model/message.ts";
import type { Model, ModelRequest } from "../model/model.ts";
import { withSystemPrompt } from "../model/system-messages.ts";
import { shorten } from "../run-log/result-text.ts";
import type { Limits, Truncation } from "../run-log/truncation.ts";

/** No text has more on average, which bounds the work on a huge one. */
export const maxCharactersPerToken = 16;

/** New results take at most this share of the free context, so that a later step still has room. */
const shareForNewResults = 0.75;
/** Rather than cut a new result shorter than this, older ones are cut too, at the cost of their cached tokens. */
const leastUsefulCharacters = 400;
const replyTokens = 512;

/** A request as the model sees it. */
export function withTruncation(request: ModelRequest, { limits, hidden }: Truncation): ModelRequest {
  const limited = (message: Message): Message =>
    message.role === "tool" && Object.hasOwn(limits, message.callId)
      ? { ...message, content: shorten(message.content, limits[message.callId] as number) }
      : message;
  const { messages } = request;
  const shown = hidden > 0 ? withoutOldest(messages, hidden) : messages;
  return { ...request, messages: Object.keys(limits).length > 0 ? shown.map(limited) : shown };
}

/** A system message among the hidden ones still holds, so it joins the system prompt. */
function withoutOldest(messages: readonly Message[], hidden: number): Message[] {
  const end = Number(messages[0]?.role === "system") + hidden;
  return withSystemPrompt(messages.filter(({ role }, index) => role === "system" || index >= end));
}

/** The most tokens that a prompt may have and leave room for a reply. */
export function promptBudget({ info: { contextSize } }: Model, { sampling }: ModelRequest): number {
  return contextSize - Math.min(sampling.maxTokens ?? replyTokens, Math.ceil(contextSize / 4));
}

/** The further limits that make a request's results fit the context with room for a reply. */
export async function truncateResults(model: Model, request: ModelRequest): Promise<Limits> {
  const { messages } = request;
  if (!messages.findLast(({ role }) => role === "tool")) return {};
  const recent = messages.slice(messages.findLastIndex(({ role }) => role !== "tool") + 1) as ToolMessage[];

  const { contextSize } = model.info;
  const budget = promptBudget(model, request);
  const whole = await model.countTokens(request);
  if (whole <= budget * shareForNewResults) return {};

  const limitsAt = (results: readonly ToolMessage[], limit: number): Limits =>
    Object.fromEntries(
      results.filter(({ content }) => content.length > limit).map(({ callId }) => [callId, limit]),
    );
  const tokensAt = (results: readonly ToolMessage[], limit: number): Promise<number> =>
    model.countTokens(withTruncation(request, { limits: limitsAt(results, limit), hidden: 0 }));
  const largestFitting = async (
    results: readonly ToolMessage[],
    from: number,
    target: number,
  ): Promise<Limits> => {
    if (whole <= target) return {};
    let low = from;
    let high = Math.min(
      contextSize * maxCharactersPerToken,
      Math.max(...results.map(({ content }) => content.length)),
    );
    while (high - low > Math.max(1, low / 32)) {
      const middle = Math.floor((low + high) / 2);
      if ((await tokensAt(results, middle)) <= target) low = middle;
      else high = middle;
    }
    return limitsAt(results, low);
  };

  const least = await tokensAt(recent, leastUsefulCharacters);
  return least <= budget
    ? largestFitting(recent, leastUsefulCharacters, least + (budget - least) * shareForNewResults)
    : largestFitting(
        messages.filter((message) => message.role === "tool"),
        0,
        budget,
      );
}
