import type { Tokenizer } from "./runtime.ts";

/** The tokens of a turn and their text, in which a character appears only once all its bytes have. */
export class Transcript {
  readonly tokens: number[] = [];
  text = "";
  readonly #tokenizer: Tokenizer;
  readonly #utf8 = new TextDecoder("utf-8", { ignoreBOM: true });
  #missingBytes = 0;

  constructor(tokenizer: Tokenizer) {
    this.#tokenizer = tokenizer;
  }

  get midCharacter(): boolean {
    return this.#missingBytes > 0;
  }

  /** Adds a token and returns the text that it completes. */
  add(token: number): string {
    const bytes = this.#tokenizer.bytes(token);
    for (const byte of bytes) {
      const leadingOnes = Math.clz32(~byte << 24);
      this.#missingBytes = Math.max(0, leadingOnes === 1 ? this.#missingBytes - 1 : leadingOnes - 1);
    }
    const piece = this.#utf8.decode(bytes, { stream: true });
    this.tokens.push(token);
    this.text += piece;
    return piece;
  }
}
