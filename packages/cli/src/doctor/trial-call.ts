import type { Progress } from "@gerbil/core";
import { defaultModel, standInModel, starterModel } from "@gerbil/core/internal";
import { LlamaEngine, listModels } from "@gerbil/node";
import { parseSource } from "@gerbil/node/internal";
import type { ModelFlags } from "../engine/load-engine.ts";
import type { Finding } from "./finding.ts";

const timeoutMs = 180_000;
const tools = [
  {
    name: "get_weather",
    description: "Get the current weather in a city",
    parameters: [{ name: "city", type: "string" }],
  },
];

/** Has the model that `gerbil run` would use make one call. It downloads nothing. */
export async function trialCall({ model: flag, device, threads }: ModelFlags): Promise<Finding[]> {
  const named = flag ?? (process.env.GERBIL_MODEL?.trim() || undefined);
  const cached = (await listModels()).filter((each) => each.cached).map(({ id }) => id);
  const model =
    named ??
    [defaultModel.id, standInModel.id, starterModel.id].find((id) => cached.includes(id)) ??
    defaultModel.id;
  const { id, kind } = parseSource(model);
  if (kind === "hub" && !cached.some((each) => each.toLowerCase() === id.toLowerCase())) {
    const advice = `Run \`gerbil models pull ${id}\`${named ? "" : ` or \`gerbil models pull ${standInModel.id}\``}, and then this command again.`;
    return [
      {
        check: "Model",
        status: "problem",
        text: `${id} has not been downloaded, so no call was tried`,
        advice,
      },
    ];
  }
  const findings: Finding[] = [];
  const onProgress = (progress: Progress): void => {
    if (progress.type === "notice")
      findings.push({ check: "Model", status: "warning", text: progress.message });
  };
  const [signal, start] = [AbortSignal.timeout(timeoutMs), performance.now()];
  const secondsSince = (time: number): string => `${((performance.now() - time) / 1000).toFixed(1)} s`;
  const engine = await LlamaEngine.create({ model, device, threads, signal, onProgress });
  try {
    const { format, contextSize } = engine.info;
    const text = `${id}, ${format} format, ${contextSize} tokens, loaded in ${secondsSince(start)}`;
    findings.push(
      !named && id !== defaultModel.id
        ? {
            check: "Model",
            status: "warning",
            text,
            advice: `It stands in for the default, ${defaultModel.id}, which \`gerbil models pull\` gets.`,
          }
        : { check: "Model", status: "ok", text },
    );
    const asked = performance.now();
    const {
      toolCalls: [call],
    } = await engine.generate("What's the weather in Paris?", { tools, maxTokens: 80, signal });
    const took = `in ${secondsSince(asked)} on ${engine.info.device}`;
    findings.push(
      call
        ? { check: "Call", status: "ok", text: `${call.name} ${JSON.stringify(call.args)} ${took}` }
        : {
            check: "Call",
            status: "warning",
            text: `It answered ${took}, and called no tool`,
            advice: "Try another model, or compare formats with `gerbil run --format`.",
          },
    );
    return findings;
  } finally {
    await engine.dispose();
  }
}
