import { Fault, type Mention, type Place } from "./fault.ts";
import { didYouMean, folded } from "./near-name.ts";

/** A scalar keeps its spelling, so that `007` and `1.10` stay as they are where text is expected. */
export type Content = { scalar: unknown; written: string } | YamlValue[] | Map<string, YamlValue>;

/** A value of a YAML file, which knows its line and refuses to be read as what it is not. */
export class YamlValue implements Place {
  readonly file: string;
  /** In a mapping, the line of its key. */
  readonly line: number;
  /** What messages call it. */
  readonly label: string;
  readonly content: Content;

  constructor({ file, line }: Place, label: string, content: Content) {
    this.file = file;
    this.line = line;
    this.label = label;
    this.content = content;
  }

  get items(): YamlValue[] | undefined {
    return Array.isArray(this.content) ? this.content : undefined;
  }

  get entries(): Map<string, YamlValue> | undefined {
    return this.content instanceof Map ? this.content : undefined;
  }

  /** Undefined if it was left empty. */
  get given(): YamlValue | undefined {
    return "scalar" in this.content && this.content.scalar === null ? undefined : this;
  }

  get json(): unknown {
    const { content } = this;
    if ("scalar" in content) return content.scalar;
    if (Array.isArray(content)) return content.map((item) => item.json);
    return Object.fromEntries([...content].map(([key, value]) => [key, value.json]));
  }

  fail(problem: string): never {
    throw new Fault(this, problem);
  }

  expected(kind: string): never {
    const { content } = this;
    const collection = this.items ? "a list" : "a mapping";
    const found = "scalar" in content ? JSON.stringify(content.written.slice(0, 60)) : collection;
    return this.fail(`${this.label} must be ${kind}, and it is ${this.given ? found : "empty"}.`);
  }

  text(kind: string = "text"): string {
    return "scalar" in this.content && this.given ? this.content.written : this.expected(kind);
  }

  mention(): Mention {
    return { file: this.file, line: this.line, name: this.text("a name").trim() || this.expected("a name") };
  }

  /** A list of names. One line of them, with commas between, is a list too. */
  mentions(): Mention[] {
    if (this.items) return this.items.map((item) => item.mention());
    const names = this.given ? this.text("a list of names").split(",") : [];
    return names.filter((name) => name.trim()).map((name) => ({ ...this.mention(), name: name.trim() }));
  }

  /** YAML 1.1's yes, no, on and off count too. */
  flag(): boolean {
    const word = this.text("true or false").trim();
    if (/^(?:true|yes|on)$/i.test(word)) return true;
    return /^(?:false|no|off)$/i.test(word) ? false : this.expected("true or false");
  }

  number(): number {
    const written = this.text("a number").trim();
    const value = Number(written.replace(/(?<=\d)_(?=\d)/g, ""));
    return written && Number.isFinite(value) ? value : this.expected("a number");
  }

  /** A mapping that has only these keys, in any letter case and in snake_case or camelCase. */
  fields<Key extends string>(keys: readonly Key[]): Partial<Record<Key, YamlValue>> {
    const fields: Partial<Record<Key, YamlValue>> = {};
    for (const [written, value] of this.entries ?? this.expected(`a mapping, as in "${keys[0]}: …"`)) {
      const key =
        keys.find((each) => folded(each) === folded(written)) ??
        value.fail(
          `Unknown key "${written}". ${didYouMean(written, keys) ?? `The keys are ${keys.join(", ")}.`}`,
        );
      if (fields[key])
        value.fail(`Duplicate key: line ${fields[key].line} already sets ${key}. Remove one of them.`);
      fields[key] = value;
    }
    return fields;
  }

  /** The value at a path, or the last one on the way that exists. */
  descend([step, ...rest]: readonly string[]): YamlValue {
    const inner = step === undefined ? undefined : (this.entries?.get(step) ?? this.items?.[Number(step)]);
    return inner?.descend(rest) ?? this;
  }
}
