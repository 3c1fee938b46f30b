// One job for each official SDK, through its own tool loop: a streamed run with two calls, and a structured answer.
import Anthropic from "@anthropic-ai/sdk";
import { betaZodTool } from "@anthropic-ai/sdk/helpers/beta/zod";
import { zodOutputFormat } from "@anthropic-ai/sdk/helpers/zod";
import { Agent, OpenAIProvider, Runner, tool } from "@openai/agents";
import OpenAI from "openai";
import { zodFunction, zodResponseFormat } from "openai/helpers/zod";
import { z } from "zod";

const model = "local";
const question = { role: "user", content: "What is the weather in Oslo and in Rome?" };
const warmer = { role: "user", content: "Which city is warmer?" };
const place = z.object({ city: z.string() });
const weather = { name: "get_weather", description: "Get the current weather in a city" };

/** What a job has seen: the cities that the tool was called for, and the streamed text. */
function record() {
  const seen = { cities: [], streamed: "" };
  const lookUp = ({ city }) => {
    seen.cities.push(city);
    return `It is ${city === "Rome" ? 24 : 3} degrees in ${city}.`;
  };
  const hear = (text) => {
    seen.streamed += text;
  };
  return { seen, lookUp, hear };
}

export async function openaiJob(settings) {
  const [{ completions }, { seen, lookUp, hear }] = [new OpenAI(settings).chat, record()];
  const tools = [zodFunction({ ...weather, parameters: place, function: lookUp })];
  const runner = completions
    .runTools({ model, messages: [question], tools, stream: true })
    .on("content", hear);
  await runner.done();
  const { choices } = await completions.parse({
    model,
    messages: [...runner.messages, warmer],
    response_format: zodResponseFormat(place, "place"),
  });
  return { ...seen, answer: choices[0].message.parsed };
}

export async function anthropicJob(settings) {
  const client = new Anthropic({ ...settings, baseURL: new URL(settings.baseURL).origin });
  const { seen, lookUp, hear } = record();
  const tools = [betaZodTool({ ...weather, inputSchema: place, run: lookUp })];
  const runner = client.beta.messages.toolRunner({
    model,
    max_tokens: 200,
    messages: [question],
    tools,
    stream: true,
  });
  for await (const stream of runner) await stream.on("text", hear).finalMessage();
  const { parsed_output } = await client.messages.parse({
    model,
    max_tokens: 200,
    messages: [...runner.params.messages, warmer],
    output_config: { format: zodOutputFormat(place) },
  });
  return { ...seen, answer: parsed_output };
}

/** It begins with a handoff. */
export async function agentsJob(settings, { useResponses = true } = {}) {
  const modelProvider = new OpenAIProvider({ openAIClient: new OpenAI(settings), useResponses });
  const [runner, { seen, lookUp, hear }] = [
    new Runner({ modelProvider, model, tracingDisabled: true }),
    record(),
  ];
  // Left free, a small model makes the weather up. The SDK lifts this after an agent's first call.
  const modelSettings = { toolChoice: "required" };
  const forecaster = new Agent({
    name: "Forecaster",
    handoffDescription: "It answers questions about the weather.",
    instructions: "You report the weather.",
    modelSettings,
    tools: [tool({ ...weather, parameters: place, execute: lookUp })],
  });
  const desk = new Agent({
    name: "Desk",
    instructions: "Hand each question to the right agent.",
    modelSettings,
    handoffs: [forecaster],
  });
  const run = await runner.run(desk, [question], { stream: true });
  for await (const text of run.toTextStream()) hear(text);
  await run.completed;
  const { finalOutput } = await runner.run(new Agent({ name: "Judge", outputType: place }), [
    ...run.history,
    warmer,
  ]);
  return { ...seen, lastAgent: run.lastAgent.name, answer: finalOutput };
}
