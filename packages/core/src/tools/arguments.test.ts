import { afterEach, describe, expect, it, vi } from "vitest";
import { z } from "zod";
import * as mini from "zod/mini";
import { z as z3 } from "zod3";
import { Agent, createEngine, Kernel } from "../index.ts";
import { scriptedModel } from "../testing/index.ts";

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const toolOf = (parameters, more) => ({
  name: "t",
  description: "d",
  parameters,
  execute: vi.fn(() => "ok"),
  ...more,
});
const taking = (value) => ({ type: "object", properties: { value }, required: ["value"] });

/** What the tool gets when the model writes this value, or else what the model is told. */
async function outcome(parameters, written) {
  const tool = toolOf(parameters);
  const model = scriptedModel([
    `<tool_call>{"name":"t","arguments":{"value":${written}}}</tool_call>`,
    "Done.",
  ]);
  await createEngine(model).generateWithTools("Go", { tools: [tool] });
  return tool.execute.mock.calls[0]?.[0].value ?? model.requests[1].messages.at(-1).content;
}

describe("a number", () => {
  const refusal = expect.stringContaining("too many digits");

  it.each([
    ["integer", "9007199254740993", refusal],
    ["integer", '"9007199254740993"', refusal],
    ["number", "12345678901234567.89", refusal],
    ["number", "1e-999", refusal],
    [["string", "number"], "-9007199254740993", "-9007199254740993"],
    ["string", "9007199254740993", "9007199254740993"],
    ["integer", "9007199254740991", 2 ** 53 - 1],
    ["number", "6.022e23", 6.022e23],
    ["number", "0.10000000000000001", 0.1],
    ["number", "19.900", 19.9],
  ])("of type %s, written %s, arrives exactly or is refused", async (type, written, expected) => {
    expect(await outcome(taking({ type }), written)).toEqual(expected);
  });

  it("is refused if another program may have rounded it", async () => {
    const kernel = new Kernel().registerTool(toolOf(taking({})));
    expect(await kernel.callTool("t", JSON.parse('{"value":[1388204417265930241]}'))).toMatchObject({
      content: refusal,
    });
  });
});

describe.each([
  ["Zod 4", z],
  ["Zod 3", z3],
  ["Zod Mini", mini],
])("%s", (_, zod) => {
  const withDefault = (schema, value) =>
    zod === mini ? mini._default(schema, value) : schema.default(value);

  it.each([
    [zod.date(), '"2027-02-11T08:30:00Z"', new Date("2027-02-11T08:30:00Z")],
    [zod.union([zod.boolean(), zod.array(zod.date())]), '["2027-02-11"]', [new Date("2027-02-11")]],
    [zod.date(), '"soon"', expect.stringContaining("Invalid arguments")],
    [zod.set(zod.date()), '["2027-02-11"]', new Set([new Date("2027-02-11")])],
    [zod.instanceof(URL), '"https://example.com/"', new URL("https://example.com/")],
    [zod.bigint(), "9007199254740993", 9007199254740993n],
    [zod.set(zod.number()), "[1]", new Set([1])],
    [zod.map(zod.string(), zod.number()), '{"a":1}', new Map([["a", 1]])],
  ])("makes value %#, which JSON has no form for", async (value, written, expected) => {
    expect(await outcome(zod.object({ value }), written)).toEqual(expected);
  });

  it("refuses a tool that requires what no model can write", () => {
    expect(() => new Kernel().registerTool(toolOf(zod.object({ value: zod.symbol() })))).toThrow(
      '"value" takes a symbol',
    );
    expect(
      new Kernel().registerTool(toolOf(zod.object({ value: zod.optional(zod.symbol()) }))).tools(),
    ).toHaveLength(1);
  });

  it("works a generated default out for each call, and shows only fixed ones", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    let [count, owner] = [0, "ann"];
    const tool = toolOf(
      zod.object({
        serial: zod.optional(withDefault(zod.number(), () => ++count)),
        at: withDefault(zod.string(), () => new Date().toISOString()),
        owner: withDefault(zod.string(), () => owner),
        unit: withDefault(zod.string(), "kg"),
      }),
    );
    const kernel = new Kernel().registerTool(tool);
    const shown = Object.values(kernel.tools()[0].parameters.properties).map((each) => each.default);
    expect(shown).toEqual([undefined, undefined, "ann", "kg"]);
    owner = "bob";
    vi.advanceTimersByTime(1000);
    await kernel.callTool("t", {});
    expect(tool.execute.mock.calls[0][0]).toMatchObject({
      at: new Date().toISOString(),
      owner: "bob",
      unit: "kg",
    });
  });
});

it("reads a Zod object behind a transform and a generated default", async () => {
  const parameters = z3
    .object({ value: z3.number() })
    .transform((args) => args)
    .default(() => ({ value: 1 }));
  expect(await outcome(parameters, "2")).toBe(2);
});

it.each([
  [taking({ type: "string", enum: [] }), '"value" has no value to choose from'],
  [taking({ type: "integer", minimum: 1.2, maximum: 1.8 }), "no number lies"],
  [taking({ type: "number", exclusiveMinimum: 5, maximum: 5 }), "no number lies"],
  [taking({ type: "array", minItems: 1, items: { enum: [] } }), 'an item of "value"'],
  [taking({ type: "integer", minimum: 5, maximum: 1 }), 'the minimum of "value" is above its maximum'],
  [{ type: "object", properties: {}, required: ["id"], additionalProperties: false }, '"id" is required'],
])("refuses %j, which no call can fit", (parameters, message) => {
  expect(() => new Kernel().registerTool(toolOf(parameters))).toThrow(message);
});

describe("a key that looks like a guard", () => {
  const warnings = (declare) => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    declare();
    return warn.mock.calls.flat();
  };

  it.each(["needs_approval", "NeedsApproval", "needs-approval"])("guards as %s", async (key) => {
    const kernel = new Kernel();
    expect(warnings(() => kernel.registerTool(toolOf([], { [key]: true })))).toEqual([]);
    expect((await kernel.callTool("t", {})).failure).toBe("denied");
  });

  it.each([
    [{ needsAproval: true }, "needsApproval"],
    [{ requireConfirmation: () => true }, "needsApproval"],
    [{ needs_approval: "yes" }, "needsApproval"],
    [{ needs_approval: true, needsApproval: false }, "needsApproval"],
    [{ permissions: "admin" }, "permission"],
    [{ policy: { needsApproval: true } }, "needsApproval"],
    [{ autoApprove: false }, "needsApproval"],
    [{ adminOnly: true }, "permission"],
    [{ maxCallsPerMinute: 3 }, "rateLimit"],
    [{ timeout: 5 }, "timeoutMs"],
    [{ sideEffect: "write" }, "sideEffects"],
    [{ requiresAproval: true }, "needsApproval"],
    [{ permission: "public", adminOnly: true }, "permission"],
  ])("is refused as %j", async (keys, guard) => {
    const [tool, words] = [toolOf([], keys), `write ${guard}.`];
    expect(() => new Kernel().registerTool(tool)).toThrow(words);
    expect(() => new Kernel().register({ name: "a", tools: [tool] })).toThrow(words);
    await expect(
      createEngine(scriptedModel([])).generateWithTools("Hi", { tools: [tool] }),
    ).rejects.toMatchObject({
      code: "invalid_tool",
    });
  });

  it.each([
    [{ allowedTools: ["t"] }, "write tools."],
    [{ needsApproval: true }, "write needsApproval on its tools."],
  ])("is refused on an agent as %j", (keys, words) => {
    expect(() => new Agent({ name: "a", ...keys })).toThrow(words);
  });

  it("is not seen in other keys", () => {
    const keys = {
      tags: ["a"],
      title: "T",
      requiresApproval: false,
      approvedBy: "QA",
      confirmationMessage: "Sent.",
    };
    expect(warnings(() => new Kernel().registerTool(toolOf([], keys)))).toEqual([]);
  });
});

it("loads a tool whose examples are prompts alone, or the application's own data", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  for (const examples of [["Do it"], [{ input: {}, output: "x" }]])
    expect(new Kernel().registerTool(toolOf([], { examples })).tools()).toHaveLength(1);
  expect(warn.mock.calls).toEqual([[expect.stringContaining("are not used")]]);
});
