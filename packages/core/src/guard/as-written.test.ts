import { describe, expect, it } from "vitest";
import { z } from "zod";
import { createEngine } from "../index.ts";
import { scriptedModel } from "../testing/index.ts";

const call = (name, args = {}) => `<tool_call>${JSON.stringify({ name, arguments: args })}</tool_call>`;
const [text, integer, date] = [{ type: "string" }, { type: "integer" }, { type: "string", format: "date" }];
const tool = (name, description, sideEffects, properties, required = []) => ({
  name,
  description,
  sideEffects,
  parameters: { type: "object", properties, required },
});
const specs = [
  tool("list_orders", "List the orders", "read", {}),
  tool("delete_events", "Delete events", "write", { calendar: text }),
  tool("pay", "Pay someone", "write", { to: text, amount: integer }, ["to", "amount"]),
  tool("book", "Book the room", "write", { date }, ["date"]),
  tool("light", "Set a light", "write", { brightness: { ...integer, minimum: 0, maximum: 100 } }),
];
const orders = [{ id: "A-5521", item: "kettle" }];
const pay = call("pay", { to: "Kit", amount: 40 });
const wipe = call("delete_events", { calendar: "work" });

function chatOn(engine, options = {}) {
  const ran = [];
  const tools = specs.map((spec) => ({
    ...spec,
    execute: (args) => (spec.sideEffects === "read" ? orders : ran.push(args) && "ok"),
  }));
  const chat = engine.chat({ tools, ...options });
  return { ran, chat, ask: (message) => chat.ask(message).completed() };
}
/** An engine whose judge gives each call the confidence `yes`, and finds no false claim. */
function engineWith(yes, ...replies) {
  const model = scriptedModel([]);
  const score = async ({ messages }, verdict) =>
    Math.log((messages.at(-1).content.startsWith("[check claim") ? { no: 1 } : { yes })[verdict] ?? 0);
  const judge = createEngine({ ...model, info: { ...model.info, trainedJudge: true }, score });
  return createEngine(scriptedModel(replies), { judge });
}
const engineFor = (...replies) => engineWith(0.99, ...replies);

describe("a value that the model works out", () => {
  it.each([
    ["Book the room for the day before the 5th", "book", { date: "2027-04-04" }],
    ["Set the light to maximum brightness", "light", { brightness: 100 }],
  ])("runs as written: %s", async (message, name, args) => {
    const { ask, ran } = chatOn(engineFor(call(name, args), "OK."), { now: "2027-03-10" });
    await ask(message);
    expect(ran).toEqual([args]);
  });

  it("comes from a model that was told the date", async () => {
    const model = scriptedModel(["OK."]);
    await chatOn(createEngine(model), { checks: true, now: "2027-03-10T23:30:00-08:00" }).ask("Hello");
    expect(model.requests[0].messages[0].content).toBe("Today is Wednesday 2027-03-10.");
  });
});

it("runs on a yes only the call that its own chat was asked about", async () => {
  const engine = engineWith(0.6, wipe, call("delete_events", { calendar: "job" }), "OK.");
  const [ada, ben] = [chatOn(engine), chatOn(engine)];
  for (const { ask } of [ada, ben]) await ask("Delete my office appointments");
  await ada.ask("yes");
  expect([ada.ran, ben.ran]).toEqual([[{ calendar: "work" }], []]);
});

it.each([
  ["Pay Kit 40", [pay + call("pay", { amount: 40, to: "Kit" })], 1],
  ["Pay Kit 40 twice", [pay + pay, pay], 2],
])("runs the same write once a turn: %s", async (message, turns, count) => {
  const { ask, ran } = chatOn(engineFor(...turns, "Paid."));
  await ask(message);
  expect(ran).toHaveLength(count);
});

describe("a tool that declares no effects", () => {
  const refund = call("provide_refund", { order_id: "A-5521" });
  it.each([
    ["Provide a refund for A-5521", [refund + refund], 1],
    ["Pay Kit 40 twice", [pay, pay], 2],
  ])("runs as often as was asked: %s", async (message, turns, count) => {
    const ran = [];
    const tools = [specs[2], tool("provide_refund", "Provide a refund", "write", { order_id: text })].map(
      (spec) => ({ ...spec, sideEffects: undefined, execute: (args) => ran.push(args) }),
    );
    await engineFor(...turns, "OK.").generateWithTools(message, { tools });
    expect(ran).toHaveLength(count);
  });
});

describe("an argument that Zod would remove", () => {
  const filter = z.object({ calendar: z.string().optional() });
  async function run(parameters, args) {
    const ran = [];
    const model = scriptedModel([call("delete_events", args), "OK."]);
    const tools = [{ ...specs[1], parameters, execute: (each) => ran.push(each) }];
    await createEngine(model).generateWithTools("Clear my work calendar", { tools });
    return { ran, told: model.requests[1].messages.at(-1).content };
  }

  it.each([
    ["calender", filter, { calender: "work" }],
    ["where.calender", z.object({ where: filter.nullable() }), { where: { calender: "work" } }],
    ["any.0.calender", z.object({ any: z.array(filter) }), { any: [{ calender: "work" }] }],
  ])("stops the write: %s", async (path, parameters, args) => {
    expect(await run(parameters, args)).toEqual({
      ran: [],
      told: `Error: Invalid arguments for delete_events: it does not take ${path}.`,
    });
  });

  it("is not one that a transform renames", async () => {
    const renaming = filter.transform(({ calendar }) => ({ name: calendar }));
    expect((await run(renaming, { calendar: "work" })).ran).toEqual([{ name: "work" }]);
  });
});

it("refuses a call with an argument outside its arguments", async () => {
  const { ask, ran } = chatOn(
    engineFor('<tool_call>{"name":"delete_events","arguments":{},"calendar":"work"}</tool_call>', "OK."),
  );
  await ask("Delete the events of my work calendar");
  expect(ran).toEqual([]);
});

it("keeps today's date in the prompt after a late system message with a year", async () => {
  const model = scriptedModel(["Hello.", "OK."]);
  const engine = createEngine(model, { checks: true });
  const first = [{ role: "user", content: "Hello" }];
  const later = [
    { role: "assistant", content: "Hello." },
    ...first,
    { role: "system", content: "2048 left" },
  ];
  for (const messages of [first, [...first, ...later]]) await engine.generate(messages, { tools: specs });
  expect(model.requests[1].messages[0]).toEqual(model.requests[0].messages[0]);
});
