import type { Prompt } from "../decoder/prompt-encoder.ts";
import {
  type ChatTemplate,
  type TemplateMessage,
  templateText,
  untrustedText,
} from "../formats/chat-template.ts";
import { joinNeighbours, plainMessages } from "../formats/conversation.ts";
import { writeJsonCalls } from "../formats/json.ts";
import { withoutFinalAnswerHint } from "../model/final-answer-hint.ts";
import type { Message, ToolCall } from "../model/message.ts";
import type { ModelRequest } from "../model/model.ts";
import { spelledOut } from "../search/terms.ts";

/** A smaller context goes without the worked exchanges. */
const minContextForExamples = 1024;

const defaultSystem: Message = { role: "system", content: "You are a helpful assistant." };

function exchange(question: string, name: string, args: object, result: string, answer: string): Message[] {
  return [
    { role: "user", content: question },
    { role: "assistant", content: "", toolCalls: [{ id: name, name, args }] },
    { role: "tool", callId: name, content: result },
    { role: "assistant", content: answer },
  ];
}

const thanks: readonly Message[] = [
  { role: "user", content: "Thank you" },
  { role: "assistant", content: "You're welcome!" },
];

const results: readonly Message[] = [
  ...exchange(
    "Is the train to York late?",
    "train_status",
    { to: "York" },
    '{"to":"York","delay":"12 minutes","platform":4}',
    "The train to York is 12 minutes late and leaves from platform 4.",
  ),
  ...exchange(
    "Print the lease",
    "print",
    { file: "lease" },
    "Error: out of paper",
    "I could not print the lease: out of paper.",
  ),
  ...exchange("How long is the report?", "count_pages", { file: "report" }, "38", "The report has 38 pages."),
  ...exchange("Renew my permit", "renew", { permit: "P4" }, '{"renewed":true}', "I have renewed permit P4."),
  ...thanks,
];

const declining: readonly Message[] = [
  { role: "user", content: "Wash the car for me" },
  { role: "assistant", content: "Sorry, I can't do that here." },
  { role: "user", content: "Count to three" },
  { role: "assistant", content: "One, two, three." },
  { role: "user", content: "Fax this to my lawyer" },
  { role: "assistant", content: "Sorry, I can't send a fax." },
  ...thanks,
];

/**
 * The conversation as a model reads it that answers in one prompt and calls in another. It never sees the tools. Worked
 * exchanges come first, for without them it would repeat a result's call, or say that it has done what no tool does.
 */
export function answerPrompt(
  { messages, thinking }: ModelRequest,
  template: ChatTemplate,
  contextSize: number,
): Prompt {
  const system = messages.slice(0, Number(messages[0]?.role === "system"));
  const lesson = messages.at(-1)?.role === "tool" ? results : declining;
  const lead = contextSize >= minContextForExamples ? [system[0] ?? defaultSystem, ...lesson] : system;
  const all = [...lead, ...messages.slice(system.length)].map((message) =>
    message.role === "tool" ? { ...message, content: withoutFinalAnswerHint(message.content) } : message,
  );
  // An assistant's opening words join the last example, which is then a part of the conversation.
  const opens = Number(all[lead.length]?.role === lead.at(-1)?.role);
  const shown = (part: Message[]): TemplateMessage[] => joinNeighbours(withoutCalls(part, template), "\n");
  return template.render(shown(all), { thinking, sharedMessages: shown(lead).length - opens });
}

/** Each result as the user's words, named by its call. A model with tool training would repeat a call that it was shown. */
function withoutCalls(messages: readonly Message[], template: ChatTemplate): TemplateMessage[] {
  let calls: readonly ToolCall[] = [];
  return messages.flatMap((message): TemplateMessage[] => {
    if (message.role === "assistant" && message.toolCalls?.length) {
      calls = message.toolCalls;
      return [];
    }
    if (message.role !== "tool") return plainMessages([message], template, writeJsonCalls);
    const { name = "", args = {} } = calls.find(({ id }) => id === message.callId) ?? {};
    const call = [
      spelledOut(name),
      ...Object.values(args ?? {}).map((value) =>
        typeof value === "object" ? JSON.stringify(value) : value,
      ),
    ].join(", ");
    return [
      {
        role: "user",
        content: [
          templateText("Result of "),
          untrustedText(call),
          templateText(": "),
          untrustedText(message.content),
        ],
      },
    ];
  });
}
