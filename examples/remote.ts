// An agent on an OpenAI-compatible server. Start one, such as `gerbil serve` or `llama-server`, and run
// `node examples/remote.ts http://127.0.0.1:8080/v1 [model]`.
import { defineTool } from "gerbil";
import { RemoteEngine } from "gerbil/remote";
import { z } from "zod";

const [baseURL = "http://127.0.0.1:8080/v1", model] = process.argv.slice(2);
const engine = await RemoteEngine.create({ baseURL, model, apiKey: process.env.GERBIL_API_KEY });

const weather = defineTool({
  name: "get_weather",
  description: "Get the current weather in a city",
  parameters: z.object({ city: z.string() }),
  execute: ({ city }) => ({ city, celsius: 18, sky: "cloudy" }),
});

const { steps } = await engine.generateWithTools("What is the weather in Paris?", { tools: [weather] });
for (const step of steps) console.log(JSON.stringify(step));
await engine.dispose();
