import type { AgentEvent, LoopOptions, Question } from "@gerbil/core";
import { messageOf, untilAborted } from "@gerbil/core/internal";
import { brief } from "../terminal/brief.ts";
import { answerIn, shownQuestion } from "../terminal/questions.ts";
import { withheldLine } from "../terminal/watch-run.ts";
import type { Binding, Line, Page } from "./page.ts";
import { Scroll } from "./scroll.ts";
import { TextField } from "./text-field.ts";

interface Prompt {
  question: Line;
  label: string;
  field: TextField;
  problem?: Line;
  /** Throws if the text is not an answer. */
  answer(text: string): void;
}

const keptLines = 2000;
const shownCharacters = 4000;

/** A record of some work, such as a conversation or one call, with the questions that it puts to the person. */
export class Activity {
  readonly #changed: () => void;
  readonly #scroll = new Scroll({ follows: true });
  #lines: Line[] = [];
  #prompts: Prompt[] = [];
  #stopper: AbortController | undefined;
  /** What the last line is being streamed from. */
  #streaming: "text" | "reasoning" | undefined;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get running(): boolean {
    return this.#stopper !== undefined;
  }

  get asking(): boolean {
    return this.#prompts.length > 0;
  }

  get lines(): readonly Line[] {
    return this.#lines;
  }

  add(line: Line): void {
    if (this.#lines.push(line) > keptLines) this.#lines.shift();
    this.#streaming = undefined;
    this.#changed();
  }

  /** Adds what the person typed, and gives its line. */
  echo(text: string): Line {
    const rest = text.length - shownCharacters;
    const shown = rest > 0 ? `${text.slice(0, shownCharacters)}… (and ${rest} more characters)` : text;
    const line: Line = { lead: "› ", leadColour: "cyan", text: shown };
    this.add(line);
    this.#scroll.toEnd();
    return line;
  }

  /** Does some work, and records its failure. It never rejects. */
  async run(work: (signal: AbortSignal) => Promise<unknown>): Promise<void> {
    this.#stopper = new AbortController();
    const { signal } = this.#stopper;
    try {
      await untilAborted(work(signal), signal);
    } catch (error) {
      if (!signal.aborted) this.add({ lead: "error: ", leadColour: "red", text: messageOf(error) });
    }
    if (signal.aborted) this.add({ text: "Stopped.", colour: "yellow" });
    [this.#stopper, this.#prompts] = [undefined, []];
    this.#changed();
  }

  stop(): void {
    this.#stopper?.abort();
  }

  /** Asks until `read` takes the answer. It has a field of its own, so a half-typed message answers nothing. */
  prompt<Value>(
    question: string,
    label: string,
    read: (text: string) => Value,
    prefilled = "",
  ): Promise<Value> {
    const line: Line = { lead: "? ", leadColour: "yellow", text: question, colour: "yellow" };
    const answered = new Promise<Value>((resolve) => {
      this.#prompts.push({
        question: line,
        label,
        field: new TextField(prefilled),
        answer: (text) => resolve(read(text)),
      });
    });
    this.#scroll.toEnd();
    this.#changed();
    return untilAborted(answered, this.#stopper?.signal);
  }

  ask(question: Omit<Question, "id">): Promise<string | boolean> {
    return this.prompt(shownQuestion(question), question.kind === "approval" ? "y/n" : "answer", (text) =>
      answerIn(text, { id: "", ...question }),
    );
  }

  /** The options that show a run here, and put its questions here. */
  get watchers(): Required<Pick<LoopOptions, "approve" | "ask" | "onEvent" | "onStep">> {
    return {
      approve: async (call) => (await this.ask({ kind: "approval", prompt: "", ...call })) === true,
      ask: (question) => this.ask(question),
      onEvent: (event) => this.#hear(event),
      onStep: (step) => {
        if (step.kind === "tool_call")
          this.add({
            lead: "→ ",
            leadColour: "cyan",
            text: `${step.tool} ${brief(JSON.stringify(step.args))}`,
            colour: "cyan",
          });
        else if (step.kind === "tool_result") {
          const colour = step.isError ? "red" : "green";
          this.add({ lead: "← ", leadColour: colour, text: brief(step.result), colour });
        }
      },
    };
  }

  /** `idle` is what the page offers while nothing runs. */
  page(idle: Binding[] = []): Page {
    const stop = { key: "esc", label: "stop", run: () => this.stop() };
    const [prompt] = this.#prompts;
    const scroll = this.#scroll;
    if (prompt)
      return {
        lines: [...this.#lines, prompt.question, ...(prompt.problem ? [prompt.problem] : [])],
        scroll,
        input: prompt,
        bindings: [{ key: "enter", label: "answer", run: () => this.#answer(prompt) }, stop],
      };
    if (!this.running) return { lines: this.#lines, scroll, bindings: idle };
    const working: Line[] = this.#streaming ? [] : [{ text: "…", colour: "dim" }];
    return { lines: [...this.#lines, ...working], scroll, bindings: [stop] };
  }

  /** Its page in place of a view's list, to which the person goes `back` once nothing runs. */
  pageUntil(back: () => unknown): Page {
    return this.page([
      { key: "esc", label: "back", run: back },
      { key: "enter", run: back },
    ]);
  }

  #answer(prompt: Prompt): void {
    try {
      prompt.answer(prompt.field.text);
      this.#prompts.shift();
      this.add(prompt.question);
      this.echo(prompt.field.text);
    } catch (error) {
      prompt.problem = { text: messageOf(error), colour: "red" };
    }
  }

  #hear(event: AgentEvent): void {
    if (event.type === "withheld") this.add({ text: withheldLine(event), colour: "yellow" });
    if (event.type !== "text" && event.type !== "reasoning") return;
    // The raw text is kept whole, so that an escape sequence split between two tokens is still seen as one.
    const before = this.#streaming === event.type ? this.#lines.pop()?.text : "";
    const text = (before + event.text).trimStart();
    if (!text) return;
    this.add({ text, colour: event.type === "reasoning" ? "dim" : undefined });
    this.#streaming = event.type;
  }
}
