import { type BertSizes, bertTensors } from "./bert-tensors.ts";
import { readCount, readSizes } from "./config-file.ts";
import type { Description, ModelFiles } from "./description.ts";
import { unsupported } from "./refusal.ts";
import { readPipeline } from "./sentence-pipeline.ts";
import { wordPieceMetadata } from "./word-piece-vocabulary.ts";

const f32FileType = 0;

/** Describes a sentence-transformers model of the BERT architecture. */
export async function describeBert(files: ModelFiles, model: string): Promise<Description> {
  const { config, tokenizer, settings } = files;
  const sizes: BertSizes = {
    ...readSizes(config, "gelu", model),
    positions: readCount(config, "max_position_embeddings", model, 512),
    tokenTypes: readCount(config, "type_vocab_size", model, 2),
  };
  if ((config.position_embedding_type ?? "absolute") !== "absolute")
    throw unsupported(model, `its positions are ${config.position_embedding_type}`);
  if (config.is_decoder) throw unsupported(model, "it is BERT used as a decoder");
  const pipeline = await readPipeline(files.folder, model);
  const length = readCount(
    { ...pipeline },
    "max_seq_length",
    model,
    settings.model_max_length ?? sizes.positions,
  );
  const lowersFirst = pipeline.do_lower_case;
  return {
    precision: "F32",
    tensors: (stored) => bertTensors(stored, sizes, model),
    metadata: {
      "general.architecture": ["string", "bert"],
      "general.file_type": ["u32", f32FileType],
      "bert.context_length": ["u32", sizes.positions],
      "bert.embedding_length": ["u32", sizes.width],
      "bert.feed_forward_length": ["u32", sizes.feedForward],
      "bert.block_count": ["u32", sizes.layers],
      "bert.attention.head_count": ["u32", sizes.heads],
      "bert.attention.layer_norm_epsilon": ["f32", Number(config.layer_norm_eps ?? 1e-12)],
      "bert.attention.causal": ["bool", false],
      "bert.pooling_type": ["u32", pipeline.pooling],
      "gerbil.max_tokens": ["u32", Math.min(length, sizes.positions)],
      "tokenizer.ggml.token_type_count": ["u32", sizes.tokenTypes],
      ...wordPieceMetadata(tokenizer, { ...settings, lowersFirst }, sizes.vocabulary, model),
    },
  };
}
