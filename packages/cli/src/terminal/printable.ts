import { stripVTControlCharacters } from "node:util";

/** Text from a model, a tool or a file, without whatever could steer a terminal. */
export function printable(text: string): string {
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, "");
}
