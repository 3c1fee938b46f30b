import { open } from "node:fs/promises";
import { join } from "node:path";
import { isRecord } from "@gerbil/core/internal";
import { Float16Array } from "@petamoriken/float16";
import { readJson } from "./folder-files.ts";
import { corrupt, unsupported } from "./refusal.ts";

/** A tensor on disk. */
export interface StoredTensor {
  shape: number[];
  /** `count` of its values from the `start`th on. Of a matrix, they must be whole rows. */
  read(start: number, count: number): Promise<Float32Array>;
}

interface HeaderEntry {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

export const indexFile = "model.safetensors.index.json";
export const singleFile = "model.safetensors";
const shardName = /^[^/]+-\d+-of-(\d+)\.safetensors$/;
/** What a model computes for itself, and older versions of transformers saved beside its weights. */
const buffer = /\.(position_ids|token_type_ids|masked_bias|causal_mask|rotary_emb\.\w+)$/;
/** What torch.compile, distributed training and PEFT put into the names of a model that they wrap. */
const wrappers =
  /(?<=^|\.)(_orig_mod|module|_fsdp_wrapped_module|_checkpoint_wrapped_module|base_model\.model)\./g;
const maxHeaderBytes = 100_000_000;
const bytesPerValue = new Map(Object.entries({ BF16: 2, F16: 2, F32: 4 }));

/** The names of a model's weight files, given those that exist. If there is an index, it must be in `folder`. */
export async function weightFiles(
  folder: string,
  available: readonly string[],
  model: string,
): Promise<string[]> {
  if (available.includes(singleFile)) return [singleFile];
  const index = await readJson<{ weight_map?: Record<string, string> }>(folder, indexFile, model);
  if (!index) return unlistedFiles(available, model);
  const shards = [...new Set(Object.values(index.weight_map ?? {}))];
  const missing = shards.find((shard) => !available.includes(shard));
  if (missing) throw corrupt(model, `${missing} is missing`);
  return shards;
}

/** Without an index, the weights are a whole set of numbered shards, or the only safetensors file. */
function unlistedFiles(available: readonly string[], model: string): string[] {
  if (available.includes("adapter_config.json"))
    throw unsupported(model, "it is an adapter, so download it and name its folder");
  const files = available.filter((name) => /^[^./][^/]*\.safetensors$/.test(name));
  const shards = files.filter((name) => shardName.test(name));
  const count = Number(shardName.exec(shards[0] ?? "")?.[1] ?? 0);
  if (shards.length < count) throw corrupt(model, `it has ${shards.length} of its ${count} shards`);
  if (count > 0 ? shards.length === count : files.length === 1) return count > 0 ? shards : files;
  if (files.length > 0) throw unsupported(model, `no ${indexFile} says which of ${files.join(", ")} to read`);
  const pickled = available.find((name) => /^pytorch_model.*\.bin$|\.pth$/.test(name));
  throw unsupported(
    model,
    pickled
      ? `its weights are in PyTorch's own format (${pickled}); save them as safetensors first`
      : `it has no GGUF file and no ${singleFile}`,
  );
}

/** The tensors of some safetensors files, by name. Only the headers are read. */
export async function readTensors(
  folder: string,
  files: readonly string[],
  model: string,
): Promise<Map<string, StoredTensor>> {
  const tensors = new Map<string, StoredTensor>();
  for (const name of files) {
    const path = join(folder, name);
    let header: Record<string, unknown>;
    let dataStart: number;
    try {
      const length = Number(new DataView(await readBytes(path, 0, 8)).getBigUint64(0, true));
      if (length > maxHeaderBytes) throw new RangeError("the header is too long");
      header = JSON.parse(new TextDecoder().decode(await readBytes(path, 8, length)));
      if (!isRecord(header)) throw new TypeError("the header is not an object");
      dataStart = 8 + length;
    } catch (cause) {
      throw corrupt(model, `${name} is not a safetensors file (in a git clone, run \`git lfs pull\`)`, cause);
    }
    for (const [key, entry] of Object.entries(header)) {
      if (key === "__metadata__" || buffer.test(`.${key}`)) continue;
      if (!isEntry(entry)) throw corrupt(model, `${name} gives no type, shape and place for ${key}`);
      const { dtype, shape, data_offsets: offsets } = entry;
      const width = bytesPerValue.get(dtype);
      if (!width) throw unsupported(model, `${key} is stored as ${dtype}, not as bf16, f16 or f32`);
      // Read from a wrong place, the weights would be other numbers, and nothing would tell.
      if (offsets[1] - offsets[0] !== shape.reduce((bytes, size) => bytes * size, width))
        throw corrupt(model, `the place of ${key} in ${name} does not fit its shape`);
      const read = async (start: number, count: number): Promise<Float32Array> => {
        const bytes = await readBytes(path, dataStart + offsets[0] + start * width, count * width).catch(
          (cause: unknown) => {
            throw corrupt(model, `${name} is cut short`, cause);
          },
        );
        return toFloats(bytes, dtype);
      };
      tensors.set(key.replace(wrappers, ""), { shape, read });
    }
  }
  return tensors;
}

function isEntry(entry: unknown): entry is HeaderEntry {
  const areCounts = (list: unknown): boolean =>
    Array.isArray(list) && list.every((count) => Number.isSafeInteger(count) && count >= 0);
  return (
    isRecord(entry) && typeof entry.dtype === "string" && [entry.shape, entry.data_offsets].every(areCounts)
  );
}

async function readBytes(path: string, position: number, length: number): Promise<ArrayBuffer> {
  const file = await open(path);
  try {
    const bytes = new Uint8Array(length);
    const { bytesRead } = await file.read(bytes, 0, length, position);
    if (bytesRead < length) throw new RangeError("the file ends early");
    return bytes.buffer;
  } finally {
    await file.close();
  }
}

/** The value of each half-precision bit pattern. Looking one up is faster than a call for each weight. */
let halfValues: Float32Array | undefined;

function everyHalf(): Float32Array {
  const patterns = Uint16Array.from({ length: 2 ** 16 }, (_, bits) => bits);
  return Float32Array.from(new Float16Array(patterns.buffer));
}

function toFloats(bytes: ArrayBuffer, dtype: string): Float32Array {
  if (dtype === "F32") return new Float32Array(bytes);
  const halves = new Uint16Array(bytes);
  const floats = new Float32Array(halves.length);
  const bits = new Uint32Array(floats.buffer);
  if (dtype === "BF16") for (let i = 0; i < halves.length; i++) bits[i] = (halves[i] as number) << 16;
  else {
    halfValues ??= everyHalf();
    for (let i = 0; i < halves.length; i++) floats[i] = halfValues[halves[i] as number] as number;
  }
  return floats;
}
