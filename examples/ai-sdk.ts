import { cosineSimilarity, embedMany, generateText, Output, stepCountIs, streamText, tool } from "ai";
import { gerbil, gerbilEmbedding } from "gerbil/ai-sdk";
import { LlamaEngine } from "gerbil/node";
import { z } from "zod";

const engine = await LlamaEngine.create();
const model = gerbil(engine);

const get_weather = tool({
  description: "Get the current weather in a city",
  inputSchema: z.object({ city: z.string() }),
  execute: ({ city }) => ({ city, temperature: 21, sky: "sunny" }),
});

const result = streamText({
  model,
  tools: { get_weather },
  stopWhen: stepCountIs(5),
  prompt: "What is the weather in Paris?",
});
for await (const part of result.fullStream) {
  if (part.type === "tool-call") console.log(`${part.toolName}(${JSON.stringify(part.input)})`);
  if (part.type === "text-delta") process.stdout.write(part.text);
}
const { inputTokens, inputTokenDetails } = await result.totalUsage;
console.log(`\n${inputTokenDetails.cacheReadTokens} of ${inputTokens} prompt tokens were cached`);

const { output } = await generateText({
  model,
  output: Output.object({ schema: z.object({ mood: z.enum(["happy", "sad"]) }) }),
  prompt: "What is the mood of this text? I love sunny days!",
});
console.log(JSON.stringify(output));

const { embeddings } = await embedMany({ model: gerbilEmbedding(engine), values: ["sunny", "bright"] });
const [sunny = [], bright = []] = embeddings;
console.log(`Similarity: ${cosineSimilarity(sunny, bright).toFixed(2)}`);

await engine.dispose();
