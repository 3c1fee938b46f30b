import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Call } from "../../packages/core/src/model/message.ts";
import type { ToolSpec } from "../../packages/core/src/model/model.ts";

export interface ChatTool extends ToolSpec {
  sideEffects: "read" | "write";
}

/** What a model wrote at some point of a chat: calls, or else an answer. */
export type Output = { calls: Call[] } | { text: string };

/** A message that looks like a request, and gets `reply` with no call. */
export interface NearMiss {
  content: string;
  reply: string;
  recorded?: Output[];
}

export interface Step {
  calls: Call[];
  results: string[];
  recorded?: Output[];
}

/** A message of the user, with all that rightly follows before the next. */
export interface Exchange {
  /** Wordings that mean the same. */
  wordings: string[];
  misses: NearMiss[];
  /** The application's live values for some arguments. */
  choices: [argument: string, values: unknown[]][];
  steps: Step[];
  answer: string;
  recorded?: Output[];
}

export interface Chat {
  kind: string;
  system: string;
  exchanges: Exchange[];
}

export interface App {
  name: string;
  tools: ChatTool[];
  chats: Chat[];
}

const unescaped = (text: string): string => text.replaceAll("\\n", "\n");

function fail(problem: string): never {
  throw new Error(problem);
}

function split(text: string, separator: string, expected: string): [string, string] {
  const at = text.indexOf(separator);
  return at < 0 ? fail(`expected ${expected}`) : [text.slice(0, at), text.slice(at + separator.length)];
}

/** Reads one application in the format that data/README.md describes. */
export function parseApp(text: string, file: string): App {
  const app: App = { name: "", tools: [], chats: [] };
  let system = "";
  const chat = (): Chat => app.chats.at(-1) ?? fail("this line belongs in a CHAT");
  const open = (): Exchange => {
    const last = chat().exchanges.at(-1);
    return last && !last.answer ? last : fail("this line must follow a U");
  };
  const due = (): Step | undefined =>
    open().steps.find(({ calls, results }) => results.length < calls.length);
  const requireAnswer = (): void => {
    if (app.chats.at(-1)?.exchanges.at(-1)?.answer === "") fail("the U above has no A");
  };
  const addResult = (result: string): unknown => (due() ?? fail("a result has no call")).results.push(result);
  const readers: Record<string, (rest: string) => unknown> = {
    APP: (name) => Object.assign(app, { name }),
    SYSTEM(rest) {
      if (app.chats.length > 0) chat().system = unescaped(rest);
      else system = unescaped(rest);
    },
    TOOL(rest) {
      const [, sideEffects, name = "", description = "", schema = ""] =
        /^(read|write) (\S+) \| (.*?) \| (.*)$/.exec(rest) ??
        fail("expected read|write name | description | schema");
      app.tools.push({ name, description, parameters: JSON.parse(schema), sideEffects } as ChatTool);
    },
    CHAT(kind) {
      requireAnswer();
      app.chats.push({ kind, system, exchanges: [] });
    },
    U(rest) {
      requireAnswer();
      chat().exchanges.push({ wordings: [unescaped(rest)], misses: [], choices: [], steps: [], answer: "" });
    },
    "U=": (rest) => open().wordings.push(unescaped(rest)),
    "U!"(rest) {
      const [content, reply] = split(unescaped(rest), " => ", "message => reply");
      open().misses.push({ content, reply });
    },
    V(rest) {
      const [argument, values] = split(rest, " ", "an argument and a list");
      open().choices.push([argument, JSON.parse(values)]);
    },
    C(rest) {
      const [name, args] = split(rest, " ", "a tool and its arguments");
      if (!app.tools.some((tool) => tool.name === name)) fail(`there is no tool ${name}`);
      if (!due()) open().steps.push({ calls: [], results: [] });
      open()
        .steps.at(-1)
        ?.calls.push({ name, args: JSON.parse(args) });
    },
    R: (rest) => addResult(/^[[{]/.test(rest) ? rest : unescaped(rest)),
    E: (rest) => addResult(`Error: ${unescaped(rest)}`),
    A: (rest) => Object.assign(due() ? fail("a call has no result") : open(), { answer: unescaped(rest) }),
  };
  // The last line closes the last chat.
  [...text.split("\n"), "CHAT end"].forEach((line, index) => {
    const [, tag = "", rest = ""] = /^(\S*) ?(.*)$/s.exec(line.trim()) ?? [];
    try {
      if (tag) (readers[tag.toUpperCase()] ?? fail(`there is no tag ${tag}`))(rest);
    } catch (cause) {
      throw new Error(`${file}:${index + 1}: ${(cause as Error).message}.`, { cause });
    }
  });
  app.chats.pop();
  return app;
}

/** The applications of a folder, by name. */
export function readApps(folder: string): App[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith(".txt"))
    .sort()
    .map((name) => parseApp(readFileSync(join(folder, name), "utf8"), join(folder, name)));
}
