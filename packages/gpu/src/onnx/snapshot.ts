import type { Tensor } from "@huggingface/transformers";
import { byteLength, type TensorMemory } from "./tensor-memory.ts";

const attentionCache = /^past_key_values\.\d+\.(?:key|value)$/;

/** Whether an input holds keys or values for each position, unlike recurrent state. */
export function isAttentionCache(input: string): boolean {
  return attentionCache.test(input);
}

/**
 * A model's state after some tokens. It can be shared, and GPU buffers are freed with its last user. Only a state that
 * is all attention caches can be joined, cut or truncated.
 */
export class Snapshot {
  /** By the name of the input that takes each. */
  readonly tensors: Readonly<Record<string, Tensor>>;
  readonly length: number;
  readonly #memory: TensorMemory;
  #users = 1;

  constructor(tensors: Record<string, Tensor>, length: number, memory: TensorMemory) {
    this.tensors = tensors;
    this.length = length;
    this.#memory = memory;
  }

  /** The state of the parts' tokens in a row. They must have been cut from states with the same start. */
  static async join(parts: readonly Snapshot[]): Promise<Snapshot> {
    const first = parts[0] as Snapshot;
    const lists = Object.keys(first.tensors).map((name) =>
      parts.map(({ tensors, length }) => ({ tensor: tensors[name] as Tensor, start: 0, end: length })),
    );
    const length = parts.reduce((sum, part) => sum + part.length, 0);
    return first.#with(await first.#memory.join(lists), length);
  }

  get bytes(): number {
    return Object.values(this.tensors).reduce((sum, tensor) => sum + byteLength(tensor), 0);
  }

  retain(): Snapshot {
    this.#users++;
    return this;
  }

  release(): void {
    if (--this.#users === 0) for (const tensor of Object.values(this.tensors)) tensor.dispose();
  }

  /** A copy of the state of the tokens up to `end`. */
  async cut(end: number, start = 0): Promise<Snapshot> {
    const lists = Object.values(this.tensors).map((tensor) => [{ tensor, start, end }]);
    return this.#with(await this.#memory.join(lists), end - start);
  }

  /** The state of the first tokens, for a user that will only release this one afterwards. */
  async truncate(length: number): Promise<Snapshot> {
    if (this.#users > 1) return this.cut(length);
    return this.#with(await this.#memory.truncate(Object.values(this.tensors), length), length);
  }

  #with(tensors: readonly Tensor[], length: number): Snapshot {
    const named = Object.keys(this.tensors).map((name, index) => [name, tensors[index]]);
    return new Snapshot(Object.fromEntries(named), length, this.#memory);
  }
}
