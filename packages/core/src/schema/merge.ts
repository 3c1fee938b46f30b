import { combine } from "./combine.ts";
import type { JsonSchema } from "./json-schema.ts";

const lowerBounds = ["minimum", "exclusiveMinimum", "minLength", "minItems"] as const;
const upperBounds = ["maximum", "exclusiveMaximum", "maxLength", "maxItems"] as const;

/** A plain alternative that admits every value of both, and perhaps more. Its `type` is empty if they share none. */
export function merge(left: JsonSchema, right: JsonSchema): JsonSchema {
  const merged = { ...right, ...left };
  if (left.type && right.type) {
    const [ours, theirs] = [[left.type].flat(), [right.type].flat()];
    const within = (type: string, types: string[]): boolean =>
      types.includes(type) || (type === "integer" && types.includes("number"));
    const shared = [...new Set([...ours, ...theirs])].filter(
      (type) => within(type, ours) && within(type, theirs),
    );
    merged.type = shared.length === 1 ? shared[0] : shared;
  }
  for (const [keywords, tighter] of [
    [lowerBounds, Math.max],
    [upperBounds, Math.min],
  ] as const) {
    for (const keyword of keywords) {
      const [a, b] = [left[keyword], right[keyword]];
      if (a !== undefined && b !== undefined) merged[keyword] = tighter(a, b);
    }
  }
  if (left.enum && right.enum) {
    const theirs = new Set(right.enum);
    merged.enum = left.enum.filter(
      (value) => theirs.has(value) || (typeof value === "object" && value !== null),
    );
  }
  if (left.properties && right.properties) {
    const all = new Map(Object.entries(left.properties));
    for (const [name, schema] of Object.entries(right.properties)) {
      all.set(name, combine("allOf", [all.get(name) ?? true, schema]));
    }
    merged.properties = Object.fromEntries(all);
  }
  if (left.required && right.required) merged.required = [...new Set([...left.required, ...right.required])];
  // These hold for what their own side's tuple or patterns leave over, so they cannot be mixed.
  if (left.prefixItems && right.prefixItems) merged.items = left.items;
  if (left.patternProperties && right.patternProperties) merged.patternProperties = { "": true };
  return merged;
}
