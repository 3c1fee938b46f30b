import { spacedJson } from "../grammar/json-grammar.ts";
import type { ToolSpec } from "../model/model.ts";
import { argumentText } from "../search/rank-by-words.ts";
import { overlap, termsOf } from "../search/terms.ts";
import type { Entry } from "./fill.ts";
import type { Mentions } from "./mentions.ts";
import weights from "./weights.json" with { type: "json" };

/** What speaks for and against a call, before its worksheet is filled. */
export interface RouteEvidence {
  /** In nats: how much likelier the model finds the request after the tool's description than after none. */
  gain: number;
  /** The share of the tool's name and description that the request repeats. */
  echo: number;
  /** The same for the tool's name alone. */
  named: number;
}

/** What a filled worksheet adds. */
export interface ValueEvidence {
  /** The share of the needed values that the request does not supply. */
  lacking: number;
  /** The share of them that the model took from the request only when urged. */
  urged: number;
  /** How many texts the model found in the request by itself, up to 3. */
  texts: number;
  /** How many numbers and listed values the request supplies, up to 3. */
  exact: number;
  /** The share of the request's words that are neither the tool's nor in a value. */
  unexplained: number;
}

const countedValues = 3;

/** The log-odds that the request asks for the call, by a logistic regression. See docs/accuracy.md. */
export function oddsOf(evidence: RouteEvidence & ValueEvidence): number {
  return Object.entries(evidence).reduce(
    (sum, [name, value]) => sum + weights[name as keyof typeof weights] * value,
    weights.bias,
  );
}

/** The odds if every value turned out well, which tell when filling is not worth its time. */
export function bestOdds(route: RouteEvidence, fields: number): number {
  const exact = Math.min(fields, countedValues);
  return oddsOf({
    ...route,
    lacking: 0,
    urged: 0,
    exact,
    texts: Math.min(fields - exact, countedValues),
    unexplained: 0,
  });
}

/** The entries whose value the request really supplies: not made up, a copy of another, or the tool's own words. */
export function suppliedOf(entries: readonly Entry[], tool: ToolSpec): Entry[] {
  const subject = termsOf(`${tool.name} ${tool.description}`);
  const seen = new Set<string>();
  return entries.filter(({ blank: { field, mentions }, choice }) => {
    const place = spacedJson(choice?.spans.map(({ start }) => start));
    if (!choice?.spans.length || seen.has(place)) return false;
    seen.add(place);
    if (field.kind !== "text") return true;
    const isWholeRequest =
      String(choice.value).length > mentions.text.length - 3 && mentions.words.length > 2;
    return !isWholeRequest && overlap(termsOf(String(choice.value)), subject) < 1;
  });
}

export function valueEvidence(entries: readonly Entry[], tool: ToolSpec, { text }: Mentions): ValueEvidence {
  const supplied = suppliedOf(entries, tool);
  // A boolean or a listed value is often implied rather than said.
  const needed = entries.filter(({ blank: { field } }) => field.needed && field.kind !== "boolean");
  const share = (weigh: (entry: Entry) => number): number =>
    needed.reduce((sum, entry) => sum + weigh(entry), 0) / Math.max(1, needed.length);
  const isExact = ({ blank: { field } }: Entry): boolean =>
    ["number", "numbers", "listed"].includes(field.kind);
  const values = supplied.flatMap(({ choice }) =>
    choice?.spans.map(({ start, end }) => text.slice(start, end)),
  );
  const [terms, explained] = [
    termsOf(text),
    termsOf(`${tool.name} ${tool.description} ${argumentText(tool)} ${values.join(" ")}`),
  ];
  return {
    lacking: share((entry) => (supplied.includes(entry) ? 0 : entry.blank.field.kind === "listed" ? 0.5 : 1)),
    urged: share((entry) => Number(supplied.includes(entry) && entry.choice?.urged === true)),
    texts: Math.min(
      countedValues,
      supplied.filter((entry) => !isExact(entry) && !entry.choice?.urged).length,
    ),
    exact: Math.min(countedValues, supplied.filter(isExact).length),
    unexplained: 1 - overlap(terms, explained),
  };
}
