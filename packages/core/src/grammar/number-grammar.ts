import type { JsonSchema } from "../schema/json-schema.ts";
import { type Bound, decimalDfa } from "./automata/decimal-dfa.ts";
import { isEmpty } from "./automata/dfa.ts";
import { dfaRules } from "./automata/dfa-rules.ts";
import {
  chars,
  choice,
  type GrammarBuilder,
  type GrammarNode,
  optional,
  repeat,
  sequence,
} from "./grammar.ts";

/** Outside these, JavaScript prints a number with an exponent. */
const tiny = 1e-6;
const huge = 1e21;

const digit = chars("09");
const e = chars("e", "E");
const at = (value: number, exclusive = false): Bound => ({ value, exclusive });
const negated = ({ value, exclusive }: Bound): Bound => at(-value, exclusive);

/** The finite numbers within a schema's bounds. Only a number with an exponent may stray outside them. */
export function numberGrammar(schema: JsonSchema, fractions: boolean, builder: GrammarBuilder): GrammarNode {
  const { minimum = -Infinity, maximum = Infinity } = schema;
  const { exclusiveMinimum = -Infinity, exclusiveMaximum = Infinity } = schema;
  const low = at(Math.max(minimum, exclusiveMinimum), exclusiveMinimum >= minimum);
  const high = at(Math.min(maximum, exclusiveMaximum), exclusiveMaximum <= maximum);
  return builder.rule(builder.key("number", fractions, ...Object.values(low), ...Object.values(high)), () => {
    const unsigned = (from: Bound, to: Bound): GrammarNode[] => magnitudes(from, to, fractions, builder);
    const options = [
      ...unsigned(low.value < 0 ? at(0) : low, high),
      // "-0.5" is needed, and "-0" is not.
      ...unsigned(high.value >= 0 ? at(0, true) : negated(high), negated(low)).map((node) =>
        sequence("-", node),
      ),
    ];
    // No number fits, and validation says why.
    return options.length > 0 ? choice(...options) : numberGrammar({}, fractions, builder);
  });
}

function magnitudes(low: Bound, high: Bound, fractions: boolean, builder: GrammarBuilder): GrammarNode[] {
  if (high.value < low.value) return [];
  const from = low.value >= huge ? at(huge / 10) : low.value > 0 && low.value < tiny ? at(0, true) : low;
  const to = high.value >= huge ? at(Infinity) : high.value > 0 && high.value < tiny ? at(tiny) : high;
  const options = decimals(from, to, fractions, builder);
  if (!fractions) return options;
  const exponents = [
    ...(low.value < tiny && high.value > 0
      ? [sequence("-", optional("0"), chars("19"), repeat(digit, 0, 2))]
      : []),
    ...(high.value >= huge ? [sequence(optional("+"), choice(...finiteExponents))] : []),
  ];
  if (exponents.length === 0) return options;
  const mantissa = (limit: Bound): GrammarNode => choice(...decimals(at(0, true), limit, true, builder));
  // Digits that are out of range must not be open to the model just because an exponent could shrink them.
  const largest = Math.min(Math.max(high.value, 10), 1000);
  options.push(sequence(mantissa(at(largest, true)), e, choice(...exponents)));
  if (high.value >= huge) {
    options.push(
      sequence(mantissa(at(10, true)), "e+30", chars("67")),
      sequence(mantissa(at(1.7976931348623157)), "e+308"),
    );
  }
  return options;
}

/** Up to 305, which keeps a mantissa of three digits finite. */
const finiteExponents = [
  repeat(digit, 1, 2),
  sequence(chars("12"), digit, digit),
  sequence("30", chars("05")),
];

function decimals(low: Bound, high: Bound, fractions: boolean, builder: GrammarBuilder): GrammarNode[] {
  const key = builder.key("decimal", fractions, ...Object.values(low), ...Object.values(high));
  const known = builder.find(key);
  if (known) return [known];
  const dfa = decimalDfa(low, high, fractions);
  return !dfa || isEmpty(dfa) ? [] : [builder.rule(key, () => dfaRules(dfa, builder))];
}
