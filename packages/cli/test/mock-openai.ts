import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/**
 * A server that streams one turn a request. A turn is a text, a list of pieces, or `{ tool, args }`.
 * A piece that is a promise holds the stream until it settles.
 */
export async function mockOpenAI(turns) {
  const requests = [];
  const server = createServer(async (request, response) => {
    if (request.url === "/v1/models") return response.end('{"data":[{"id":"mock"},{"id":"other"}]}');
    if (request.url !== "/v1/chat/completions") return response.writeHead(404).end();
    const turn = turns[requests.push(await json(request)) - 1];
    if (turn === undefined) return response.writeHead(400).end('{"error":{"message":"no more turns"}}');
    const send = (chunk) => response.write(`data: ${JSON.stringify(chunk)}\n\n`);
    const delta = (value, finish_reason = null) =>
      send({ choices: [{ index: 0, delta: value, finish_reason }] });
    response.writeHead(200, { "content-type": "text/event-stream" });
    if (turn.tool) {
      const call = { name: turn.tool, arguments: JSON.stringify(turn.args ?? {}) };
      delta({ tool_calls: [{ index: 0, id: `call_${requests.length}`, type: "function", function: call }] });
    } else for (const piece of [turn].flat()) delta({ content: await piece });
    delta({}, turn.tool ? "tool_calls" : "stop");
    send({ choices: [], usage: { prompt_tokens: 100, completion_tokens: 20 } });
    response.end("data: [DONE]\n\n");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return {
    requests,
    flags: ["--base-url", `http://127.0.0.1:${server.address().port}/v1`, "--model", "mock"],
  };
}
