import { describe, expect, it, vi } from "vitest";
import { createEngine, Kernel } from "../../index.ts";
import { evaluate, scriptedModel } from "../../testing/index.ts";

const call = (name, args) => `<tool_call>${JSON.stringify({ name, arguments: args })}</tool_call>`;
const refund = (id = "8140") => call("refund_order", { id });

/** A scripted model whose calls have these confidences, one for each turn. */
function rated(replies, confidences) {
  const model = scriptedModel(replies);
  async function* turn(request) {
    const confidence = confidences[model.requests.length];
    for await (const event of model.turn(request))
      yield event.type === "call" ? { ...event, confidence } : event;
  }
  return { ...model, turn };
}

function shop(settings = {}) {
  const execute = vi.fn(() => "refunded");
  const parameters = [
    { name: "id", type: "string" },
    { name: "note", type: "string", required: false },
  ];
  const tool = {
    name: "refund_order",
    description: "Refund an order",
    sideEffects: "write",
    parameters,
    execute,
  };
  return { execute, tools: [{ ...tool, ...settings }] };
}

describe("confidence", () => {
  it("reaches the call and approve", async () => {
    const { tools } = shop({ needsApproval: true });
    const approve = vi.fn(() => true);
    const engine = createEngine(rated([refund(), refund(), "Done."], [0.7, 0.8]));
    expect((await engine.generate("Refund 8140", { tools })).toolCalls[0].confidence).toBe(0.7);
    await engine.generateWithTools("Refund 8140", { tools, approve, checks: true });
    expect(approve).toHaveBeenCalledWith({
      tool: "refund_order",
      args: { id: "8140" },
      confidence: 0.8,
      sources: { id: "user" },
    });
  });

  it("withholds a call below minConfidence, and makes it once the user says yes", async () => {
    const { tools, execute } = shop();
    const chat = createEngine(rated([refund(), "Done."], [0.4])).chat({ tools, minConfidence: 0.8 });
    expect(await chat.ask("Refund 8140").completed()).toBe('Shall I do this?\n• refund_order (id: "8140")');
    expect(execute).not.toHaveBeenCalled();
    await chat.ask("Yes").completed();
    expect(execute).toHaveBeenCalledOnce();
  });

  it.each(["ok never mind", "Sure, don't", "okay, cancel that", "Yes, tomorrow"])(
    "does not take %s for a yes",
    async (reply) => {
      const { tools, execute } = shop();
      const chat = createEngine(rated([refund(), "Fine."], [0.4])).chat({ tools, minConfidence: 0.8 });
      await chat.ask("Refund 8140").completed();
      expect(await chat.ask(reply).completed()).toBe("Fine.");
      expect(execute).not.toHaveBeenCalled();
    },
  );

  it("is never made up for a model that gives none, which a warning says", async () => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    const engine = createEngine(scriptedModel([refund()]), { minConfidence: 0.9, checks: true });
    const { toolCalls } = await engine.generate("Refund 8140", shop());
    expect(toolCalls).toEqual([expect.not.objectContaining({ confidence: expect.anything() })]);
    expect(warn).toHaveBeenCalledWith(expect.stringContaining("gives no confidence"));
    warn.mockRestore();
  });

  it.each([-0.1, 2, "high"])("refuses a minConfidence of %s", async (minConfidence) => {
    await expect(createEngine(scriptedModel([])).generate("Hi", { minConfidence })).rejects.toThrow(
      "minConfidence",
    );
  });
});

it("explains a withheld call in the decision event", async () => {
  const events = [];
  const engine = createEngine(scriptedModel([refund(), "No, I will not."]), { checks: true });
  await engine.generate("Please don't refund 8140", { ...shop(), onEvent: (event) => events.push(event) });
  expect(events.filter(({ type }) => type === "decision")).toMatchObject([
    {
      outcome: "answer",
      tools: [{ name: "refund_order" }],
      calls: [
        {
          withheld: "not_requested",
          checks: [
            { check: "intent", passed: false },
            { check: "sources", passed: true },
          ],
        },
      ],
    },
  ]);
});

describe("a fallback", () => {
  it("gets nothing while the model is sure", async () => {
    const large = scriptedModel([]);
    const engine = createEngine(rated([refund(), "Done."], [0.9]), { fallback: createEngine(large) });
    expect(await engine.generateWithTools("Refund 8140", shop())).toMatchObject({ decidedBy: "primary" });
    expect(large.requests).toEqual([]);
  });

  it("takes an unsure turn and the rest of its request, through the Gate", async () => {
    const { tools, execute } = shop({ needsApproval: true });
    const fallback = createEngine(scriptedModel([refund(), "It was denied."]));
    const approve = vi.fn(() => false);
    const engine = createEngine(rated([`Sure. ${refund("1")}`], [0.2]));
    const result = await engine.generateWithTools("Refund 8140", { tools, fallback, approve });
    expect(result).toMatchObject({ decidedBy: "fallback", text: "It was denied.", withheld: [] });
    expect(approve.mock.calls).toMatchObject([[{ args: { id: "8140" } }]]);
    expect(execute).not.toHaveBeenCalled();
    expect(JSON.stringify(result.messages)).not.toContain("Sure.");
  });

  it("gets nothing of another chat that has the same message", async () => {
    const large = scriptedModel([refund()]);
    const engine = createEngine(rated([refund(), refund(), "Done."], [0.9, 0.2]), {
      fallback: createEngine(large),
    });
    const { toolCalls } = await engine.generate("Refund 8140", shop());
    await engine.generate("Refund 8140", shop());
    const messages = [
      { role: "user", content: "Refund 8140" },
      { role: "assistant", content: "", toolCalls },
      { role: "tool", callId: toolCalls[0].id, content: "refunded" },
    ];
    expect(await engine.generate(messages, shop())).toMatchObject({ decidedBy: "primary" });
    expect(large.requests).toHaveLength(1);
  });

  it("is checked as the model is", async () => {
    const fallback = createEngine(scriptedModel([refund("9999"), "Which order?"]));
    const engine = createEngine(rated([refund()], [0.2]), { fallback, checks: true });
    expect(await engine.generate("Refund 8140", shop())).toMatchObject({
      toolCalls: [],
      withheld: [{ reason: "missing_value" }],
    });
  });

  it("leaves the call withheld if it fails, with the reason", async () => {
    const { tools, execute } = shop();
    const fallback = createEngine(scriptedModel([() => Promise.reject(new Error("The server is down."))]));
    const result = await createEngine(rated([refund()], [0.2])).generateWithTools("Refund 8140", {
      tools,
      fallback,
    });
    expect(result).toMatchObject({
      fallbackError: "The server is down.",
      withheld: [{ reason: "low_confidence" }],
    });
    expect(execute).not.toHaveBeenCalled();
  });

  it("serves a kernel's run, and is not saved with it", async () => {
    const fallback = createEngine(scriptedModel([refund(), "Done."]));
    const kernel = new Kernel({ engine: createEngine(rated([refund("1")], [0.2])) });
    const { tools, execute } = shop();
    const run = await kernel
      .registerTool(tools[0])
      .register({ name: "a" })
      .run("a", "Refund 8140", { fallback });
    expect(execute.mock.calls[0][0]).toEqual({ id: "8140" });
    expect(JSON.stringify(await kernel.store.load(run.id))).not.toContain('"fallback":');
  });
});

describe("examples", () => {
  const examples = [
    { prompt: "Money back for order 5521, it was late", args: { id: "5521", note: "it was late" } },
  ];

  it("reach a model that writes its own calls, if they are like the message", async () => {
    const model = scriptedModel(["a", "b"]);
    for (const prompt of ["Money back for order 8140", "Why do cats purr?"])
      await createEngine(model).generate(prompt, shop({ examples }));
    expect(model.requests.map(({ messages }) => messages.at(-1).content.includes("5521"))).toEqual([
      true,
      false,
    ]);
  });

  it("are no source for an id, and take no argument away", async () => {
    const both = { id: "8140", note: "it was late" };
    const engine = createEngine(scriptedModel([refund("5521"), "Which order?", call("refund_order", both)]), {
      checks: true,
    });
    const turn = (prompt) => engine.generate(prompt, shop({ examples }));
    expect(await turn("Money back, please")).toMatchObject({
      toolCalls: [],
      withheld: [{ missing: ["id"] }],
    });
    expect((await turn("Money back for 8140")).toolCalls[0].args).toEqual(both);
  });

  it.each([
    [
      shop({ examples: [{ prompt: "Undo it", args: { order: 1 } }] }),
      'the example "Undo it": there is no argument "order"',
    ],
    [shop({ examples: [{ prompt: "Undo it", args: {} }] }), 'the example "Undo it"'],
    [shop({ examples: [{ args: {} }] }), "example 1 needs a prompt"],
    [
      { ...shop(), examples: [{ prompt: "Undo it", calls: [{ name: "undo" }] }] },
      'there is no tool named "undo"',
    ],
    [{ ...shop(), examples: [{ prompt: "Undo it" }] }, "calls must be a list"],
  ])("are refused by name if they do not fit (%#)", async (options, message) => {
    await expect(createEngine(scriptedModel([])).generate("Hi", options)).rejects.toThrow(message);
  });
});

describe("now", () => {
  const tools = [{ name: "book", description: "Book", parameters: [{ name: "date", type: "string" }] }];
  async function systemFor(options, local = false) {
    const model = scriptedModel(["Ok."]);
    await createEngine({ ...model, local }).generate("Hi", { tools, ...options });
    return model.requests[0].messages.find(({ role }) => role === "system")?.content;
  }

  it.each([
    ["2027-03-10", "Wednesday 2027-03-10"],
    ["2027-03-10T23:30:00-08:00", "Wednesday 2027-03-10"],
    ["2027-03-10 00:30+09:00", "Wednesday 2027-03-10"],
    [new Date(2028, 1, 29, 23, 59), "Tuesday 2028-02-29"],
  ])("tells the model the date of %s", async (now, day) => {
    expect(await systemFor({ now, system: "Be brief." })).toBe(`Be brief.\n\nToday is ${day}.`);
  });

  it.each(["10.03.2027", "03/10/2027", "March 10", "2027-02-30", "1800000000000", "", null, true])(
    "is refused as %j",
    (now) => expect(systemFor({ now })).rejects.toThrow(/^now must be/),
  );

  it("is refused in seconds", () =>
    expect(systemFor({ now: 1804680000 })).rejects.toThrow(/^now counts milliseconds/));

  it("is the clock's date for a local model whose tools take a date, unless the system prompt has a year", async () => {
    expect(await systemFor({}, true)).toMatch(/^Today is \w+day \d{4}-\d\d-\d\d\.$/);
    expect(await systemFor({ system: "It is 3 May 2031." }, true)).toBe("It is 3 May 2031.");
    expect(await systemFor(shop({ name: "update" }), true)).toBeUndefined();
    expect(await systemFor({})).toBeUndefined();
  });
});

describe("evaluate", () => {
  it("has a user confirm right calls and decline wrong ones, and counts the questions", async () => {
    const job = { say: ["Refund 8140, not 8141"], calls: [{ refund_order: { id: ["8140"] } }] };
    const engine = createEngine(rated([refund(), "Done.", refund("8141"), "Fine."], [0.4, 1, 0.3]));
    const { results } = await evaluate(engine, [job, job], { ...shop(), minConfidence: 0.8 });
    expect(results[0].jobs).toMatchObject({
      correct: 1,
      wrongWrites: 0,
      questions: 2,
      confirmedWrites: 1,
      confidence: { auroc: 1 },
    });
  });

  it("scores turns and jobs, runs no tool, and suggests a minConfidence", async () => {
    const { tools, execute } = shop();
    const calls = [{ name: "refund_order", args: { id: "8140" } }];
    const cases = [
      { prompt: "Refund 8140", calls },
      { prompt: "Hello", calls: [] },
      { say: ["Refund 8140"], calls: [{ refund_order: { id: ["8140"] } }] },
    ];
    const engine = createEngine(rated([refund(), refund(), refund(), "Done."], [0.9, 0.6, 0.9]));
    const { results } = await evaluate(engine, cases, { tools });
    expect(results).toMatchObject([
      {
        accuracy: 0.5,
        confusions: [{ expected: null, called: "refund_order", count: 1 }],
        confidence: { auroc: 1, suggested: { minConfidence: 0.61, calls: 1, wrong: 0, rightWithheld: 0 } },
        jobs: { accuracy: 1, wrongWrites: 0 },
      },
    ]);
    expect(execute).not.toHaveBeenCalled();
  });

  it("names the case that is malformed", async () => {
    await expect(
      evaluate(createEngine(scriptedModel([])), [{ prompt: "Hi", calls: ["nothing"] }], shop()),
    ).rejects.toThrow("case 1");
  });
});
