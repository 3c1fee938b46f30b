import { expect, it } from "vitest";
import { call } from "../../test/script.ts";
import { createEngine } from "../index.ts";
import { evaluate, scriptedModel } from "../testing/index.ts";
import { examplesFor, readCorrection } from "./correction.ts";

const tools = [{ name: "pay", description: "Pay", parameters: [{ name: "amount", type: "number" }] }];
const pay = (amount) => ({ name: "pay", args: { amount } });
const exchange = (content) => [
  { role: "user", content },
  { role: "assistant", content: "Yes." },
];

it("makes an example and a case, with the arguments as the tool would get them", () => {
  const kept = { prompt: "Settle 12", calls: [pay(12)] };
  expect(readCorrection({ prompt: " Settle 12\n", calls: [pay("12")], history: [] }, tools)).toEqual({
    example: kept,
    evalCase: kept,
  });
});

it("gives a case the last two exchanges, without what belongs to one model", () => {
  const made = { id: "c1", ...pay(3) };
  const [asked, answer] = exchange("Pay 3");
  const result = { role: "tool", callId: "c1", content: "Paid." };
  const calling = { role: "assistant", content: "", toolCalls: [made] };
  const written = { ...calling, raw: "<call>", toolCalls: [{ ...made, confidence: 0.9 }] };
  const history = [...exchange("Hi"), ...exchange("Ready?"), asked, written, result, answer];
  const { example, evalCase } = readCorrection({ prompt: "Again", calls: [pay(3)], history }, tools);
  expect(example.prompt).toBe("Again");
  expect(evalCase.prompt).toEqual([
    ...exchange("Ready?"),
    asked,
    calling,
    result,
    answer,
    { role: "user", content: "Again" },
  ]);
});

it.each([
  [{ name: "refund", args: {} }, /no tool named "refund"/],
  [{ name: "pay", args: {} }, /amount/],
  [pay("lots"), /amount/],
])("refuses the call %j", (wrong, problem) => {
  expect(() => readCorrection({ prompt: "Go", calls: [wrong], history: [] }, tools)).toThrow(problem);
});

it("keeps a case with a date right on a later day", async () => {
  const book = { name: "book", description: "Book", parameters: [{ name: "date", type: "string" }] };
  const calls = [{ name: "book", args: { date: "2027-05-13" } }];
  const correction = { prompt: "Book tomorrow", calls, history: [], now: new Date(2027, 4, 12, 23, 30) };
  const { evalCase } = readCorrection(correction, [book]);
  expect(evalCase.now).toBe("2027-05-12T23:30:00");
  const engine = createEngine(scriptedModel([call("book", calls[0].args)]));
  const { results } = await evaluate(engine, [evalCase], { tools: [book], checks: true, now: "2028-01-01" });
  expect(results[0].correct).toBe(1);
});

it("leaves out the examples of tools that are not offered", () => {
  const [none, paying] = [
    { prompt: "a", calls: [] },
    { prompt: "b", calls: [pay(1)] },
  ];
  expect(examplesFor([none, paying], ["refund"])).toEqual([none]);
});
