// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the file has variables of its own
import { expect, it, onTestFinished } from "vitest";
import { folderWith } from "../../../../node/test/folders.ts";
import { everything } from "../../../test/mcp-servers.ts";
import { loadMcpServers } from "../index.ts";

async function load(content, env = {}) {
  const servers = await loadMcpServers(folderWith({ ".gerbil/mcp.json": content }), { env });
  await servers.close();
  return servers;
}

it("reads a file from Windows, fills in variables, and reports a clash and a broken entry", async () => {
  const entry = JSON.stringify({
    command: "${NODE}",
    args: [`\${UNSET:-${everything.args[0]}}`],
    cwd: "${workspaceFolder}",
    Include: ["echo"],
  });
  const lines = [
    '\uFEFF{ "mcpServers": { // comment',
    `"one": ${entry},`,
    "",
    `\u00a0\u00a0"two": ${entry},`,
    '"off": { "disabled": true, "command": "${UNSET}" },',
    '"keyless": { "command": "x",',
    '  "env": { "KEY": "${UNSET}" } },',
    "} }",
  ];
  const { tools, errors } = await load(lines.join("\r\n"), { NODE: process.execPath });
  expect(tools).toMatchObject([{ name: "echo", server: "one", line: 2, needsApproval: true }]);
  expect(errors.map(({ clash }) => clash)).toEqual(["echo", undefined]);
  expect(errors.map(({ message }) => message)).toEqual([
    '.gerbil/mcp.json:4: two: The server one has a tool named "echo" too. Give one of them a prefix.',
    expect.stringContaining(".gerbil/mcp.json:7: keyless: The variable UNSET is not set."),
  ]);
});

const server = (body) => `{ "mcpServers": {\n"a": {\n${body}\n} } }`;
it.each([
  [server('"command": "x"\n"args": []'), ":4: This is not JSON: expected a comma"],
  [
    server('"command": "C:\\bin\\x"'),
    ":3: This is not JSON: expected a string on one line, with each backslash",
  ],
  [server('"command": "x",\n"command": "y"'), ':4: Line 3 already sets "command"'],
  [server('"comand": "x"'), ':3: a: Unknown key "comand"'],
  [server('"command": "x", "needsApproval": "no"'), ":3: a: needsApproval must be true, false or"],
  [server('"type": "sse"'), ":3: a: The older SSE transport"],
  [server(""), ":2: a: An MCP server needs either"],
  [Buffer.from(`\uFEFF${server('"command": "./none"')}`, "utf16le"), ":2: a: The MCP server (./none) cannot"],
  ['{ "a": {} }', ':1: Write the servers as { "mcpServers"'],
  ["[".repeat(90_000), ":1: It nests too deeply"],
  [server("“command”: “x”"), ":3: This is not JSON: expected a key or a value, with text in straight"],
  ['{ "mcpServers": {\n"a": {}', ":2: This is not JSON: expected }"],
  [server('"command": "x", "env": { "KEY": "${input:key}" }'), ":3: a: ${input:key} cannot be filled in"],
  ['{ "servers": {},\n"mcpServers": {} }', ":2: Line 1 already lists servers"],
  [" ".repeat(100_001), ":1: It must be a file of at most"],
])("names the line of a mistake (%#)", async (content, message) => {
  expect((await load(content)).errors).toMatchObject([{ message: expect.stringContaining(message) }]);
});

it("finds nothing wrong with an empty or a missing file", async () => {
  for (const loaded of [
    await load("\n"),
    await load("{}"),
    await load("// none"),
    await loadMcpServers(folderWith()),
  ])
    expect(loaded).toMatchObject({ tools: [], errors: [] });
});

it("reads a tool's override in any spelling, and gives the line of a wrong one", async () => {
  const tools = { echo: { Side_Effects: "None", pinned: { message: "${WORD}" } } };
  const good = await load(
    JSON.stringify({ mcpServers: { a: { ...everything, include: ["echo"], tools } } }),
    { WORD: "hi" },
  );
  expect(good.tools).toMatchObject([{ sideEffects: "none", parameters: { properties: {}, required: [] } }]);
  const bad = await load(server('"command": "x", "tools": {\n"echo": { "example": [] } }'));
  expect(bad.errors[0].message).toContain(':4: a: tools.echo has "example"');
});

it("fills in variables at any depth of a pinned value", async () => {
  const tools = {
    "get-sum": { pinned: { a: "${COUNT}", b: 0.5 } },
    echo: { pinned: { message: ["${UNSET}"] } },
  };
  const entry = (name) => ({ ...everything, include: [name], tools: { [name]: tools[name] } });
  const file = JSON.stringify({ mcpServers: { a: entry("get-sum"), b: entry("echo") } });
  const loaded = await loadMcpServers(folderWith({ ".gerbil/mcp.json": file }), { env: { COUNT: "42" } });
  onTestFinished(loaded.close);
  expect(await loaded.tools[0].execute({})).toContain("42.5");
  expect(loaded.errors[0].message).toContain("The variable UNSET is not set");
});

it("loads the entries of other editors, and keeps to their choice of tools", { tags: "slow" }, async () => {
  const { command, args } = everything;
  const servers = {
    a: {
      type: "local",
      command: [command, ...args],
      environment: {},
      enabled: true,
      tools: ["echo"],
      gallery: true,
    },
    b: {
      transport: "stdio",
      command,
      args,
      version: "1.0.0",
      includeTools: ["get-sum", "get-env"],
      disabledTools: ["get-env"],
    },
    c: { serverUrl: "http://localhost:1/mcp", enabled: false },
  };
  const { tools, errors } = await load(JSON.stringify({ mcp: { servers, inputs: [] } }));
  expect([tools.map(({ name }) => name), errors]).toEqual([["echo", "get-sum"], []]);
});

it("gives a server the variables of its envFile", { tags: "slow" }, async () => {
  const entry = {
    ...everything,
    envFile: "${workspaceFolder}/.env",
    env: { B: "own", C: null },
    include: ["get-env"],
  };
  const dir = folderWith({
    ".env": "\uFEFFA=1\r\nB=2\r\n",
    ".gerbil/mcp.json": JSON.stringify({ servers: { a: entry } }),
  });
  const { tools, close } = await loadMcpServers(dir);
  expect(JSON.parse(await tools[0].execute({}).finally(close))).toMatchObject({ A: "1", B: "own" });
});
