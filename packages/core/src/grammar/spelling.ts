import { isRecord } from "../schema/json-schema.ts";

/** How a format writes JSON values. */
export interface Spelling {
  comma: string;
  colon: string;
  /** Stands on both sides of a string. */
  quote: string;
  /** Whether strings have JSON's escapes. If not, they hold any text but the quote. */
  escaped: boolean;
  /** Whether an object's keys stand without quotes. */
  bareKeys: boolean;
  constants: { true: string; false: string; null: string };
}

/** JSON on one line with a space after each comma and colon, as chat templates print it. */
export const jsonSpelling: Spelling = {
  comma: ", ",
  colon: ": ",
  quote: '"',
  escaped: true,
  bareKeys: false,
  constants: { true: "true", false: "false", null: "null" },
};

/** A JSON value as the grammar of this spelling admits it. */
export function spell(value: unknown, spelling: Spelling): string {
  const { comma, colon, quote, escaped, constants } = spelling;
  if (typeof value === "string")
    return quote + (escaped ? JSON.stringify(value).slice(1, -1) : value) + quote;
  if (Array.isArray(value)) return `[${value.map((item) => spell(item, spelling)).join(comma)}]`;
  if (typeof value === "number") return JSON.stringify(value);
  if (!isRecord(value)) return constants[typeof value === "boolean" ? (`${value}` as const) : "null"];
  const members = Object.entries(value).filter(([, item]) => item !== undefined);
  return `{${members.map(([key, item]) => spellKey(key, spelling) + colon + spell(item, spelling)).join(comma)}}`;
}

export function spellKey(key: string, spelling: Spelling): string {
  return spelling.bareKeys ? key : spell(key, spelling);
}
