import { isRecord } from "@gerbil/core/internal";
import { mediaNote } from "../framework/media.ts";
import { invalid, unsupported } from "./http-error.ts";
import { field } from "./read-body.ts";

/** By a part's type, the field with its text. */
const textFields = new Map([
  ["text", "text"],
  ["input_text", "text"],
  ["output_text", "text"],
  ["refusal", "refusal"],
  ["compaction", "content"],
  ["tool_reference", "tool_name"],
]);
const reasoningTypes = ["thinking", "redacted_thinking", "reasoning"];
const mediaType = /image|screenshot|audio|video|file|document|resource|encrypted/;
/** Where the protocols put a medium's bytes or address. */
const payloadField =
  /^(?:source|data|base64|resource|encrypted_content|(?:input_)?(?:image|audio|video|file)(?:_\w+)?)$/;

/** A part's text, if it is or holds text. */
function textOf(part: unknown): string | undefined {
  if (typeof part === "string") return part;
  const [type, source] = [field(part, "type"), field(part, "source")];
  const text = textFields.has(type as string) && field(part, textFields.get(type as string) as string);
  if (typeof text === "string") return text;
  const inner =
    type === "document" && field(source, "type") === "text"
      ? field(source, "data")
      : type === "document" || type === "search_result"
        ? field(type === "document" ? source : part, "content")
        : type === "resource" && field(field(part, "resource"), "text");
  if (typeof inner !== "string" && !Array.isArray(inner)) return undefined;
  return [field(part, "title"), source, readResult(inner)]
    .filter((line) => typeof line === "string")
    .join("\n");
}

/**
 * A message's text. A part that is not text becomes a note, unless `onlyText` refuses it. Reasoning is left out: the
 * engine remembers its own turns whole.
 */
export function readContent(content: unknown, at: string, { onlyText }: { onlyText: boolean }): string {
  if (typeof content === "string") return content;
  if (!Array.isArray(content)) throw invalid(at, "must be text or a list of parts");
  const texts = content.flatMap((part: unknown, index) => {
    const type = field(part, "type");
    if (reasoningTypes.includes(type as string)) return [];
    const text = textOf(part);
    if (text !== undefined) return text;
    if (!onlyText && typeof type === "string" && textFields.get(type) !== "text") return mediaNote(type);
    throw unsupported(`${at}[${index}]`, 'The model reads only parts like { "type": "text", "text": "…" }');
  });
  return texts.join("\n");
}

/** A tool's result. Some clients send the tool's value as it is, and that may have a `type` of its own. */
export function readResult(content: unknown): string {
  if (typeof content === "string") return content;
  const parts: unknown[] = Array.isArray(content) ? content : [content];
  const texts = parts.map((part) => {
    if (!isRecord(part) || typeof part.type !== "string") return undefined;
    const isMedium = mediaType.test(part.type) && Object.keys(part).some((key) => payloadField.test(key));
    const text = Array.isArray(content) ? textOf(part) : undefined;
    return text ?? (isMedium ? mediaNote(part.type) : undefined);
  });
  return texts.some((text) => text !== undefined)
    ? texts.map((text, index) => text ?? JSON.stringify(parts[index])).join("\n")
    : JSON.stringify(content ?? null);
}
