import { relative } from "node:path";
import { messageOf, untilAborted } from "@gerbil/core/internal";
import {
  nameProblem,
  parseParameters,
  saveTool,
  skeleton,
  type ToolDraft,
  toolPath,
  writeTool,
} from "../../wizard/wizard.ts";
import type { Line, Page, View } from "../page.ts";
import { Scroll } from "../scroll.ts";
import { TextField } from "../text-field.ts";
import type { Workspace } from "../workspace.ts";

const steps = [
  { label: "name", hint: "What is the tool called? Use snake_case, as in count_words." },
  { label: "description", hint: "What does it do? The model chooses tools by this sentence." },
  {
    label: "parameters",
    hint: "What does it take, if anything? As in: text: string, limit?: integer (at most)",
  },
  { label: "logic", hint: "How does it work? The model writes the code from this." },
] as const;

type Stage =
  | { kind: "asking"; step: number; problem?: string }
  | { kind: "writing"; attempt: number; text: string; stopper: AbortController }
  | { kind: "review"; source: string; problem?: string; scroll: Scroll }
  | { kind: "replace"; source: string }
  | { kind: "saving" };

/** Four questions, then the model's code, which is saved only when the person says so. */
export class WizardView implements View {
  readonly #workspace: Workspace;
  /** Gets the id of the new tool's row, if it was saved. */
  readonly #done: (saved?: string) => void;
  readonly #fields = steps.map(() => new TextField());
  readonly #scroll = new Scroll({ follows: true });
  #stage: Stage = { kind: "asking", step: 0 };
  #rounds = 0;

  constructor(workspace: Workspace, done: (saved?: string) => void) {
    this.#workspace = workspace;
    this.#done = done;
  }

  page(): Page {
    const stage = this.#stage;
    const scroll = this.#scroll;
    const ask = (step: number) => (): void => {
      this.#stage = { kind: "asking", step };
    };
    if (stage.kind === "asking") {
      const { label, hint } = steps[stage.step] ?? steps[0];
      return {
        lines: [
          { text: `New tool, step ${stage.step + 1} of ${steps.length}`, colour: "cyan" },
          { text: "" },
          ...steps.slice(0, stage.step).map(
            (step, index): Line => ({
              lead: step.label.padEnd(13),
              leadColour: "dim",
              text: this.#answers[index] || "(none)",
            }),
          ),
          ...(stage.step > 0 ? [{ text: "" }] : []),
          { text: hint },
          ...(stage.problem ? [{ text: stage.problem, colour: "red" } as const] : []),
        ],
        scroll,
        input: { label, field: this.#fields[stage.step] as TextField },
        bindings: [
          { key: "enter", label: "next", run: () => this.#next(stage.step) },
          stage.step > 0
            ? { key: "esc", label: "back", run: ask(stage.step - 1) }
            : { key: "esc", label: "cancel", run: () => this.#done() },
        ],
      };
    }
    if (stage.kind === "writing")
      return {
        lines: [
          { text: `The model is writing ${this.#draft.name}, try ${stage.attempt}…`, colour: "cyan" },
          { text: stage.text, colour: "dim" },
        ],
        scroll,
        bindings: [{ key: "esc", label: "stop", run: () => stage.stopper.abort() }],
      };
    if (stage.kind === "saving") return { lines: [{ text: "Saving…", colour: "dim" }], scroll, bindings: [] };
    if (stage.kind === "replace")
      return {
        lines: [{ text: `${this.#shownPath} exists already. Replace it?`, colour: "yellow" }],
        scroll,
        bindings: [
          // Not y, so that a key held down on the page before cannot replace a file.
          { key: "R", label: "replace the file", run: () => this.#save(stage.source, true) },
          { key: "esc", label: "choose another name", run: ask(0) },
        ],
      };
    const heading = stage.problem
      ? `${stage.problem} Save this skeleton as ${this.#shownPath}, to fill in yourself?`
      : `Save this as ${this.#shownPath}? It parses, but has not been run. Read it first: it will run with your rights.`;
    return {
      lines: [{ text: heading, colour: "yellow" }, { text: "" }, { text: stage.source }],
      scroll: stage.scroll,
      bindings: [
        { key: "y", label: "save", run: () => this.#save(stage.source, false) },
        { key: "r", label: "write again", run: () => this.#write() },
        ...(stage.problem
          ? []
          : [
              {
                key: "s",
                label: "skeleton",
                run: () =>
                  this.#review({ source: skeleton(this.#draft), problem: "The model's code is set aside." }),
              },
            ]),
        { key: "esc", label: "back", run: ask(steps.length - 1) },
        { key: "n", label: "discard", run: () => this.#done() },
      ],
    };
  }

  get #answers(): string[] {
    return this.#fields.map(({ text }) => text.trim());
  }

  get #draft(): ToolDraft {
    const [name = "", description = "", list = "", logic = ""] = this.#answers;
    return { name, description, logic, parameters: [], ...parseParameters(list) };
  }

  get #path(): string {
    return toolPath(this.#workspace.flags.dir, this.#draft.name);
  }

  get #shownPath(): string {
    return relative(this.#workspace.flags.dir ?? ".", this.#path);
  }

  #problem(step: number): string | undefined {
    const answer = this.#answers[step] ?? "";
    const { label } = steps[step] ?? steps[0];
    if (label === "name")
      return nameProblem(answer, this.#workspace.project?.tools.map(({ name }) => name) ?? []);
    if (label !== "parameters") return answer ? undefined : `The ${label} cannot be empty.`;
    const read = parseParameters(answer);
    return "problem" in read ? read.problem : undefined;
  }

  async #next(step: number): Promise<void> {
    const problem = this.#problem(step);
    if (!problem && step === steps.length - 1) return this.#write();
    this.#stage = { kind: "asking", step: problem ? step : step + 1, problem };
  }

  async #write(): Promise<void> {
    const stage: Stage = { kind: "writing", attempt: 1, text: "", stopper: new AbortController() };
    const { signal } = stage.stopper;
    const { changed } = this.#workspace;
    this.#stage = stage;
    const writing = this.#workspace.use({ needsModel: true }, (_kernel, engine) =>
      writeTool(engine, this.#draft, {
        signal,
        varied: this.#rounds++ > 0,
        onAttempt: (attempt) => Object.assign(stage, { attempt, text: "" }),
        onText(text) {
          stage.text += text;
          changed();
        },
      }),
    );
    try {
      this.#review(await untilAborted(writing, signal));
    } catch (error) {
      if (signal.aborted) this.#stage = { kind: "asking", step: steps.length - 1 };
      else
        this.#review({
          source: skeleton(this.#draft),
          problem: `The model could not write it: ${messageOf(error)}`,
        });
    }
  }

  #review(written: { source: string; problem?: string }): void {
    this.#stage = { kind: "review", ...written, scroll: new Scroll() };
  }

  async #save(source: string, overwrite: boolean): Promise<void> {
    const [workspace, before, { name }] = [this.#workspace, this.#stage, this.#draft];
    this.#stage = { kind: "saving" };
    const outcome = await saveTool(workspace.flags.dir, name, source, { overwrite }).catch(
      (error: unknown) => {
        this.#stage = before;
        throw error;
      },
    );
    if (outcome === "exists") {
      this.#stage = { kind: "replace", source };
      return;
    }
    await workspace.refresh();
    const error = workspace.project?.errors.find(({ file }) => file === this.#path);
    workspace.notify(
      error ? `Saved, but it does not load: ${error.message}` : `Saved ${this.#shownPath}. x runs it.`,
    );
    this.#done(error ? `${error.file}:${error.line}` : name);
  }
}
