/** Which rows of a page are in view. */
export class Scroll {
  readonly #follows: boolean;
  #top = 0;
  #height = 1;
  #atEnd: boolean;
  #selected: number | undefined;
  /** The share of the height that stays above a selected row. */
  #above = 1 / 3;

  /** With `follows`, the end stays in view as rows are added, until the person scrolls away. */
  constructor({ follows = false }: { follows?: boolean } = {}) {
    this.#follows = this.#atEnd = follows;
  }

  turn(pages: number): void {
    this.#top += pages * Math.max(1, this.#height - 1);
    this.#atEnd = false;
  }

  toEnd(): void {
    this.#atEnd = true;
  }

  /** Brings the selected row into view, even if it has not moved. */
  reveal({ atTop = false }: { atTop?: boolean } = {}): void {
    [this.#selected, this.#above] = [undefined, atTop ? 0 : 1 / 3];
  }

  /** The first row to show. A `selected` row that has moved goes to the upper half, so that what it opens shows too. */
  top(rows: number, height: number, selected?: number): number {
    const last = Math.max(0, rows - height);
    if (selected !== undefined && (selected !== this.#selected || height !== this.#height))
      this.#top = selected - Math.floor(height * this.#above);
    [this.#selected, this.#height] = [selected, height];
    this.#top = this.#atEnd ? last : Math.max(0, Math.min(this.#top, last));
    this.#atEnd = this.#follows && this.#top === last;
    return this.#top;
  }
}
