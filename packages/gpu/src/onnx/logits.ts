/** The likeliest tokens at a place, with their logits. No token that is left out has a logit above `floor`. */
export interface Shortlist {
  tokens: readonly number[];
  logits: readonly number[];
  floor: number;
}

/** The logits at the last places of a batch, the first of which is place 0. */
export interface Logits {
  /** Only where it costs less than `all`. */
  shortlist?(place: number): Promise<Shortlist>;
  /** The logit of every token. The caller may change them. */
  all(place: number): Promise<Float32Array>;
  /** The log-probability of each token at its place. */
  score(tokens: readonly number[]): Promise<number[]>;
  release(): void;
}

/** The last `kept` places of logits on the processor, which has `width` for each. */
export function processorLogits(data: Float32Array | Uint16Array, width: number, kept: number): Logits {
  const row = (place: number): Float32Array => {
    const from = data.length - (kept - place) * width;
    return asFloats(data.subarray(from, from + width));
  };
  return {
    all: async (place) => row(place),
    score: async (tokens) => tokens.map((token, place) => logProbability(row(place), token)),
    release() {},
  };
}

/** Without Float16Array, half-precision values come as their bits. */
export function asFloats(values: Float32Array | Uint16Array): Float32Array {
  if (values instanceof Float32Array) return values;
  return values instanceof Uint16Array ? Float32Array.from(values, fromHalf) : new Float32Array(values);
}

function fromHalf(bits: number): number {
  const [exponent, fraction] = [(bits >> 10) & 31, (bits & 1023) / 1024];
  return (
    (bits >> 15 ? -1 : 1) * (exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * 2 ** (exponent - 15))
  );
}

function logProbability(logits: Float32Array, token: number): number {
  let [highest, total] = [Number.NEGATIVE_INFINITY, 0];
  for (let at = 0; at < logits.length; at++) highest = Math.max(highest, logits[at] as number);
  for (let at = 0; at < logits.length; at++) total += Math.exp((logits[at] as number) - highest);
  return (logits[token] as number) - highest - Math.log(total);
}
