import { isRecord } from "@gerbil/core/internal";
import type { Client, Tool } from "@modelcontextprotocol/client";
import { longestTimerMs } from "./options.ts";

const maxPages = 100;
const maxTools = 2000;

/** The SDK's own schema would refuse a whole page for one malformed tool. */
const anyPage = {
  "~standard": {
    version: 1,
    vendor: "gerbil",
    validate: (value: unknown) => ({ value: value }),
  },
} as const;

/** Every page of a server's tools, unchecked. */
export async function listTools(client: Client, signal: AbortSignal): Promise<Tool[]> {
  const all: Tool[] = [];
  if (!client.getServerCapabilities()?.tools) return all;
  let params: { cursor: string } | undefined;
  for (let page = 0; page < maxPages; page++) {
    const result = await client.request({ method: "tools/list", params }, anyPage, {
      signal,
      timeout: longestTimerMs,
    });
    const { tools, nextCursor } = isRecord(result) ? result : {};
    if (!Array.isArray(tools)) throw new Error("its answer has no list of tools.");
    if (all.length + tools.length > maxTools) break;
    all.push(...tools.map((tool) => (isRecord(tool) ? tool : {}) as Tool));
    if (typeof nextCursor !== "string" || !nextCursor) return all;
    params = { cursor: nextCursor };
  }
  throw new Error(`its list passes the limit of ${maxPages} pages or ${maxTools} tools.`);
}
