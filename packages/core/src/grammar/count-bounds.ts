/** A runtime unrolls counted repeats, so larger counts are left to validation. */
const maxCount = 128;

/** The bounds of a count as a grammar can hold them. */
export function countBounds(min = 0, max: number = Number.POSITIVE_INFINITY): [min: number, max: number] {
  return [Math.min(min, max, maxCount), max > maxCount ? Number.POSITIVE_INFINITY : max];
}
