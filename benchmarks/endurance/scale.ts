import { type AgentTool, createEngine, type Engine, type Message } from "../../packages/core/dist/index.js";
import { LocalModel, type Runtime } from "../../packages/core/dist/internal.js";
import { Backend } from "../../packages/node/src/llama/backend.ts";
import { tinyModel } from "../../packages/node/test/tiny-model.ts";
import { heading, median, row, shown } from "../speed/figures.ts";

const rounds = 5;
const usual = { tools: 5, messages: 10, "result characters": 1000 };
const factors = [1, 10, 100];

const cpuMs = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1000;

/** A chat's answer to one message, with one call. */
async function exchange(engine: Engine, size: typeof usual): Promise<void> {
  let called = false;
  const tools = Array.from(
    { length: size.tools },
    (_, index): AgentTool => ({
      name: `read_gauge_${index}`,
      description: `Read gauge ${index}`,
      parameters: {
        type: "object",
        properties: { unit: { enum: ["mm", "in"] } },
        additionalProperties: false,
      },
      execute() {
        called = true;
        return "Some rain.".repeat(size["result characters"] / 10);
      },
    }),
  );
  const history = Array.from(
    { length: size.messages },
    (_, index): Message => ({
      role: index % 2 ? "assistant" : "user",
      content: `Note ${index} is about rain.`,
    }),
  );
  // The budget is reckoned at several characters a token, and this model has a token for each.
  const settings = {
    toolBudget: 400,
    toolChoice: "required",
    maxSteps: 2,
    maxTokens: 96,
    temperature: 0,
  } as const;
  await engine
    .chat({ tools, history, ...settings })
    .ask("Read gauge 1")
    .completed();
  if (!called) throw new Error("No tool was called.");
}

/** Gives the CPU time so far that was not spent in evaluating the network. */
function ownClock({ sequences }: Runtime): () => number {
  let evaluating = 0;
  for (const sequence of sequences) {
    for (const method of ["feed", "step", "verify", "score"] as const) {
      const evaluate = sequence[method].bind(sequence) as (...args: unknown[]) => Promise<never>;
      sequence[method] = (...args: unknown[]) => {
        const start = cpuMs();
        return evaluate(...args).finally(() => {
          evaluating += cpuMs() - start;
        });
      };
    }
  }
  return () => cpuMs() - evaluating;
}

/** What ten and a hundred times the usual input cost. The model runs in this process, so that one clock covers all. */
export async function compareScales(): Promise<void> {
  const backend = await Backend.start("cpu");
  const { runtime, template } = await backend.load({ path: await tinyModel(), threads: 1 });
  const clock = ownClock(runtime);
  console.log(
    heading("Format", "Usual", "Own CPU ms", "At 10 times", "At 100 times", "With the network, at 10 times"),
  );
  for (const format of ["hermes", "json"]) {
    const model = new LocalModel({ runtime, template, format, model: "tiny", device: "cpu" });
    const engine = createEngine(Object.assign(model, { dispose: async () => {} }));
    for (const [name, amount] of Object.entries(usual)) {
      const costs: { own: number; whole: number }[] = [];
      for (const factor of factors) {
        const times: typeof costs = [];
        // The first round fills the caches.
        for (let round = 0; round <= rounds; round++) {
          const [own, whole] = [clock(), cpuMs()];
          await exchange(engine, { ...usual, [name]: amount * factor });
          if (round > 0) times.push({ own: clock() - own, whole: cpuMs() - whole });
        }
        costs.push({
          own: median(times.map(({ own }) => own)) ?? 0,
          whole: median(times.map(({ whole }) => whole)) ?? 0,
        });
      }
      const ratio = (index: number, kind: "own" | "whole"): string =>
        `${shown((costs[index]?.[kind] ?? 0) / (costs[0]?.[kind] ?? 0), 1)}×`;
      console.log(
        row(
          format,
          `${amount} ${name}`,
          shown(costs[0]?.own),
          ratio(1, "own"),
          ratio(2, "own"),
          ratio(1, "whole"),
        ),
      );
    }
  }
  await backend.dispose();
}
