import type { JsonSchema } from "@gerbil/core";
import { toSchema } from "@gerbil/core/internal";
import type { Activity } from "./activity.ts";

const formatExamples: Record<string, string> = {
  date: "YYYY-MM-DD",
  time: "HH:MM:SSZ",
  "date-time": "YYYY-MM-DDTHH:MM:SSZ",
};

/** Asks for each of a schema's properties. An empty answer leaves an optional one out. `likely` prefills the answers. */
export async function askArguments(
  activity: Activity,
  schema: JsonSchema,
  { likely = {}, refusesEmpty = false }: { likely?: Record<string, unknown>; refusesEmpty?: boolean } = {},
): Promise<Record<string, unknown>> {
  const { properties = {}, required = [], $defs, definitions } = schema;
  const entries: [string, unknown][] = [];
  for (const [name, declared] of Object.entries(properties)) {
    const property = declared as JsonSchema;
    const isRequired = required.includes(name);
    // The Gate's own reading, which makes a number of "3" and a list of "[1, 2]".
    const reader = toSchema({
      type: "object",
      properties: { [name]: property },
      ...($defs ? { $defs } : {}),
      ...(definitions ? { definitions } : {}),
    });
    const read = (text: string): unknown => {
      if (text === "" && !isRequired) return undefined;
      if (text === "" && refusesEmpty) throw new Error(`The tool needs a value for ${name}.`);
      const checked = reader.check({ [name]: text });
      if ("value" in checked) return (checked.value as Record<string, unknown>)[name];
      throw new Error(checked.problem);
    };
    const offer = Object.hasOwn(likely, name) ? likely[name] : undefined;
    const prefilled = typeof offer === "string" ? offer : JSON.stringify(offer ?? undefined);
    const value = await activity.prompt(question(name, property, isRequired), name, read, prefilled);
    if (value !== undefined) entries.push([name, value]);
  }
  return Object.fromEntries(entries);
}

function question(name: string, property: JsonSchema, isRequired: boolean): string {
  const { type = "any", enum: values, description, format, default: fallback } = property;
  const facts = [
    values ? values.join(" / ") : [type].flat().join(" or "),
    ...(format ? [formatExamples[format] ?? format] : []),
    ...(type === "array" || type === "object" ? ["as JSON"] : []),
    ...(isRequired ? [] : [fallback === undefined ? "optional" : `default ${JSON.stringify(fallback)}`]),
  ];
  return `${name} (${facts.join(", ")})${description ? `: ${description}` : ""}`;
}
