import type { JsonSchema } from "./json-schema.ts";
import { patternOf } from "./zod-override.ts";

// biome-ignore lint/suspicious/noExplicitAny: Zod's definitions differ by version and kind
export type Zod = any;

const formats: Record<string, string> = { email: "email", uuid: "uuid", url: "uri", date: "date" };
const rewriting = ["trim", "toLowerCase", "toUpperCase", "overwrite"];

/** The keywords for the built-in checks of a string, a number or an array, in Zod 3 or 4. */
export function zodChecks(def: Zod, type: "string" | "number" | "array"): JsonSchema {
  const [min, max] = {
    string: ["minLength", "maxLength"],
    number: ["minimum", "maximum"],
    array: ["minItems", "maxItems"],
  }[type] as [string, string];
  const keywords: JsonSchema = {};
  const checks: Zod[] = [
    def,
    // Zod 3 keeps an array's lengths beside its checks.
    ...Object.entries({ min: def.minLength, max: def.maxLength, length: def.exactLength }).flatMap(
      ([kind, check]) => (check ? [{ kind, ...check }] : []),
    ),
    ...(def.checks ?? []).map((check: Zod) => check._zod?.def ?? check),
  ];
  for (const check of checks) {
    const kind: string = check.kind ?? check.format ?? check.check ?? "";
    // Later checks are of the rewritten text, not of what the model writes.
    if (rewriting.includes(kind)) break;
    const bound = check.value ?? check.minimum ?? check.maximum ?? check.length;
    const exclusive = check.inclusive === false;
    if (/^(min|min_length|greater_than|length|length_equals)$/.test(kind) && Number.isFinite(bound)) {
      keywords[exclusive ? "exclusiveMinimum" : min] = bound;
    }
    if (/^(max|max_length|less_than|length|length_equals)$/.test(kind) && Number.isFinite(bound)) {
      keywords[exclusive ? "exclusiveMaximum" : max] = bound;
    }
    if (type === "number" && /int/.test(kind)) keywords.type = "integer";
    if (kind === "regex") keywords.pattern = patternOf(check.regex ?? check.pattern);
    if (kind in formats) keywords.format = formats[kind];
    if (kind === "datetime" && !check.local && check.precision !== -1) keywords.format = "date-time";
  }
  return { type, ...keywords };
}
