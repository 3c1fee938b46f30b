import type { JsonSchema, Subschema } from "./json-schema.ts";

type Keyword = "allOf" | "anyOf";
type Step = { schema?: JsonSchema; next: WeakMap<JsonSchema, Step> };

const combinations: Record<Keyword, Step> = {
  allOf: { next: new WeakMap() },
  anyOf: { next: new WeakMap() },
};
const combined = new WeakSet<JsonSchema>();

/**
 * A schema for all, or any, of the parts. The same parts give the same object, and combinations are flattened, so
 * combining the members of recursive schemas comes to an end.
 */
export function combine(keyword: Keyword, schemas: readonly Subschema[]): Subschema {
  const decisive = keyword === "anyOf";
  if (schemas.includes(decisive)) return decisive;
  const flat = schemas.flatMap((schema) =>
    typeof schema === "boolean" ? [] : (combined.has(schema) && schema[keyword]) || [schema],
  );
  const parts = [...new Set(flat)] as JsonSchema[];
  if (parts.length < 2) return parts[0] ?? !decisive;
  let step = combinations[keyword];
  for (const part of parts) {
    const next = step.next.get(part) ?? { next: new WeakMap() };
    step.next.set(part, next);
    step = next;
  }
  step.schema ??= { [keyword]: parts };
  combined.add(step.schema);
  return step.schema;
}
