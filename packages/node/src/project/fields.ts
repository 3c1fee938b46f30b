import type { JsonSchema } from "@gerbil/core";

/** One property of an object schema. */
export interface Field {
  name: string;
  schema: JsonSchema;
  required: boolean;
}

export function fieldsOf({ properties = {}, required = [] }: JsonSchema): Field[] {
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    schema: schema as JsonSchema,
    required: required.includes(name),
  }));
}

/** `base` with exactly these fields. A later field replaces an earlier one of its name; one with a default is optional. */
export function objectOf(fields: readonly Field[], base: JsonSchema = {}): JsonSchema {
  const distinct = [...new Map(fields.map((field) => [field.name, field])).values()];
  return {
    ...base,
    type: "object",
    properties: Object.fromEntries(distinct.map(({ name, schema }) => [name, schema])),
    required: distinct
      .filter(({ required, schema }) => required && schema.default === undefined)
      .map(({ name }) => name),
  };
}
