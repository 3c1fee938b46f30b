import { expect, it } from "vitest";
import { ChatTemplate } from "../src/formats/chat-template.ts";
import { formatFor } from "../src/formats/formats.ts";
import { compileTemplate } from "../src/formats/jinja/template.ts";
import { GrammarCursor } from "../src/grammar/cursor.ts";
import { GrammarBuilder, sequence } from "../src/grammar/grammar.ts";
import { parseToolCalls } from "../src/index.ts";

const tools = [
  {
    name: "book",
    description: "Book a table for < 10 people [inclusive]",
    parameters: {
      type: "object",
      properties: {
        note: { type: "string" },
        seats: { type: "integer" },
        dishes: { type: "array", items: { type: "string" } },
      },
      required: ["note", "seats"],
    },
  },
  { name: "get_time", description: "Get the time", parameters: { type: "object", properties: {} } },
];
const calls = [
  { name: "book", args: { note: 'By the "窓" 🐹\nplease', seats: 2, dishes: ["soup", "pie"] } },
  { name: "get_time", args: {} },
];
const system = { role: "system", content: "Be brief." };
const question = { role: "user", content: "Book a table, and say when." };
const calling = {
  role: "assistant",
  content: "",
  toolCalls: calls.map((call, index) => ({ id: `call0000${index}`, ...call })),
};
const results = ['{"booked": true}', "12:00"].map((content, index) => ({
  role: "tool",
  callId: `call0000${index}`,
  content,
}));
const followUp = [
  { role: "assistant", content: "Booked at noon." },
  { role: "user", content: "Thanks!" },
];

const textOf = ({ segments }) => segments.map(({ text }) => text).join("");
/** Templates drop the thinking of earlier turns. Gerbil keeps it, so that the cache holds. */
const withoutPastThinking = (text) =>
  text.replace(/<think>\s*<\/think>\s*(?=\S)|<\|channel>thought\n<channel\|>/g, "");

/**
 * What every Format promises, given the template of a model that was trained on it. `reference` changes the messages
 * and `amend` the text that the template is held to, where it cannot print calls or where Gerbil departs from it.
 */
export function formatContract(
  name,
  source,
  { reference = (messages) => messages, amend = (text) => text } = {},
) {
  const template = new ChatTemplate({ source, bosToken: "<s>", eosToken: "</s>" });
  const format = formatFor(template);
  const render = (messages, thinking = false) => format.render({ messages, tools, thinking }, template);
  const written = () =>
    render([question, calling, ...results])
      .segments.find(({ kind }) => kind === "output")
      .text.slice(template.prefill(false).length);

  it("is chosen from the template", () => {
    expect(format.name).toBe(name);
  });

  it.each([
    ["a question", [question]],
    ["system prompt", [system, question]],
    ["calls and their results", [system, question, calling, ...results]],
    ["a second question", [question, calling, ...results, ...followUp]],
    ...(name === "hermes"
      ? [
          ["text before calls", [question, { ...calling, content: "One moment." }, ...results]],
          [
            "a later system message",
            [system, question, calling, ...results, { ...system, content: "Be kind." }],
          ],
        ]
      : []),
  ])("renders %s as the template does", (_, messages) => {
    const expected = compileTemplate(source)({
      messages: reference(messages, written()).map(({ role, content, toolCalls, callId }) => ({
        role,
        content,
        tool_call_id: callId,
        ...(toolCalls && {
          tool_calls: toolCalls.map(({ id, name, args }) => ({
            id,
            type: "function",
            function: { name, arguments: args },
          })),
        }),
      })),
      tools: tools.map((tool) => ({ type: "function", function: tool })),
      bos_token: "<s>",
      eos_token: "</s>",
      add_generation_prompt: true,
      enable_thinking: false,
    });
    const actual = textOf(render(messages)) + template.prefill(false);
    expect(withoutPastThinking(actual)).toBe(withoutPastThinking(amend(expected)));
  });

  it.each([false, true])(
    "only ever appends to what the model has read and written (thinking: %s)",
    (thinking) => {
      const raw = `${template.prefill(thinking)}${thinking ? "Hmm.\n</think>\n\n" : ""}  ${written()}`;
      const first = [system, question];
      const second = [...first, { ...calling, raw }, ...results];
      const [before, during, after] = [first, second, [...second, ...followUp]].map((messages) =>
        textOf(render(messages, thinking)),
      );
      expect(during.slice(0, before.length + raw.length)).toBe(before + raw);
      expect(after.slice(0, during.length)).toBe(during);
    },
  );

  it.each([
    ["an answer", [question, followUp[0]], [followUp[1]]],
    ["results", [question, calling, ...results], []],
  ])("appends a system message that comes after %s", (_, before, after) => {
    const note = { role: "system", content: "It is Monday now." };
    const [plain, noted] = [after, [note, ...after]].map((rest) =>
      textOf(render([system, ...before, ...rest])),
    );
    const last = before.at(-1).content;
    const end = plain.indexOf(last) + last.length;
    expect(noted.slice(0, end)).toBe(plain.slice(0, end));
    expect(noted.slice(end)).toContain(note.content);
  });

  it("shares the system prompt and the tools, and no more, between conversations", () => {
    const { segments, sharedSegments } = render([system, question]);
    const shared = textOf({ segments: segments.slice(0, sharedSegments) });
    expect(shared).toContain(system.content);
    expect(shared).toContain(tools[1].description);
    expect(shared).not.toContain(question.content);
  });

  it("marks the system's, the user's and the tools' words as untrusted text", () => {
    const { segments } = render([system, question, calling, ...results]);
    const [untrusted, others] = [true, false].map((wanted) =>
      textOf({ segments: segments.filter(({ kind }) => (kind === "outside") === wanted) }),
    );
    for (const words of [system.content, question.content, "booked", "12:00"]) {
      expect(untrusted).toContain(words);
      expect(others).not.toContain(words);
    }
  });

  it("reads back the calls that it writes", () => {
    expect(parseToolCalls(written(), { format: name, tools })).toEqual({ text: "", calls, errors: [] });
  });

  it("has a grammar that admits those calls, and no other tool's", () => {
    const builder = new GrammarBuilder();
    const start = GrammarCursor.start(
      builder.build(sequence(format.syntax.openers[0], format.grammar(tools, builder))),
    );
    expect(start.after(written()).canEnd).toBe(true);
    expect(start.after(written().replace("book", "cook")).canEnd).toBe(false);
  });
}
