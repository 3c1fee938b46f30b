import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout } from "node:timers/promises";
import type { Case } from "../../packages/cli/src/eval/case.ts";
import { type Contestant, type Settings, turnOf } from "./contestant.ts";

interface Reply {
  content?: string;
  tool_calls?: { function: { name: string; arguments: string } }[];
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** llama-server from the PATH: with its `tools` field, or `forced` to write a call by a JSON schema. */
export async function llamaServer(
  { path, threads, maxTokens }: Settings,
  forced: boolean,
): Promise<Contestant> {
  const port = await freePort();
  const flags = [
    "-m",
    path,
    "--jinja",
    "-c",
    "4096",
    "-np",
    "1",
    "-t",
    `${threads}`,
    "--host",
    "127.0.0.1",
    "--port",
    `${port}`,
  ];
  const server = spawn("llama-server", flags, { stdio: "ignore" });
  await once(server, "spawn");
  const url = `http://127.0.0.1:${port}`;
  while (!(await fetch(`${url}/health`).catch(() => undefined))?.ok) {
    if (server.exitCode !== null) throw new Error("llama-server ended before it was ready.");
    await setTimeout(200);
  }
  const ask = async (body: object): Promise<Reply> => {
    const request = {
      method: "POST",
      body: JSON.stringify({ temperature: 0, max_tokens: maxTokens, ...body }),
    };
    const response = await fetch(`${url}/v1/chat/completions`, request);
    if (!response.ok) throw new Error(await response.text());
    return ((await response.json()) as { choices: [{ message: Reply }] }).choices[0].message;
  };
  return {
    async takeTurn(each) {
      if (forced) {
        const { content = "" } = await ask(forcedRequest(each));
        return turnOf(
          each,
          "",
          [JSON.parse(content)].flat().map(({ name, arguments: args }) => ({ name, args })),
        );
      }
      const tools = each.tools.map(({ spec }) => ({ type: "function", function: spec }));
      const { content, tool_calls: calls = [] } = await ask({
        messages: each.prompt,
        tools,
        parallel_tool_calls: true,
      });
      return turnOf(
        each,
        content ?? "",
        calls.map(({ function: call }) => ({ name: call.name, args: call.arguments })),
      );
    },
    close: async () => void server.kill(),
  };
}

/** For its best showing, the schema demands exactly as many calls as the case expects, and at least one. */
function forcedRequest({ prompt, tools, calls }: Case): object {
  const call = {
    anyOf: tools.map(({ spec: { name, parameters } }) => ({
      type: "object",
      properties: { name: { const: name }, arguments: parameters },
      required: ["name", "arguments"],
    })),
  };
  const count = Array.isArray(calls) ? calls.length : 1;
  const schema = count > 1 ? { type: "array", items: call, minItems: count, maxItems: count } : call;
  const list = tools.map(({ spec }) => JSON.stringify(spec)).join("\n");
  const content = `You can call these tools:\n${list}\nReply with JSON: {"name": the tool's name, "arguments": its arguments}.`;
  return {
    messages: [{ role: "system", content }, ...prompt],
    response_format: { type: "json_schema", json_schema: { schema } },
  };
}
