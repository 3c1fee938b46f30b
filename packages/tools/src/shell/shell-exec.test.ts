import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { folderWith } from "../../../node/test/folders.ts";
import { expectGone, startNode } from "../../../node/test/processes.ts";
import { useTool } from "../../test/use-tool.ts";
import { shellExec } from "../index.ts";

const pidsIn = (root, count) =>
  vi.waitFor(() => {
    const pids = readFileSync(join(root, "pids"), "utf8").trim().split("\n").map(Number);
    expect(pids.filter(Boolean)).toHaveLength(count);
    return pids;
  }, 30_000);

describe.skipIf(process.platform === "win32")("shell_exec", () => {
  it("gives both streams and the exit code, from a folder inside the root", async () => {
    const tool = shellExec({ root: folderWith({ "sub/a": "é" }) });
    expect(await useTool(tool, { command: "cat a -; echo no >&2; exit 3", cwd: "sub" })).toEqual({
      stdout: "é",
      stderr: "no\n",
      exitCode: 3,
    });
    await expect(useTool(tool, { command: "true", cwd: ".." })).rejects.toThrow(/outside/);
  });

  it("passes on only harmless variables and those that it is given, and caps output", async () => {
    vi.stubEnv("SOME_SECRET", "s");
    onTestFinished(() => vi.unstubAllEnvs());
    const tool = shellExec({ root: folderWith(), env: { GIVEN: "g" }, maxOutputBytes: 4 });
    const { stdout } = await useTool(tool, {
      command: 'printf "[$SOME_SECRET$GIVEN]"; yes | head -c 300001',
    });
    expect(stdout).toBe("[g]y\n[truncated: 300000 more bytes]");
  });

  it("ends the whole tree when it is stopped, a child in a session of its own too", async () => {
    const leaving = `require("fs").appendFileSync("pids", require("child_process").spawn("sleep", ["60"], { detached: true }).pid + "\\n")`;
    const root = folderWith({ "escape.cjs": leaving });
    const stopper = new AbortController();
    const command = `sleep 60 & echo $! >> pids; "${process.execPath}" escape.cjs`;
    const running = shellExec({ root }).execute({ command }, { signal: stopper.signal });
    const pids = await pidsIn(root, 2);
    stopper.abort();
    await expect(running).rejects.toThrow(/abort/);
    for (const pid of pids) await expectGone(pid);
  });

  it("reports a timeout as an unknown outcome, and does not wait for background jobs", async () => {
    const root = folderWith();
    await expect(useTool(shellExec({ root, timeoutMs: 50 }), { command: "sleep 60" })).rejects.toMatchObject({
      code: "outcome_unknown",
    });
    await expectGone(Number((await useTool(shellExec({ root }), { command: "sleep 60 & echo $!" })).stdout));
  });

  it("leaves no command behind a program that is killed", async () => {
    const root = folderWith();
    const script = `const { shellExec } = await import(${JSON.stringify(new URL("../index.ts", import.meta.url))});
      await shellExec().execute({ command: "sleep 60 & echo $! > pids; wait" });`;
    const { child } = startNode(["--input-type=module", "-e", script], { cwd: root });
    const [pid] = await pidsIn(root, 1);
    child.kill("SIGKILL");
    await expectGone(pid);
  });
});
