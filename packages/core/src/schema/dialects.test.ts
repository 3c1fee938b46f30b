import { expect, it } from "vitest";
import { z } from "zod";
import * as mini from "zod/mini";
import { z as z3 } from "zod3";
import { valueTest } from "../../test/admitted.ts";
import { toSchema } from "./schema.ts";

const pet = (name) => ({ type: "object", properties: { kind: { type: "string" }, [name]: { type: "int" } } });
const pets = {
  oneOf: [{ $ref: "#/components/schemas/Cat" }, { $ref: "#/components/schemas/Dog" }],
  discriminator: { propertyName: "kind", mapping: { cat: "#/components/schemas/Cat" } },
  components: { schemas: { Cat: pet("lives"), Dog: pet("tricks") } },
};
const $defs = { Small: { type: "integer", maximum: 9 } };
const zodCases = (name, zod) => [
  [`${name} range`, zod.number().int().gt(0).max(9), [1, 9], [0, 10, 1.5]],
  [`${name} integer`, zod.number().int(), [Number.MIN_SAFE_INTEGER], [0.5]],
  [`${name} flags`, zod.string().regex(/^ab$/i), ["AB"], ["ac"]],
  [`${name} email`, zod.string().email(), ["a@example.com"], ["a"]],
  [`${name} local time`, zod.string().datetime({ local: true }), ["2024-02-29T10:00:00"], [true]],
  [`${name} list`, zod.array(zod.string().max(1)).min(1), [["a"]], [[], ["ab"]]],
  [`${name} open object`, zod.object({}).passthrough(), [{ a: 1 }], [1]],
  [`${name} catchall`, zod.object({}).catchall(zod.boolean()), [{ a: true }], [{ a: [] }]],
  [`${name} numeric enum`, zod.nativeEnum({ 0: "Low", 1: "High", Low: 0, High: 1 }), [0, 1], ["Low", 2]],
  [`${name} record`, zod.record(zod.string(), zod.boolean().nullable()), [{ a: null }], [{ a: [] }]],
];

it.each([
  ["nullable", { type: "string", enum: ["a"], nullable: true }, ["a", null], ["b"]],
  ["nullable reference", { allOf: [{ $ref: "#/$defs/Small" }], nullable: true, $defs }, [1, null], [10]],
  [
    "boolean bounds",
    { type: "integer", minimum: 0, exclusiveMinimum: true, maximum: 2, exclusiveMaximum: false },
    [1, 2],
    [0],
  ],
  [
    "draft-07 tuple",
    {
      type: "array",
      items: [{ $ref: "#/definitions/Small" }, { $ref: "#/items/0" }],
      additionalItems: false,
      definitions: $defs,
    },
    [[1, 2]],
    [
      [1, 10],
      [1, 2, 3],
    ],
  ],
  ["reference with siblings", { $ref: "#/$defs/Small", minimum: 5, $defs }, [5], [4, 10]],
  ["discriminator", pets, [{ kind: "cat", lives: 9 }, { kind: "Dog" }], [{ kind: "Cat" }, {}]],
  ["required on a property", { type: "object", properties: { a: { required: true } } }, [{ a: 1 }], [{}]],
  ["unknown formats", { type: ["integer", "string"], format: "int32" }, [1, "x"], [true]],
  [
    "Python pattern",
    { type: "string", pattern: "(?i)\\A(?P<id>[a-z]{,2})\\-\\d\\Z" },
    ["Ab-1", "-1"],
    ["abc-1"],
  ],
  ["loose class", { type: "string", pattern: "^[\\w-.]+$" }, ["a-b.c"], ["a b"]],
  ["no properties", { type: "object", properties: null, required: null }, [{}, { a: 1 }], [[]]],
  [
    "Python types",
    { type: "dict", properties: { a: { type: "tuple", items: { type: "float" } }, b: { type: "any" } } },
    [{ a: [0.5], b: "x" }],
    [{ a: 1 }],
  ],
  ["enum of the wrong type", { type: "integer", enum: ["1", "2"] }, [1], [3]],
  ["enum on an array", { type: "array", items: { type: "string" }, enum: ["a"] }, [["a"]], [["b"], "a"]],
  ["Zod Mini", mini.int().check(mini.gte(1)), [1], [0, 1.5]],
  ...zodCases("Zod 3", z3),
  ...zodCases("Zod 4", z),
])("reads %s", (_name, input, valid, invalid) => {
  const [schema, admits] = [toSchema(input), valueTest(input)];
  for (const value of valid) expect([admits(value), schema.check(value)]).toEqual([true, { value }]);
  for (const value of invalid)
    expect([admits(value), "value" in schema.check(value)]).toEqual([false, false]);
  expect(toSchema(schema.json).json).toEqual(schema.json);
});

it("shows the properties behind a root-level reference", () => {
  const Node = { type: "object", properties: { next: { $ref: "#/$defs/Node" } } };
  expect(toSchema({ $ref: "#/$defs/Node", $defs: { Node } }).json).toMatchObject(Node);
});

it("fills in only the defaults that are valid", () => {
  const properties = {
    a: { type: "string", default: null },
    b: { type: "integer", default: "none" },
    c: { enum: ["x"], default: "" },
    d: { anyOf: [{ type: "string" }, { type: "null" }], default: null },
  };
  expect(toSchema({ properties }).check({})).toEqual({ value: { d: null } });
  expect(toSchema({ properties, maxProperties: 0 }).check({})).toEqual({ value: {} });
});

it.each([
  ["^[[:alnum:]_-]+$", "a-1_Z", "a b"],
  ["^[^[:space:][:punct:]]+$", "ab", "a{b"],
  ["^[]a]+$", "]a", "b"],
  ["^[\\w-.]\\p{L}$", "-é", "-p{L}"],
  ["^\\pL\\x{e9}\\Q.+\\E\\h$", "aé.+ ", "aéxx "],
  ["/^ab$/i", "AB", "/ab/"],
])("reads the pattern %s as its author meant it", (pattern, valid, invalid) => {
  const schema = toSchema({ type: "STRING", pattern });
  expect([valid, invalid].map((text) => "value" in schema.check(text))).toEqual([true, false]);
});

it.each(["[[:^alpha:]]", "[[:nope:]]", "^[:digit:]+$", "a\\Kb", "\\p{Alpha1}", "[a-z&&[^b]]"])(
  "refuses the pattern %s, which it would misread",
  (pattern) => {
    expect(() => toSchema({ pattern })).toThrow("has a pattern that cannot be used");
  },
);

it("reads the schemas of Google's SDKs", () => {
  const schema = toSchema({
    type: "ARRAY",
    max_items: "1",
    items: { any_of: [{ type: "INTEGER" }, { type: "Boolean" }] },
  });
  expect([[1], [1, 2], ["a"]].map((value) => "value" in schema.check(value))).toEqual([true, false, false]);
});

it("names a date's format, and not the pattern that comes with it", () => {
  const { problem } = toSchema(z.object({ day: z.iso.date() })).check({ day: "tomorrow" });
  expect(problem).toBe('day: String does not match format "date"');
});
