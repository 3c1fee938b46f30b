import { expect, it } from "vitest";
import { candidatesFor } from "./candidates.ts";
import { fieldsOf } from "./field.ts";
import { Mentions } from "./mentions.ts";

function offered(name, type, text) {
  const [field] = fieldsOf({ properties: { [name]: { type } } });
  const mentions = new Mentions(text);
  return candidatesFor(field, mentions)
    .filter((each) => mentions.isFree(each))
    .map(({ value }) => value);
}

it.each([
  ["order five five two one", "5521"],
  ["Five-five-two-one, please", "5521"],
  ["order double five oh one", "5501"],
  ["order zero zero seven", "007"],
  ["order five five two one, sorry, five five two two", "5522"],
])("reads %j as the id %s", (text, digits) => {
  expect(offered("order_id", "string", text)).toEqual([digits]);
  expect(offered("order_id", "integer", text)).toEqual([Number(digits)]);
});

it.each([
  "order five two",
  "order fifty-five twenty-one",
  "order five, five, two, one",
  "order five five 21",
  "order 5 5 2 1",
  "order five five two hundred",
])("takes no part of %j for an id", (text) => {
  expect([...offered("order_id", "string", text), ...offered("order_id", "integer", text)]).toEqual([]);
});

it("keeps every digit of an id that is too long for a number", () => {
  const text = `order ${"one two three ".repeat(6)}`;
  expect(offered("order_id", "string", text)).toEqual(["123".repeat(6)]);
  expect(offered("order_id", "integer", text)).toEqual([]);
});

it.each([
  ["order_id", "order twenty one", [21]],
  ["order_id", "order one hundred twenty one", [121]],
  ["order_id", "refund order 55 twenty dollars", [55]],
  ["order_id", "orders 1 2 3", [1, 2, 3]],
  ["amount", "two five dollar cards", [2, 5]],
])("leaves the numbers for %s in %j as they are", (name, text, values) => {
  expect(offered(name, "integer", text)).toEqual(values);
});
