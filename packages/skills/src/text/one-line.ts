import { z } from "zod";

/** The grammar ends a string at its limit, even inside a word. One more character shows that it did. */
export function oneLine(maxLength: number): z.ZodString {
  return z
    .string()
    .min(1)
    .max(maxLength + 1);
}

/** The first line, ending with a whole word within `maxLength`, and with no full stop. */
export function wholeWords(text: string, maxLength: number): string {
  const characters = [...(text.trim().split("\n")[0] as string)];
  const space = characters.lastIndexOf(" ", maxLength);
  const end = characters.length > maxLength && space > 0 ? space : maxLength;
  return characters
    .slice(0, end)
    .join("")
    .replace(/[\s.,;:]+$/, "");
}
