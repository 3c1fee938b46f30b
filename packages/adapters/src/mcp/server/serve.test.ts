import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { createMcpHandler } from "../index.ts";

const tool = (name, execute, more = {}) => ({
  name,
  description: name,
  parameters: { type: "object" },
  execute,
  ...more,
});

describe.each(["legacy", "auto"])("to a client in %s mode", (mode) => {
  async function clientOf(tools, elicit) {
    const handler = createMcpHandler(tools);
    const client = new Client(
      { name: "test", version: "1" },
      { versionNegotiation: { mode }, capabilities: elicit ? { elicitation: {} } : {} },
    );
    if (elicit) client.setRequestHandler("elicitation/create", ({ params }) => elicit(params.message));
    const fetch = (url, init) => {
      const request = new Request(url, init);
      request.headers.set("host", "localhost");
      return handler(request);
    };
    await client.connect(new StreamableHTTPClientTransport(new URL("http://localhost/mcp"), { fetch }));
    onTestFinished(() => client.close().then(handler.close));
    expect(client.getProtocolEra()).toBe(mode === "auto" ? "modern" : "legacy");
    return client;
  }

  it("offers tools through the Gate", async () => {
    const client = await clientOf([
      tool("shop:count", () => ({ count: 3 }), { rateLimit: 1, sideEffects: "read" }),
      tool("wipe", () => "wiped", { permission: "admin" }),
    ]);
    expect((await client.listTools()).tools).toMatchObject([
      { name: "shop_count", annotations: { readOnlyHint: true } },
    ]);
    expect((await client.callTool({ name: "shop_count" })).structuredContent).toEqual({ count: 3 });
    expect((await client.callTool({ name: "shop_count" })).isError).toBe(true);
    await expect(client.callTool({ name: "wipe" })).rejects.toThrow('no tool named "wipe"');
  });

  it.each([
    ["accept", 1],
    ["decline", 0],
    ["cancel", 0],
    [undefined, 0],
  ])("on the answer %s, runs a call that needs approval %i times", async (action, times) => {
    const pay = vi.fn(() => "paid");
    const client = await clientOf(
      [tool("pay", pay, { needsApproval: true })],
      action && (() => ({ action, content: {} })),
    );
    expect((await client.callTool({ name: "pay" })).isError ?? false).toBe(times === 0);
    expect(pay).toHaveBeenCalledTimes(times);
  });

  it("asks a running tool's questions without starting it again", async () => {
    const order = vi.fn(async (_, ctx) => ctx.useTool("pay", { to: await ctx.askHuman("To whom?") }));
    const elicit = vi.fn(() => ({ action: "accept", content: { answer: "Ada" } }));
    const client = await clientOf(
      [tool("order", order), tool("pay", ({ to }) => `Paid ${to}`, { needsApproval: true })],
      elicit,
    );
    expect((await client.callTool({ name: "order" })).content).toEqual([{ type: "text", text: "Paid Ada" }]);
    expect(elicit.mock.calls).toEqual([["To whom?"], ['Run pay {"to":"Ada"}?']]);
    expect(order).toHaveBeenCalledOnce();
  });

  it("stops a tool when the client cancels", async () => {
    const abort = new AbortController();
    let signal: AbortSignal | undefined;
    const hang = (_, ctx) => {
      signal = ctx.signal;
      return new Promise(() => abort.abort());
    };
    const client = await clientOf([tool("hang", hang)]);
    await expect(client.callTool({ name: "hang" }, { signal: abort.signal })).rejects.toThrow();
    await expect.poll(() => signal?.aborted).toBe(true);
  });
});

it.each([{ host: "other.example" }, { host: "localhost", origin: "https://other.example" }])(
  "refuses %j",
  async (headers) => {
    const response = await createMcpHandler([])(
      new Request("http://localhost/mcp", { method: "POST", headers }),
    );
    expect(response.status).toBe(403);
  },
);
