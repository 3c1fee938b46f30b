/** Whose errors a client expects. */
export type Protocol = "openai" | "anthropic";

export const overflowCode = "context_length_exceeded";

/**
 * The message for a prompt that does not fit. Clients shorten a conversation only if they find their provider's words in
 * it, and some read the two numbers.
 */
export function overflowMessage(message: string, protocol: Protocol): string {
  const [, tokens, size] = /(\d+) tokens, and the context holds (\d+)/.exec(message) ?? [];
  const advice = size ? message.slice(message.indexOf(". ") + 2) : message;
  if (protocol === "anthropic")
    return `prompt is too long${size ? `: ${tokens} tokens > ${size} maximum` : ""}. ${advice}`;
  const numbers = size
    ? `This model's maximum context length is ${size} tokens. However, your messages resulted in ${tokens} tokens.`
    : "It is over the maximum context length.";
  return `Your input exceeds the context window. ${numbers} ${advice}`;
}
