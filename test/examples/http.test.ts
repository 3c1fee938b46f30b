import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { startNode } from "../../packages/node/test/processes.ts";

const env = { ...process.env, GERBIL_MODEL: "starter", PORT: "0" };
const start = (name, ...args) =>
  startNode([fileURLToPath(new URL(`../../examples/${name}.ts`, import.meta.url)), ...args], { env });

it.each(["hono", "express"])("%s.ts serves the agent of remote.ts", async (name) => {
  const [url] = await start(name).printed(/http:\S+\/ai\/v1/);
  const { status, stdout, stderr } = await start("remote", url).ended;
  expect(status, stderr).toBe(0);
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { kind: "tool_call", tool: "get_weather", args: { city: "Paris" } },
    { kind: "tool_result" },
    { kind: "answer", text: expect.stringContaining("18") },
  ]);
});
