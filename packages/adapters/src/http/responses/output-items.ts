import { newId } from "@gerbil/core/internal";
import type { Block, BlockWriter } from "../blocks.ts";
import type { ClientCall } from "../client-tools.ts";
import type { Send } from "../event-stream.ts";

const kinds = {
  text: { prefix: "msg", stream: "output_text" },
  reasoning: { prefix: "rs", stream: "reasoning_summary_text" },
  call: { prefix: "fc", stream: "function_call_arguments" },
  custom: { prefix: "ctc", stream: "custom_tool_call_input" },
};

function kindOf(block: Block): { prefix: string; stream: string } {
  return kinds[block.type === "call" && block.custom ? "custom" : block.type];
}

/** A call's input, in the field that its kind has for it. */
function inputOf({ custom }: ClientCall, input: string): object {
  return custom ? { input } : { arguments: input };
}

function partOf({ type, text }: Block & { text: string }): object {
  return type === "text"
    ? { type: "output_text", text, annotations: [], logprobs: [] }
    : { type: "summary_text", text };
}

function itemOf(block: Block, id: string, done: boolean): { id: string; [field: string]: unknown } {
  const status = done ? "completed" : "in_progress";
  if (block.type === "call") {
    const { call, name, namespace, custom, input } = block;
    return {
      id,
      type: custom ? "custom_tool_call" : "function_call",
      status,
      call_id: call.id,
      name,
      ...(namespace && { namespace }),
      ...inputOf(block, done ? input : ""),
    };
  }
  const parts = done ? [partOf(block)] : [];
  return block.type === "text"
    ? { id, type: "message", status, role: "assistant", content: parts }
    : { id, type: "reasoning", summary: parts };
}

/** Turns a turn's blocks into a response's output items, and the events that announce them. */
export class OutputItems implements BlockWriter {
  readonly finished: { id: string }[] = [];
  readonly #send: Send;
  #id = "";

  constructor(send: Send) {
    this.#send = send;
  }

  open(block: Block, index: number): void {
    this.#id = newId(kindOf(block).prefix);
    this.#send({
      type: "response.output_item.added",
      output_index: index,
      item: itemOf(block, this.#id, false),
    });
    this.#sendPart(block, index, "added");
  }

  add(block: Block, delta: string, index: number): void {
    this.#send({ type: `response.${kindOf(block).stream}.delta`, ...this.#place(block, index), delta });
  }

  close(block: Block, index: number): void {
    const item = itemOf(block, this.#id, true);
    const whole =
      block.type === "call" ? { name: block.name, ...inputOf(block, block.input) } : { text: block.text };
    this.#send({ type: `response.${kindOf(block).stream}.done`, ...this.#place(block, index), ...whole });
    this.#sendPart(block, index, "done");
    this.#send({ type: "response.output_item.done", output_index: index, item });
    this.finished.push(item);
  }

  #sendPart(block: Block, index: number, stage: "added" | "done"): void {
    if (block.type === "call") return;
    const part = block.type === "text" ? "content_part" : "reasoning_summary_part";
    this.#send({ type: `response.${part}.${stage}`, ...this.#place(block, index), part: partOf(block) });
  }

  #place({ type }: Block, index: number): object {
    const within = { text: { content_index: 0, logprobs: [] }, reasoning: { summary_index: 0 }, call: {} }[
      type
    ];
    return { item_id: this.#id, output_index: index, ...within };
  }
}
