const maxCharacters = 1000;
const token = /(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|x(?![a-z])|[a-z]+\d*|\*\*|\S/g;
const spellings = new Map(
  Object.entries({ "×": "*", x: "*", "·": "*", "÷": "/", "−": "-", "**": "^", π: "pi" }),
);

const constants = new Map(Object.entries({ pi: Math.PI, e: Math.E }));
const { abs, acos, asin, atan, cbrt, ceil, cos, exp, floor, log, log2, log10, pow, round, sin, sqrt, tan } =
  Math;
/** Each takes as many arguments as it declares. */
const functions = new Map<string, (...values: number[]) => number>(
  Object.entries({
    abs,
    acos,
    asin,
    atan,
    cbrt,
    ceil,
    cos,
    exp,
    floor,
    ln: log,
    log,
    log2,
    log10,
    pow,
    round,
    sin,
    sqrt,
    tan,
  }),
);
const ofAnyNumber = new Map(Object.entries({ min: Math.min, max: Math.max }));
const operators = new Map<string | undefined, { rank: number; apply(a: number, b: number): number }>([
  ["+", { rank: 1, apply: (a, b) => a + b }],
  ["-", { rank: 1, apply: (a, b) => a - b }],
  ["*", { rank: 2, apply: (a, b) => a * b }],
  ["/", { rank: 2, apply: (a, b) => a / b }],
  ["%", { rank: 2, apply: (a, b) => a % b }],
  ["^", { rank: 4, apply: pow }],
]);
/** A sign binds more loosely than a power: -2^2 is -4. */
const signRank = 3;

function unexpected(found: string | undefined): never {
  if (found === undefined) throw new Error("The expression ends too early.");
  throw new Error(
    `${JSON.stringify(found)} is not expected there. Use numbers, + - * / % ^, brackets and functions such as sqrt(2).`,
  );
}

function finite(value: number): number {
  if (Number.isFinite(value)) return value;
  throw new Error("It has no finite value: it divides by zero, is too large, or is undefined.");
}

/** The value of an arithmetic expression. Throws, saying why, if it has none. */
export function evaluate(expression: string): number {
  if (expression.length > maxCharacters)
    throw new Error(`The expression is longer than the limit of ${maxCharacters} characters.`);
  const text = expression.toLowerCase().replace(/[=?\s]+$/, "");
  // Where a function could take several arguments, a comma parts those. Elsewhere it groups digits.
  const plain = /\b(?:min|max|pow)\b/.test(text) ? text : text.replace(/(?<=\d),(?=\d{3}(?!\d))/g, "");
  const tokens = (plain.match(token) ?? []).map((each) => spellings.get(each) ?? each);
  const take = (wanted: string): boolean => tokens[0] === wanted && Boolean(tokens.shift());
  const expect = (wanted: string): void => void (take(wanted) || unexpected(tokens[0]));

  const operand = (): number => {
    const first = tokens.shift() ?? unexpected(undefined);
    if (first === "-" || first === "+") return (first === "-" ? -1 : 1) * above(signRank);
    const known = /^\.?\d/.test(first) ? Number(first) : constants.get(first);
    if (known !== undefined) return known;
    const apply =
      first === "(" ? Number : (functions.get(first) ?? ofAnyNumber.get(first) ?? unexpected(first));
    if (first !== "(") expect("(");
    const values = [above(0)];
    while (first !== "(" && take(",")) values.push(above(0));
    expect(")");
    if (!ofAnyNumber.has(first) && values.length !== apply.length)
      throw new Error(`${first} takes ${apply.length}, not ${values.length}, arguments.`);
    return apply(...(values as [number]));
  };
  /** Reads on while the operators rank above `least`. Powers group from the right. */
  const above = (least: number): number => {
    let value = finite(operand());
    for (let next = operators.get(tokens[0]); next && next.rank > least; next = operators.get(tokens[0]))
      value = finite(next.apply(value, above(tokens.shift() === "^" ? signRank : next.rank)));
    return value;
  };

  const value = above(0);
  if (tokens.length > 0) unexpected(tokens[0]);
  // 0.1 + 0.2 is 0.3, and -0 is 0.
  return (Number.isSafeInteger(value) ? value : Number(value.toPrecision(15))) + 0;
}
