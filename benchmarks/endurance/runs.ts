import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { GerbilError } from "../../packages/core/dist/index.js";
import { stateOf, untilAborted } from "../../packages/core/dist/internal.js";
import { LlamaEngine, type LlamaOptions } from "../../packages/node/dist/index.js";
import type { ProcessModel } from "../../packages/node/src/process/process-model.ts";
import { folderWith } from "../../packages/node/test/folders.ts";
import { tinyModel } from "../../packages/node/test/tiny-model.ts";
import { heading, row, shown } from "../speed/figures.ts";
import { Children } from "./children.ts";
import { type Memory, memoryInUse } from "./memory.ts";
import { type Plan, plans, roughRun, systemText } from "./rough-run.ts";

/** More than an engine has sequences, so that some wait. */
const atOnce = 3;
const settleMs = 300_000;
/** In megabytes. Code is still being compiled, and the allocator keeps pages. */
const allowedGrowth: Memory = { heap: 4, resident: 48 };

/** Drafts need a model that can rewind, and checkpoints one that cannot. */
const tinyModels = [
  ["llama", "hermes"],
  ["qwen35", "qwen-xml"],
  ["llama", "json"],
  ["lfm2", "json"],
] as const;

export async function enduranceRuns(count: number, seed: number, model?: string): Promise<void> {
  const children = new Children();
  const columns = ["Runs", "Answered", "Aborted", "Crashed", "Kills", "Tool calls", "Drafted tokens"];
  console.log(heading("Model", ...columns, "Parent heap, MB", "Child heap, MB", "Child resident, MB"));
  if (model) return endure(model, { model, contextSize: 1024 }, await plans(count, seed), children);
  for (const [index, [architecture, format]] of tinyModels.entries()) {
    const options = {
      model: await tinyModel({ architecture }),
      format,
      threads: 1,
      contextSize: 2048,
      cacheDir: folderWith(),
      // Room for a few of the states, so that files are dropped too.
      prefixCacheMb: 4,
    };
    const share = await plans(Math.ceil(count / tinyModels.length), seed + index);
    await endure(`tiny ${architecture}, ${format}`, options, share, children);
  }
}

/** Processes are killed in the first half of the runs. The last one then has to serve the rest without growing. */
async function endure(name: string, options: LlamaOptions, all: Plan[], children: Children): Promise<void> {
  const engine = await LlamaEngine.create(options);
  const startedBefore = children.started;
  const count = { answered: 0, aborted: 0, crashed: 0, kills: 0, calls: 0 };
  const play = async (share: Plan[], kill?: () => void): Promise<void> => {
    const queue = share.values();
    const lane = async (): Promise<void> => {
      for (const plan of queue) {
        const run = roughRun(plan, { engine, kill, onTool: () => count.calls++ });
        try {
          await untilAborted(run, AbortSignal.timeout(settleMs));
          count.answered++;
        } catch (cause) {
          if (cause === "planned") count.aborted++;
          else if (kill && GerbilError.is(cause, "runtime_crashed")) count.crashed++;
          else
            throw new Error(`${name}: this run failed or never settled: ${JSON.stringify(plan)}`, { cause });
        }
      }
    };
    await Promise.all(Array.from({ length: atOnce }, lane));
  };
  const ask = () =>
    engine.generate("Is it raining?", { system: systemText(0), maxTokens: 4, temperature: 0 });
  const memory = async () => ({
    parent: await memoryInUse(),
    child: await children.memoryOf(engine.info.pid),
  });
  const part = (from: number, to: number): Plan[] => all.slice(from * all.length, to * all.length);

  const { text } = await ask();
  await play(part(0, 0.5), () => {
    count.kills += Number(children.kill());
  });
  await children.killedAreGone();
  await play(part(0.5, 0.7));
  const before = await memory();
  await play(part(0.7, 1));
  const after = await memory();
  const { drafted } = await (stateOf(engine).bareModel as ProcessModel).work();
  const change = (side: "parent" | "child", kind: keyof Memory): string =>
    `${shown(before[side][kind], 1)} → ${shown(after[side][kind], 1)}`;
  const memories = [change("parent", "heap"), change("child", "heap"), change("child", "resident")];
  console.log(row(name, ...[all.length, ...Object.values(count), drafted].map(String), ...memories));

  assert.equal((await ask()).text, text, "The caches changed an answer.");
  assert.ok(children.started - startedBefore <= count.kills, "A process ended that was not killed.");
  assert.ok(count.calls > 0, "No tool was called.");
  for (const side of ["parent", "child"] as const)
    for (const kind of ["heap", "resident"] as const)
      assert.ok(
        after[side][kind] - before[side][kind] < allowedGrowth[kind],
        `The ${side}'s ${kind} memory grew.`,
      );
  if (options.format === "hermes") assert.ok(drafted > 0, "Nothing was drafted.");

  // Each new process can have cached tokens only from the disk. The first may have to put them there.
  const askAnew = () => {
    children.kill();
    return children.killedAreGone().then(ask);
  };
  await askAnew();
  const restored = await askAnew();
  assert.ok(restored.usage.cachedTokens > 0, "No state came from the disk.");
  assert.equal(restored.text, text, "A state from the disk changed an answer.");

  await engine.dispose();
  assert.equal(children.running.size, 0, "A process is left.");
  if (options.cacheDir) checkRoom(join(options.cacheDir, "prefixes"), options.prefixCacheMb as number);
}

function checkRoom(folder: string, megabytes: number): void {
  const bytes = readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
  assert.ok(bytes <= megabytes * 1e6, `The states on disk take ${bytes} bytes.`);
}
