import { expect, it } from "vitest";
import { RepeatedItemGuard } from "./repeated-items.ts";

/** How many of 60 lines are written before the guard stops them. They arrive in pieces, as tokens do. */
function linesWritten(lineFor) {
  const guard = new RepeatedItemGuard();
  for (let count = 1; count <= 60; count++) {
    for (const piece of `${lineFor(count)}\n`.match(/.{1,3}/gs)) guard.add(piece);
    if (guard.stuck) return count;
  }
  return 60;
}
const step = 'Click on the "Order" tab at the top of the page.';

it.each([
  ["one item", (n) => `${n}. ${step}`, 9],
  ["one item after others", (n) => `${n}) ${n < 4 ? `Open the menu number ${n}` : step}\n`, 12],
  ["two items in turn", (n) => `${n}. ${n % 2 ? step : "Go back to the page that you came from."}`, 10],
])("stops a numbered list that repeats %s", (_, lineFor, count) => {
  expect(linesWritten(lineFor)).toBe(count);
});

it.each([
  ["counting", (n) => `${n}.`],
  ["items that differ only in a number", (n) => `${n}. Order ${5500 + n} was shipped on time.`],
  ["a table", (n) => `| ${n} | shipped on time | paid in full |`],
  ["an answer key", (n) => `${n}. Not applicable`],
  ["the same item under different headings", (n) => `Order ${n}\n1. ${step}`],
])("lets %s go on", (_, lineFor) => {
  expect(linesWritten(lineFor)).toBe(60);
});
