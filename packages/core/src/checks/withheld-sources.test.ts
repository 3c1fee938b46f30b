import { expect, it, vi } from "vitest";
import { createEngine } from "../index.ts";
import { situationOf } from "../mentions/situation.ts";
import { scriptedModel } from "../testing/index.ts";
import { checkProposed } from "./check-call.ts";

const properties = {
  payee: { type: "string" },
  amount: { type: "number" },
  speed: { enum: ["slow", "fast"] },
};
const pay = {
  name: "pay",
  description: "Pay someone",
  sideEffects: "write",
  parameters: { type: "object", properties, required: ["payee", "amount"] },
};

it.each([
  ["Don't pay Kit 20", "", "not_requested", { payee: "user", amount: "user" }],
  ["Don't pay Kit", "", "not_requested", { payee: "user" }],
  ["Don't pay Kit", "The fee is 20.", "not_requested", { payee: "user", amount: "system" }],
  ["Pay Kit 20", "Never pay more than 10.", "not_requested", { payee: "user", amount: "user" }],
  ["Pay Kit", "", "missing_value", { payee: "user" }],
])(
  "gives the sources of the call that is withheld on %j with %j",
  async (prompt, system, withheld, sources) => {
    const call = { name: "pay", arguments: { payee: "Kit", amount: 20 } };
    const engine = createEngine(scriptedModel([`<tool_call>${JSON.stringify(call)}</tool_call>`]));
    const events = [];
    await engine.generate(prompt, {
      tools: [pay],
      system,
      checks: true,
      onEvent: (event) => events.push(event),
    });
    const [decided] = events.find(({ type }) => type === "decision").calls;
    expect([decided.withheld, decided.sources]).toEqual([withheld, sources]);
  },
);

it("does not ask the model for the sources of a call that was not requested", async () => {
  const scorer = vi.fn(async () => 0);
  const messages = [{ role: "user", content: "Don't pay Kit 20 in a hurry" }];
  const { sources } = await checkProposed(
    { name: "pay", args: { payee: "Kit", amount: 20, speed: "fast" } },
    situationOf(messages),
    { messages, tools: [pay], toolChoice: "auto", sideEffects: { pay: "write" } },
    scorer,
  );
  expect(sources).toEqual({ payee: "user", amount: "user", speed: "model" });
  expect(scorer).not.toHaveBeenCalled();
});
