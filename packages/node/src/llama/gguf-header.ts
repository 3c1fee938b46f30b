import { readSync } from "node:fs";
import { open } from "node:fs/promises";

const magic = 0x4655_4747;
const windowBytes = 1 << 20;
const [stringType, arrayType] = [8, 9];
/** By the number of a type. */
const valueBytes = [1, 1, 2, 2, 4, 4, 4, 1, undefined, undefined, 8, 8, 8];
const maxDimensions = 4;
/** The largest vocabularies, with their merges, take about 15 MB and a million values. */
const limits = { bytes: 100_000_000, values: 8_000_000, entries: 100_000 };

const invalid = (): Error => new Error("its header is invalid");

/**
 * Throws unless a file starts with a whole GGUF header. node-llama-cpp reads zeros past a file's end, so with a wild
 * count or length it would fill the memory or abort.
 */
export async function checkGgufHeader(path: string): Promise<void> {
  const file = await open(path);
  try {
    walk(new Cursor(file.fd, Math.min((await file.stat()).size, limits.bytes)));
  } finally {
    await file.close();
  }
}

function walk(cursor: Cursor): void {
  if (cursor.u32() !== magic) throw invalid();
  cursor.u32();
  const [tensors, entries] = [cursor.u64(), cursor.u64()];
  if (tensors + entries > limits.entries) throw invalid();
  let values = 0;
  for (let entry = 0; entry < entries; entry++) {
    cursor.skip(cursor.u64());
    const outer = cursor.u32();
    const [type, count] = outer === arrayType ? [cursor.u32(), cursor.u64()] : [outer, 1];
    values += count;
    if (values > limits.values) throw invalid();
    if (type === stringType) for (let item = 0; item < count; item++) cursor.skip(cursor.u64());
    else cursor.skip(count * (valueBytes[type] ?? Number.NaN));
  }
  for (let tensor = 0; tensor < tensors; tensor++) {
    cursor.skip(cursor.u64());
    const dimensions = cursor.u32();
    if (dimensions > maxDimensions) throw invalid();
    // Its sizes, type and offset.
    cursor.skip(dimensions * 8 + 4 + 8);
  }
}

/** Reads a file's numbers in order, without waiting: a vocabulary has hundreds of thousands. */
class Cursor {
  readonly #file: number;
  readonly #size: number;
  readonly #window = new DataView(new ArrayBuffer(windowBytes));
  #windowStart = -windowBytes;
  #at = 0;

  constructor(file: number, size: number) {
    this.#file = file;
    this.#size = size;
  }

  skip(bytes: number): void {
    this.#at += bytes;
    if (!(this.#at <= this.#size)) throw invalid();
  }

  u32(): number {
    const at = this.#at;
    this.skip(4);
    if (this.#at > this.#windowStart + windowBytes) {
      readSync(this.#file, this.#window, 0, windowBytes, at);
      this.#windowStart = at;
    }
    return this.#window.getUint32(at - this.#windowStart, true);
  }

  u64(): number {
    return this.u32() + this.u32() * 2 ** 32;
  }
}
