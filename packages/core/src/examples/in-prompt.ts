import type { ExampleMatch } from "../model/example.ts";
import type { Message } from "../model/message.ts";

/** A less similar example would only distract. */
const minSimilarity = 0.25;

/** The conversation with the closest examples before the user's newest message. Gerbil's own models are trained on these words. */
export function withExamplesInPrompt(messages: Message[], nearest: ExampleMatch["nearest"]): Message[] {
  const lines = nearest
    .filter(({ similarity }) => similarity >= minSimilarity)
    .reverse()
    .map(({ prompt, calls }) => {
      const made = calls.map(({ name, args }) => (args ? `${name} ${JSON.stringify(args)}` : name));
      return `- ${JSON.stringify(prompt)}: ${made.join(", ") || "no tool"}\n`;
    });
  if (lines.length === 0) return messages;
  const newest = messages.findLastIndex(({ role }) => role === "user");
  const note = `Other people's requests, and the tools that they needed:\n${lines.join("")}\nMy request: `;
  return messages.map((message, at) =>
    at === newest ? { ...message, content: note + message.content } : message,
  );
}
