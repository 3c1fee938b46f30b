import { Tensor } from "@huggingface/transformers";
import {
  byteLength,
  bytesOf,
  type Layout,
  planJoin,
  processorMemory,
  type Span,
  type TensorMemory,
} from "../tensor-memory.ts";
import type { GpuQueue } from "./gpu-queue.ts";

export type OrtTensor = Tensor["ort_tensor"];

/** A tensor that owns a buffer, of the same class as `like`. transformers.js exports none of ONNX Runtime's classes. */
export function onBuffer(like: OrtTensor, buffer: GPUBuffer, { type, dims }: Layout): OrtTensor {
  const kind = like.constructor as unknown as {
    fromGpuBuffer(buffer: GPUBuffer, options: object): OrtTensor;
  };
  return kind.fromGpuBuffer(buffer, { dataType: type, dims, dispose: () => buffer.destroy() });
}

function gpuTensor(buffer: GPUBuffer, layout: Layout): Tensor {
  const tensor = new Tensor("float32", [], [0]);
  tensor.ort_tensor = onBuffer(tensor.ort_tensor, buffer, layout);
  return tensor;
}

/** Undefined for an output that transformers.js does not know to leave on the GPU. */
export const bufferOf = (tensor: Tensor): GPUBuffer | undefined =>
  tensor.location === "gpu-buffer" ? (tensor.ort_tensor.gpuBuffer as GPUBuffer) : undefined;

/** Tensors in GPU buffers, which are cut and joined there. */
export class GpuMemory implements TensorMemory {
  readonly #queue: GpuQueue;

  constructor(queue: GpuQueue) {
    this.#queue = queue;
  }

  join(lists: readonly (readonly Span[])[]): Promise<Tensor[]> {
    const queue = this.#queue;
    return queue.submit((encoder) =>
      lists.map(planJoin).map(({ layout, copies }) => {
        const whole = queue.buffer(byteLength(layout));
        for (const { tensor, from, to, bytes } of copies) {
          const source = bufferOf(tensor);
          if (source) encoder.copyBufferToBuffer(source, from, whole, to, bytes);
          else queue.device.queue.writeBuffer(whole, to, bytesOf(tensor.data as Float32Array), from, bytes);
        }
        return gpuTensor(whole, layout);
      }),
    );
  }

  /** WebGPU cannot copy within a buffer. */
  truncate(tensors: readonly Tensor[], end: number): Promise<Tensor[]> {
    return this.join(tensors.map((tensor) => [{ tensor, start: 0, end }]));
  }

  async read(tensor: Tensor): Promise<Uint8Array> {
    const buffer = bufferOf(tensor);
    if (!buffer) return processorMemory.read(tensor);
    return new Uint8Array(await this.#queue.read(0, byteLength(tensor), () => buffer));
  }

  create(layout: Layout, bytes: Uint8Array): Promise<Tensor> {
    return this.#queue.submit(() => gpuTensor(this.#queue.buffer(bytes.length, bytes), layout));
  }
}
