import { readWholeLiteral } from "../parsing/literal.ts";
import {
  alternatives,
  isRecord,
  itemSchema,
  type JsonSchema,
  propertySchema,
  type Subschema,
  typeOf,
  typesOf,
  valuesOf,
} from "./json-schema.ts";

/** Mends what has one certain reading, such as `"6"` for an integer, and fills in defaults. */
export function coerce(value: unknown, schema: Subschema, root: JsonSchema): unknown {
  const options = alternatives(schema, root);
  const admitting = (candidate: unknown): JsonSchema[] =>
    options.filter((option) => admits(option, candidate));

  let result = value;
  if (admitting(value).length === 0) {
    const converted = convert(value);
    if (converted !== undefined && admitting(converted).length > 0) result = converted;
  }
  const [shape, ...rivals] = admitting(result);
  if (!shape || rivals.length > 0) return result;
  if (Array.isArray(result)) return result.map((item, index) => coerce(item, itemSchema(shape, index), root));
  return isRecord(result) ? coerceObject(result, shape, root) : result;
}

/** Whether the value has the alternative's type and, for a tagged union, its tag. */
export function admits(schema: JsonSchema, value: unknown): boolean {
  const types = typesOf(schema);
  if (!types.includes(typeOf(value)) && !(types.includes("integer") && Number.isInteger(value))) return false;
  return (
    !isRecord(value) ||
    Object.entries(schema.properties ?? {}).every(([name, property]) => {
      const tags = typeof property === "object" ? valuesOf(property) : undefined;
      return tags?.length !== 1 || value[name] === undefined || value[name] === tags[0];
    })
  );
}

function convert(value: unknown): unknown {
  if (typeof value === "string") return readWholeLiteral(value);
  // A fraction may have lost digits ("40.500"), so only whole numbers become text.
  return Number.isSafeInteger(value) ? String(value) : undefined;
}

function coerceObject(value: Record<string, unknown>, schema: JsonSchema, root: JsonSchema): unknown {
  const entries = new Map<string, unknown>();
  for (const [name, item] of Object.entries(value)) {
    const property = propertySchema(schema, name);
    const meansOmitted =
      item === null &&
      !schema.required?.includes(name) &&
      !alternatives(property, root).some((option) => admits(option, null));
    if (item !== undefined && !meansOmitted) entries.set(name, coerce(item, property, root));
  }
  for (const [name, property] of Object.entries(schema.properties ?? {})) {
    if (entries.has(name)) continue;
    const options = alternatives(property, root);
    const fallback = options[0]?.default;
    if (fallback !== undefined && options.some((option) => admits(option, fallback))) {
      entries.set(name, structuredClone(fallback));
    }
  }
  return Object.fromEntries(entries);
}
