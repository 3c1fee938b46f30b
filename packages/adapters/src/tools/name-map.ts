const allowed = /^[A-Za-z0-9_-]{1,64}$/;
const maxLength = 64;

/** Maps tool names to those that OpenAI, Anthropic and MCP allow, and back. */
export class NameMap {
  readonly #outer = new Map<string, string>();
  readonly #inner = new Map<string, string>();

  constructor(names: readonly string[]) {
    // A name that is allowed stays as it is, and the result does not depend on the tools' order.
    const changed = names.filter((name) => !allowed.test(name)).sort();
    for (const name of [...names.filter((each) => allowed.test(each)), ...changed]) {
      const plain = name
        .normalize("NFKD")
        .replace(/\p{M}/gu, "")
        .replace(/[^\w-]/gu, "_");
      let outer = plain.slice(0, maxLength);
      for (let count = 2; this.#inner.has(outer); count++)
        outer = `${plain.slice(0, maxLength - `_${count}`.length)}_${count}`;
      this.#outer.set(name, outer);
      this.#inner.set(outer, name);
    }
  }

  outer(name: string): string {
    return this.#outer.get(name) ?? name;
  }

  inner(name: string): string {
    return this.#inner.get(name) ?? name;
  }
}
