import type { Metadata } from "./gguf-writer.ts";
import { corrupt, unsupported } from "./refusal.ts";

/** A step of a `tokenizer.json` pipeline, or a sequence of steps. */
interface Step {
  type: string;
  pretokenizers?: Step[];
  normalizers?: Step[];
  processors?: Step[];
  pattern?: { Regex?: string };
  individual_digits?: boolean;
  use_regex?: boolean;
  add_prefix_space?: boolean;
  clean_text?: boolean;
  handle_chinese_chars?: boolean;
  lowercase?: boolean;
  strip_accents?: boolean | null;
  single?: { SpecialToken?: { id: string } }[];
}

export interface TokenizerFile {
  model?: {
    type?: string;
    vocab: Record<string, number>;
    merges: (string | string[])[];
    byte_fallback?: boolean;
    ignore_merges?: boolean;
    unk_token?: string;
    continuing_subword_prefix?: string;
    max_input_chars_per_word?: number;
  };
  added_tokens?: { id: number; content: string; special?: boolean }[];
  normalizer?: Step | null;
  pre_tokenizer?: Step | null;
  post_processor?: Step | null;
}

export interface SpecialTokens {
  /** Spellings or ids. */
  bos?: string | number;
  eos: (string | number)[];
}

/** llama.cpp's numbering. */
export const tokenTypes = { normal: 1, unknown: 2, control: 3, userDefined: 4, unused: 5, byte: 6 } as const;

const wordSplit = (digits: string): string =>
  String.raw`(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|${digits}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+`;

/** llama.cpp cannot be given a splitting rule, only the name of one that it has built in. */
const preTokenizers = new Map([
  ["words", "gpt-2"],
  ["digits words", "smollm"],
  [`${wordSplit(String.raw`\p{N}{1,3}`)} bytes`, "llama-bpe"],
  [`${wordSplit(String.raw`\p{N}`)} bytes`, "qwen2"],
]);

function describe(step: Step): string {
  if (step.pretokenizers) return step.pretokenizers.map(describe).join(" ");
  if (step.type === "Digits" && step.individual_digits) return "digits";
  if (step.type === "ByteLevel" && !step.add_prefix_space)
    return step.use_regex === false ? "bytes" : "words";
  return step.pattern?.Regex ?? step.type;
}

/** Each token's spelling and type by id, padded to the model's `size` rows. */
export function tokenTable(
  vocab: Record<string, number>,
  added: TokenizerFile["added_tokens"],
  size: number,
  model: string,
): { tokens: string[]; types: number[] } {
  const tokens = Array.from({ length: size }, (_, id) => `[PAD${id}]`);
  const types: number[] = tokens.map(() => tokenTypes.unused);
  const put = (id: number, text: string, type: number): void => {
    if (!Number.isInteger(id) || id < 0 || typeof text !== "string")
      throw corrupt(model, `its tokenizer gives the token ${JSON.stringify(text)} the id ${id}`);
    if (id >= size)
      throw unsupported(model, `its tokenizer has more tokens than the ${size} that its weights have`);
    tokens[id] = text;
    types[id] = type;
  };
  for (const [text, id] of Object.entries(vocab)) put(id, text, tokenTypes.normal);
  for (const { id, content, special } of added ?? []) {
    put(id, content, special ? tokenTypes.control : tokenTypes.userDefined);
  }
  return { tokens, types };
}

/** A byte-level BPE tokenizer as GGUF metadata, padded to the model's `size` rows. */
export function vocabularyMetadata(
  file: TokenizerFile,
  special: SpecialTokens,
  size: number,
  model: string,
): Metadata {
  if (file.model?.type !== "BPE" || file.model.byte_fallback)
    throw unsupported(model, "its tokenizer is not byte-level BPE");
  const pre = preTokenizers.get(file.pre_tokenizer ? describe(file.pre_tokenizer) : "");
  const normalizers = file.normalizer ? (file.normalizer.normalizers ?? [file.normalizer]) : [];
  if (!pre || normalizers.some(({ type }) => type !== "NFC")) {
    throw unsupported(model, "its tokenizer prepares text in a way that Gerbil does not know");
  }

  const { tokens, types } = tokenTable(file.model.vocab, file.added_tokens, size, model);
  const idOf = (token: string | number | undefined): number =>
    typeof token === "string" ? tokens.indexOf(token) : (token ?? -1);
  const [eos, eot, eom] = new Set(special.eos.map(idOf).filter((id) => id >= 0));
  const ids = Object.entries({ bos: idOf(special.bos), eos, eot, eom }).filter(
    ([, id]) => id !== undefined && id >= 0,
  );
  const stray = ids.find(([, id]) => !Number.isInteger(id) || (id as number) >= size);
  if (stray)
    throw corrupt(model, `its ${stray[0]} token has the id ${stray[1]}, and there are ${size} tokens`);
  const post = file.post_processor;
  const addsBos = (post?.processors ?? [post]).some((step) => step?.single?.[0]?.SpecialToken !== undefined);
  return {
    "tokenizer.ggml.model": ["string", "gpt2"],
    // The two split alike, but only `llama-bpe` takes a word that is in the vocabulary without merging up to it.
    "tokenizer.ggml.pre": ["string", pre === "llama-bpe" && !file.model.ignore_merges ? "dbrx" : pre],
    "tokenizer.ggml.tokens": ["string", tokens],
    "tokenizer.ggml.token_type": ["i32", types],
    "tokenizer.ggml.merges": ["string", file.model.merges.map((merge) => [merge].flat().join(" "))],
    "tokenizer.ggml.add_bos_token": ["bool", addsBos],
    ...Object.fromEntries(ids.map(([name, id]) => [`tokenizer.ggml.${name}_token_id`, ["u32", id]])),
  };
}
