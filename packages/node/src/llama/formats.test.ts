import { describe, expect, it } from "vitest";
import { ChatTemplate } from "../../../core/src/formats/chat-template.ts";
import { formatFor } from "../../../core/src/formats/formats.ts";
import { formatContract } from "../../../core/test/format-contract.ts";
import { functionGemmaTemplate } from "../../test/function-gemma.ts";
import { realTemplate } from "../../test/real-templates.ts";

/** For templates that print no calls, only one a turn, or strings without escapes. */
const callsAsText = (messages, written) =>
  messages.map((message) => (message.toolCalls ? { role: "assistant", content: written } : message));
const parsed = (message) =>
  message.role === "tool" && message.content.startsWith("{")
    ? { ...message, content: JSON.parse(message.content) }
    : message;

/** Gerbil keeps the tools, and with Nemo the system prompt, before the first question. */
const toolsFirst = (text) => {
  const [list] = text.match(/\[AVAILABLE_TOOLS\].*\[\/AVAILABLE_TOOLS\]/);
  return text.replace(list, "").replace("[INST]", `${list}[INST]`);
};
const systemInQuestion = ([first, second, ...rest]) =>
  first.role === "system"
    ? [{ role: "user", content: `${first.content}\n\n${second.content}` }, ...rest]
    : [first, second, ...rest].filter(Boolean);

describe.each([
  { format: "qwen-xml", template: "Qwen3.5-4B" },
  { format: "qwen-xml", template: "Qwen3-Coder" },
  { format: "hermes", template: "Qwen-Qwen3-0.6B" },
  { format: "hermes", template: "Qwen-Qwen2.5-7B-Instruct" },
  { format: "hermes", template: "ibm-granite-granite-4.0" },
  { format: "pythonic", template: "LFM2-8B-A1B", reference: callsAsText },
  { format: "pythonic", template: "LFM2.5-Instruct", reference: callsAsText },
  { format: "pythonic", template: "LFM2.5-8B-A1B", reference: callsAsText },
  ...["3.1-8B", "3.2-3B"].map((size) => ({
    format: "llama3",
    template: `meta-llama-Llama-${size}-Instruct`,
    reference: (messages, written) => callsAsText(messages, written).map(parsed),
  })),
  {
    format: "gemma",
    template: "google-gemma-4-31B-it",
    // It takes a result that is an object only in a field of Google's own.
    amend: (text) => text.replace('{value:<|"|>{"booked": true}<|"|>}', "{booked:true}"),
  },
  { format: "mistral", template: "mistralai-Ministral-3-14B-Reasoning-2512" },
  { format: "mistral", template: "unsloth-mistral-Devstral-Small-2507" },
  { format: "mistral", template: "Mistral-Small-3.2-24B-Instruct-2506", amend: toolsFirst },
  {
    format: "mistral",
    template: "mistralai-Mistral-Nemo-Instruct-2407",
    reference: systemInQuestion,
    amend: toolsFirst,
  },
])("$format with the $template template", ({ format, template, ...options }) => {
  formatContract(format, realTemplate(template), options);
});

describe("gemma with a template in FunctionGemma's shape", () => {
  const leadIn = "You are a model that can do function calling with the following functions";
  const names = { call00000: "book", call00001: "get_time" };
  formatContract("gemma", functionGemmaTemplate, {
    reference: (messages) =>
      messages.map((message) => ({ ...parsed(message), callId: names[message.callId] })),
    amend: (text) =>
      text.replace(
        /(developer\n)(Be brief\.)?/,
        (_, turn, system) => `${turn}${system ? `${system}\n` : ""}${leadIn}`,
      ),
  });
});

const templateOf = (name) => new ChatTemplate({ source: realTemplate(name) });

it.each([
  ["HuggingFaceTB-SmolLM3-3B", "hermes"],
  ["ibm-granite-granite-4.1", "hermes"],
  ["meta-llama-Llama-3.3-70B-Instruct", "llama3"],
  ["google-gemma-4-31B-it-interleaved", "gemma"],
  ["google-gemma-2-2b-it", "json"],
  ["microsoft-Phi-3.5-mini-instruct", "json"],
])("gives the %s template the %s format, and shows it any schema", (name, expected) => {
  const template = templateOf(name);
  const format = formatFor(template);
  const parameters = {
    type: "object",
    properties: {
      shade: { anyOf: [{ type: "string" }, { type: "null" }] },
      size: { type: ["integer", "null"] },
      child: { $ref: "#" },
      anything: {},
    },
  };
  const tools = [{ name: "paint", description: "Paint", parameters }];
  const { segments } = format.render(
    { messages: [{ role: "user", content: "Go" }], tools, thinking: false },
    template,
  );
  expect(format.name).toBe(expected);
  expect(segments.map(({ text }) => text).join("")).toMatch(/paint.*shade/s);
});

it("takes a template that fails without a list of tools", () => {
  expect(formatFor(templateOf("NousResearch-Hermes-3-Llama-3.1-8B-tool_use")).name).toBe("hermes");
});

it("picks the template's dialect of a format that is asked for by name", () => {
  const { syntax } = formatFor(new ChatTemplate({ source: functionGemmaTemplate }), "gemma");
  expect(syntax.openers[0]).toBe("<start_function_call>");
});
