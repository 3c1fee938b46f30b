import type { AgentTool } from "@gerbil/core";
import type { SandboxLimits } from "./limits.ts";
import type { Launch } from "./protocol.ts";
import { sandboxTool } from "./sandbox-tool.ts";

function launcher(script: URL): Launch {
  return (_language, job, onReport) => {
    const worker = new Worker(String(script), { type: "module" });
    worker.addEventListener("message", ({ data }) => onReport(data));
    worker.addEventListener("error", ({ message = "its script could not be loaded" }) =>
      onReport({ type: "ended", error: `The interpreter failed: ${message}` }),
    );
    worker.postMessage(job);
    return () => worker.terminate();
  };
}

/** `run_bash`: a simulated shell with files in memory, on just-bash. */
export function bash(limits: SandboxLimits = {}): AgentTool {
  return sandboxTool("bash", limits, launcher(new URL("./bash-worker.js", import.meta.url)));
}

/** `run_javascript`: JavaScript on QuickJS. */
export function javascript(limits: SandboxLimits = {}): AgentTool {
  return sandboxTool("javascript", limits, launcher(new URL("./javascript-worker.js", import.meta.url)));
}
