import { fork } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { AgentTool } from "@gerbil/core";
import type { SandboxLimits } from "./limits.ts";
import { type Launch, outOfMemory, type Report } from "./protocol.ts";
import { sandboxTool } from "./sandbox-tool.ts";

/** A thread would not do: native code in one cannot be stopped, and a large allocation there can end its whole process. */
const launch: Launch = (language, job, onReport) => {
  const script = fileURLToPath(import.meta.url.replace(/[^/]*$/, "supervisor.js"));
  // Electron runs a script as Node only with this variable.
  const child = fork(script, [], {
    env: { ELECTRON_RUN_AS_NODE: "1" },
    execArgv: [],
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  child.on("message", (report) => onReport(report as Report));
  child.on("error", ({ message }) =>
    onReport({ type: "ended", error: `The sandbox could not start: ${message}` }),
  );
  child.on("close", (code, signal) =>
    onReport({
      type: "ended",
      error:
        signal === "SIGABRT"
          ? outOfMemory(job.limits)
          : `The interpreter crashed (${signal ?? `exit code ${code}`}).`,
    }),
  );
  child.send({ language, job });
  return () => void child.kill("SIGKILL");
};

/**
 * Creates the `run_python` tool, which runs a subset of Python in a Monty sandbox without files or a network.
 * It works only in Node.
 */
export function python(limits: SandboxLimits = {}): AgentTool {
  return sandboxTool("python", limits, launch);
}

/**
 * Creates the `run_bash` tool, which runs commands in a sandbox: a simulated shell (just-bash) whose files
 * are in memory.
 */
export function bash(limits: SandboxLimits = {}): AgentTool {
  return sandboxTool("bash", limits, launch);
}

/**
 * Creates the `run_javascript` tool, which runs JavaScript in a QuickJS sandbox without files or a network.
 */
export function javascript(limits: SandboxLimits = {}): AgentTool {
  return sandboxTool("javascript", limits, launch);
}
