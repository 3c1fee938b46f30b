import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Call, Message } from "../packages/core/src/model/message.ts";
import type { ToolSpec } from "../packages/core/src/model/model.ts";

type Tool = ToolSpec & { sideEffects: "read" | "write" };

/** A message of a recorded chat. A user's `misses` look like it, but rightly lead to no call. */
interface Line {
  role: string;
  content?: string;
  misses?: string[];
  calls?: Call[];
  error?: boolean;
}

interface App {
  system: string;
  tools: Tool[];
  chats: { system?: string; messages: Line[] }[];
}

/** A conversation so far, and the calls that a model writes next. They are wrong after a near miss. */
export interface Point {
  tools: Tool[];
  messages: Message[];
  calls: Call[];
  nearMiss: boolean;
}

/** Reads an application whose lines each start with a tag. */
function parseApp(text: string): App {
  const app: App = { system: "", tools: [], chats: [] };
  for (const line of text.split("\n")) {
    const [, tag, rest = ""] = /^(\S*) ?(.*)$/s.exec(line.trim()) ?? [];
    const content = /^[[{]/.test(rest) ? rest : rest.replaceAll("\\n", "\n");
    const messages = app.chats.at(-1)?.messages ?? [];
    if (tag === "SYSTEM") (app.chats.at(-1) ?? app).system = content;
    else if (tag === "CHAT") app.chats.push({ messages: [] });
    else if (tag === "U") messages.push({ role: "user", content, misses: [] });
    else if (tag === "U!") messages.at(-1)?.misses?.push(content.split(" => ")[0] as string);
    else if (tag === "A") messages.push({ role: "assistant", content });
    else if (tag === "R" || tag === "E") messages.push({ role: "tool", content, error: tag === "E" });
    else if (tag === "TOOL") {
      const [, sideEffects, name, description, schema = ""] =
        /^(\S+) (\S+) \| (.*?) \| (.*)$/.exec(rest) ?? [];
      app.tools.push({ name, description, sideEffects, parameters: JSON.parse(schema) } as Tool);
    } else if (tag === "C") {
      const [, name = "", args = ""] = /^(\S+) (.*)$/.exec(rest) ?? [];
      if (!messages.at(-1)?.calls) messages.push({ role: "assistant", calls: [] });
      messages.at(-1)?.calls?.push({ name, args: JSON.parse(args) });
    }
  }
  return app;
}

function* pointsOf({ tools, chats, ...app }: App): Generator<Point> {
  for (const { system = app.system, messages: lines } of chats) {
    const messages: Message[] = system ? [{ role: "system", content: system }] : [];
    const open: string[] = [];
    for (const [at, { role, content = "", misses = [], calls, error }] of lines.entries()) {
      for (const miss of misses) {
        const asked: Message[] = [...messages, { role: "user", content: miss }];
        yield { tools, messages: asked, calls: lines[at + 1]?.calls ?? [], nearMiss: true };
      }
      if (calls) yield { tools, messages: [...messages], calls, nearMiss: false };
      const toolCalls = calls?.map((call, index) => ({ ...call, id: `call_${at}_${index}` }));
      open.push(...(toolCalls ?? []).map(({ id }) => id));
      if (role === "tool") messages.push({ role, content, callId: open.shift() as string, isError: error });
      else messages.push(role === "user" ? { role, content } : { role: "assistant", content, toolCalls });
    }
  }
}

/** The points of a folder's conversations: a `.txt` file is one application, and a `.json` file lists several. */
export function pointsIn(folder: string): Point[] {
  const read = (name: string): string => readFileSync(join(folder, name), "utf8");
  return readdirSync(folder)
    .flatMap((name): App[] =>
      name.endsWith(".json") ? JSON.parse(read(name)) : name.endsWith(".txt") ? [parseApp(read(name))] : [],
    )
    .flatMap((app) => [...pointsOf(app)]);
}
