import { Tensor } from "@huggingface/transformers";

const attentionCache = /^past_key_values\.\d+\.(?:key|value)$/;

/** Whether an input holds keys or values for each position, unlike recurrent state. */
export function isAttentionCache(input: string): boolean {
  return attentionCache.test(input);
}

/** A model's state after some tokens. It never changes, so it can be shared. GPU buffers are freed with its last user. */
export class Snapshot {
  /** By the name of the input that takes each. */
  readonly tensors: Readonly<Record<string, Tensor>>;
  readonly length: number;
  #users = 1;

  constructor(tensors: Record<string, Tensor>, length: number) {
    this.tensors = tensors;
    this.length = length;
  }

  retain(): Snapshot {
    this.#users++;
    return this;
  }

  release(): void {
    if (--this.#users === 0) for (const tensor of Object.values(this.tensors)) tensor.dispose();
  }

  /** The state after the first `length` tokens. Only for a model whose state is all attention caches. */
  async cut(length: number): Promise<Snapshot> {
    const parts = Object.entries(this.tensors).map(async ([name, tensor]): Promise<[string, Tensor]> => {
      const [batch = 1, heads = 1, positions = 0, size = 0] = tensor.dims;
      // This brings a GPU tensor's data over, which transformers.js cannot slice.
      const data = (await tensor.ort_tensor.getData()) as Float32Array;
      const kept = data.slice(0, batch * heads * length * size);
      for (let head = 1; head < batch * heads; head++)
        kept.set(
          data.subarray(head * positions * size, (head * positions + length) * size),
          head * length * size,
        );
      return [name, new Tensor(tensor.type, kept, [batch, heads, length, size])];
    });
    return new Snapshot(Object.fromEntries(await Promise.all(parts)), length);
  }
}
