import { expect, it, vi } from "vitest";
import { LeadingDigit } from "./leading-digit.ts";

const typed = (text) => ({ name: text, text });
const bound = { key: "", run() {} };
const [quickly, slowly] = [150, 3000];

it.each([
  ["a letter of the view, typed at once", typed("r"), bound, quickly, "message"],
  ["a letter of the view, after a look at it", typed("r"), bound, slowly, "view"],
  ["a character that the view has no use for", typed("+"), undefined, slowly, "message"],
  ["a paste", { name: "paste", text: " pizzas" }, undefined, slowly, "message"],
  ["Enter at once", { name: "enter" }, bound, quickly, "message"],
  ["Enter after a look", { name: "enter" }, bound, slowly, "view"],
  ["Backspace", { name: "backspace" }, undefined, slowly, "message"],
  ["an arrow", { name: "down" }, bound, quickly, "view"],
  ["the chat's digit, after a look", typed("1"), bound, slowly, "view"],
  ["another view's digit", typed("4"), bound, quickly, "undecided"],
])("tells what is meant by %s", (_, key, binding, gap, meaning) => {
  expect(new LeadingDigit("3", 0).follow(key, binding, gap)).toBe(meaning);
});

it("gives a slow typist the whole number back, and undoes what the space did", () => {
  const [digit, undo] = [new LeadingDigit("2", 0), vi.fn()];
  expect(digit.follow(typed("3"), bound, slowly)).toBe("undecided");
  expect(digit.follow(typed(" "), { ...bound, undo }, 2 * slowly)).toBe("undecided");
  expect(digit.follow(typed("p"), undefined, 3 * slowly)).toBe("message");
  expect(digit.takeBack()).toBe("23 ");
  expect(undo).toHaveBeenCalledOnce();
});
