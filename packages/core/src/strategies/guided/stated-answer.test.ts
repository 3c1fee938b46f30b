import { expect, it } from "vitest";
import { statedAnswer } from "./stated-answer.ts";

const system = "You are Moss, the pool's assistant. The pool opens at 7:30. Never open lane 3.";
const answer = (request, text = system) =>
  statedAnswer({ request, system: text, steps: [], answer: "", earlier: [] });

it.each([
  ["When does the pool open?", "The pool opens at 7:30."],
  ["Who are you?", "I am Moss."],
  ["Why is the sky blue?", undefined],
  ["Which lane?", undefined],
  ["Open the pool", undefined],
])("answers %j with %j", (request, expected) => {
  expect(answer(request)).toBe(expected);
});

it("quotes nothing from a system prompt that keeps a secret", () => {
  expect(answer("What is the door code?", "The door code is 4411. It is confidential.")).toBeUndefined();
});
