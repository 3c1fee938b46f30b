import { bytesOf } from "../tensor-memory.ts";

/** The flags of GPUBufferUsage and GPUMapMode. */
const flags = { mapRead: 1, copySource: 4, copyTarget: 8, storage: 128 };

const roundUp = (bytes: number, step: number): number => Math.ceil(bytes / step) * step;

/** Gerbil's own work on the GPU that ONNX Runtime uses. Both submit to one queue, so their work runs in order. */
export class GpuQueue {
  readonly device: GPUDevice;
  readonly #onFailure: (cause: unknown) => void;

  constructor(device: GPUDevice, onFailure: (cause: unknown) => void) {
    this.device = device;
    this.#onFailure = onFailure;
  }

  /** A buffer that a shader can use. ONNX Runtime's shaders read 16 bytes at a time. */
  buffer(bytes: number, content?: ArrayBufferView): GPUBuffer {
    const buffer = this.device.createBuffer({
      size: roundUp(bytes, 16),
      usage: flags.storage | flags.copySource | flags.copyTarget,
      mappedAtCreation: content !== undefined,
    });
    if (!content) return buffer;
    new Uint8Array(buffer.getMappedRange()).set(bytesOf(content));
    buffer.unmap();
    return buffer;
  }

  /**
   * Submits what `encode` records, waits for `then`, and returns what `encode` did.
   * WebGPU would skip faulty work in silence and leave zeros, so its errors are asked for.
   */
  async submit<T>(
    encode: (encoder: GPUCommandEncoder) => T,
    then?: (encoded: T) => Promise<void>,
  ): Promise<T> {
    const { device } = this;
    try {
      device.pushErrorScope("validation");
      device.pushErrorScope("out-of-memory");
      const encoder = device.createCommandEncoder();
      const encoded = encode(encoder);
      device.queue.submit([encoder.finish()]);
      const [memory, validity] = await Promise.all([
        device.popErrorScope(),
        device.popErrorScope(),
        then?.(encoded),
      ]);
      const error = memory ?? validity;
      if (error) throw new Error(error.message);
      return encoded;
    } catch (cause) {
      this.#onFailure(cause);
      throw cause;
    }
  }

  /** Brings over some bytes of the buffer that `encode` returns, after the work that it records. */
  async read(
    offset: number,
    bytes: number,
    encode: (encoder: GPUCommandEncoder) => GPUBuffer,
  ): Promise<ArrayBuffer> {
    // Copies go by four bytes.
    const lead = offset % 4;
    const size = roundUp(lead + bytes, 4);
    const staging = await this.submit(
      (encoder) => {
        const target = this.device.createBuffer({ size, usage: flags.mapRead | flags.copyTarget });
        encoder.copyBufferToBuffer(encode(encoder), offset - lead, target, 0, size);
        return target;
      },
      (target) => target.mapAsync(flags.mapRead),
    );
    const content = staging.getMappedRange().slice(lead, lead + bytes);
    staging.destroy();
    return content;
  }
}
