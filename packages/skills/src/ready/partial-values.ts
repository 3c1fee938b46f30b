import type { JsonSchema } from "@gerbil/core";
import { isRecord } from "@gerbil/core/internal";

/** What the model read in one chunk. */
export interface Reading {
  text: string;
  value: unknown;
}

/** The schema for one chunk, which may lack any field, and any number of a list's items. */
export function partial(schema: JsonSchema): JsonSchema {
  const { $defs, definitions, ...own } = schema;
  const shared = { ...($defs !== undefined && { $defs }), ...(definitions !== undefined && { definitions }) };
  if (own.type === "array") return { ...schema, minItems: 0 };
  if (!own.properties) return { ...shared, anyOf: [own, { type: "null" }] } as JsonSchema;
  const fields = Object.entries(own.properties).map(([name, field]) => [
    name,
    isRecord(field) ? partial(field) : field,
  ]);
  return { ...schema, properties: Object.fromEntries(fields) };
}

/**
 * Lists are joined without an earlier chunk's items, and objects merged by field. Of single values the first wins that
 * its chunk spells out, since a model makes one up for a chunk that has none.
 */
export function merged(schema: JsonSchema | undefined, readings: readonly Reading[]): unknown {
  const given = readings.filter(({ value }) => value !== null && value !== undefined);
  const values = given.map(({ value }) => value);
  if (values.length === 0) return null;
  if (values.every(Array.isArray)) {
    const seen = new Set<string>();
    const items = values.flatMap((list) => {
      const fresh = list.filter((item) => !seen.has(JSON.stringify(item)));
      for (const item of fresh) seen.add(JSON.stringify(item));
      return fresh;
    });
    return items.slice(0, schema?.maxItems as number | undefined);
  }
  if (values.every(isRecord)) {
    const fields = [...new Set(values.flatMap(Object.keys))].map((name) => {
      const inner = given.map(({ text }, index) => ({ text, value: values[index]?.[name] }));
      return [name, merged(schema?.properties?.[name] as JsonSchema | undefined, inner)] as const;
    });
    const required = schema?.required;
    return Object.fromEntries(
      fields.filter(([name, value]) => value !== null || !schema || required?.includes(name)),
    );
  }
  // A chunk that is silent about a claim says false.
  if (values.includes(true)) return true;
  const spelled = given.find(
    ({ text, value }) => value !== "" && text.toLowerCase().includes(String(value).toLowerCase()),
  );
  return spelled?.value ?? values.find((value) => value !== "") ?? "";
}
