import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { createEngine, Kernel } from "../../dist/index.js";
import { scriptedModel } from "../../dist/testing.js";
import { support } from "../../examples/support-agent/agent.ts";
import { folderWith } from "../../packages/node/test/folders.ts";
import { startNode } from "../../packages/node/test/processes.ts";

it("leaves a refund waiting, and makes it when another process approves", async () => {
  const example = fileURLToPath(new URL("../../examples/support-agent/main.ts", import.meta.url));
  const env = { ...process.env, GERBIL_MODEL: "starter", SUPPORT_DB: join(folderWith(), "support.db") };
  const command = (...args) => startNode([example, ...args], { env }).ended;

  const [id] = /run_\w+/.exec((await command("ask", "Refund order 1001")).stdout);
  expect((await command("waiting")).stdout).toBe(
    `${id} "Refund order 1001" Run refund_order {"order":1001}?\n`,
  );
  expect(await command("approve", id)).toMatchObject({ status: 0, stdout: expect.stringContaining("$39") });
  expect((await command("waiting")).stdout).toBe("Nothing is waiting.\n");
});

it("pays for an order once, and not when the refund is denied", async () => {
  const call = '<tool_call>{"name": "refund_order", "arguments": {"order": 1001}}</tool_call>';
  const engine = createEngine(scriptedModel([call, "No.", call, "Done.", call, "Not again."]));
  const kernel = new Kernel({ engine }).register(support);
  const results = [];
  for (const answer of [false, true, true]) {
    const { id } = await kernel.run("support", "Refund order 1001");
    results.push((await kernel.resume(id, { answer })).steps[1]);
  }
  expect(results).toMatchObject([
    { isError: true, result: expect.stringContaining("not approved") },
    { result: "Refunded $39 for the kettle." },
    { isError: true, result: expect.stringContaining("already refunded") },
  ]);
});
