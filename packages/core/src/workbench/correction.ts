import { GerbilError } from "../errors.ts";
import { readCase } from "../eval/read-case.ts";
import type { Example } from "../model/example.ts";
import type { Message } from "../model/message.ts";
import { fitExamples, readExamples } from "../tools/examples.ts";
import { normaliseTools } from "../tools/normalise.ts";

/** What a message should have led to. With no calls, it should have been answered. */
export interface Correction {
  prompt: string;
  calls: { name: string; args: object }[];
  /** The conversation before the message. */
  history: readonly Message[];
  /** What "tomorrow" was counted from. Default: the clock. */
  now?: Date | string | number;
}

/** One case of `gerbil eval`. */
export interface CorrectedCase {
  prompt: string | Message[];
  calls: Correction["calls"];
  /** Set if a call has a date, which would be another one on another day. */
  now?: string;
}

/** A message such as "the second one" means nothing alone, and a whole conversation would make a case unreadable. */
const keptExchanges = 2;

/** A correction as an example and as an eval case. It throws unless both fit the tools, so neither can break a later run. */
export function readCorrection(
  { prompt, calls, history, now = new Date() }: Correction,
  toolInputs: readonly unknown[],
): { example: Example; evalCase: CorrectedCase } {
  const tools = normaliseTools(toolInputs, { runnable: false });
  const fail = (problem: string): never => {
    throw new GerbilError("invalid_option", `The correction does not fit: ${problem}`);
  };
  const schemas = new Map(tools.map(({ spec, schema }) => [spec.name, schema]));
  const [example] = fitExamples(readExamples([{ prompt, calls }], fail), schemas, fail) as [Example];
  const before = latestExchanges(history);
  const evalCase: CorrectedCase = {
    prompt: before.length > 0 ? [...before, { role: "user", content: example.prompt }] : example.prompt,
    calls: example.calls as Correction["calls"],
    ...(/\d{4}-\d\d-\d\d/.test(JSON.stringify(example.calls)) && { now: wallClock(now) }),
  };
  readCase({ ...evalCase }, tools);
  return { example, evalCase };
}

/** The message that an example or a case is about, which is the last of a conversation. */
export function correctedMessage({ prompt }: { prompt?: unknown }): string {
  return String(Array.isArray(prompt) ? prompt.at(-1)?.content : prompt).trim();
}

/** The examples whose calls are all to these tools. A request refuses any other. */
export function examplesFor(examples: readonly Example[], toolNames: readonly string[]): Example[] {
  return examples.filter(({ calls }) => calls.every(({ name }) => toolNames.includes(name)));
}

/** The local time, so that the case means the same day in every time zone. Swedish writes it as ISO 8601 does. */
function wallClock(now: Date | string | number): string {
  return typeof now === "string" ? now : new Date(now).toLocaleString("sv").replace(" ", "T");
}

function latestExchanges(history: readonly Message[]): Message[] {
  const starts = history.flatMap(({ role }, place) => (role === "user" ? [place] : []));
  return history.slice(starts.at(-keptExchanges) ?? starts[0] ?? history.length).map((message) => {
    if (message.role !== "assistant") return message;
    // The raw text and the confidences belong to one model, and a case is for any.
    const toolCalls = message.toolCalls?.map(({ id, name, args }) => ({ id, name, args }));
    return { role: "assistant", content: message.content, ...(toolCalls?.length && { toolCalls }) };
  });
}
