import { relative, resolve } from "node:path";
import { saveFile } from "../../project/save-file.ts";
import type { Line, Page, View } from "../page.ts";
import { setupOf } from "../program/setup.ts";
import { type Program, type Target, writeProgram } from "../program/write-program.ts";
import { Scroll } from "../scroll.ts";
import { TextField } from "../text-field.ts";
import type { Workspace } from "../workspace.ts";

/** A program as the page shows it. */
interface Shown extends Program {
  target: Target;
  lines: Line[];
  scroll: Scroll;
}

const usualNames: Record<Target, string> = { Node: "agent.mjs", React: "App.jsx" };

/** The tools that are on, the examples and the settings as a program, to copy or to save. */
export class ProgramView implements View {
  readonly #workspace: Workspace;
  readonly #copy: (text: string) => Promise<void>;
  readonly #close: () => void;
  #shown: Shown;
  /** Set while the person names the file, and `taken` while they are asked whether to replace it. */
  #saving: { field: TextField; taken?: boolean } | undefined;

  constructor(workspace: Workspace, copy: (text: string) => Promise<void>, close: () => void) {
    this.#workspace = workspace;
    this.#copy = copy;
    this.#close = close;
    this.#shown = this.#write("Node");
  }

  /** Another view may have changed the tools or the model. */
  open(): void {
    this.#shown = this.#write(this.#shown.target);
  }

  page(): Page {
    const { target, lines, scroll } = this.#shown;
    const saving = this.#saving;
    const other = target === "Node" ? "React" : "Node";
    const name = (field?: TextField) => (): void => {
      this.#saving = field && { field };
    };
    if (saving?.taken)
      return {
        lines: [{ text: `${saving.field.text.trim()} exists already. Replace it?`, colour: "yellow" }],
        scroll,
        bindings: [
          { key: "R", label: "replace the file", run: () => this.#save(saving.field, true) },
          { key: "esc", label: "choose another name", run: name(saving.field) },
        ],
      };
    if (saving)
      return {
        lines,
        scroll,
        input: { label: "save as", field: saving.field, placeholder: "a path in the project" },
        bindings: [
          { key: "enter", label: "save", run: () => this.#save(saving.field, false) },
          { key: "esc", label: "back", run: name() },
        ],
      };
    const change = (): void => {
      this.#shown = this.#write(other);
    };
    return {
      lines,
      scroll,
      bindings: [
        { key: "c", label: "copy", run: () => this.#copyShown() },
        { key: "enter", run: () => this.#copyShown() },
        { key: "s", label: "save", run: name(new TextField(usualNames[target])) },
        { key: "tab", label: `for ${other}`, run: change },
        { key: "esc", label: "back", run: this.#close },
      ],
    };
  }

  #write(target: Target): Shown {
    const setup = setupOf(this.#workspace);
    const program = writeProgram(setup, target, resolve(setup.root, usualNames[target]));
    const lines = [
      { text: `A program for ${target}`, colour: "cyan" } as const,
      { text: "" },
      // The notes are comments in the source.
      ...program.source.split("\n").map((text): Line => {
        const isNote = program.notes.includes(text.slice("// ".length));
        return { text, colour: isNote ? "yellow" : undefined };
      }),
    ];
    return { ...program, target, lines, scroll: new Scroll() };
  }

  async #copyShown(): Promise<void> {
    await this.#copy(this.#shown.source);
    this.#workspace.notify("Sent to the clipboard. If your terminal does not allow that, s saves a file.");
  }

  async #save(field: TextField, overwrite: boolean): Promise<void> {
    const { target } = this.#shown;
    const setup = setupOf(this.#workspace);
    const path = resolve(setup.root, field.text.trim());
    const extensions = target === "Node" ? [".mjs", ".js"] : [".jsx", ".tsx"];
    if (!extensions.some((extension) => path.endsWith(extension)))
      throw new Error(`The name must end in ${extensions.join(" or ")}.`);
    const outcome = await saveFile(path, writeProgram(setup, target, path).source, { overwrite });
    this.#saving = outcome === "exists" ? { field, taken: true } : undefined;
    if (outcome === "exists") return;
    const shown = relative(".", path);
    this.#workspace.notify(`Saved ${shown}.${target === "Node" ? ` Run it with: node ${shown}` : ""}`);
  }
}
