import { expect, it } from "vitest";
import { bareSpelling, grammarOf, textTest, valueTest } from "../../test/admitted.ts";
import { GrammarCursor } from "./cursor.ts";
import { GrammarBuilder } from "./grammar.ts";
import { textGrammar } from "./text-grammar.ts";

const integers = (names) => Object.fromEntries([...names].map((name) => [name, { type: "integer" }]));
const nested = (depth, wrap, inner) => (depth === 0 ? inner : nested(depth - 1, wrap, wrap(inner)));

it.each(["abc", "abcdefghij"])("admits the optional properties %s in any order", (names) => {
  const admits = textTest({ type: "object", properties: integers(names), required: ["c"] });
  expect(['{"c": 1, "b": 1, "a": 1}', '{"c": 1, "a": 1, "b": 1}', '{"c": 1}'].every(admits)).toBe(true);
  expect(['{"a": 1}', '{"c": 1, "z": 1}', '{"c": 1, }'].some(admits)).toBe(false);
});

it("admits each of a few optional properties once", () => {
  expect(textTest({ properties: integers("ab") })('{"a": 1, "a": 1}')).toBe(false);
});

it.each([undefined, bareSpelling])("keeps a named key from passing as an extra one (%#)", (spelling) => {
  const admits = valueTest({ properties: integers("a"), additionalProperties: true }, spelling);
  expect([{ a: "x" }, { ab: "x", a: 1 }].map(admits)).toEqual([false, true]);
});

it("admits finite numbers only", () => {
  const admits = textTest({ type: "number" });
  expect(["6.674e-11", "3e8", "1.7976931348623157e+308"].every(admits)).toBe(true);
  expect(["1e999", "2e+308", "NaN", "01"].some(admits)).toBe(false);
});

it("holds a format, a pattern and a length together", () => {
  const admits = valueTest({ type: "string", format: "hostname", pattern: "\\.org$", maxLength: 6 });
  expect(["ab.org", "abc.org", "ab.com", "-b.org"].map(admits)).toEqual([true, false, false, false]);
});

it("keeps the closing delimiter out of bare text", () => {
  const builder = new GrammarBuilder();
  const text = textGrammar({ pattern: "^a" }, builder, { quote: "\n</parameter>", escaped: false });
  const start = GrammarCursor.start(builder.build(text));
  const admitted = ['a"\n</p', "a\n</parameter>", "b"].map((written) => start.after(written).canEnd);
  expect(admitted).toEqual([true, false, false]);
});

it("forces the fixed text of a pattern, and stops forcing an endless object", () => {
  const forced = (schema) => GrammarCursor.start(grammarOf(schema)).forcedText();
  expect(forced({ type: "string", pattern: "^ORD-\\d+$" })).toBe('"ORD-');
  expect(forced({ type: "object", properties: { a: { $ref: "#" } }, required: ["a"] })).toMatch(
    /^\{"a": \{"a"/,
  );
});

it("follows recursive alternatives that begin alike to any depth", () => {
  const node = (name) => ({ type: "object", properties: { next: { $ref: "#" }, ...integers(name) } });
  const list = (maxItems) => ({ type: "array", items: { $ref: "#" }, maxItems });
  const admits = valueTest({ anyOf: [node("a"), node("b"), list(1), list(2)] });
  expect(admits(nested(30, (next) => ({ next: [next] }), { b: 1 }))).toBe(true);
});

it("comes to an end on an intersection of recursive schemas", () => {
  const part = () => ({ type: "object", properties: { next: { $ref: "#" } } });
  expect([{ next: { next: {} } }, { next: 1 }].map(valueTest({ allOf: [part(), part()] }))).toEqual([
    true,
    false,
  ]);
});

it("holds an enum of many thousand values", () => {
  const admits = valueTest({ enum: Array.from({ length: 15_000 }, (_, index) => `v${index}`) });
  expect(["v1", "v14999", "v15000"].map(admits)).toEqual([true, true, false]);
});
