import { type Reply, startLlamaServer } from "../peers/start-llama-server.ts";
import { type Contestant, contextSize, maxTokens, type Settings } from "./contestant.ts";
import { plainLoop, runCalls } from "./plain-loop.ts";
import type { Call } from "./tasks.ts";

const maxSteps = 5;

/** llama-server over HTTP, with a slot for each conversation. Its prompt cache is on by default. */
export async function llamaServer(settings: Settings, flags: readonly string[] = []): Promise<Contestant> {
  const { path, threads, device, conversations } = settings;
  const server = await startLlamaServer(settings.llamaServer as string, [
    ...["-m", path, "-t", threads, "-np", conversations, "-c", contextSize * conversations, "--no-warmup"],
    ...(device === "cpu" ? ["-ngl", 0] : []),
    ...flags,
  ]);
  const work = { read: 0, picked: 0, drafted: 0 };
  async function ask(body: object): Promise<Reply> {
    const { message, timings } = await server.ask({
      ...body,
      chat_template_kwargs: { enable_thinking: false },
    });
    // The prompt's last token gives the first pick, as in the other contestants' counts.
    work.read += timings.prompt_n - 1;
    work.picked += timings.predicted_n;
    work.drafted += timings.draft_n ?? 0;
    return message;
  }
  return {
    ways: {
      "own calls"(tools) {
        const messages: object[] = [];
        const specs = tools.map(({ name, description, parameters }) => ({
          type: "function",
          function: { name, description, parameters },
        }));
        return async ({ prompt }) => {
          const made: Call[] = [];
          messages.push({ role: "user", content: prompt });
          for (let step = 1; ; step++) {
            const reply = await ask({
              messages,
              tools: specs,
              parallel_tool_calls: true,
              max_tokens: maxTokens.turn,
            });
            messages.push(reply);
            const written = reply.tool_calls ?? [];
            if (written.length === 0 || step === maxSteps) return { calls: made, text: reply.content ?? "" };
            const calls = written.map(({ function: call }) => ({
              name: call.name,
              args: JSON.parse(call.arguments),
            }));
            made.push(...calls);
            for (const [index, result] of (await runCalls(tools, calls)).entries())
              messages.push({
                role: "tool",
                tool_call_id: written[index]?.id,
                content: JSON.stringify(result),
              });
          }
        };
      },
      "plain loop": (tools) =>
        plainLoop(tools, async (messages, most, schema) => {
          const format = schema && { type: "json_schema", json_schema: { schema } };
          return (await ask({ messages, max_tokens: most, response_format: format })).content ?? "";
        }),
    },
    write: async (content, tokens) =>
      void (await ask({ messages: [{ role: "user", content }], max_tokens: tokens })),
    work: async () => ({ ...work }),
    pids: [server.pid],
    close: server.close,
  };
}
