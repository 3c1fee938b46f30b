import { anyOf } from "../../packages/core/src/regex-source.ts";
import type { App, Chat, ChatTool } from "./chats.ts";
import type { Random } from "./random.ts";

// Changes to an application after which every label is still right.

const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
const namings: ((words: string[]) => string)[] = [
  (words) => words.join("_"),
  (words) => words.join("-"),
  ([first, ...rest]) => first + rest.map(capital).join(""),
  (words) => words.map(capital).join(""),
  ([first, ...rest]) => [...rest, first].join("_"),
  (words) => `app__${words.join("_")}`,
];

/** Replaces whole tokens wherever they stand, in text and in numbers. */
function replaced<T>(value: T, changes: ReadonlyMap<string, string>): T {
  if (changes.size === 0) return value;
  const pattern = new RegExp(`(?<!(?<!\\\\)\\w)(?:${anyOf([...changes.keys()])})(?!\\w)`, "g");
  return JSON.parse(JSON.stringify(value).replace(pattern, (found) => changes.get(found) as string));
}

/** The application with its tools named in another style. */
export function renameTools(app: App, random: Random): App {
  const naming = random.pick(namings);
  const names = app.tools.flatMap(({ name }): [string, string][] => {
    const words = name.split(/[_.-]+|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase());
    // A name of one word is also a word of the conversation.
    return words.length > 1 ? [[name, naming(words)]] : [];
  });
  return new Set(names.map(([, name]) => name)).size === names.length ? replaced(app, new Map(names)) : app;
}

/** The chat with other digits in the ids that a result supplies and that the user never speaks of. */
export function renumberIds(chat: Chat, tools: readonly ChatTool[], random: Random): Chat {
  const steps = chat.exchanges.flatMap((exchange) => exchange.steps);
  const results = steps.flatMap((step) => step.results).join("\n");
  const spoken = JSON.stringify([
    chat.system,
    tools,
    chat.exchanges.map(({ wordings, misses }) => [wordings, misses.map(({ content }) => content)]),
  ]);
  const whole = JSON.stringify(chat);
  const changes = new Map<string, string>();
  for (const [, id = ""] of results.matchAll(/(?:\b|_|[a-z](?=I))[iI]d": ?"([A-Za-z]+[-_]?\d{2,})"/g)) {
    const digits = /\d+$/.exec(id)?.[0] as string;
    const other = id.replace(/\d/g, () => String(random.between(0, 9)));
    if (!spoken.includes(digits) && !whole.includes(other) && ![...changes.values()].includes(other))
      changes.set(id, other);
  }
  return replaced(chat, changes);
}

/** The chat with its lists in another order, if its one message picks each record by a word that only that record has. */
export function shuffleLists(chat: Chat, random: Random): Chat {
  const [exchange, later] = chat.exchanges;
  const [lookUp, next, ...rest] = exchange?.steps ?? [];
  if (!exchange || later || !lookUp || !next || !/^\[\{.*\}\]$/.test(lookUp.results[0] ?? "")) return chat;
  let items: unknown[];
  try {
    items = JSON.parse(lookUp.results[0] as string);
  } catch {
    return chat;
  }
  const texts = items.map((item) => JSON.stringify(item).toLowerCase());
  const used = next.calls.flatMap(({ args }) =>
    Object.values(args as object).map((value) => JSON.stringify(value).toLowerCase()),
  );
  const isNamed = (wording: string): boolean =>
    (wording.toLowerCase().match(/\p{L}{5,}/gu) ?? []).some((word) => {
      const [holder, rival] = texts.filter((text) => text.includes(word));
      return (
        holder !== undefined && !rival && used.some((value) => value.length > 2 && holder.includes(value))
      );
    });
  if (!exchange.wordings.every(isNamed)) return chat;
  const results = lookUp.results.with(0, JSON.stringify(random.shuffled(items)));
  return { ...chat, exchanges: [{ ...exchange, steps: [{ ...lookUp, results }, next, ...rest] }] };
}

/** A tool as Gerbil reads it from a plain function, whose parameters have no types. */
function withoutTypes(tool: ChatTool): ChatTool {
  const properties = Object.entries(
    (tool.parameters.properties ?? {}) as Record<string, Record<string, unknown>>,
  ).map(([name, { type, ...rest }]) => [
    name,
    ["string", "number", "integer"].includes(type as string) ? rest : { type, ...rest },
  ]);
  return { ...tool, parameters: { ...tool.parameters, properties: Object.fromEntries(properties) } };
}

/** The tools in another order, sometimes without some that these chats never call, or with some of another application. */
export function chooseTools(
  app: App,
  chats: readonly Chat[],
  others: readonly App[],
  random: Random,
): ChatTool[] {
  const written = JSON.stringify(chats);
  const keeps = random.chance(0.3) ? 0.3 : 1;
  const own = app.tools.filter(({ name }) => written.includes(name) || random.chance(keeps));
  // Another application's tool might do what a chat says that no tool does.
  const mayAdd = random.chance(0.25) && chats.every(({ kind }) => kind !== "nocall");
  const foreign = mayAdd ? random.shuffled(random.pick(others).tools).slice(0, random.between(1, 5)) : [];
  const stems = new Set(app.tools.flatMap(({ name }) => name.toLowerCase().match(/[a-z]{5}/g) ?? []));
  const unlike = foreign.filter(
    ({ name }) =>
      !app.tools.some((tool) => tool.name === name) &&
      ![...stems].some((stem) => name.toLowerCase().includes(stem)),
  );
  const tools = random.shuffled([...(own.length > 0 ? own : app.tools), ...unlike]);
  return random.chance(0.08) ? tools.map(withoutTypes) : tools;
}
