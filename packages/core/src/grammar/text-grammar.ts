import { escapeText } from "../regex-source.ts";
import type { JsonSchema } from "../schema/json-schema.ts";
import { complement, type Dfa, intersect, isEmpty, ofLength } from "./automata/dfa.ts";
import { dfaRules } from "./automata/dfa-rules.ts";
import { patternDfa } from "./automata/pattern-dfa.ts";
import { countBounds } from "./count-bounds.ts";
import { formatPattern } from "./format-patterns.ts";
import {
  chars,
  charsExcept,
  choice,
  type GrammarBuilder,
  type GrammarNode,
  repeat,
  sequence,
} from "./grammar.ts";
import type { Spelling } from "./spelling.ts";
import { textWithout } from "./text-without.ts";

const jsonCharacter = choice(
  charsExcept('"', "\\", "\u0000\u001f"),
  sequence("\\", choice(chars(...'"\\/bfnrt'), sequence("u", repeat(chars("09", "af", "AF"), 4, 4)))),
);

/**
 * The text of a string schema, without quotes, under its format, pattern and length as far as a grammar holds them.
 * Text that is not `escaped` never contains `quote`, which may be any closing delimiter. `except` lists texts to refuse.
 */
export function textGrammar(
  { format, pattern, minLength, maxLength }: JsonSchema,
  builder: GrammarBuilder,
  { quote, escaped }: Pick<Spelling, "quote" | "escaped">,
  except: readonly string[] = [],
): GrammarNode {
  const [min, max] = countBounds(minLength, maxLength);
  const patterns = [pattern, formatPattern(format)].filter((source) => source !== undefined);
  const counted = min > 0 || Number.isFinite(max);
  return builder.rule(JSON.stringify(["text", patterns, min, max, quote, escaped, except]), () => {
    const demands = patterns.map(patternDfa).filter((dfa) => dfa !== undefined);
    const others = except.length > 0 && without(`^(?:${except.map(escapeText).join("|")})$`);
    if (others) demands.push(others);
    // Escaped text of a bare length is a plain repeat.
    const length = counted && (demands.length > 0 || !escaped) && ofLength(min, max);
    if (length) demands.push(length);
    const base = escaped ? demands[0] : demands[0] && without(escapeText(quote));
    const dfa = base && demands.slice(escaped ? 1 : 0).reduce(narrow, base);
    if (dfa && !isEmpty(dfa)) return dfaRules(dfa, builder, escaped);
    return escaped ? repeat(builder.share(jsonCharacter), min, max) : textWithout(quote, builder);
  });
}

/** A demand that would make the automaton too large is left to validation. */
function narrow(dfa: Dfa, demand: Dfa): Dfa {
  return intersect(dfa, demand) ?? dfa;
}

function without(pattern: string): Dfa | undefined {
  const dfa = patternDfa(pattern);
  return dfa && complement(dfa);
}
