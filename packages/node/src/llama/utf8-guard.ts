import { type LlamaModel, type Token, TokenBias } from "node-llama-cpp";
import type { LlamaTokenizer } from "./tokenizer.ts";

const range = (low: number, high: number): number[] =>
  Array.from({ length: high - low + 1 }, (_, index) => low + index);

const neverValid = [0xc0, 0xc1, ...range(0xf5, 0xff)];
/** These would make an overlong spelling, a surrogate, or a code point past the last. */
const invalidAfter = new Map([
  [0xe0, range(0x80, 0x9f)],
  [0xed, range(0xa0, 0xbf)],
  [0xf0, range(0x80, 0x8f)],
  [0xf4, range(0x90, 0xbf)],
]);

/**
 * Bans the tokens that would make ill-formed UTF-8. llama.cpp's grammars read such bytes as a character that they
 * admit, where a decoder reads several U+FFFD.
 */
export class Utf8Guard {
  readonly #model: LlamaModel;
  readonly #tokenizer: LlamaTokenizer;
  readonly #biases = new Map<number[] | undefined, TokenBias>();
  /** Bans nothing. */
  readonly off: TokenBias;

  constructor(model: LlamaModel, tokenizer: LlamaTokenizer) {
    this.#model = model;
    this.#tokenizer = tokenizer;
    this.off = TokenBias.for(model);
  }

  /** The bans for the pick that follows this token. */
  after(token: number): TokenBias {
    const invalid = invalidAfter.get(this.#tokenizer.bytes(token).at(-1) ?? 0);
    let bias = this.#biases.get(invalid);
    if (!bias) {
      const banned = this.#tokenizer.startingWith([...neverValid, ...(invalid ?? [])]);
      bias = TokenBias.for(this.#model).set(banned as Token[], "never");
      this.#biases.set(invalid, bias);
    }
    return bias;
  }
}
