import { ChatGerbil, GerbilEmbeddings, retryInvalidCalls } from "gerbil/langchain";
import { LlamaEngine } from "gerbil/node";
import { AIMessage, createAgent, tool } from "langchain";
import { z } from "zod";

const engine = await LlamaEngine.create();
const model = new ChatGerbil({ engine });

const weather = tool(({ city }) => ({ city, temperature: 21, sky: "sunny" }), {
  name: "get_weather",
  description: "Get the current weather in a city",
  schema: z.object({ city: z.string() }),
});

const agent = createAgent({ model, tools: [weather], middleware: [retryInvalidCalls()] });
const { messages } = await agent.invoke({ messages: "What is the weather in Paris?" });
for (const { text, tool_calls = [], usage_metadata: usage } of messages.filter((each) =>
  AIMessage.isInstance(each),
)) {
  for (const { name, args } of tool_calls) console.log(`${name}(${JSON.stringify(args)})`);
  if (text) console.log(text);
  console.log(
    `${usage?.input_token_details?.cache_read} of ${usage?.input_tokens} prompt tokens were cached`,
  );
}

const rater = model.withStructuredOutput(z.object({ mood: z.enum(["happy", "sad"]) }));
console.log(JSON.stringify(await rater.invoke("What is the mood of this text? I love sunny days!")));

const vector = await new GerbilEmbeddings({ engine }).embedQuery("sunny");
console.log(`${vector.length} dimensions`);

await engine.dispose();
