import type { AgentTool } from "@gerbil/core";
import { checkLimits, type SandboxLimits } from "./limits.ts";
import type { Job, Language, Launch } from "./protocol.ts";

const maxCodeCharacters = 100_000;
/** An error's message is cut for the model, so only the end of the output goes with it. */
const outputBesideError = 500;

const descriptions = {
  python: ["code", "Run Python code and get what it prints. It has no files, network, classes or packages."],
  bash: [
    "commands",
    "Run bash commands and get their output. Files are in memory for one call, and there is no network.",
  ],
  javascript: ["code", "Run JavaScript code and get what it logs. It has no files, network or timers."],
} as const;

export function sandboxTool(language: Language, given: SandboxLimits, launch: Launch): AgentTool {
  const limits = checkLimits(given);
  const [argument, description] = descriptions[language];
  return {
    name: `run_${language}`,
    description,
    parameters: [{ name: argument, type: "string", description: `The ${argument} to run` }],
    sideEffects: "none",
    // It keeps its own time, from the moment that the code starts.
    timeoutMs: 0,
    async execute(args: Record<string, string>, ctx) {
      const code = args[argument] ?? "";
      if (code.length > maxCodeCharacters)
        throw new Error(`The code is longer than the limit of ${maxCodeCharacters} characters.`);
      const { output, error } = await supervise(language, { code, limits }, launch, ctx?.signal);
      if (error === undefined) return output.trimEnd() || "(no output)";
      throw new Error(
        output.trim()
          ? `${error}\nOutput before that:\n${output.trimEnd().slice(-outputBesideError)}`
          : error,
      );
    },
  };
}

async function supervise(
  language: Language,
  job: Job,
  launch: Launch,
  signal: AbortSignal | undefined,
): Promise<{ output: string; error?: string }> {
  signal?.throwIfAborted();
  const { maxDurationMs } = job.limits;
  let output = "";
  let timer: ReturnType<typeof setTimeout> | undefined;
  let [end, onAbort] = [(): void => {}, (): void => {}];
  try {
    const error = await new Promise<string | undefined>((resolve, reject) => {
      onAbort = () => reject(signal?.reason);
      signal?.addEventListener("abort", onAbort);
      end = launch(language, job, (report) => {
        if (report.type === "output") output += report.text;
        else if (report.type === "ended") resolve(report.error);
        // A report may still arrive after an abort, and its timer would keep the process alive.
        else if (maxDurationMs && !signal?.aborted)
          timer = setTimeout(
            resolve,
            maxDurationMs,
            `The code ran out of time (the limit is ${maxDurationMs} ms).`,
          );
      });
    });
    return { output, error };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", onAbort);
    end();
  }
}
