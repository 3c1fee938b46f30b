import { GerbilError } from "@gerbil/core";

/** For a user's attachment: an answer that ignored it would look right and be wrong. */
export function refuseMedia(kind: string): never {
  throw new GerbilError(
    "invalid_prompt",
    `Gerbil's models read only text, and a message holds a part of type ${kind}. Remove it, or send its text.`,
  );
}

/** For a part of a tool's result: the tool has run, so the turn goes on, and the model is told what it misses. */
export function mediaNote(kind: string): string {
  return `[${kind} left out: only text can be read]`;
}
