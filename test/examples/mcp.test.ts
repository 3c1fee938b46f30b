import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { startNode } from "../../packages/node/test/processes.ts";

it("answers from the tool of an MCP server, once the call is approved", async () => {
  const example = fileURLToPath(new URL("../../examples/mcp.ts", import.meta.url));
  const { ended } = startNode([example], { env: { ...process.env, GERBIL_MODEL: "starter" } });
  expect(await ended).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Approving count_stock {"product":"umbrellas?"}\n.*417/),
  });
});
