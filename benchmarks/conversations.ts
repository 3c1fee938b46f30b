import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { type App, type ChatTool, type Exchange, parseApp } from "../trainer/src/chats.ts";

/** An application with its chats as lists of messages, which is how the ToolTalk file has them. */
interface ListedApp {
  name: string;
  system: string;
  tools: ChatTool[];
  chats: {
    messages: { role: string; content?: string; calls?: Exchange["steps"][0]["calls"]; error?: boolean }[];
  }[];
}

function exchangesOf(messages: ListedApp["chats"][0]["messages"]): Exchange[] {
  const exchanges: Exchange[] = [];
  for (const { role, content = "", calls, error } of messages) {
    const last = exchanges.at(-1);
    if (role === "user")
      exchanges.push({ wordings: [content], misses: [], choices: [], steps: [], answer: "" });
    else if (role === "tool") last?.steps.at(-1)?.results.push(error ? `Error: ${content}` : content);
    else if (calls) last?.steps.push({ calls, results: [] });
    else if (last) last.answer = content;
  }
  return exchanges;
}

/** The applications of a folder or a file: a `.txt` file is one in the trainer's format, and a `.json` file lists several. */
export function appsIn(path: string): App[] {
  if (statSync(path).isDirectory())
    return readdirSync(path).flatMap((name) =>
      /\.(?:txt|json)$/.test(name) ? appsIn(join(path, name)) : [],
    );
  const text = readFileSync(path, "utf8");
  if (!path.endsWith(".json")) return [parseApp(text, path)];
  return (JSON.parse(text) as ListedApp[]).map(({ name, system, tools, chats }) => ({
    name,
    tools,
    chats: chats.map(({ messages }) => ({ kind: "listed", system, exchanges: exchangesOf(messages) })),
  }));
}
