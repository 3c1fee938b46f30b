import { Kernel } from "@gerbil/core";
import { expect, it } from "vitest";
import { registerBuiltins } from "../../dist/index.js";

const kernel = new Kernel();
registerBuiltins(kernel);
const ask = async (query) => (await kernel.callTool("gerbil_docs", { query })).content;

it.each([
  ["quickstart", "README.md: Quickstart"],
  ["quick start", "README.md: Quickstart"],
  ["What is Gerbil?", "README.md: Gerbil"],
  ["How do I stream with Gerbil?", "docs/engine.md: Streaming"],
  ["generate", "docs/engine.md: Generating"],
  ["stream", "docs/engine.md: Streaming"],
  ["SpeedEvent", "docs/api/core.md: SpeedEvent"],
  ["json", "docs/engine.md: JSON"],
  ["thinking", "docs/engine.md: Thinking"],
  ["embed", "docs/models.md: Embeddings"],
  ["models", "docs/models.md"],
  ["load", "docs/models.md: Loading"],
  ["ai-sdk", "docs/ai-sdk.md"],
  ["next", "docs/http.md: Next.js"],
  ["express", "docs/http.md: Express"],
  ["react", "docs/react.md"],
  ["hono", "docs/http.md: Hono"],
  ["langchain", "docs/langchain.md"],
  ["mcp", "docs/mcp.md"],
  ["skills", "docs/skills.md"],
  ["define-skill", "docs/skills.md: Defining"],
  ["defineSkill", "docs/skills.md: Defining"],
  ["cli", "docs/cli.md"],
  ["tools", "docs/tools.md"],
  ["What runs again when I resume after a crash?", "docs/runs.md"],
  ["How do I use LangChian?", "docs/langchain.md"],
])("finds %s in %s", async (query, place) => {
  const passage = await ask(query);
  expect(passage.slice(0, place.length)).toBe(place);
  expect(passage.length).toBeLessThan(1200);
});

it("gives the path of an example that a passage links to", async () => {
  expect(await ask("hono")).toMatch(/examples\/\S*hono\.ts/);
});

it.each(["", "xyzzy", "((("])("lists the topics for %j", async (query) => {
  expect(await ask(query)).toMatch(/nothing on that.*react/);
});
