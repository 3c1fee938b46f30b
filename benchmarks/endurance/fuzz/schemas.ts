import * as fc from "fast-check";
import { GerbilError } from "../../../packages/core/src/errors.ts";
import { callConstraint } from "../../../packages/core/src/formats/call-constraint.ts";
import { formatNamed } from "../../../packages/core/src/formats/formats.ts";
import { GrammarCursor } from "../../../packages/core/src/grammar/cursor.ts";
import { toGbnf } from "../../../packages/core/src/grammar/gbnf.ts";
import { checkCall } from "../../../packages/core/src/tools/check-call.ts";
import { normaliseTools } from "../../../packages/core/src/tools/normalise.ts";
import { explained, type Target } from "./targets.ts";

const number = fc.constantFrom(0, 1, 2, 7, 127, 5000, 1e9, 2 ** 53, 1e308, 5e-324, 0.1, -1, -1e21);
const value = fc.jsonValue({ maxDepth: 2 });
const key = fc.constantFrom("a", "b", "", "a b", '"', "é🐹", "__proto__", "constructor", "$ref");
const type = fc.constantFrom("string", "integer", "number", "boolean", "null", "array", "object", "dict");
const patternParts = [
  "a",
  "\\d",
  "\\p{L}",
  ".",
  "[^b]",
  "(a|b)",
  "(a*)*",
  "^",
  "$",
  "|",
  "+",
  "{30}",
  "{2,900}",
  "\\1",
  "(?=a)",
];
const pattern = fc.array(fc.constantFrom(...patternParts), { maxLength: 7 }).map((parts) => parts.join(""));

const { schema } = fc.letrec((tie) => {
  const inner = fc.oneof(
    { maxDepth: 5, depthSize: "large" },
    fc.record({ type }),
    tie("schema"),
    tie("schema"),
  );
  const keywords: [string, fc.Arbitrary<unknown>][] = [
    ["type", fc.oneof(type, fc.array(type, { maxLength: 3 }))],
    ["minimum maximum exclusiveMinimum exclusiveMaximum multipleOf", number],
    ["minLength maxLength minItems maxItems minProperties maxProperties minContains", number],
    ["items additionalProperties not if then else contains propertyNames unevaluatedProperties", inner],
    ["anyOf oneOf allOf prefixItems", fc.array(inner, { maxLength: 4 })],
    ["properties $defs patternProperties dependentSchemas", fc.dictionary(key, inner, { maxKeys: 4 })],
    ["properties", fc.dictionary(key, inner, { maxKeys: 4 })],
    ["required enum", fc.array(key, { maxLength: 3 })],
    ["const default enum nullable uniqueItems description", value],
    ["pattern", pattern],
    ["format", fc.constantFrom("date-time", "email", "uri", "regex", "ipv6", "constructor")],
    ["$ref", fc.constantFrom("#", "#", "#/properties/a", "#/$defs/a", "#/%", "#a")],
  ];
  const entries = keywords.map(([names, fitting]) =>
    fc.tuple(fc.constantFrom(...names.split(" ")), fc.oneof({ weight: 30, arbitrary: fitting }, value)),
  );
  return { schema: fc.array(fc.oneof(...entries), { maxLength: 4 }).map(Object.fromEntries) };
});

/** Any mix of keywords, some of the wrong type, is refused or gives a grammar and a validator. */
export const schemas: Target<{ a: unknown; format: string; args: unknown }> = {
  inputs: fc.record({
    a: schema,
    format: fc.constantFrom("hermes", "qwen-xml", "pythonic", "llama3", "gemma", "mistral", "json"),
    args: fc.record({ a: value }),
  }),
  accepts({ a, format, args }) {
    try {
      const parameters = { type: "object", properties: { a }, $defs: { a } };
      const tools = normaliseTools([{ name: "save", description: "Save", parameters }], { runnable: false });
      const specs = tools.map(({ spec }) => spec);
      const { grammar } = callConstraint(formatNamed(format), specs, "required");
      toGbnf(grammar);
      GrammarCursor.start(grammar);
      explained(checkCall({ name: "save", args }, tools).message ?? "");
      return true;
    } catch (error) {
      if (GerbilError.is(error, "invalid_schema") || GerbilError.is(error, "invalid_tool"))
        return explained(error.message);
      throw error;
    }
  },
};
