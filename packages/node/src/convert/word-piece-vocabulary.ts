import { type WordPieceRules, wordStart } from "../llama/word-piece.ts";
import type { Metadata } from "./gguf-writer.ts";
import { unsupported } from "./refusal.ts";
import { type TokenizerFile, tokenTable, tokenTypes } from "./vocabulary.ts";

/** The parts of `tokenizer_config.json` that transformers lets overrule `tokenizer.json`. */
export interface WordPieceSettings {
  do_lower_case?: boolean;
  strip_accents?: boolean | null;
  tokenize_chinese_chars?: boolean;
  truncation_side?: string;
}

/** A WordPiece tokenizer as GGUF metadata. `lowersFirst` says that text is lower-cased before it gets there. */
export function wordPieceMetadata(
  file: TokenizerFile,
  settings: WordPieceSettings & { lowersFirst?: boolean },
  size: number,
  model: string,
): Metadata {
  const { model: pieces, normalizer } = file;
  if (pieces?.type !== "WordPiece") throw unsupported(model, "its tokenizer is not WordPiece");
  const { tokens, types } = tokenTable(pieces.vocab, file.added_tokens, size, model);
  const frame = file.post_processor?.single?.map((part) => part.SpecialToken?.id) ?? [];
  const [first, last, unknown] = [frame[0], frame[2], pieces.unk_token].map((token) =>
    tokens.indexOf(token as string),
  ) as [number, number, number];
  if (
    normalizer?.type !== "BertNormalizer" ||
    normalizer.clean_text === false ||
    (settings.tokenize_chinese_chars ?? normalizer.handle_chinese_chars) === false ||
    settings.truncation_side === "left" ||
    file.pre_tokenizer?.type !== "BertPreTokenizer" ||
    pieces.continuing_subword_prefix !== "##" ||
    types.includes(tokenTypes.userDefined) ||
    frame.length !== 3 ||
    Math.min(first, last, unknown) < 0
  ) {
    throw unsupported(model, "its tokenizer does not prepare text as BERT's does");
  }

  const lowercase = settings.do_lower_case ?? normalizer.lowercase ?? true;
  const rules: WordPieceRules = {
    lowercase: lowercase || settings.lowersFirst === true,
    stripAccents: settings.strip_accents ?? normalizer.strip_accents ?? lowercase,
    longestWord: pieces.max_input_chars_per_word ?? 100,
  };
  // llama.cpp marks the pieces that start a word, where BERT marks those that continue one.
  const spellings = tokens.map((token, id) => {
    if (types[id] !== tokenTypes.normal) return token;
    return token.startsWith("##") ? token.slice(2) : wordStart + token;
  });
  return {
    "tokenizer.ggml.model": ["string", "bert"],
    "tokenizer.ggml.tokens": ["string", spellings],
    "tokenizer.ggml.token_type": ["i32", types],
    "tokenizer.ggml.bos_token_id": ["u32", first],
    // llama.cpp spells it so.
    "tokenizer.ggml.seperator_token_id": ["u32", last],
    "tokenizer.ggml.unknown_token_id": ["u32", unknown],
    "gerbil.word_piece": ["string", JSON.stringify(rules)],
  };
}
