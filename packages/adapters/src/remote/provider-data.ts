import { isRecord } from "@gerbil/core/internal";

type Fields = Record<string, unknown>;

/** What a server said beside a turn's text and calls, and may want back with it. Stores keep this shape. */
export interface ProviderData {
  /** A signature holds only for the model that made it. */
  model: string;
  /** The fields of the assistant's message. */
  message: Fields;
  calls: ProviderCall[];
}

export interface ProviderCall {
  name: string;
  /** The server's own id, to which its reasoning may refer. */
  id?: string;
  fields: Fields;
}

/** Reasoning, which is streamed as text or as blocks. */
const reasoningFields = [
  "reasoning_content",
  "reasoning",
  "reasoning_text",
  "reasoning_details",
  "thinking_blocks",
];
/** Signatures, which come whole, on a message or on a call. */
const signatureFields = [
  "extra_content",
  "provider_specific_fields",
  "thought_signature",
  "reasoning_opaque",
];
/** The fields of a block of reasoning that come in pieces. */
const blockTexts = ["text", "summary", "thinking"];

function isPresent(value: unknown): boolean {
  return typeof value === "object" && value !== null ? Object.values(value).some(isPresent) : Boolean(value);
}

export function signaturesIn(piece: object): Fields {
  return Object.fromEntries(
    Object.entries(piece).filter(([name, value]) => signatureFields.includes(name) && isPresent(value)),
  );
}

/** Adds a piece of a streamed message to the fields so far. */
export function addFields(fields: Fields, delta: object): void {
  Object.assign(fields, signaturesIn(delta));
  for (const name of reasoningFields) {
    const [before, piece] = [fields[name], (delta as Fields)[name]];
    if (typeof piece === "string" && (piece || name === "reasoning_content"))
      fields[name] = typeof before === "string" ? before + piece : piece;
    else if (Array.isArray(piece) && piece.length > 0)
      fields[name] = piece.filter(isRecord).reduce(addBlock, Array.isArray(before) ? before : []);
  }
}

/** A signature covers a block's whole text, and comes in its last piece. An encrypted block comes whole. */
function addBlock(blocks: Fields[], piece: Fields): Fields[] {
  const last = blocks.at(-1);
  const isSame = (key: string): boolean => (piece[key] ?? last?.[key]) === (last?.[key] ?? piece[key]);
  const beginsAnother = last?.signature && piece.index === undefined;
  if (!last || last.data || piece.data || beginsAnother || !["type", "index", "id"].every(isSame))
    blocks.push({ ...piece });
  else
    for (const [key, value] of Object.entries(piece))
      last[key] = blockTexts.includes(key)
        ? `${last[key] ?? ""}${value ?? ""}`
        : value || (last[key] ?? value);
  return blocks;
}

/** Undefined if the server said nothing that it could want back. */
export function providerData(
  model: string,
  message: Fields,
  calls: ProviderCall[],
): ProviderData | undefined {
  const hasFields = [message, ...calls.map(({ fields }) => fields)].some(
    (each) => Object.keys(each).length > 0,
  );
  return hasFields ? { model, message, calls } : undefined;
}

/** A history may have been edited, or come from another backend. */
export function isProviderData(data: unknown, model: string): data is ProviderData {
  return (
    isRecord(data) &&
    data.model === model &&
    isRecord(data.message) &&
    Array.isArray(data.calls) &&
    data.calls.every((call) => isRecord(call?.fields))
  );
}
