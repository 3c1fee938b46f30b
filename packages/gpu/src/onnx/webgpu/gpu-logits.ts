import { asFloats, type Logits, type Shortlist } from "../logits.ts";
import { byteLength, type Layout } from "../tensor-memory.ts";
import type { GpuQueue } from "./gpu-queue.ts";
import { logitsShader, shortlistTokens, shortlistWords } from "./logits-shader.ts";

type Reduction = "shortlist" | "score";

const pipelines = new WeakMap<GPUDevice, Record<Reduction, GPUComputePipeline>>();

function pipelineFor(device: GPUDevice, reduction: Reduction): GPUComputePipeline {
  let compiled = pipelines.get(device);
  if (!compiled) {
    const module = device.createShaderModule({ code: logitsShader });
    const compile = (entryPoint: Reduction): GPUComputePipeline =>
      device.createComputePipeline({ layout: "auto", compute: { module, entryPoint } });
    compiled = { shortlist: compile("shortlist"), score: compile("score") };
    pipelines.set(device, compiled);
  }
  return compiled[reduction];
}

/** The last `kept` places of logits in a GPU buffer, which it owns. They are reduced there, so that few bytes come over. */
export class GpuLogits implements Logits {
  readonly #queue: GpuQueue;
  readonly #buffer: GPUBuffer;
  readonly #type: Layout["type"];
  readonly #width: number;
  readonly #kept: number;
  /** The number of the first logit of place 0. */
  readonly #first: number;
  /** Those of all places, since a wait for the GPU costs more than their bytes. */
  #shortlists: Promise<ArrayBuffer> | undefined;

  constructor(queue: GpuQueue, buffer: GPUBuffer, { type, dims }: Layout, kept: number) {
    const [, places = 0, width = 0] = dims;
    this.#queue = queue;
    this.#buffer = buffer;
    this.#type = type;
    this.#width = width;
    this.#kept = kept;
    this.#first = (places - kept) * width;
  }

  async shortlist(place: number): Promise<Shortlist> {
    this.#shortlists ??= this.#reduce("shortlist", Array(this.#kept).fill(0), shortlistWords);
    const words = new Uint32Array(await this.#shortlists, 4 * place * shortlistWords, shortlistWords);
    const floats = new Float32Array(words.buffer, words.byteOffset, shortlistWords);
    const end = 2 + (words[0] as number);
    return {
      tokens: [...words.subarray(2, end)],
      logits: [...floats.subarray(2 + shortlistTokens, end + shortlistTokens)],
      floor: floats[1] as number,
    };
  }

  async all(place: number): Promise<Float32Array> {
    const bytes = (count: number): number => byteLength({ type: this.#type, dims: [count] });
    const from = this.#first + place * this.#width;
    const row = await this.#queue.read(bytes(from), bytes(this.#width), () => this.#buffer);
    return asFloats(this.#type === "float16" ? new Uint16Array(row) : new Float32Array(row));
  }

  async score(tokens: readonly number[]): Promise<number[]> {
    return tokens.length === 0 ? [] : [...new Float32Array(await this.#reduce("score", tokens, 1))];
  }

  release(): void {
    this.#buffer.destroy();
  }

  /** Runs the shader at a place for each token, and reads `words` of its result for each. */
  async #reduce(reduction: Reduction, tokens: readonly number[], words: number): Promise<ArrayBuffer> {
    const [queue, width, bytes] = [this.#queue, this.#width, 4 * words * tokens.length];
    const fields = Uint32Array.of(this.#first, width, Number(this.#type === "float16"), ...tokens);
    const [request, result] = [queue.buffer(fields.byteLength, fields), queue.buffer(bytes)];
    const content = await queue.read(0, bytes, (encoder) => {
      const pipeline = pipelineFor(queue.device, reduction);
      const entries = [this.#buffer, request, result].map((buffer, binding) => ({
        binding,
        resource: { buffer },
      }));
      const pass = encoder.beginComputePass();
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, queue.device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
      pass.dispatchWorkgroups(tokens.length);
      pass.end();
      return result;
    });
    request.destroy();
    result.destroy();
    return content;
  }
}
