import { spacedJson } from "../grammar/json-grammar.ts";
import type { ToolSpec } from "../model/model.ts";
import { overlap, termsOf } from "../search/terms.ts";
import type { Entry } from "./fill.ts";

/** What speaks for and against a call. */
export interface Evidence {
  /** See `Router.gain`. */
  gain: number;
  /** See `Router.echo`. */
  echo: number;
  /** The share of the needed values that the request does not supply. */
  lacking: number;
  /** How many values the model found in the request by itself. */
  sure: number;
  /** The share of the needed values that it took from the request only when urged. */
  urged: number;
}

/** A logistic regression. docs/accuracy.md says what it was fitted to. */
const weights = { bias: -1.5, gain: 0.45, echo: 3, lacking: -3, sure: 0.5, urged: -1 };
const gainRange = [-5, 10] as const;
const countedValues = 3;

/** The log-odds that the request asks for the call. */
export function oddsOf({ gain, echo, lacking, sure, urged }: Evidence): number {
  return (
    weights.bias +
    weights.gain * Math.min(Math.max(gain, gainRange[0]), gainRange[1]) +
    weights.echo * echo +
    weights.lacking * lacking +
    weights.sure * Math.min(sure, countedValues) +
    weights.urged * urged
  );
}

/** The odds if every value turned out well, which tell when filling is not worth its time. */
export function bestOdds(route: Pick<Evidence, "gain" | "echo">, fields: number): number {
  return oddsOf({ ...route, lacking: 0, sure: fields, urged: 0 });
}

/** The entries whose value the request really supplies: not made up, a copy of another, or the tool's own words. */
export function suppliedOf(entries: readonly Entry[], tool: ToolSpec): Entry[] {
  const subject = termsOf(`${tool.name} ${tool.description}`);
  const seen = new Set<string>();
  return entries.filter(({ blank, choice }) => {
    const place = spacedJson(choice?.spans.map(({ start }) => start));
    if (!choice?.spans.length || seen.has(place)) return false;
    seen.add(place);
    const terms = blank.field.kind === "text" ? termsOf(String(choice.value)) : [];
    return overlap(terms, subject) < 1;
  });
}

export function valueEvidence(entries: readonly Entry[], tool: ToolSpec): Omit<Evidence, "gain" | "echo"> {
  const supplied = suppliedOf(entries, tool);
  // A boolean or a listed value is often implied rather than said.
  const needed = entries.filter(({ blank: { field } }) => field.needed && field.kind !== "boolean");
  const share = (weigh: (entry: Entry) => number): number =>
    needed.reduce((sum, entry) => sum + weigh(entry), 0) / Math.max(1, needed.length);
  return {
    lacking: share((entry) => (supplied.includes(entry) ? 0 : entry.blank.field.kind === "listed" ? 0.5 : 1)),
    sure: supplied.filter(({ choice }) => !choice?.urged).length,
    urged: share((entry) => Number(supplied.includes(entry) && entry.choice?.urged === true)),
  };
}
