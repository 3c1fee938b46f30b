const maxPeriod = 8;
const minRounds = 4;
const minCharacters = 400;

/** A short item, such as "Yes" in an answer key, may well be meant many times. */
const numberedItem = /^\s*\d+[.)]\s+(\S+\s+\S+\s+\S.*)/;

/** Notices when a numbered list repeats its items, which the changing numbers hide from `RepetitionGuard`. */
export class RepeatedItemGuard {
  #line = "";
  /** The texts of the current list's items, without their numbers. */
  #items: string[] = [];
  #stuck = false;

  get stuck(): boolean {
    return this.#stuck;
  }

  add(text: string): void {
    const lines = text.split("\n");
    lines[0] = this.#line + lines[0];
    this.#line = lines.pop() as string;
    for (const line of lines.filter((each) => each.trim())) {
      const [, item] = numberedItem.exec(line) ?? [];
      if (item) this.#items.push(item);
      else this.#items = [];
      for (let period = 1; period <= maxPeriod; period++) this.#stuck ||= this.#repeats(period);
    }
  }

  #repeats(period: number): boolean {
    const items = this.#items;
    const start = items.findLastIndex((item, index) => item !== (items[index + period] ?? item)) + 1;
    const repeated = items.slice(start);
    return repeated.length >= period * minRounds && repeated.join("").length >= minCharacters;
  }
}
