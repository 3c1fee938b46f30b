import type { Field } from "../mentions/field.ts";
import { factFor, labelOf, resultItems } from "../mentions/items.ts";
import { idTerms, isIdentifier, nameOf } from "../mentions/roles.ts";
import type { Step } from "../mentions/situation.ts";
import type { ToolSpec } from "../model/model.ts";
import { spelledOut, termsOf } from "../search/terms.ts";

const maxOptions = 8;

export const listOf = (
  items: readonly string[],
  type: "conjunction" | "disjunction" = "conjunction",
): string => new Intl.ListFormat("en-GB", { type }).format(items);

/** A question that asks for missing values by name, with the choices that the schema or a look-up gave. */
export function askFor(fields: readonly Field[], tool: ToolSpec, steps: readonly Step[]): string {
  const [field, second] = fields as [Field, ...Field[]];
  if (second && !field.needed) return `What should change: the ${listOf(fields.map(nameOf), "disjunction")}?`;
  if (second)
    return `What are the ${listOf(fields.map(wordsFor), "conjunction").replace(/(?<=, | and )(?!and )/g, "the ")}?`;
  const found = steps.flatMap(resultItems).flatMap((item) => {
    const [value, label] = [factFor(field, tool, item), labelOf(item)];
    return value === undefined ? [] : label && label !== value ? `${label} (${value})` : String(value);
  });
  const options =
    found.length > 0 ? found : (field.shape.enum ?? []).map((value) => spelledOut(String(value)));
  if (
    options.length === 0 &&
    field.kind === "number" &&
    /[^sui]s$/.test(wordsFor(field)) &&
    !wordsFor(field).includes(" ")
  )
    return `How many ${wordsFor(field)}?`;
  return options.length > 0 && options.length <= maxOptions
    ? `Which ${wordsFor(field)} do you mean: ${listOf(options, "disjunction")}?`
    : isIdentifier(field) && field.shape.type !== "array"
      ? `Which ${wordsFor(field)} do you mean?`
      : `What ${field.shape.type === "array" ? "are" : "is"} the ${wordsFor(field)}?`;
}

/** A field's name, or its description if that is a short phrase that says more. */
function wordsFor(field: Field): string {
  const name = nameOf(field);
  const [phrase = ""] = (field.shape.description ?? "")
    .replace(/^(?:the|an?) /i, "")
    .split(/[,.;(]| as | like /);
  const described = phrase.charAt(0).toLowerCase() + phrase.slice(1).trim();
  if (!/^[\p{L}' ]{3,40}$/u.test(described) || /^(?:wh|how|true|if)/.test(described)) return name;
  const repeats = termsOf(name).every((term) => termsOf(described).includes(term));
  const adds = termsOf(described).some((term) => !termsOf(name).includes(term) && !idTerms.includes(term));
  return !adds
    ? name
    : repeats
      ? described
      : described.includes(" ")
        ? `${described} (${name})`
        : `${name} (${described})`;
}
