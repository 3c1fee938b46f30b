import {
  byteLevelBytes,
  byteSpellings,
  extensionsIn,
  isMarkerShaped,
  type Tokenizer,
} from "@gerbil/core/internal";
import type { LlamaModel, Token } from "node-llama-cpp";
import { tokenTypes } from "../convert/vocabulary.ts";

export class LlamaTokenizer implements Tokenizer {
  readonly markers: Map<string, number> = new Map();
  readonly start: number | undefined;
  readonly #model: LlamaModel;
  readonly #spellings: readonly string[];
  readonly #types: readonly number[];
  readonly #byteLevel: boolean;
  readonly extensions: Tokenizer["extensions"];

  constructor(model: LlamaModel) {
    const { tokens, token_type: types = [], model: kind } = model.fileInfo.metadata.tokenizer.ggml;
    this.#model = model;
    this.#spellings = tokens;
    this.extensions = extensionsIn(tokens);
    this.#types = types;
    this.#byteLevel = kind === "gpt2";
    this.start = model.tokens.shouldPrependBosToken ? (model.tokens.bos ?? undefined) : undefined;
    tokens.forEach((spelling, token) => {
      const type = this.#types[token];
      const special = type === tokenTypes.control || type === tokenTypes.unknown;
      if (spelling.length > 1 && (special || (type === tokenTypes.userDefined && isMarkerShaped(spelling)))) {
        this.markers.set(spelling, token);
      }
    });
  }

  encode(text: string, continues: boolean): number[] {
    // Only SentencePiece adds a leading space.
    return this.#model.tokenize(text, false, continues && !this.#byteLevel ? "trimLeadingSpace" : undefined);
  }

  // The runtime's own detokenizer gives text, which loses part-characters and tidies spaces.
  bytes(token: number): Uint8Array {
    const spelling = this.#spellings[token] ?? "";
    switch (this.#types[token] ?? tokenTypes.normal) {
      case tokenTypes.normal:
        return this.#byteLevel ? byteLevelBytes(spelling) : Buffer.from(spelling.replaceAll("\u2581", " "));
      case tokenTypes.byte:
        return Uint8Array.of(Number(spelling.slice(1, -1)));
      case tokenTypes.unused:
        return new Uint8Array();
      default:
        return Buffer.from(spelling);
    }
  }

  /** The tokens that start with one of these bytes, none of which may start a whole character. */
  startingWith(bytes: readonly number[]): number[] {
    const starts = new Set(this.#byteLevel ? bytes.map((byte) => byteSpellings[byte]) : []);
    const found: number[] = [];
    this.#spellings.forEach((spelling, token) => {
      const mayMatch = this.#types[token] === tokenTypes.byte || starts.has(spelling[0]);
      if (mayMatch && bytes.includes(this.bytes(token)[0] as number)) found.push(token);
    });
    return found;
  }

  isEnd(token: number): boolean {
    return this.#model.isEogToken(token as Token);
  }
}
