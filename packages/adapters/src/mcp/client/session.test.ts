import { expect, it, onTestFinished, vi } from "vitest";
import { connectMcp } from "../index.ts";

const tool = (name, properties = {}) => ({ name, inputSchema: { type: "object", properties } });

/** Connects to a server with sessions, whose tools answer with their arguments. `list` gives a page, or nothing for an error. */
async function connected({ list = (_cursor) => ({ tools: [tool("echo")] }), status = 404, ...options } = {}) {
  const server = { live: new Set(), opened: 0, calls: 0, isDown: false };
  vi.stubGlobal("fetch", async (_, init) => {
    if (init.method !== "POST") return new Response(null, { status: 405 });
    const { id, method, params } = JSON.parse(init.body);
    const send = (body, more) => Response.json({ jsonrpc: "2.0", id, ...body }, more);
    if (method === "initialize") {
      if (server.isDown) return new Response(null, { status: 503 });
      const session = `s${++server.opened}`;
      server.live.add(session);
      const result = {
        protocolVersion: "2025-06-18",
        capabilities: { tools: {} },
        serverInfo: { name: "mock", version: "1" },
      };
      return send({ result }, { headers: { "mcp-session-id": session } });
    }
    const session = new Headers(init.headers).get("mcp-session-id");
    if (!server.live.has(session))
      return send(
        { error: { code: -32000, message: "No valid session ID" } },
        { status: session ? status : 400 },
      );
    if (id === undefined) return new Response(null, { status: 202 });
    if (method === "tools/call") server.calls++;
    const result =
      method === "tools/list"
        ? list(params?.cursor)
        : { content: [{ type: "text", text: JSON.stringify(params.arguments) }] };
    return send(result ? { result } : { error: { code: -32602, message: "Invalid cursor" } });
  });
  const { tools, close } = await connectMcp({ url: "http://localhost:1/mcp", ...options });
  onTestFinished(() => close().finally(() => vi.unstubAllGlobals()));
  return { server, tools, close, call: (args = {}) => tools[0].execute(args) };
}

it.each([404, 400])("starts one new session after a %i, and runs each waiting call once", async (status) => {
  const { server, call } = await connected({ status });
  server.live.clear();
  expect(await Promise.all([1, 2, 3].map((n) => call({ n })))).toEqual(['{"n":1}', '{"n":2}', '{"n":3}']);
  expect(server).toMatchObject({ opened: 2, calls: 3 });
});

it("tries again on the next call if no session could be started, and starts none after closing", async () => {
  const { server, call, close } = await connected();
  server.live.clear();
  server.isDown = true;
  await expect(call()).rejects.toThrow("HTTP 503");
  server.isDown = false;
  expect(await call()).toBe("{}");
  await close();
  server.live.clear();
  await expect(call()).rejects.toThrow("the connection was closed");
  expect(server.opened).toBe(2);
});

const page = (name, nextCursor) => ({ tools: name ? [tool(name)] : [], nextCursor });
it.each([
  ["goes on", (cursor) => (cursor === "" ? page("b") : page("a", "")), "ab"],
  ["starts again", (cursor) => (cursor ? page("b", "") : page("a", "2")), "ab"],
  ["repeats its page", () => page("a", ""), "a"],
  ["sends empty pages", (cursor) => page(cursor === undefined && "a", ""), "a"],
  ["refuses it", (cursor) => cursor === undefined && page("a", ""), "a"],
])("follows an empty cursor to a server that %s", async (_, list, names) => {
  expect((await connected({ list })).tools.map(({ name }) => name).join("")).toBe(names);
});

it("sends pinned text as the type that its argument has", async () => {
  const properties = {
    id: { type: "integer" },
    all: { type: "boolean" },
    ids: { type: "array", items: { type: "number" } },
    code: { type: "string" },
  };
  const { call } = await connected({
    list: () => ({ tools: [tool("echo", properties)] }),
    tools: { echo: { pinned: { id: "42", all: "false", ids: ["1.5"], code: "007" } } },
  });
  expect(JSON.parse(await call())).toEqual({ id: 42, all: false, ids: [1.5], code: "007" });
});
