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
  let cursor: string | undefined;
  for (let page = 0; page < maxPages; page++) {
    // An empty cursor is a cursor, but some servers write one for none. Sent back, they refuse it or start again.
    const mayBeOver = cursor === "";
    const params = cursor === undefined ? undefined : { cursor };
    const result = await client
      .request({ method: "tools/list", params }, anyPage, { signal, timeout: longestTimerMs })
      .catch((error: unknown) => {
        if (mayBeOver && typeof Object(error).code === "number" && !signal.aborted) return { tools: [] };
        throw error;
      });
    const { tools, nextCursor } = isRecord(result) ? result : ({} as Record<string, unknown>);
    if (!Array.isArray(tools)) throw new Error("its answer has no list of tools.");
    const known = new Set(all.map(({ name }) => name));
    const isNothingNew = tools.every((tool) => known.has(tool?.name)) && (tools.length > 0 || !nextCursor);
    if (mayBeOver && isNothingNew) return all;
    if (all.length + tools.length > maxTools) break;
    all.push(...tools.map((tool) => (isRecord(tool) ? tool : {}) as Tool));
    if (typeof nextCursor !== "string") return all;
    cursor = nextCursor;
  }
  throw new Error(`its list passes the limit of ${maxPages} pages or ${maxTools} tools.`);
}
