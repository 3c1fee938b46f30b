import type { Call, Message, Source } from "../model/message.ts";
import type { ToolSpec } from "../model/model.ts";
import { isRecord } from "../schema/json-schema.ts";

/** Dates, times, amounts and codes such as `en-US`, which a model can work out from words. */
const derivable = /^[-+$€£]?\d[\d\-+:.,/TZ]*(?:\p{L}{1,3}|%)?$|^P[\dYMWDTHS.]+$|^#[\da-f]{6}$/iu;
const address = /\S@\S|:\/\/|^[~.]*[/\\].|[/\\].*\.\w+$/;
const identifierName = /(?:^|[_-])(?:id|ID)s?$|[a-z](?:Id|ID)s?$/;
const word = /[\p{L}\p{N}]/u;

/** An error often repeats the value that was made up. */
const isError = (message: Message): boolean =>
  message.role === "tool" && (message.isError === true || message.content.startsWith("Error: "));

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

/** Where the values of a call occur in a conversation. This is evidence, and no verdict on what they mean. */
export class Sources {
  readonly #texts: [Source, string][];

  constructor(messages: readonly Message[]) {
    const said = (wanted: Message["role"]): string =>
      messages
        .flatMap((message) => (message.role === wanted && !isError(message) ? message.content : []))
        .join("\n")
        .toLowerCase();
    this.#texts = [
      ["user", said("user")],
      ["result", said("tool")],
      ["system", said("system")],
    ];
  }

  /** The source of each argument. A value that occurs nowhere as it is written is the model's. */
  of({ args }: Call, tool: ToolSpec): Record<string, Source> {
    const sourceOf = (key: string, value: unknown): Source => {
      const found = leavesOf(value, key).map(([, leaf]) => this.#find(leaf));
      if (found[0] && !found.includes(undefined)) return found[0];
      const shape = isRecord(tool.parameters.properties) ? tool.parameters.properties[key] : undefined;
      return isRecord(shape) && JSON.stringify(shape.default) === JSON.stringify(value) ? "default" : "model";
    };
    return Object.fromEntries(
      Object.entries(args as object).map(([key, value]) => [key, sourceOf(key, value)]),
    );
  }

  /** The arguments with a value that had to be copied, and that occurs nowhere. */
  missingIn({ args }: Call, tool: ToolSpec): string[] {
    const listed = new Set(listedValues(tool.parameters));
    const isMissing = ([name, leaf]: [string, string | number]): boolean =>
      isCopied(name, leaf) && !listed.has(leaf) && !this.#find(leaf);
    return Object.entries(args as object).flatMap(([key, value]) =>
      leavesOf(value, key).some(isMissing) ? key : [],
    );
  }

  #find(leaf: string | number): Source | undefined {
    return this.#texts.find(([, text]) => holds(text, leaf))?.[0];
  }
}

/** The values that a schema itself supplies, at any depth. */
function listedValues(schema: unknown): unknown[] {
  if (typeof schema !== "object" || schema === null) return [];
  return Object.entries(schema).flatMap(([key, item]) => [
    ...(["enum", "const", "default"].includes(key) ? [item].flat() : []),
    ...listedValues(item),
  ]);
}
