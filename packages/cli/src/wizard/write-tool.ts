import type { Engine, Message } from "@gerbil/core";
import { bodyIn } from "./function-body.ts";
import { skeleton, type ToolDraft, toolSource } from "./tool-source.ts";

export interface WriteOptions {
  signal?: AbortSignal;
  /** Leaves even the first try to chance, for someone who has seen the likeliest code and wants another. */
  varied?: boolean;
  /** Counts from 1. */
  onAttempt?(attempt: number): void;
  onText?(text: string): void;
}

/** Each retry is a little freer, or the model would only say the same again. */
const temperatures = [0, 0.4, 0.8];
const maxTokens = 600;

function request({ description, parameters, logic }: ToolDraft, name: string): string {
  const described = parameters.map(
    ({ name: each, type, required, description: about }) =>
      `- ${each}: ${type}${required ? "" : ", may be undefined"}${about ? `, ${about}` : ""}`,
  );
  return [
    `Write the JavaScript function ${name}(${parameters.map((each) => each.name).join(", ")}).`,
    ...described,
    `Purpose: ${description}`,
    `Logic: ${logic}`,
  ].join("\n");
}

const system =
  "You write one short JavaScript function that returns its result. It may use await. Reply with only the code.";

/** A small model copies an example's shape, and so gives parameters to a tool that has none unless its example has none. */
function example({ parameters }: ToolDraft): Message[] {
  const exchange = (draft: ToolDraft, body: string): Message[] => [
    { role: "user", content: request(draft, draft.name) },
    {
      role: "assistant",
      content: `\`\`\`js\nfunction ${draft.name}(${draft.parameters.map(({ name }) => name)}) {\n  ${body}\n}\n\`\`\``,
    },
  ];
  return parameters.length > 0
    ? exchange(
        {
          name: "getInitials",
          description: "Get a name's initials",
          parameters: [{ name: "name", type: "string", required: true }],
          logic: "join the first letter of each word",
        },
        'return name.split(" ").map((word) => word[0]).join("");',
      )
    : exchange(
        {
          name: "getTimestamp",
          description: "Get the Unix time",
          parameters: [],
          logic: "the seconds since 1970, rounded down",
        },
        "return Math.floor(Date.now() / 1000);",
      );
}

/** Has the model write a tool, which is parsed but never run. With a `problem`, the source is a skeleton. */
export async function writeTool(
  engine: Engine,
  draft: ToolDraft,
  { signal, varied, onAttempt, onText }: WriteOptions = {},
): Promise<{ source: string; problem?: string }> {
  // A tool may be named like a keyword, as `delete` is, and a function may not.
  const camel = draft.name.replace(/_+(.)/g, (_, letter: string) => letter.toUpperCase());
  const name = /[A-Z]/.test(camel) ? camel : `${camel}Tool`;
  let problem = "";
  for (const [index, temperature] of temperatures.entries()) {
    onAttempt?.(index + 1);
    const content = request(draft, name) + (problem && `\nAn earlier try failed: ${problem}.`);
    const { text, finishReason } = await engine.generate([...example(draft), { role: "user", content }], {
      system,
      temperature: varied ? temperatures.at(-1) : temperature,
      maxTokens,
      stop: "\n```\n",
      signal,
      onEvent: (event) => event.type === "text" && onText?.(event.text),
    });
    const read = bodyIn(
      text,
      name,
      draft.parameters.map((each) => each.name),
    );
    if ("body" in read) return { source: toolSource(draft, read.body) };
    problem = finishReason === "length" ? "it was too long" : read.problem;
  }
  return {
    source: skeleton(draft),
    problem: `The model could not write it in ${temperatures.length} tries: ${problem}.`,
  };
}
