import {
  alternatives,
  isRecord,
  itemSchema,
  type JsonSchema,
  propertiesOf,
  type Subschema,
  typesOf,
  valuesOf,
} from "../schema/json-schema.ts";

/** A recursive schema is shown to this depth. */
const maxDepth = 4;

/** Gemma's templates sort keys, so that is the order in which the model writes them. */
export function byKey(a: string, b: string): number {
  return a.toLowerCase() < b.toLowerCase() ? -1 : 1;
}

export function sortKeys<T>(value: T): T {
  if (Array.isArray(value)) return value.map(sortKeys) as T;
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).toSorted(([a], [b]) => byKey(a, b));
  return Object.fromEntries(entries.map(([key, item]) => [key, sortKeys(item)])) as T;
}

/** A schema as Gemma's templates can print it: one type everywhere, and no references. The grammar keeps the rest. */
export function declarable(schema: Subschema, root: JsonSchema, depth = 0): JsonSchema {
  const options = alternatives(schema, root);
  const shape = options.find((option) => typesOf(option).some((type) => type !== "null")) ?? {};
  const values = valuesOf(shape);
  const types = typesOf(shape).filter((type) => type !== "null");
  const type = depth === 0 ? "object" : types.includes("string") ? "string" : (types[0] ?? "string");
  const description = (typeof schema === "object" && schema.description) || shape.description;
  const nullable = options.some((option) => [option.type].flat().includes("null"));
  const properties = depth < maxDepth ? propertiesOf(shape).filter((each) => each.schema !== false) : [];
  return {
    type,
    ...(description && { description }),
    ...(values && { enum: values.filter((value) => value !== null) }),
    ...(nullable && { nullable }),
    ...(type === "array" && depth < maxDepth && { items: declarable(itemSchema(shape, 0), root, depth + 1) }),
    ...(type === "object" && {
      properties: Object.fromEntries(
        properties.map((each) => [each.name, declarable(each.schema, root, depth + 1)]),
      ),
      required: properties.filter(({ required }) => required).map(({ name }) => name),
    }),
  } as JsonSchema;
}
