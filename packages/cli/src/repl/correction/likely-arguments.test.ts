import { expect, it } from "vitest";
import { likelyArguments } from "./likely-arguments.ts";

const properties = {
  dish: { type: "string" },
  count: { type: "integer" },
  size: { enum: ["small", "large"] },
};
const tool = { name: "order", parameters: { type: "object", properties, required: ["dish"] } };

it("takes values from a call to another tool, and from the message", () => {
  const calls = [{ name: "search", args: { query: "pizzas" } }];
  expect(likelyArguments(tool, "3 Large pizzas", calls)).toEqual({
    dish: "pizzas",
    count: "3",
    size: "large",
  });
});

it("offers nothing where the message has two readings", () => {
  expect(likelyArguments(tool, "2 small or 1 large", [])).toEqual({});
});
