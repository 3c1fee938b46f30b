import { isRecord } from "@gerbil/core/internal";
import { invalid, unsupported } from "../http-error.ts";
import { type Body, field, flag } from "../read-body.ts";
import { type ChatRequest, readFormat, readTurn } from "../read-chat.ts";
import { readSystem } from "../read-messages.ts";
import type { ItemStore } from "./item-store.ts";
import { readItems } from "./read-items.ts";

/** A request of OpenAI's Responses API. */
export interface ResponsesRequest extends ChatRequest {
  /** The conversation so far, with every reference resolved. */
  items: unknown[];
  store: boolean;
}

export function readResponsesRequest(body: Body, stored: ItemStore): ResponsesRequest {
  const refused = ["background", "conversation", "prompt"].find((name) => body[name]);
  if (refused) throw unsupported(refused);
  const { input, instructions, previous_response_id: previous, tool_choice: choice } = body;
  const given = typeof input === "string" ? [{ role: "user", content: input }] : input;
  if (!Array.isArray(given) || given.length === 0) throw invalid("input", "must be text or a list of items");
  const earlier = previous === undefined ? [] : stored.get(previous, "previous_response_id");
  const items = [
    ...earlier,
    ...given.map((item, index) => (isReference(item) ? stored.get(item.id, `input[${index}].id`)[0] : item)),
  ];
  const turn = readTurn(
    { ...body, tool_choice: field(choice, "type") === "allowed_tools" ? { allowed_tools: choice } : choice },
    {
      schema: () => readFormat(field(body.text, "format"), "text.format"),
      messages: (tools) => [
        ...readSystem(instructions, "instructions"),
        ...readItems(items, tools, (index) => `input[${index - earlier.length}]`),
      ],
    },
  );
  return { ...turn, items, store: flag(body, "store") ?? true };
}

function isReference(item: unknown): item is { id: unknown } {
  return isRecord(item) && (item.type ?? (item.role ? "message" : "item_reference")) === "item_reference";
}
