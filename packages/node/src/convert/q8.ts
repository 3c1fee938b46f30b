import { floatToHalf } from "./half.ts";

export const blockValues = 32;
export const blockBytes = 34;

/** Quantises to Q8_0: each block of 32 values becomes a half-precision scale and 32 signed bytes. */
export function quantise(values: Float32Array): Uint8Array {
  const bytes = new Uint8Array((values.length / blockValues) * blockBytes);
  for (let from = 0, to = 0; from < values.length; from += blockValues, to += blockBytes) {
    let largest = 0;
    for (let i = 0; i < blockValues; i++) largest = Math.max(largest, Math.abs(values[from + i] as number));
    // Single precision and rounding away from zero give the same bytes as ggml.
    const scale = Math.fround(largest / 127);
    const inverse = scale ? Math.fround(1 / scale) : 0;
    const half = floatToHalf(scale);
    bytes[to] = half;
    bytes[to + 1] = half >> 8;
    for (let i = 0; i < blockValues; i++) {
      const scaled = Math.fround((values[from + i] as number) * inverse);
      bytes[to + 2 + i] = Math.trunc(scaled + 0.5 * Math.sign(scaled));
    }
  }
  return bytes;
}
