import { Kernel } from "@gerbil/core";
import { createAgent, tool } from "langchain";
import { expect, it, vi } from "vitest";
import { z } from "zod";
import { call, resultsOf, scripted } from "../../test/scripts.ts";
import { ChatGerbil, fromLangChainTools, toLangChainTools } from "./index.ts";

it("exports tools that pass the Gate under an agent's identity", async () => {
  const execute = vi.fn(() => ({ ok: true }));
  const kernel = new Kernel()
    .registerTool({
      name: "a.b",
      description: "",
      parameters: [],
      permission: "restricted",
      rateLimit: 1,
      execute,
    })
    .registerTool({ name: "wipe", description: "", parameters: [], needsApproval: true, execute })
    .register({ name: "a", tools: ["a.b", "wipe"] });
  const model = new ChatGerbil({ engine: scripted(call("a_b"), call("a_b"), call("wipe"), "Done").engine });
  const { messages } = await createAgent({ model, tools: toLangChainTools(kernel, { agent: "a" }) }).invoke({
    messages: "Go",
  });
  expect(messages.filter(({ type }) => type === "tool")).toMatchObject([
    { status: "success", content: '{"ok":true}' },
    { status: "error", content: expect.stringContaining("limited") },
    { status: "error", content: expect.stringContaining("denied") },
  ]);
  await expect(toLangChainTools(kernel)[0].invoke({})).rejects.toMatchObject({ code: "denied" });
  expect(execute).toHaveBeenCalledOnce();
  expect(await toLangChainTools(kernel, { approve: () => true })[0].invoke({})).toBe('{"ok":true}');
});

it("imports tools with their validation, transforms, streaming and artifacts", async () => {
  const none = z.object({});
  const n = z
    .number()
    .refine((value) => value > 0, "too low")
    .transform((value) => value * 2);
  async function* stream() {
    yield "working";
    return "done";
  }
  const list = [
    tool(({ n, plus }) => n + plus, { name: "twice", schema: z.object({ n, plus: z.number().default(1) }) }),
    tool((text) => text.toUpperCase(), { name: "shout" }),
    tool(stream, { name: "stream", schema: none }),
    tool(() => ["short", { long: 1 }], {
      name: "both",
      schema: none,
      responseFormat: "content_and_artifact",
    }),
    tool(() => "gone", { name: "wipe", schema: { type: "object" } }),
  ];
  const calls = [
    ["twice", { n: 2 }],
    ["twice", { n: 0 }],
    ["shout", { input: "a" }],
    ["stream"],
    ["both"],
    ["wipe"],
  ];
  const results = await resultsOf(
    fromLangChainTools(list, { needsApproval: ["wipe"] }),
    calls.map((each) => call(...each)),
  );
  expect(results).toEqual([
    "5",
    expect.stringContaining("too low"),
    "A",
    "done",
    "short",
    expect.stringContaining("denied"),
  ]);
  expect(() => fromLangChainTools(list, { needsApproval: ["wype"] })).toThrow(/"wype"/);
  expect(() => fromLangChainTools([{ name: "a" }])).toThrow(/list of tools/);
});

it("passes on the abort signal", async () => {
  const aborter = new AbortController();
  const run = vi.fn(() => aborter.abort());
  const tools = fromLangChainTools([tool(run, { name: "go", schema: z.object({}) })]);
  await expect(resultsOf(tools, [call("go")], { signal: aborter.signal })).rejects.toThrow(/abort/);
  expect(run.mock.calls[0][1].signal.aborted).toBe(true);
});

it("runs no call whose argument a LangChain tool's Zod schema would remove", async () => {
  const run = vi.fn(() => "ok");
  const wipe = tool(run, { name: "wipe", schema: z.object({ calendar: z.string().optional() }) });
  const misspelt = call("wipe", { calender: "work" });
  expect((await resultsOf(fromLangChainTools([wipe]), [misspelt]))[0]).toContain("calender");
  const model = new ChatGerbil({ engine: scripted(misspelt).engine }).bindTools([wipe]);
  expect(await model.invoke("Go")).toMatchObject({ tool_calls: [], invalid_tool_calls: [{ name: "wipe" }] });
  expect(run).not.toHaveBeenCalled();
});
