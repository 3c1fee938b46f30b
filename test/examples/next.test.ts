import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { expectGone, startNode } from "../../packages/node/test/processes.ts";

const examples = fileURLToPath(new URL("../../examples", import.meta.url));
const env = { ...process.env, GERBIL_MODEL: "starter", NEXT_TELEMETRY_DISABLED: "1", NODE_ENV: undefined };
let app;

// A copy, since the test edits the route. It lies beside the example, to find the same packages.
beforeAll(() => {
  app = mkdtempSync(join(examples, ".next-"));
  writeFileSync(join(app, ".gitignore"), "*");
  cpSync(join(examples, "next/app"), join(app, "app"), { recursive: true });
});
afterAll(() => rmSync(app, { recursive: true, force: true, maxRetries: 5 }));

const next = (...args) =>
  startNode([join(examples, "node_modules/next/dist/bin/next"), ...args], { cwd: app, env, detached: true });

async function serve(command) {
  const { child, printed } = next(command, "-H", "127.0.0.1", "-p", "0");
  // `next dev` serves from a process of its own, so the whole group is ended.
  onTestFinished(() => {
    process.kill(-child.pid, "SIGKILL");
    return expectGone(child.pid);
  });
  const [origin] = await printed(/http:\/\/127\.0\.0\.1:\d+/);
  await printed(/Ready/);
  const body = JSON.stringify({ messages: [{ role: "user", content: "What is the capital of France?" }] });
  const ask = async () => (await fetch(`${origin}/api/v1/chat/completions`, { method: "POST", body })).json();
  return { group: child.pid, ask };
}

/** The inference processes in a process group. */
function modelsIn(group) {
  return readdirSync("/proc").filter((pid) => {
    try {
      const [, , itsGroup] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1).split(" ");
      return Number(itsGroup) === group && readFileSync(`/proc/${pid}/cmdline`, "utf8").includes("/child.js");
    } catch {
      return false;
    }
  });
}

it("answers from a built route", async () => {
  const { status, stdout, stderr } = await next("build").ended;
  expect(status, stdout + stderr).toBe(0);
  const { ask } = await serve("start");
  expect(await ask()).toMatchObject({
    choices: [{ message: { content: expect.stringContaining("Paris") } }],
  });
});

it.runIf(process.platform === "linux")("loads no second model after a hot reload", async () => {
  const { group, ask } = await serve("dev");
  expect(await ask()).toMatchObject({ choices: [{ finish_reason: "stop" }] });
  const models = modelsIn(group);
  expect(models).toHaveLength(1);

  const route = join(app, "app/api/v1/[...path]/route.js");
  writeFileSync(
    route,
    readFileSync(route, "utf8").replace("{ engine,", "{ engine, defaults: { maxTokens: 1 },"),
  );
  await expect
    .poll(ask, { timeout: 60_000, interval: 300 })
    .toMatchObject({ usage: { completion_tokens: 1 } });
  expect(modelsIn(group)).toEqual(models);
});
