import { actionsOf, informs } from "../../checks/actions.ts";
import { candidatesFor, codesFor } from "../../mentions/candidates.ts";
import { factFor, type Item, itemsIn, pickItems, resultItems } from "../../mentions/items.ts";
import { Mentions } from "../../mentions/mentions.ts";
import { entityOf, isComposed, isIdentifier, toolTerms } from "../../mentions/roles.ts";
import type { Step } from "../../mentions/situation.ts";
import { termsOf } from "../../search/terms.ts";
import type { Choice, FieldContext } from "./field-context.ts";
import { fromSystemText } from "./system-facts.ts";

const pronoun = /\b(?:it|its|that|this|them|those|these|him|her|his|their|one|same|again|there)\b/i;
const recalledExchanges = 4;

/** A value that the request leaves to the rest of the conversation: a result, an earlier message or the system prompt. */
export function recall(fieldContext: FieldContext): Choice | undefined {
  const { field, pad, tool } = fieldContext;
  if (isComposed(field) || field.kind === "other") return undefined;
  const found = fromSteps(fieldContext, pad.situation.steps);
  const value =
    found ?? fromEarlier(fieldContext) ?? fromSystemText(fieldContext, informs(tool, pad.request) === true);
  // One value does not serve twice, as both ends of a transfer.
  if (value === undefined || fieldContext.earlier.some(({ choice }) => choice?.value === value))
    return undefined;
  const isList = field.kind === "texts" || field.kind === "numbers";
  return {
    value: isList ? [value].flat() : value,
    spans: [],
    certain: true,
    recalled: found === undefined ? "conversation" : "result",
  };
}

/** Whether a request points back at something that came before. */
function refersBack({ mentions, field, tool }: FieldContext): boolean {
  const definite = Array.from(
    mentions.text.matchAll(/\b(?:the|my|our) (\p{L}+)/giu),
    ([, noun]) => noun,
  ).join(" ");
  return (
    pronoun.test(mentions.text) || termsOf(definite).some((term) => entityOf(field, tool).includes(term))
  );
}

/** The field's value in the one record that the texts single out, the first text that does. */
function valueAmong(
  { field, tool }: FieldContext,
  items: readonly Item[],
  texts: readonly string[],
): unknown {
  const usable = items.filter((item) => factFor(field, tool, item) !== undefined);
  for (const text of texts) {
    const values = new Set(pickItems(text, usable).map((item) => factFor(field, tool, item)));
    if (values.size > 0) return values.size === 1 ? [...values][0] : undefined;
  }
  return undefined;
}

function onlyValue({ field, tool }: FieldContext, items: readonly Item[]): unknown {
  const values = new Set(
    items.map((item) => factFor(field, tool, item)).filter((value) => value !== undefined),
  );
  return values.size === 1 ? [...values][0] : undefined;
}

function fromSteps(fieldContext: FieldContext, steps: readonly Step[]): unknown {
  const { mentions, tool } = fieldContext;
  for (const step of steps.toReversed()) {
    const items = resultItems(step);
    // A lone record is the one that is meant, unless the request describes another.
    const known = [...toolTerms(tool), ...termsOf(`${step.name} ${JSON.stringify(step.args)}`)];
    const isListed = step.result.includes("[");
    const lone =
      !isListed ||
      (mentions.leftOver(known).length === 0 &&
        (refersBack(fieldContext) ||
          /\w/.test(
            Object.values(step.args ?? {})
              .filter((value) => mentions.find(value))
              .join(),
          )));
    const value =
      valueAmong(fieldContext, items, [mentions.text]) ?? (lone ? onlyValue(fieldContext, items) : undefined);
    if (value !== undefined) return value;
  }
  return undefined;
}

function fromEarlier(fieldContext: FieldContext): unknown {
  const { field, mentions, pad, tool } = fieldContext;
  const pointsBack = refersBack(fieldContext);
  for (const { request, steps } of pad.situation.earlier.slice(0, recalledExchanges)) {
    // An amount in a result describes its record, and is not what the user wants now.
    const items = field.kind === "number" && !isIdentifier(field) ? [] : steps.flatMap(resultItems);
    const named = valueAmong(fieldContext, items, [mentions.text]);
    if (named !== undefined) return named;
    if (!pointsBack) continue;
    // A call is made again only by name, since "put it back" also points at it.
    const isNamed = actionsOf(tool).some((term) => termsOf(mentions.text).includes(term));
    const reused = steps.filter(
      ({ name }) =>
        name !== tool.name ||
        isNamed ||
        mentions.leftOver(toolTerms(tool)).length === 0 ||
        fieldContext.earlier.some(({ choice }) => choice?.spans.length),
    );
    const given = reused.toReversed().flatMap(({ name, args }) => itemsIn(args, name));
    const said = steps.length === 0 && isIdentifier(field) ? offeredBy(request, fieldContext) : [];
    const value =
      onlyValue(fieldContext, given) ??
      onlyValue(fieldContext, items) ??
      valueAmong(fieldContext, items, [request]) ??
      (said.length === 1 ? said[0] : undefined);
    // "It" means the last thing that was spoken of, or nothing that is known.
    if (value !== undefined || steps.length > 0) return value;
  }
  return undefined;
}

function offeredBy(text: string, { field }: FieldContext): unknown[] {
  const offer = field.kind === "number" ? candidatesFor : codesFor;
  return offer(field, new Mentions(text.slice(0, 2000))).map(({ value }) => value);
}
