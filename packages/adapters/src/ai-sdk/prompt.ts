import type {
  LanguageModelV4FilePart,
  LanguageModelV4Prompt,
  LanguageModelV4ToolResultOutput,
  SharedV4Warning,
} from "@ai-sdk/provider";
import type { Message, ToolCall } from "@gerbil/core";
import { resultText } from "@gerbil/core/internal";
import { mediaNote, newestRequest, refuseMedia } from "../framework/media.ts";

/** The SDK's prompt as Gerbil's messages. Reasoning is left out: the engine remembers its own turns whole. */
export function toMessages(prompt: LanguageModelV4Prompt, warnings: SharedV4Warning[]): Message[] {
  const leaveOut = (kind: string): string => {
    warnings.push({ type: "unsupported", feature: `${kind} content`, details: "It was left out." });
    return mediaNote(kind);
  };
  const problems = new Map<string, unknown>();
  const newest = newestRequest(prompt.map(({ role }) => role));
  return prompt.flatMap((message, index): Message[] => {
    if (message.role === "system") return [{ role: "system", content: message.content }];
    const texts: string[] = [];
    const toolCalls: ToolCall[] = [];
    const results: Message[] = [];
    for (const part of message.content) {
      if (part.type === "text") texts.push(part.text);
      else if (part.type === "file")
        texts.push(fileText(part) ?? (index === newest ? refuseMedia : leaveOut)(part.mediaType));
      else if (part.type === "tool-call") {
        toolCalls.push({ id: part.toolCallId, name: part.toolName, args: part.input ?? {} });
        problems.set(part.toolCallId, part.providerOptions?.gerbil?.problem);
      } else if (part.type === "tool-result") {
        const { text, isError } = readOutput(part.output, leaveOut);
        // The SDK reports a call that Gerbil refused as bad JSON, which would send the model after the wrong fault.
        const problem = problems.get(part.toolCallId);
        const reason = typeof problem === "string" && text.includes(problem) ? problem : text;
        const content = isError ? `Error: ${reason.replace(/^(\w*Error: )+/, "")}` : text;
        results.push({ role: "tool", callId: part.toolCallId, content, ...(isError && { isError }) });
      }
    }
    if (message.role === "tool") return results;
    if (message.role === "user") return [{ role: "user", content: texts.join("\n") }];
    return [
      { role: "assistant", content: texts.join(""), ...(toolCalls.length > 0 && { toolCalls }) },
      ...results,
    ];
  });
}

/** A tool's output as the model reads it. */
export function readOutput(
  output: LanguageModelV4ToolResultOutput,
  leaveOut: (kind: string) => string = mediaNote,
): { text: string; isError: boolean } {
  if (output.type === "execution-denied")
    return { text: `The call was denied${output.reason ? `: ${output.reason}` : "."}`, isError: true };
  if (output.type !== "content")
    return { text: resultText(output.value), isError: output.type.startsWith("error") };
  const texts = output.value.map((part) => {
    if (part.type === "text") return part.text;
    return part.type === "file" ? (fileText(part) ?? leaveOut(part.mediaType)) : leaveOut(part.type);
  });
  return { text: texts.join("\n"), isError: false };
}

function fileText({ data, mediaType }: LanguageModelV4FilePart): string | undefined {
  if (data.type === "text") return data.text;
  if (data.type !== "data" || !/^(text\b|application\/json\b)/i.test(mediaType)) return undefined;
  const bytes =
    typeof data.data === "string"
      ? Uint8Array.from(atob(data.data), (byte) => byte.charCodeAt(0))
      : data.data;
  return new TextDecoder().decode(bytes);
}
