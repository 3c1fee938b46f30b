import type { Engine, GenerateResult, ToolCall } from "@gerbil/core";
import type { ClientCall } from "./client-tools.ts";
import { complete } from "./complete.ts";
import type { ChatRequest } from "./read-chat.ts";

/** A stretch of a turn's output, as the Responses and Messages protocols divide it. */
export type Block =
  { type: "text" | "reasoning"; text: string } | ({ type: "call"; call: ToolCall } & ClientCall);

/** Follows a turn's blocks. One is open at a time, and text is empty when it opens. */
export interface BlockWriter {
  open(block: Block, index: number): void;
  add(block: Block, text: string, index: number): void;
  close(block: Block, index: number): void;
}

/** One turn, passed to `writer` as it is written. Each call comes whole, once it is checked. */
export async function writeBlocks(
  engine: Engine,
  chat: ChatRequest,
  signal: AbortSignal,
  writer: BlockWriter,
): Promise<GenerateResult> {
  let [current, index]: [Block | undefined, number] = [undefined, -1];
  const begin = (block?: Block): void => {
    if (current) writer.close(current, index);
    current = block;
    if (block) writer.open(block, ++index);
  };
  const add = (type: "text" | "reasoning", text: string): void => {
    if (!text) return;
    if (current?.type !== type) begin({ type, text: "" });
    (current as { text: string }).text += text;
    writer.add(current as Block, text, index);
  };
  const result = await complete(engine, chat, {
    signal,
    onEvent: chat.stream ? (event) => "text" in event && add(event.type, event.text) : undefined,
  });
  if (!chat.stream) for (const type of ["reasoning", "text"] as const) add(type, result[type]);
  for (const call of result.toolCalls) {
    const block = { type: "call", call, ...chat.tools.toClient(call) } as const;
    begin(block);
    writer.add(block, block.input, index);
  }
  begin();
  return result;
}
