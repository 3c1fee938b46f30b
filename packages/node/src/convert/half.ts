// IEEE 754 half precision, which Node 20 cannot read or write itself.

/** The value of one unit of the significand, by exponent field. */
const units = Float32Array.from({ length: 32 }, (_, exponent) => 2 ** (Math.max(exponent, 1) - 25));

export function halfToFloat(half: number): number {
  const exponent = (half >> 10) & 0x1f;
  const fraction = half & 0x3ff;
  const special = fraction ? Number.NaN : Number.POSITIVE_INFINITY;
  const magnitude =
    exponent === 31 ? special : (exponent ? 1024 + fraction : fraction) * (units[exponent] as number);
  return half & 0x8000 ? -magnitude : magnitude;
}

/** The nearest half to a number that is not negative; a tie goes to the even one. */
export function floatToHalf(value: number): number {
  const exponent = Math.min(Math.max(Math.floor(Math.log2(value)) + 15, 1), 31);
  const exact = value / (units[exponent] as number);
  const rounded = exact % 1 === 0.5 ? 2 * Math.round(exact / 2) : Math.round(exact);
  // A significand that rounds up to 2,048 carries into the exponent.
  return Math.min(((exponent - 1) << 10) + rounded, 0x7c00);
}
