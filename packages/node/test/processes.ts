import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect, onTestFinished, vi } from "vitest";

const patience = { timeout: 30_000 };

/** Starts Node, with stdin left open. It is killed if it outlives the test. */
export function startNode(args, options = {}) {
  const child = spawn(process.execPath, args, options);
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  // It may end without reading its input.
  child.stdin.on("error", () => {});
  return {
    child,
    ended: once(child, "close").then(([status, signal]) => ({ status, signal, ...output })),
    /** Waits until either stream has shown the pattern, and returns the match. */
    printed: (pattern) =>
      vi.waitFor(() => {
        expect(output.stdout + output.stderr).toMatch(pattern);
        return pattern.exec(output.stdout + output.stderr);
      }, patience),
  };
}

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // In a container there may be nothing to collect an orphan that has ended.
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

export function expectGone(pid) {
  expect(pid).toBeGreaterThan(0);
  return expect.poll(() => isRunning(pid), patience).toBe(false);
}
