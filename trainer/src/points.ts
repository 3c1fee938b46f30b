import { callingTurn } from "../../packages/core/src/guard/feedback.ts";
import type { Verdict } from "../../packages/core/src/guard/questions.ts";
import type { Message } from "../../packages/core/src/model/message.ts";
import type { Chat, Exchange, Output, Step } from "./chats.ts";

/** A point of a chat at which the assistant takes a turn. */
export interface Point {
  messages: Message[];
  right: Output;
  chat: Chat;
  exchange: Exchange;
  /** How many of the exchange's steps have been taken. */
  step: number;
  nearMiss: boolean;
  /** The part of the chat that keeps what models wrote here. */
  holder: { recorded?: Output[] };
}

/** What the model should write after some messages. Accuracy is reported for each `task`. */
export interface Target {
  task: string;
  messages: Message[];
  output: Output | { verdict: Verdict };
}

export function turnOf(output: Output, id: string): Message {
  return "text" in output ? { role: "assistant", content: output.text } : callingTurn(output.calls, id);
}

export function stepMessages({ calls, results }: Step, id: string): Message[] {
  const toolMessages = results.map(
    (content, at): Message => ({ role: "tool", callId: `${id}_${at}`, content }),
  );
  return [callingTurn(calls, id), ...toolMessages];
}

function userMessage(content: string, { choices }: Exchange): Message {
  const notes = choices.map(([argument, values]) => `\n\n[values of ${argument}: ${JSON.stringify(values)}]`);
  return { role: "user", content: content + notes.join("") };
}

/** Every point of a chat and of its near misses. `word` chooses among the wordings of a message. */
export function pointsOf(
  chat: Chat,
  word: (wordings: string[]) => string = ([first]) => first as string,
): Point[] {
  const points: Point[] = [];
  let messages: Message[] = chat.system ? [{ role: "system", content: chat.system }] : [];
  for (const exchange of chat.exchanges) {
    const base = { chat, exchange, step: 0, nearMiss: false };
    for (const holder of exchange.misses) {
      const asked = [...messages, userMessage(holder.content, exchange)];
      points.push({ ...base, messages: asked, right: { text: holder.reply }, nearMiss: true, holder });
    }
    messages = [...messages, userMessage(word(exchange.wordings), exchange)];
    exchange.steps.forEach((holder, step) => {
      points.push({ ...base, messages, right: { calls: holder.calls }, step, holder });
      messages = [...messages, ...stepMessages(holder, `call_${messages.length}`)];
    });
    const right = { text: exchange.answer };
    points.push({ ...base, messages, right, step: exchange.steps.length, holder: exchange });
    messages = [...messages, turnOf(right, "")];
  }
  return points;
}
