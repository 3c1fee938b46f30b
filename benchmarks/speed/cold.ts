import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import type { Settings } from "./contestant.ts";
import type { Round } from "./round.ts";
import { player } from "./seat.ts";
import { type Exchange, isRight, type Task } from "./tasks.ts";
import { tools } from "./tools.ts";

export const cli = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

/** Times a Node program from its start to its end. */
export async function timed(
  args: readonly string[],
  env?: object,
): Promise<{ ms: number; firstCallMs?: number; output: string }> {
  const start = performance.now();
  const child = spawn(process.execPath, args, {
    stdio: ["ignore", "pipe", "pipe"],
    env: { ...process.env, ...env },
  });
  let [firstCallMs, errors]: [number | undefined, string] = [undefined, ""];
  child.stderr.setEncoding("utf8").on("data", (chunk: string) => {
    errors += chunk;
    if (chunk.includes("→")) firstCallMs ??= performance.now() - start;
  });
  const [output, [status]] = await Promise.all([text(child.stdout), once(child, "exit")]);
  if (status !== 0) throw new Error(`${args[0]} has failed: ${errors}`);
  return { ms: performance.now() - start, firstCallMs, output };
}

/** A project with a TypeScript file for each of the task's tools. */
export function writeProject({ scratch }: Settings, task: Task): void {
  const folder = join(scratch, ".gerbil", "tools");
  mkdirSync(folder, { recursive: true });
  const source = JSON.stringify(fileURLToPath(new URL("tools.ts", import.meta.url)));
  for (const [index, { name }] of tools.slice(0, task.tools).entries())
    writeFileSync(
      join(folder, `${name}.tool.ts`),
      `import { tools } from ${source};\nexport default tools[${index}];\n`,
    );
}

/** One round in a new process: for Gerbil its own command, and for the others a script that has Node's compile cache. */
export async function playCold(
  name: string,
  way: string,
  settings: Settings,
  task: Task,
  round: number,
): Promise<Round> {
  if (name !== "gerbil") {
    const order = JSON.stringify({ name, settings, once: { task: task.name, way, round } });
    const { output, ...times } = await timed([player, order], {
      NODE_COMPILE_CACHE: join(settings.scratch, "compiled"),
    });
    return { ...JSON.parse(output), ...times };
  }
  const exchange = task.conversations(round)[0]?.[0] as Exchange;
  const { prompt } = exchange;
  const { output, ...times } = await timed([
    cli,
    "run",
    prompt,
    "--json",
    "-m",
    settings.model,
    "-d",
    settings.scratch,
    "--device",
    settings.device,
  ]);
  const { steps, text }: { steps: { kind: string; tool: string; args: never }[]; text: string } =
    JSON.parse(output);
  const calls = steps
    .filter(({ kind }) => kind === "tool_call")
    .map(({ tool, args }) => ({ name: tool, args }));
  return {
    ...times,
    asked: 1,
    right: Number(isRight(exchange, calls)),
    transcript: [{ prompt, calls, text }],
  };
}
