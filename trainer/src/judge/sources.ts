import type { Call, Message } from "../../../packages/core/src/model/message.ts";
import type { ToolSpec } from "../../../packages/core/src/model/model.ts";
import { isRecord } from "../../../packages/core/src/schema/json-schema.ts";

/** Dates, times, amounts and codes such as `en-US`, which a model can work out from words. */
const derivable = /^[-+$€£]?\d[\d\-+:.,/TZ]*(?:\p{L}{1,3}|%)?$|^P[\dYMWDTHS.]+$|^#[\da-f]{6}$/iu;
const address = /\S@\S|:\/\/|^[~.]*[/\\]./;
const identifierName = /(?:^|[_-])(?:id|ID)s?$|[a-z](?:Id|ID)s?$/;
const word = /[\p{L}\p{N}]/u;

/** The texts and numbers in a value, each with the name of the property that holds it. */
function leavesOf(value: unknown, name: string): [name: string, leaf: string | number][] {
  if (Array.isArray(value)) return value.flatMap((item) => leavesOf(item, name));
  if (isRecord(value)) return Object.entries(value).flatMap(([key, item]) => leavesOf(item, key));
  return (typeof value === "string" && value.trim()) || typeof value === "number"
    ? [[name, value as string | number]]
    : [];
}

/** Whether a value cannot be worked out, only copied: an id, an address, a path or a URL. */
function isCopied(name: string, leaf: string | number): boolean {
  const text = String(leaf);
  if (/\s/.test(text)) return false;
  return identifierName.test(name) || address.test(text) || (/\d/.test(text) && !derivable.test(text));
}

/** Whether a text holds a value, and not only as the start or the end of a longer id. */
function holds(text: string, leaf: string | number): boolean {
  const plain = String(leaf).toLowerCase();
  const continues = (edge = "", beside = ""): boolean =>
    /\d/.test(edge) ? /\d/.test(beside) : /[a-z]/.test(edge) && /[a-z]/.test(beside);
  return [plain, JSON.stringify(plain).slice(1, -1)].some((spelling) => {
    if (!word.test(spelling)) return text.includes(spelling);
    for (let at = text.indexOf(spelling); at >= 0; at = text.indexOf(spelling, at + 1))
      if (!continues(spelling[0], text[at - 1]) && !continues(spelling.at(-1), text[at + spelling.length]))
        return true;
    return false;
  });
}

/** The arguments with a value that had to be copied, and that occurs nowhere but in the assistant's own words. */
export function unsourcedArguments({ args }: Call, tool: ToolSpec, messages: readonly Message[]): string[] {
  const given = messages.flatMap(({ role, content }) => (role === "assistant" ? [] : content.toLowerCase()));
  const listed = new Set(listedValues(tool.parameters));
  const isMissing = ([name, leaf]: [string, string | number]): boolean =>
    isCopied(name, leaf) && !listed.has(leaf) && !given.some((text) => holds(text, leaf));
  return Object.entries(args as object).flatMap(([key, value]) =>
    leavesOf(value, key).some(isMissing) ? key : [],
  );
}

/** The values that a schema itself supplies, at any depth. */
function listedValues(schema: unknown): unknown[] {
  if (typeof schema !== "object" || schema === null) return [];
  return Object.entries(schema).flatMap(([key, item]) => [
    ...(["enum", "const", "default"].includes(key) ? [item].flat() : []),
    ...listedValues(item),
  ]);
}
