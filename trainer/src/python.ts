import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const folder = join(import.meta.dirname, "..");

/** Runs a program on this terminal, and throws if it fails. */
export async function run(program: string, args: readonly string[]): Promise<void> {
  const [code, signal] = await once(spawn(program, args, { stdio: "inherit" }), "close");
  if (code !== 0) throw new Error(`${program} ${args[0]} ended with ${signal ?? `status ${code}`}.`);
}

/** The Python that `GERBIL_PYTHON` names, or else that of a virtual environment which is set up on first use. */
async function python(): Promise<string> {
  if (process.env.GERBIL_PYTHON) return process.env.GERBIL_PYTHON;
  const [environment, requirements] = [join(folder, ".venv"), join(folder, "requirements.txt")];
  const windows = process.platform === "win32";
  const program = join(environment, windows ? "Scripts/python.exe" : "bin/python");
  const [stamp, wanted] = [join(environment, "installed.txt"), readFileSync(requirements, "utf8")];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return program;
  console.error(`Installing PyTorch and transformers in ${environment}…`);
  await run(windows ? "python" : "python3", ["-m", "venv", environment]).catch((cause: unknown) => {
    throw new Error(
      "Training needs Python 3.11 or later, with venv. Install it, or name one in GERBIL_PYTHON.",
      { cause },
    );
  });
  await run(program, ["-m", "pip", "install", "--quiet", "--requirement", requirements]);
  writeFileSync(stamp, wanted);
  return program;
}

/** Runs a script of the python folder, which takes its settings as JSON. */
export async function runPython(script: string, settings: object): Promise<void> {
  await run(await python(), [join(folder, "python", script), JSON.stringify(settings)]);
}
