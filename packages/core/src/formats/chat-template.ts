import type { Prompt, Segment } from "../decoder/prompt-encoder.ts";
import { GerbilError, messageOf } from "../errors.ts";
import type { ToolSpec } from "../model/model.ts";
import { type ThinkingStyle, thinkingStyles } from "../parsing/thinking.ts";
import { anyOf } from "../regex-source.ts";
import { hole, toJson } from "./jinja/print.ts";
import { compileTemplate } from "./jinja/template.ts";

/** A message whose content is marked by where it came from. */
export interface TemplateMessage {
  /**
   * The message's role. If it is given as a segment, the template prints it but cannot treat it specially.
   */
  role: string | Segment;
  /** The message's text, in segments. */
  content: Segment[];
}

/** A model's Jinja template and the special tokens that it refers to. */
export interface TemplateSource {
  /** The Jinja source. Default: ChatML. */
  source?: string;
  /** The beginning-of-sequence token. */
  bosToken?: string;
  /** The end-of-sequence token. */
  eosToken?: string;
}

/** A message as the template sees it. */
interface VisibleMessage {
  role: string;
  content: string;
}

const chatMl =
  "{% for m in messages %}{{ '<|im_start|>' + m.role + '\n' + m.content + '<|im_end|>\n' }}{% endfor %}" +
  "{{ '<|im_start|>assistant\n' }}";

/**
 * In place of each segment that is not its own, the template sees an index and these characters between two holes.
 * They come back escaped if it prints the segment as JSON.
 */
const escapeProbe = "\x01\x80";
const thinkingOpen = `(?:${anyOf(thinkingStyles.map(({ open }) => open))})\\s*`;
const thinkingClose = `(?:${anyOf(thinkingStyles.map(({ close }) => close))})\\s*`;
const emptyThinkingAtEnd = new RegExp(`${thinkingOpen}${thinkingClose}$`);
const prefillAtEnd = new RegExp(`${thinkingOpen}(?:${thinkingClose})?$`);

export const templateText = (text: string): Segment => ({ kind: "template", text });
export const untrustedText = (text: string): Segment => ({ kind: "outside", text });

/**
 * Renders conversations with a model's own chat template. Each prompt extends the one before it, and
 * untrusted text is kept apart from the template's text.
 */
export class ChatTemplate {
  /** The template's Jinja source. */
  readonly source: string;
  /** Whether the template itself describes the tools that it is given. */
  readonly showsTools: boolean;
  /** The model's end-of-sequence token. */
  readonly eosToken: string;
  readonly #thinking: ThinkingStyle | undefined;
  readonly #template: (variables: object) => string;
  readonly #variables: Record<string, unknown>;
  readonly #takesSystem: boolean;
  readonly #takesLaterSystem: boolean;
  readonly #closedThinking: string;

  constructor({ source, bosToken = "", eosToken = "" }: TemplateSource) {
    this.source = source?.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n") || chatMl;
    this.eosToken = eosToken;
    this.#thinking = thinkingStyles.find(({ close }) => this.source.includes(close));
    this.#template = attempt(() => compileTemplate(this.source));
    this.#variables = { bos_token: bosToken, eos_token: eosToken, add_generation_prompt: true };

    const user = { role: "user", content: "?" };
    const shows = (variables: object): boolean => {
      try {
        return this.#run({ messages: [user], ...variables }).includes("probe");
      } catch {
        return false;
      }
    };
    this.showsTools = shows(
      toolVariables([{ name: "probe", description: "", parameters: { type: "object", properties: {} } }]),
    );
    // A template that is meant for tool use alone fails without a list of tools.
    const probe = { messages: [{ role: "user", content: "probe" }] };
    if (this.showsTools && !shows(probe)) this.#variables.tools = [];
    this.#takesSystem = shows({ messages: [{ role: "system", content: "probe" }, user] });
    this.#takesLaterSystem = this.#printsLaterSystemInPlace();
    const [, opened] = splitPrefill(this.#run({ messages: [user], enable_thinking: false }));
    this.#closedThinking = thinkingStyles.find(({ open }) => open === opened.trim())?.skipped ?? opened;
  }

  /**
   * Returns the text that an assistant turn begins with: an open or an empty thinking block, if the model
   * supports thinking.
   */
  prefill(thinking: boolean): string {
    return thinking && this.#thinking ? this.#thinking.opened : this.#closedThinking;
  }

  /**
   * Renders the prompt up to the next assistant turn, without its prefill. `sharedMessages` is the number of
   * leading messages that do not depend on the conversation.
   */
  render(
    messages: readonly TemplateMessage[],
    {
      tools = [],
      thinking,
      sharedMessages = Number(messages[0]?.role === "system"),
    }: { tools?: readonly ToolSpec[]; thinking: boolean; sharedMessages?: number },
  ): Prompt {
    const hidden: Segment[] = [];
    const hide = (segment: Segment): string => `${hole}${hidden.push(segment) - 1}${escapeProbe}${hole}`;
    let firstOwnSegment = Number.POSITIVE_INFINITY;
    const visible = messages.map(({ role, content }, index) => {
      if (index === sharedMessages) firstOwnSegment = hidden.length;
      // A template may test for empty content. The conversation's first segment stays, to mark where it starts.
      const staysInView = ({ kind, text }: Segment): boolean =>
        kind === "outside" && index !== sharedMessages && !text.trim();
      return {
        role: typeof role === "string" ? role : hide(role),
        content: content
          .map((segment) => (staysInView(segment) ? segment.text : withPlaceholders(segment, hide)))
          .join(""),
      };
    });
    const conversationSegments = new Set<unknown>(hidden.slice(firstOwnSegment));
    // A template has to look inside the tools, so only the characters that can start a marker are hidden there.
    const safeTools = mapText(tools, (text) =>
      text.replace(/[<[\uFDD0]/g, (char) => hide(untrustedText(char))),
    );
    const placed = this.#takesLaterSystem ? visible : laterSystemAsUser(visible);
    const [text] = splitPrefill(
      this.#run({
        messages: this.#takesSystem ? placed : withoutSystemRole(placed),
        enable_thinking: thinking,
        ...(tools.length > 0 && toolVariables(safeTools as ToolSpec[])),
      }),
    );

    const pieces = text.split(hole);
    const hiddenAt = (index: number): Segment | undefined =>
      index % 2 === 1 ? hidden[Number.parseInt(pieces[index] ?? "", 10)] : undefined;
    const segments = pieces.map((piece, index) => {
      if (index % 2 === 1) return escapedLike(piece, hiddenAt(index) as Segment);
      // An output brings its own thinking block, which the template would add to some turns and not to others.
      const beforeOutput = hiddenAt(index + 1)?.kind === "output";
      return templateText(beforeOutput ? piece.replace(emptyThinkingAtEnd, "") : piece);
    });
    const sharedSegments = pieces.findIndex((_, index) => conversationSegments.has(hiddenAt(index)));
    return { segments, sharedSegments };
  }

  /** Other templates refuse such a message, drop it or move it to the top. */
  #printsLaterSystemInPlace(): boolean {
    const messages = ["user", "assistant", "system", "user", "system"].map((role, index) => ({
      role,
      content: `probe${index}`,
    }));
    try {
      return (
        String(this.#run({ messages }).match(/probe\d/g)) === String(messages.map(({ content }) => content))
      );
    } catch {
      return false;
    }
  }

  #run(variables: object): string {
    return attempt(() => this.#template({ ...this.#variables, ...variables }));
  }
}

function attempt<T>(work: () => T): T {
  try {
    return work();
  } catch (cause) {
    const message = `The chat template failed: ${messageOf(cause)}. Check the order of the messages, or pass another chatTemplate.`;
    throw new GerbilError("template_failed", message, { cause });
  }
}

function toolVariables(tools: readonly ToolSpec[]): object {
  const wrapped = tools.map((tool) => ({ type: "function", function: tool }));
  // SmolLM3 has its own name for them.
  return { tools: wrapped, xml_tools: wrapped };
}

/** Untrusted text keeps its surrounding white space in view, so that the template can trim it. */
function withPlaceholders(segment: Segment, hide: (segment: Segment) => string): string {
  const { kind, text } = segment;
  if (kind !== "outside") return kind === "template" ? text : hide(segment);
  const body = text.trim();
  const lead = text.length - text.trimStart().length;
  return text.slice(0, lead) + hide(untrustedText(body)) + text.slice(lead + body.length);
}

/** Untrusted text with the JSON escapes that the template gave its placeholder. */
function escapedLike(placeholder: string, segment: Segment): Segment {
  if (segment.kind !== "outside" || !placeholder.includes("u0001")) return segment;
  return untrustedText(toJson(segment.text, { ensure_ascii: placeholder.includes("u0080") }).slice(1, -1));
}

function mapText(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((item) => mapText(item, change));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [change(key), mapText(item, change)]));
}

function splitPrefill(text: string): [before: string, prefill: string] {
  const start = prefillAtEnd.exec(text)?.index ?? text.length;
  return [text.slice(0, start), text.slice(start)];
}

/** Each later system message as the user's words, joined with the user's next to it, since roles may have to alternate. */
function laterSystemAsUser(messages: VisibleMessage[]): VisibleMessage[] {
  const isLater = (index: number): boolean => index > 0 && messages[index]?.role === "system";
  const placed: VisibleMessage[] = [];
  messages.forEach(({ role: given, content }, index) => {
    const [role, last] = [isLater(index) ? "user" : given, placed.at(-1)];
    if (role === "user" && last?.role === role && (isLater(index) || isLater(index - 1)))
      last.content += `\n\n${content}`;
    else placed.push({ role, content });
  });
  return placed;
}

function withoutSystemRole(messages: VisibleMessage[]): VisibleMessage[] {
  const [first, second, ...rest] = messages;
  if (first?.role !== "system" || !second) return messages;
  return [{ role: second.role, content: `${first.content}\n\n${second.content}` }, ...rest];
}
