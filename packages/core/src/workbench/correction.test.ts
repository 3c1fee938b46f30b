import { expect, it } from "vitest";
import { examplesFor, readCorrection, withCorrected } from "./correction.ts";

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
  const call = { id: "c1", ...pay(3) };
  const [asked, answer] = exchange("Pay 3");
  const result = { role: "tool", callId: "c1", content: "Paid." };
  const calling = { role: "assistant", content: "", toolCalls: [call] };
  const written = { ...calling, raw: "<call>", toolCalls: [{ ...call, confidence: 0.9 }] };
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
])("refuses the call %j", (call, problem) => {
  expect(() => readCorrection({ prompt: "Go", calls: [call], history: [] }, tools)).toThrow(problem);
});

it("replaces an earlier correction of the same message", () => {
  const [other, old, fresh] = [{ prompt: "b" }, { prompt: "a", calls: [] }, { prompt: "a", calls: [pay(1)] }];
  expect(withCorrected([old, other], fresh)).toEqual([other, fresh]);
});

it("leaves out the examples of tools that are not offered", () => {
  const [none, paying] = [
    { prompt: "a", calls: [] },
    { prompt: "b", calls: [pay(1)] },
  ];
  expect(examplesFor([none, paying], ["refund"])).toEqual([none]);
});
