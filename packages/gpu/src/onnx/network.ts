import { DynamicCache, type PreTrainedModel, Tensor } from "@huggingface/transformers";
import { isAttentionCache, Snapshot } from "./snapshot.ts";

interface Session {
  inputMetadata: { name: string; shape?: unknown[] }[];
}

/** How a device takes several tokens at once: the most in a batch, and a Sequence's `tokenCost`. */
export interface Batching {
  tokens: number;
  tokenCost: number;
}

/** A busy worker sees no message, an abort included, unless it lets its event loop turn this often. */
const yieldMs = 15;

const integers = (values: ArrayLike<number>, shape: number[]): Tensor =>
  new Tensor("int64", BigInt64Array.from(Array.from(values, BigInt)), shape);

/** A model's forward pass, from one snapshot to the next. */
export class Network {
  /** Whether its state can be cut back to any length. Hybrid models have recurrent state, which cannot. */
  readonly cuts: boolean;
  readonly batching: Batching;
  readonly #model: PreTrainedModel;
  readonly #onFailure: (cause: unknown) => void;
  /** Qwen3.5 inherits a position for each of time, height and width from the vision models. For text they are equal. */
  readonly #positionAxes: number[];
  #lastYield = 0;

  constructor(model: PreTrainedModel, batching: Batching, onFailure: (cause: unknown) => void) {
    const { inputMetadata } = (model.sessions.decoder_model_merged ?? model.sessions.model) as Session;
    this.cuts = inputMetadata.every(({ name }) => !name.startsWith("past_") || isAttentionCache(name));
    this.batching = batching;
    this.#model = model;
    this.#onFailure = onFailure;
    this.#positionAxes =
      inputMetadata.find(({ name }) => name === "position_ids")?.shape?.length === 3 ? [3] : [];
  }

  /** The state after `tokens`, and the logits that follow each of the last `kept` of them. */
  async forward(
    past: Snapshot | undefined,
    tokens: readonly number[],
    kept: number,
  ): Promise<{ state: Snapshot; logits: Float32Array[] }> {
    const [before, count, axes] = [past?.length ?? 0, tokens.length, this.#positionAxes];
    const positions = Array.from({ length: (axes[0] ?? 1) * count }, (_, index) => before + (index % count));
    const outputs: Record<string, Tensor> = await this.#model
      .forward({
        input_ids: integers(tokens, [1, count]),
        attention_mask: new Tensor("int64", new BigInt64Array(before + count).fill(1n), [1, before + count]),
        position_ids: integers(positions, [...axes, 1, count]),
        num_logits_to_keep: integers([Math.max(1, kept)], []),
        past_key_values: past && new DynamicCache(past.tensors),
      })
      .catch((cause: unknown) => {
        this.#onFailure(cause);
        throw cause;
      });
    const present = Object.entries(outputs)
      .filter(([name]) => name.startsWith("present"))
      .map(([name, tensor]) => [
        name.replace(/^present(?=_)/, "past").replace(/^present/, "past_key_values"),
        tensor,
      ]);
    if (performance.now() - this.#lastYield > yieldMs) {
      await new Promise((resume) => setTimeout(resume));
      this.#lastYield = performance.now();
    }
    return {
      state: new Snapshot(Object.fromEntries(present), before + count),
      logits: lastRows(outputs.logits as Tensor, kept),
    };
  }
}

function lastRows({ data, dims }: Tensor, count: number): Float32Array[] {
  const width = dims.at(-1) as number;
  return Array.from({ length: count }, (_, index) => {
    const from = data.length - (count - index) * width;
    const row = (data as Float32Array | Uint16Array).subarray(from, from + width);
    // Without Float16Array, half-precision values come as their bits.
    return row instanceof Float32Array
      ? row
      : row instanceof Uint16Array
        ? Float32Array.from(row, fromHalf)
        : new Float32Array(row);
  });
}

function fromHalf(bits: number): number {
  const [exponent, fraction] = [(bits >> 10) & 31, (bits & 1023) / 1024];
  return (
    (bits >> 15 ? -1 : 1) * (exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * 2 ** (exponent - 15))
  );
}
