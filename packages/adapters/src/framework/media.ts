import { GerbilError } from "@gerbil/core";

/**
 * The place of the message that the user has just sent, among these roles, or -1. Its attachments are refused, since an
 * answer that ignored them would look right and be wrong. Any other becomes a note: clients send a history again with
 * every turn, so a refusal would end the conversation for good. A user message right behind a result does not count,
 * because clients put a tool's pictures there.
 */
export function newestRequest(roles: readonly unknown[]): number {
  const isSpoken = (role: unknown): boolean => role !== "system" && role !== "developer";
  const last = roles.findLastIndex(isSpoken);
  return roles[last] === "user" && roles.slice(0, last).findLast(isSpoken) !== "tool" ? last : -1;
}

export function refuseMedia(kind: string): never {
  throw new GerbilError(
    "invalid_prompt",
    `Gerbil's models read only text, and a message holds a part of type ${kind}. Remove it, or send its text.`,
  );
}

/** Tells the model what it misses. */
export function mediaNote(kind: string): string {
  return `[${kind.slice(0, 80)} left out: only text can be read]`;
}
