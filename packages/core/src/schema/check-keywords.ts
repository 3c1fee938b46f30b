import { messageOf } from "../errors.ts";
import { isRecord, type JsonSchema, jsonTypes } from "./json-schema.ts";
import { patternMatcher } from "./pattern/matcher.ts";
import { mayBacktrack, readPattern } from "./pattern/read-pattern.ts";
import { refuse } from "./refuse.ts";
import { schemaLists, schemaMaps } from "./subschemas.ts";

const maxPatternLength = 4000;

const kinds: [kind: string, keywords: readonly string[], test: (value: unknown) => boolean][] = [
  ["a list", ["required", "enum", ...schemaLists], Array.isArray],
  ["an object", schemaMaps, isRecord],
  ["a string", ["$ref", "pattern", "format"], (value) => typeof value === "string"],
  ["a number", ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"], Number.isFinite],
  [
    "a count",
    ["minLength", "maxLength", "minItems", "maxItems"],
    (value) => Number.isInteger(value) && Number(value) >= 0,
  ],
];

/** Refuses one level of a schema if a keyword's value is unusable. Key patterns become the validator's syntax. */
export function checkKeywords(schema: JsonSchema, path: string): void {
  for (const type of [schema.type ?? []].flat()) {
    if (!jsonTypes.includes(type)) {
      refuse(path, `has the unknown type ${JSON.stringify(type)}; use one of ${jsonTypes.join(", ")}`);
    }
  }
  for (const [kind, keywords, test] of kinds) {
    const wrong = keywords.find((keyword) => keyword in schema && !test(schema[keyword]));
    if (wrong) refuse(path, `needs ${kind} for "${wrong}"`);
  }
  const attempt = <Result>(pattern: string, use: (pattern: string) => Result): Result => {
    if (pattern.length > maxPatternLength)
      refuse(path, `has a pattern of more than ${maxPatternLength} characters`);
    try {
      return use(pattern);
    } catch (error) {
      return refuse(path, `has a pattern that cannot be used: ${messageOf(error)}`);
    }
  };
  if (schema.pattern !== undefined) attempt(schema.pattern, patternMatcher);
  if (schema.patternProperties) {
    schema.patternProperties = Object.fromEntries(
      Object.entries(schema.patternProperties).map(([pattern, value]) => [
        attempt(pattern, keyPattern),
        value,
      ]),
    );
  }
}

/** The validator runs these itself, on a backtracking engine in Unicode mode. */
function keyPattern(written: string): string {
  const pattern = readPattern(written);
  if (pattern.flags !== "u" || mayBacktrack(pattern)) {
    throw new Error("a pattern for keys needs strict syntax, no flags and no nested repeats");
  }
  return pattern.source;
}
