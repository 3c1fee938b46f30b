import { expect, it } from "vitest";
import { folderWith } from "../../node/test/folders.ts";
import { scripted } from "../test/scripts.ts";
import { fromAISDKTools } from "./ai-sdk/index.ts";
import { createHandler } from "./http/index.ts";
import { fromLangChainTools } from "./langchain/index.ts";
import { connectMcp, loadMcpServers } from "./mcp/index.ts";

const misspelt = { requiresApproval: true };

it.each([
  ["an AI SDK tool", () => fromAISDKTools({ pay: { execute() {}, ...misspelt } }), "needsApproval"],
  ["LangChain's tools", () => fromLangChainTools([], misspelt), "needsApproval"],
  ["an MCP server", () => connectMcp({ command: "unused", blockedTools: ["pay"] }), "exclude"],
  ["a handler", () => createHandler({ engine: scripted().engine, token: "secret" }), "apiKey"],
])("refuses a misspelt guard on %s", async (_, load, guard) => {
  await expect(async () => load()).rejects.toThrow(`write ${guard}.`);
});

it.each([misspelt, { tools: { pay: misspelt } }])("starts no server with %j in mcp.json", async (more) => {
  const file = JSON.stringify({ mcpServers: { a: { command: "unused", needsApproval: false, ...more } } });
  expect(await loadMcpServers(folderWith({ ".gerbil/mcp.json": file }))).toMatchObject({
    tools: [],
    errors: [{ message: expect.stringContaining('"requiresApproval"') }],
  });
});
