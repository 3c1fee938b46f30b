import {
  alternatives,
  isRecord,
  itemSchema,
  type JsonSchema,
  propertySchema,
  type Subschema,
} from "../schema/json-schema.ts";

/** The paths of the arguments that a schema does not list, and that its parser has silently removed, as Zod's does. */
export function strippedArguments(
  written: unknown,
  parsed: unknown,
  root: JsonSchema,
  schema: Subschema = root,
): string[] {
  const shapes = alternatives(schema, root);
  const within = (key: string | number, inner: (shape: JsonSchema) => Subschema): string[] =>
    strippedArguments(Object(written)[key], Object(parsed)[key], root, { anyOf: shapes.map(inner) }).map(
      (path) => `${key}.${path}`,
    );
  if (Array.isArray(written) && Array.isArray(parsed))
    return written.flatMap((_, index) => within(index, (shape) => itemSchema(shape, index)));
  const objects = shapes.filter(({ properties }) => properties);
  if (!isRecord(written) || !isRecord(parsed) || objects.length === 0) return [];
  return Object.keys(written).flatMap((key) => {
    if (Object.hasOwn(parsed, key)) return within(key, (shape) => propertySchema(shape, key));
    // A transform may rename what the schema takes.
    return objects.some((shape) => propertySchema(shape, key) !== true) ? [] : key;
  });
}
