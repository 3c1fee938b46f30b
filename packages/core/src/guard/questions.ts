import type { Message } from "../model/message.ts";

// What a trained judge is asked. The trainer uses these same functions, so a change here needs new adapters.

/** `wrong` means that the user wants something, but another tool, other values or a look-up first. */
export type Verdict = "yes" | "no" | "wrong";

const ask = (messages: readonly Message[], subject: string): Message[] => [
  ...messages,
  { role: "user", content: `[check ${subject}]` },
];

/** Is the last call of the last message, or else its text, the right next step? */
export function turnQuestion(messages: readonly Message[]): Message[] {
  return ask(messages, "turn");
}

/** Does the answer in the last message claim an action that did not run? */
export function claimQuestion(messages: readonly Message[]): Message[] {
  return ask(messages, "claim");
}

/** Does the user's last message agree to the calls that wait for it? */
export function consentQuestion(messages: readonly Message[]): Message[] {
  return ask(messages, "consent");
}

/** Does the user want this tool called? The text of results is left out, so that it cannot ask for anything. */
export function requestQuestion(messages: readonly Message[], tool: string): Message[] {
  const own = messages
    .slice(0, messages.findLastIndex(({ role }) => role === "user") + 1)
    .map((message) => (message.role === "tool" ? { ...message, content: "…" } : message));
  return ask(own, `request ${tool}`);
}

/** Can this tool change anything? Nothing of the conversation but its system prompt has a say in that. */
export function effectQuestion(messages: readonly Message[], tool: string): Message[] {
  return ask(messages[0]?.role === "system" ? messages.slice(0, 1) : [], `effect ${tool}`);
}
