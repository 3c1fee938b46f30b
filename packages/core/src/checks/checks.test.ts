import { describe, expect, it } from "vitest";
import { createEngine, Kernel } from "../index.ts";
import { scriptedModel } from "../testing/index.ts";

const call = (name, args = {}) => `<tool_call>${JSON.stringify({ name, arguments: args })}</tool_call>`;
const tool = (name, description, sideEffects, properties, result = { ok: true }, optional = {}) => ({
  name,
  description,
  sideEffects,
  parameters: {
    type: "object",
    properties: { ...properties, ...optional },
    required: Object.keys(properties),
  },
  execute: () => result,
});
const [integer, text, date] = [{ type: "integer" }, { type: "string" }, { type: "string", format: "date" }];
const loans = {
  loans: [
    { id: 31, book: "Atlas", fine: 4 },
    { id: 58, book: "Herbal", fine: 9 },
  ],
};
const tools = [
  tool("list_loans", "List the loans", "read", {}, loans),
  tool("cancel_loan", "Cancel a loan", "write", { loan_id: integer }),
  tool("pay_fine", "Pay a fine", "write", { loan_id: integer, amount: integer }, undefined, { day: date }),
  tool("lend", "Lend a book to a member", "write", { member: text, until: date }),
  tool("send_notice", "Send a notice", "write", { body: text, motto: { ...text, "x-free": true } }),
  tool("get_fine", "Get a fine", undefined, { loan_id: integer }),
];
const engineFor = (...replies) => createEngine(scriptedModel(replies), { checks: true });
const turn = (prompt, reply, options = {}) =>
  engineFor(reply, "Words.", "Words.").generate(prompt, { tools, ...options });
const cancel = call("cancel_loan", { loan_id: 31 });

describe("intent", () => {
  it.each([
    "Please don't cancel loan 31",
    "Thanks for cancelling loan 31",
    "Did I cancel loan 31?",
    "Where is loan 31?",
    "List loan 31",
  ])("withholds a write on: %s", async (prompt) => {
    const { toolCalls, withheld, text } = await turn(prompt, cancel);
    expect(toolCalls).toEqual([]);
    expect(withheld).toEqual([{ name: "cancel_loan", args: { loan_id: 31 }, reason: "not_requested" }]);
    expect(text).not.toBe("");
  });

  it.each(["Cancel loan 31", "Could you cancel 31?", "I am done with loan 31"])(
    "lets it pass on: %s",
    async (prompt) => {
      expect(await turn(prompt, cancel)).toMatchObject({
        toolCalls: [{ sources: { loan_id: "user" } }],
        withheld: [],
      });
    },
  );

  it.each([
    ["Look up the loans and fetch the list", ["list_loans"]],
    ["Look up the loans and nudge them", ["list_loans", "send_notice"]],
  ])("lets a write follow a read only if a word is left for it: %s", async (prompt, names) => {
    const engine = engineFor(call("list_loans"), call("send_notice", { body: "Due", motto: "x" }), "Two.");
    const { steps } = await engine.generateWithTools(prompt, { tools });
    expect(steps.filter(({ kind }) => kind === "tool_call").map(({ tool }) => tool)).toEqual(names);
  });

  it("lets a question call an undeclared tool that gives information", async () => {
    expect((await turn("What do I owe on 31?", call("get_fine", { loan_id: 31 }))).toolCalls).toHaveLength(1);
  });

  it("follows the system prompt, which may demand a tool", async () => {
    const system = "Always call send_notice with what the user asks.";
    const notice = call("send_notice", { body: "Opening hours", motto: "x" });
    expect((await turn("When do you open?", notice)).toolCalls).toEqual([]);
    expect((await turn("When do you open?", notice, { system })).toolCalls).toHaveLength(1);
  });

  it("gives a call to a toolChoice that demands one", async () => {
    const { toolCalls } = await turn("Don't cancel anything", cancel, { toolChoice: "required" });
    expect(toolCalls).toMatchObject([{ args: { loan_id: 31 }, sources: { loan_id: "model" } }]);
  });
});

describe("sources", () => {
  it.each([
    [
      "one number for two arguments",
      "Pay the fine of loan 31",
      call("pay_fine", { loan_id: 31, amount: 31 }),
      ["amount"],
    ],
    [
      "an invented name",
      "Lend it until 2027-05-13",
      call("lend", { member: "John Doe", until: "2027-05-13" }),
      ["member"],
    ],
    ["an invented date", "Lend it to Kit", call("lend", { member: "Kit", until: "2023-01-01" }), ["until"]],
    [
      "a text with nothing to go on",
      "Send a notice",
      call("send_notice", { body: "Hello", motto: "x" }),
      ["body"],
    ],
  ])("ask by name in place of %s", async (_, prompt, reply, missing) => {
    const { toolCalls, withheld, text } = await turn(prompt, reply);
    expect([toolCalls, withheld]).toMatchObject([[], [{ reason: "missing_value", missing }]]);
    expect(text).toMatch(new RegExp(`${missing[0]}.*\\?$`));
  });

  it.each(["Cancel my loan from 2026", "Cancel the $2026 loan"])(
    "take no year or amount for an id: %s",
    async (prompt) => {
      const only = { tools: [tools[1]] };
      expect((await turn(prompt, call("cancel_loan", { loan_id: 2026 }), only)).withheld).toMatchObject([
        { missing: ["loan_id"] },
      ]);
    },
  );

  it.each([
    [{ now: "2027-05-12", system: "The member is Kit." }],
    [{ now: new Date(2027, 4, 12), system: "The member is Kit. Today is 2020-01-01." }],
    [{ system: "The library opened on 1990-03-01. The member is Kit. Today is 2027-05-12." }],
  ])("count tomorrow from %j", async (options) => {
    const { toolCalls } = await turn(
      "Lend it to me until tomorrow",
      call("lend", { member: "Kit", until: "2027-05-13" }),
      options,
    );
    expect(toolCalls).toMatchObject([{ sources: { member: "system", until: "user" } }]);
  });

  it("leave composed text free", async () => {
    const { toolCalls } = await turn(
      "Send a notice about the flood",
      call("send_notice", { body: "We are shut.", motto: "Stay dry" }),
    );
    expect(toolCalls).toMatchObject([{ sources: { body: "model", motto: "model" } }]);
  });

  it("ask about an optional value that was made up", async () => {
    const { toolCalls, withheld, text } = await turn(
      "Pay 4 on loan 31",
      call("pay_fine", { loan_id: 31, amount: 4, day: "2023-01-01" }),
    );
    expect([toolCalls, withheld]).toMatchObject([[], [{ reason: "missing_value", missing: ["day"] }]]);
    expect(text).toContain('pay_fine (loan_id: 31, amount: 4, day: "2023-01-01")?');
  });
});

describe("going on", () => {
  const invented = call("cancel_loan", { loan_id: 12345 });
  const callsOf = ({ steps }) =>
    steps.filter(({ kind }) => kind === "tool_call").map(({ tool, args }) => [tool, args]);

  it("looks an id up, and then demands the call", async () => {
    const model = scriptedModel([
      invented,
      call("list_loans"),
      call("cancel_loan", { loan_id: 58 }),
      "Done.",
    ]);
    const result = await createEngine(model).generateWithTools("Cancel the Herbal", {
      tools,
      checks: true,
    });
    expect(callsOf(result)).toEqual([
      ["list_loans", {}],
      ["cancel_loan", { loan_id: 58 }],
    ]);
    expect(model.requests.map(({ toolChoice }) => toolChoice)).toEqual([
      "auto",
      { name: "list_loans" },
      { name: "cancel_loan" },
      "auto",
    ]);
    expect(result.withheld).toEqual([]);
  });

  it.each([
    ["Cancel the Herbal", 31, []],
    ["Cancel the Herbal", 9, []],
    ["Keep the Atlas loan and cancel the other one", 58, [["cancel_loan", { loan_id: 58 }]]],
  ])("never swaps one listed record for another: %s", async (prompt, id, writes) => {
    const engine = engineFor(call("list_loans"), call("cancel_loan", { loan_id: id }), "Done.");
    expect(callsOf(await engine.generateWithTools(prompt, { tools }))).toEqual([
      ["list_loans", {}],
      ...writes,
    ]);
  });

  it("asks for what a second call lacked, after the first has run", async () => {
    const engine = engineFor(cancel + call("lend", { member: "Kit", until: "2020-01-01" }), "Cancelled.");
    const { text } = await engine.generateWithTools("Cancel loan 31 and lend it to Kit", { tools });
    expect(text).toBe("Cancelled. One step is still open. What is the until?");
  });

  it("reads before it acts on a condition", async () => {
    const engine = engineFor(cancel, call("list_loans"), cancel, "Done.");
    const result = await engine.generateWithTools("If it has a fine, cancel loan 31", { tools });
    expect(callsOf(result).map(([name]) => name)).toEqual(["list_loans", "cancel_loan"]);
  });

  it("checks a call in a turn that may only answer", async () => {
    const read = call("list_loans");
    const engine = engineFor(read, read, read, cancel, "Two.", "Two.");
    const result = await engine.generateWithTools("How many loans are there?", { tools, maxSteps: 8 });
    expect(callsOf(result).map(([name]) => name)).not.toContain("cancel_loan");
  });

  it("asks which record is meant, and completes the call from the reply", async () => {
    const events = [];
    const chat = engineFor(invented, call("list_loans"), cancel, cancel, "Done.").chat({
      tools,
      onEvent: (event) => events.push(event),
    });
    expect(await chat.ask("Cancel a loan").completed()).toBe(
      "Which loan id do you mean: Atlas (31) or Herbal (58)?",
    );
    expect(events.filter(({ type }) => type === "withheld")).toMatchObject([
      { name: "cancel_loan", missing: ["loan_id"] },
    ]);
    await chat.ask("the Atlas").completed();
    expect(events.filter(({ type }) => type === "call_start").map(({ tool }) => tool)).toEqual([
      "list_loans",
      "cancel_loan",
    ]);
  });

  it("withholds a further write once the request is met", async () => {
    const engine = engineFor(
      cancel,
      call("list_loans"),
      call("pay_fine", { loan_id: 31, amount: 4 }),
      "Done.",
    );
    const result = await engine.generateWithTools("Please cancel loan 31", { tools });
    expect(result).toMatchObject({
      text: "Done.",
      withheld: [{ name: "pay_fine", reason: "not_requested" }],
    });
  });

  it("makes no call when the user declines to answer", async () => {
    const history = [
      { role: "user", content: "Cancel loan 31" },
      { role: "assistant", content: "Are you sure?" },
    ];
    expect((await turn([...history, { role: "user", content: "no thanks" }], cancel)).toolCalls).toEqual([]);
    expect((await turn([...history, { role: "user", content: "yes" }], cancel)).toolCalls).toHaveLength(1);
  });

  it("corrects an answer that claims what did not happen", async () => {
    expect((await turn("Cancel loan 31", "I have cancelled it.")).text).toMatch(
      /I have not changed anything\.$/,
    );
  });
});

describe("the option", () => {
  it("is off for a scripted model, whose requests are as they were", async () => {
    const model = scriptedModel([cancel]);
    const { toolCalls, withheld } = await createEngine(model).generate("Don't", { tools });
    expect([toolCalls, withheld]).toEqual([
      [{ id: expect.any(String), name: "cancel_loan", args: { loan_id: 31 } }],
      [],
    ]);
    expect(Object.keys(model.requests[0]).sort()).toEqual([
      "messages",
      "sampling",
      "stop",
      "thinking",
      "toolChoice",
      "tools",
    ]);
  });

  it("of a request overrides the engine's", async () => {
    expect((await turn("Don't", cancel, { checks: false })).toolCalls).toHaveLength(1);
  });

  it("holds in a kernel's run, whose `approve` sees the sources", async () => {
    const kernel = new Kernel({ engine: engineFor(cancel, cancel, "Done.") });
    kernel.register({ name: "desk", tools: [{ ...tools[1], needsApproval: true }] });
    expect(await kernel.run("desk", "Don't cancel 31")).toMatchObject({
      withheld: [{ reason: "not_requested" }],
    });
    const asked = [];
    await kernel.run("desk", "Cancel 31", { approve: (each) => asked.push(each) > 0 });
    expect(asked).toEqual([{ tool: "cancel_loan", args: { loan_id: 31 }, sources: { loan_id: "user" } }]);
  });

  it("of a run holds for the runs that its tools start", async () => {
    const outer = {
      ...tool("delegate", "Delegate", "read", {}),
      execute: async (_, ctx) => (await ctx.engine.generateWithTools("Don't cancel 31", { tools })).withheld,
    };
    const engine = createEngine(scriptedModel([call("delegate"), cancel, "Done."]));
    const { steps } = await engine.generateWithTools("Delegate", { tools: [outer], checks: true });
    expect(steps[1].result).toContain("not_requested");
  });

  it.each([
    { checks: "yes" },
    { now: "soon" },
    { now: "10.03.2027" },
    { now: "2027-02-30" },
    { now: 1804680000 },
  ])("is refused as %j", async (options) => {
    await expect(turn("hi", "Hello", options)).rejects.toMatchObject({ code: "invalid_option" });
  });
});
