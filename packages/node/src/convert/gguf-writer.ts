import { open } from "node:fs/promises";
import { blockBytes, blockValues, quantise } from "./q8.ts";

type Scalar = "u32" | "i32" | "f32" | "bool" | "string";
type Plain = number | boolean | string;

/** A GGUF type with one value or a list of them. */
export type MetadataValue = readonly [Scalar, Plain | readonly Plain[]];
export type Metadata = Record<string, MetadataValue>;

export interface GgufTensor {
  name: string;
  /** Outermost dimension first, as in safetensors. */
  shape: readonly number[];
  type: "F32" | "Q8_0";
  /** Its values in order, in pieces of whole rows. */
  values(): AsyncIterable<Float32Array> | Iterable<Float32Array>;
}

const alignment = 32;
const version = 3;
const scalarIds: Record<Scalar, number> = { u32: 4, i32: 5, f32: 6, bool: 7, string: 8 };
const arrayId = 9;
const tensorIds = { F32: 0, Q8_0: 8 };

export function tensorBytes({ shape, type }: GgufTensor): number {
  const count = shape.reduce((product, size) => product * size, 1);
  return type === "F32" ? count * 4 : (count / blockValues) * blockBytes;
}

/** Writes a GGUF file, holding one piece of one tensor in memory at a time. `onBytes` counts tensor data. */
export async function writeGguf(
  path: string,
  metadata: Metadata,
  tensors: readonly GgufTensor[],
  onBytes?: (bytes: number) => void,
): Promise<void> {
  const file = await open(path, "w");
  try {
    const head = header(metadata, tensors);
    await file.appendFile(Buffer.concat([head, padding(head.length)]));
    let written = 0;
    for (const tensor of tensors) {
      for await (const values of tensor.values()) {
        const bytes =
          tensor.type === "F32"
            ? new Uint8Array(values.buffer, values.byteOffset, values.byteLength)
            : quantise(values);
        await file.appendFile(bytes);
        written += bytes.length;
        onBytes?.(written);
      }
      await file.appendFile(padding(tensorBytes(tensor)));
    }
    await file.sync();
  } finally {
    await file.close();
  }
}

function padding(length: number): Buffer {
  return Buffer.alloc((alignment - (length % alignment)) % alignment);
}

function header(metadata: Metadata, tensors: readonly GgufTensor[]): Buffer {
  const entries = Object.entries(metadata);
  const parts = [Buffer.from("GGUF"), scalar("u32", version), u64(tensors.length), u64(entries.length)];
  for (const [key, [type, value]] of entries) {
    parts.push(scalar("string", key));
    if (typeof value === "object") {
      parts.push(scalar("u32", arrayId), scalar("u32", scalarIds[type]), u64(value.length));
      parts.push(Buffer.concat(value.map((item) => scalar(type, item))));
    } else parts.push(scalar("u32", scalarIds[type]), scalar(type, value));
  }
  let offset = 0;
  for (const tensor of tensors) {
    const { name, shape, type } = tensor;
    parts.push(scalar("string", name), scalar("u32", shape.length), ...shape.toReversed().map(u64));
    parts.push(scalar("u32", tensorIds[type]), u64(offset));
    offset += tensorBytes(tensor) + padding(tensorBytes(tensor)).length;
  }
  return Buffer.concat(parts);
}

function u64(value: number): Buffer {
  return Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
}

function scalar(type: Scalar, value: Plain): Buffer {
  if (type === "bool") return Buffer.of(Number(value));
  if (type === "string")
    return Buffer.concat([u64(Buffer.byteLength(String(value))), Buffer.from(String(value))]);
  return Buffer.from(
    (type === "f32" ? Float32Array.of(Number(value)) : Uint32Array.of(Number(value))).buffer,
  );
}
