import type { ToolSpec } from "../model/model.ts";
import type { CallSyntax, ReadCalls } from "./call-syntax.ts";
import { bareJson } from "./json-calls.ts";

const languages = ["", "json", "python", "py", "xml", "tool_code", "tool_call"];
export const fences: readonly string[] = languages.map((language) => `\`\`\`${language}`);

/** Room for the indentation of a call that is printed over several lines. */
const maxSpace = 64;

/** Recognises the start of a call that lacks its markers. Every format takes JSON for one. */
export class BareStarts {
  readonly #forms: { start: string; read: ReadCalls }[];
  readonly #longest: number;
  /** Every start, also in a code fence, without white space. */
  readonly all: readonly string[];

  constructor(syntax: CallSyntax, tools: readonly ToolSpec[]) {
    this.#forms = [bareJson, ...(syntax.bare ? [syntax.bare] : [])].flatMap(({ starts, read }) =>
      starts(tools).map((start) => ({ start, read })),
    );
    this.#longest = this.#forms.reduce((longest, { start }) => Math.max(longest, start.length), 0);
    this.all = ["", ...fences].flatMap((fence) => this.#forms.map(({ start }) => fence + start));
  }

  readerAt(reply: string, at: number): ReadCalls | undefined {
    const head = reply.slice(at, at + this.#longest + maxSpace).replace(/\s+/g, "");
    return this.#forms.find(({ start }) => head.startsWith(start))?.read;
  }
}
