import type { JsonSchema } from "@gerbil/core";
import type { Correction } from "@gerbil/core/internal";

/**
 * Values to offer for a tool's arguments: those of a call to that tool, else those that other calls have under the
 * same names, and what the message plainly holds.
 */
export function likelyArguments(
  { name, parameters }: { name: string; parameters: JsonSchema },
  message: string,
  calls: Correction["calls"],
): Record<string, unknown> {
  const own = calls.find((call) => call.name === name);
  if (own) return { ...own.args };
  const properties = Object.entries(parameters.properties ?? {}) as [string, JsonSchema][];
  const required = properties.filter(([key]) => parameters.required?.includes(key));
  const words = ` ${message
    .toLowerCase()
    .split(/[^\p{L}\p{N}_]+/u)
    .join(" ")} `;
  const given = calls.flatMap(({ args }) => Object.entries(args));
  const isNumber = ({ type }: JsonSchema): boolean => type === "number" || type === "integer";
  const isText = ({ type, enum: values }: JsonSchema): boolean => type === "string" && !values;
  const guess = (key: string, property: JsonSchema): unknown => {
    if (property.enum)
      return only(property.enum.filter((value) => words.includes(` ${String(value).toLowerCase()} `)));
    const named = given.find(([other]) => other === key);
    if (named) return named[1];
    if (only(properties.filter(([, each]) => isNumber(each)))?.[0] === key)
      return only(message.match(/\d+(?:[.,:]\d+)*/g) ?? []);
    if (only(required.filter(([, each]) => isText(each)))?.[0] === key)
      return only(given.map(([, value]) => value).filter((value) => typeof value === "string"));
    return undefined;
  };
  return Object.fromEntries(properties.map(([key, property]) => [key, guess(key, property)]));
}

function only<Item>(items: readonly Item[]): Item | undefined {
  return items.length === 1 ? items[0] : undefined;
}
