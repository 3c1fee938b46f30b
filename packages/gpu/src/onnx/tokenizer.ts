import {
  byteLevelBytes,
  extensionsIn,
  isMarkerShaped,
  type Tokenizer,
  type TokenizerSettings,
  tokenText,
} from "@gerbil/core/internal";
import { PreTrainedTokenizer } from "@huggingface/transformers";

/** The parts of `tokenizer.json` that Gerbil reads itself. */
export interface TokenizerFile {
  added_tokens?: { id: number; content: string; special?: boolean }[];
  decoder?: unknown;
  pre_tokenizer?: unknown;
}

/** Many models end a turn with a token that their settings do not name. */
const turnEnds = [
  "<|im_end|>",
  "<|endoftext|>",
  "<|eot_id|>",
  "<|eom_id|>",
  "<|end|>",
  "<end_of_turn>",
  "<turn|>",
];
const nothing = new Uint8Array();

export class OnnxTokenizer implements Tokenizer {
  readonly markers: Map<string, number> = new Map();
  readonly start: number | undefined;
  readonly extensions: Tokenizer["extensions"];
  readonly #library: PreTrainedTokenizer;
  readonly #byteLevel: boolean;
  readonly #spellings: string[] = [];
  readonly #bytes: Uint8Array[] = [];
  readonly #ends: ReadonlySet<number | undefined>;

  constructor(file: TokenizerFile, settings: TokenizerSettings, ends: readonly number[]) {
    this.#library = new PreTrainedTokenizer(file, settings);
    this.#byteLevel = JSON.stringify([file.decoder, file.pre_tokenizer]).includes('"ByteLevel"');
    for (const [spelling, token] of this.#library.get_vocab()) this.#spellings[token] = spelling;
    for (const { id, content, special } of file.added_tokens ?? []) {
      this.#bytes[id] = new TextEncoder().encode(content);
      if (content.length > 1 && (special || isMarkerShaped(content))) this.markers.set(content, id);
    }
    this.extensions = extensionsIn(this.#spellings);
    this.#ends = new Set([
      ...ends,
      ...[tokenText(settings.eos_token) ?? "", ...turnEnds].map((each) => this.markers.get(each)),
    ]);
    const [first] = this.#library.encode("");
    this.start =
      first !== undefined && first === this.markers.get(tokenText(settings.bos_token) ?? "")
        ? first
        : undefined;
  }

  encode(text: string, continues: boolean): number[] {
    const plain = (piece: string): number[] => this.#library.encode(piece, { add_special_tokens: false });
    if (this.#byteLevel || !continues) return plain(text);
    // SentencePiece puts a space before a text, so this one is made to follow another.
    const [lead, both] = [plain("\u0001"), plain(`\u0001${text}`)];
    return lead.every((token, index) => both[index] === token) ? both.slice(lead.length) : plain(text);
  }

  bytes(token: number): Uint8Array {
    const spelling = this.#spellings[token];
    if (spelling === undefined) return nothing;
    this.#bytes[token] ??= this.#byteLevel
      ? byteLevelBytes(spelling)
      : /^<0x[\dA-F]{2}>$/.test(spelling)
        ? Uint8Array.of(Number(spelling.slice(1, -1)))
        : new TextEncoder().encode(spelling.replaceAll("\u2581", " "));
    return this.#bytes[token];
  }

  isEnd(token: number): boolean {
    return this.#ends.has(token);
  }
}
