import { DynamicCache, type PreTrainedModel, Tensor } from "@huggingface/transformers";
import { type Logits, processorLogits } from "./logits.ts";
import { isAttentionCache, Snapshot } from "./snapshot.ts";
import { type Layout, processorMemory, type TensorMemory } from "./tensor-memory.ts";
import { bindLogits, type Session } from "./webgpu/bind-logits.ts";
import { GpuLogits } from "./webgpu/gpu-logits.ts";
import { bufferOf, GpuMemory } from "./webgpu/gpu-memory.ts";
import { GpuQueue } from "./webgpu/gpu-queue.ts";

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
  readonly memory: TensorMemory;
  readonly #queue: GpuQueue | undefined;
  readonly #model: PreTrainedModel;
  readonly #onFailure: (cause: unknown) => void;
  /** Qwen3.5 inherits a position for each of time, height and width from the vision models. For text they are equal. */
  readonly #positionAxes: number[];
  #lastYield = 0;

  /** With the `gpu` that the model runs on, states and logits stay there. */
  constructor(
    model: PreTrainedModel,
    batching: Batching,
    onFailure: (cause: unknown) => void,
    gpu?: GPUDevice,
  ) {
    const session = (model.sessions.decoder_model_merged ?? model.sessions.model) as Session;
    const { inputMetadata } = session;
    this.#queue = gpu && new GpuQueue(gpu, onFailure);
    this.memory = this.#queue ? new GpuMemory(this.#queue) : processorMemory;
    if (this.#queue) bindLogits(session, this.#queue);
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
  ): Promise<{ state: Snapshot; logits: Logits }> {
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
    // With nothing to read back, batches would pile up in the GPU's queue, where no abort reaches them.
    if (kept === 0) await this.#queue?.device.queue.onSubmittedWorkDone();
    if (performance.now() - this.#lastYield > yieldMs) {
      await new Promise((resume) => setTimeout(resume));
      this.#lastYield = performance.now();
    }
    return {
      state: new Snapshot(Object.fromEntries(present), before + count, this.memory),
      logits: this.#logits(outputs.logits as Tensor, kept),
    };
  }

  #logits(tensor: Tensor, kept: number): Logits {
    const buffer = bufferOf(tensor);
    return buffer && this.#queue
      ? new GpuLogits(this.#queue, buffer, tensor as Layout, kept)
      : processorLogits(tensor.data as Float32Array, tensor.dims.at(-1) as number, kept);
  }
}
