import type { LlamaConfig } from "../convert/llama-config.ts";
import type { StoredTensor } from "../convert/safetensors.ts";

/** Scales Granite's tensors, which have llama.cpp's names, so that Llama's graph computes the same logits. */
export function foldMultipliers(
  tensors: ReadonlyMap<string, StoredTensor>,
  { multipliers, headSize }: LlamaConfig,
): ReadonlyMap<string, StoredTensor> {
  if (!multipliers) return tensors;
  const { attention, embedding, residual, logitsDivisor } = multipliers;
  const factors: [RegExp, number][] = [
    [/^token_embd\./, embedding],
    // A tied output layer is the scaled embedding, so the norm before it undoes that scale.
    [/^output_norm\./, 1 / logitsDivisor / (tensors.has("output.weight") ? 1 : embedding)],
    [/\.attn_q\./, attention * Math.sqrt(headSize)],
    // Scaling the up projection, and not the down one, keeps the activations between them far below float16's limit.
    [/\.(attn_output\.|ffn_up\.|ffn_down\.bias)/, residual],
  ];
  return new Map(
    Array.from(tensors, ([name, tensor]): [string, StoredTensor] => {
      const factor = factors.find(([pattern]) => pattern.test(name))?.[1];
      if (factor === undefined) return [name, tensor];
      const read: StoredTensor["read"] = async (start, count) =>
        (await tensor.read(start, count)).map((value) => value * factor);
      return [name, { shape: tensor.shape, read }];
    }),
  );
}
