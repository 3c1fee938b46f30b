import { format } from "@cfworker/json-schema";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bareSpelling, textTest, valueTest } from "../../test/admitted.ts";
import { patternMatcher } from "../schema/pattern/matcher.ts";
import { toSchema } from "../schema/schema.ts";

const holds = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: 1, numRuns });
const several = (arbitrary) => fc.array(arbitrary, { minLength: 20, maxLength: 20 });

describe("numbers", () => {
  it.each([
    ["integer", fc.oneof(fc.integer({ min: -120, max: 120 }), fc.maxSafeInteger())],
    ["number", fc.integer({ min: -12_000, max: 12_000 }).map((count) => count / 1000)],
  ])("a range of type %s admits exactly its values", (type, number) => {
    return holds(
      100,
      number,
      number,
      fc.boolean(),
      fc.boolean(),
      several(number),
      (a, b, openLow, openHigh, others) => {
        const [low, high] = [Math.min(a, b), Math.max(a, b) + 2];
        const admits = valueTest({
          type,
          [openLow ? "exclusiveMinimum" : "minimum"]: low,
          [openHigh ? "exclusiveMaximum" : "maximum"]: high,
        });
        for (const value of [low - 1, low, low + 1, high - 1, high, high + 1, 0, ...others]) {
          const within = (openLow ? value > low : value >= low) && (openHigh ? value < high : value <= high);
          expect(admits(value), `${value}`).toBe(within);
        }
      },
    );
  });

  it("admits any finite number between any bounds around it", () => {
    const finite = fc.double({ noNaN: true, noDefaultInfinity: true });
    return holds(200, fc.tuple(finite, finite, finite), (three) => {
      const [minimum, value, maximum] = three.sort((a, b) => a - b);
      return valueTest({ type: "number", minimum, maximum })(value);
    });
  });
});

const { pattern } = fc.letrec((tie) => ({
  pattern: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom("a", "b", ".", "\\d", "\\s", "[^a]", '["\\\\]', "é", "🐹", "^", "$"),
    fc.tuple(tie("pattern"), tie("pattern")).map(([a, b]) => a + b),
    fc.tuple(tie("pattern"), tie("pattern")).map(([a, b]) => `(${a}|${b})`),
    fc.tuple(tie("pattern"), fc.constantFrom("*", "+", "?", "{2}", "{1,3}")).map(([a, b]) => `(?:${a})${b}`),
  ),
}));
const texts = several(fc.string({ unit: fc.constantFrom(...'aab1 "\\\né🐹'), maxLength: 4 }));

describe("patterns", () => {
  it.each([undefined, bareSpelling])("a grammar admits exactly what RegExp finds (%#)", (spelling) => {
    return holds(150, pattern, fc.boolean(), texts, (inner, anchored, samples) => {
      const source = anchored ? `^(?:${inner}|b)$` : `${inner}|bb`;
      const admits = valueTest({ type: "string", pattern: source }, spelling);
      for (const text of samples) expect(admits(text), text).toBe(new RegExp(source, "u").test(text));
    });
  });

  it("the matcher for nested repeats agrees with RegExp, and the grammar excludes no match", () => {
    return holds(
      200,
      pattern,
      fc.constantFrom("?=", "?!", "?<=", "?<!"),
      pattern,
      texts,
      (a, look, b, samples) => {
        const source = `^(?:a|\\b1)*.?(${look}${a})${b}`;
        const [matches, admits] = [patternMatcher(source), valueTest({ type: "string", pattern: source })];
        for (const text of samples) {
          expect(matches(text), text).toBe(new RegExp(source, "u").test(text));
          expect(admits(text) || !matches(text), text).toBe(true);
        }
      },
    );
  });
});

describe("formats", () => {
  const instant = fc
    .date({ min: new Date(0), max: new Date(4e12), noInvalidDate: true })
    .map((date) => date.toISOString());
  it.each([
    ["date", instant.map((text) => text.slice(0, 10)), "2023-02-29"],
    ["time", instant.map((text) => text.slice(11)), "24:00:00Z"],
    ["date-time", instant, "2024-01-01T10:00:00"],
    ["duration", fc.constantFrom("P1W", "P1Y2M3DT4H", "PT5M6S"), "P"],
    ["uuid", fc.uuid(), "123"],
    ["email", fc.emailAddress(), "a..b@example.com"],
    ["hostname", fc.domain(), "-a.example"],
    ["ipv4", fc.ipV4(), "1.2.3.256"],
    ["ipv6", fc.ipV6(), "12345::"],
    ["uri", fc.webUrl({ withFragments: true, withQueryParameters: true }), "example.com"],
    ["uri-reference", fc.webPath(), "a b"],
    ["json-pointer", fc.constantFrom("", "/a/~0"), "a"],
  ])("%s admits what validation does", async (name, valid, invalid) => {
    const admits = textTest({ type: "string", format: name });
    await holds(100, valid, (text) => !format[name](text) || admits(JSON.stringify(text)));
    expect(admits(JSON.stringify(invalid))).toBe(false);
  });
});

it("no composed schema's grammar excludes a value that validation passes", () => {
  const small = fc.integer({ min: 0, max: 2 });
  const keyed = (item) => fc.record({ a: item, b: item }, { requiredKeys: [], noNullPrototype: true });
  const { schema, value } = fc.letrec((tie) => {
    const some = fc.array(tie("schema"), { minLength: 1, maxLength: 3 });
    const inner = fc.oneof(tie("schema"), fc.constant({ $ref: "#" }), fc.boolean());
    return {
      value: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(0, 1, 1.5, "", "a", null),
        fc.array(tie("value"), { maxLength: 3 }),
        keyed(tie("value")),
      ),
      schema: fc.oneof(
        { maxDepth: 3 },
        fc.record(
          {
            type: fc.subarray(["integer", "number", "string", "array", "object"], { minLength: 1 }),
            minimum: small,
            maxLength: small,
          },
          { requiredKeys: [] },
        ),
        fc.record({ enum: fc.constant([1, "a", null]) }),
        fc.record({ prefixItems: some, items: inner, minItems: small }, { requiredKeys: [] }),
        fc.record({
          properties: keyed(inner),
          required: fc.subarray(["a", "b"]),
          additionalProperties: inner,
        }),
        ...["anyOf", "oneOf", "allOf"].map((keyword) => fc.record({ [keyword]: some })),
      ),
    };
  });
  return holds(400, schema, several(value), (json, values) => {
    const [checker, admits] = [toSchema(json), valueTest(json)];
    for (const checked of values.map((item) => checker.check(item))) {
      expect(!("value" in checked) || admits(checked.value), JSON.stringify(checked)).toBe(true);
    }
  });
});
