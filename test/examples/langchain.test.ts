import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { startNode } from "../../packages/node/test/processes.ts";

it("calls a tool under createAgent with a cached prefix, then writes JSON and embeds", async () => {
  const example = fileURLToPath(new URL("../../examples/langchain.ts", import.meta.url));
  const { ended } = startNode([example], { env: { ...process.env, GERBIL_MODEL: "starter" } });
  expect(await ended).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(
      /^get_weather\({"city":"Paris"}\)\n.*21.*\n[1-9]\d+ of \d+ prompt tokens were cached\n{"mood":"\w+"}\n384 dimensions\n$/s,
    ),
  });
});
