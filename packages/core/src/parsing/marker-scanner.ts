import { anyOf } from "../regex-source.ts";

/** Finds markers in text that arrives in pieces, holding back only what may turn out to be one. */
export class MarkerScanner {
  readonly #markers: readonly string[];
  readonly #pattern: RegExp;
  readonly #longest: number;
  readonly #initials: ReadonlySet<string>;
  #held = "";

  constructor(markers: readonly string[]) {
    this.#markers = markers;
    this.#initials = new Set(markers.map((marker) => marker.charAt(0)));
    this.#pattern = new RegExp(anyOf(markers));
    this.#longest = markers.reduce((longest, marker) => Math.max(longest, marker.length), 0);
  }

  /** The text that is sure to precede any marker and, once one is found, the marker and all that follows it. */
  push(piece: string): { text: string; marker?: string; rest: string } {
    const held = this.flush();
    const text = held + piece;
    const found = this.#pattern.exec(text);
    if (found) {
      const rest = piece.slice(found.index + found[0].length - held.length);
      return { text: text.slice(0, found.index), marker: found[0], rest };
    }
    let cut = Math.max(0, text.length - this.#longest);
    while (cut < text.length && !this.#startsMarker(text, cut)) cut++;
    this.#held = text.slice(cut);
    return { text: text.slice(0, cut), rest: "" };
  }

  #startsMarker(text: string, at: number): boolean {
    return (
      this.#initials.has(text.charAt(at)) && this.#markers.some((marker) => marker.startsWith(text.slice(at)))
    );
  }

  /** Gives up what was held back. */
  flush(): string {
    const held = this.#held;
    this.#held = "";
    return held;
  }
}
