import { messageOf } from "@gerbil/core/internal";
import type { RunFlags } from "../project/run-flags.ts";
import { printable } from "../terminal/printable.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { copyToClipboard } from "./clipboard.ts";
import { LeadingDigit } from "./leading-digit.ts";
import { openEditor, type Suspend } from "./open-editor.ts";
import type { Binding, Key, Line, Page, View } from "./page.ts";
import { statusLine } from "./status-line.ts";
import { ChatView } from "./views/chat.ts";
import { ModelsView } from "./views/models.ts";
import { RunsView } from "./views/runs.ts";
import { SkillsView } from "./views/skills.ts";
import { ToolsView } from "./views/tools.ts";
import { Workspace } from "./workspace.ts";

/** All that the screen shows. */
export interface Frame {
  tabs: { title: string; current: boolean }[];
  page: Page;
  notice: Line | undefined;
  status: Line;
}

/** The REPL without its screen: keys go in, and frames come out. */
export class Workbench {
  readonly workspace: Workspace;
  /** The screen sets these. */
  host: { suspend: Suspend; quit(): void; write(sequence: string): void } = {
    suspend: (work) => work(),
    quit: () => {},
    write: () => {},
  };
  readonly #chat: ChatView;
  readonly #views: [title: string, view: View][];
  #current: View;
  #notice: Line | undefined;
  #digit: LeadingDigit | undefined;
  #frame: Frame | undefined;
  readonly #listeners = new Set<() => void>();

  constructor(terminal: Terminal, flags: RunFlags) {
    const workspace = new Workspace(terminal, flags, {
      changed: () => this.#changed(),
      notify: (text) => this.#notify({ text, colour: "yellow" }),
    });
    const edit = (file: string): Promise<void> => openEditor(file, this.host.suspend);
    this.workspace = workspace;
    this.#current = this.#chat = new ChatView(workspace, (text) => copyToClipboard(text, this.host.write));
    this.#views = [
      ["Chat", this.#chat],
      ["Skills", new SkillsView(workspace, edit)],
      ["Tools", new ToolsView(workspace, edit)],
      ["Models", new ModelsView(workspace)],
      ["Runs", new RunsView(workspace)],
    ];
  }

  start(): void {
    this.workspace.start();
  }

  close(): Promise<void> {
    for (const [, view] of this.#views) view.activity?.stop();
    return this.workspace.close();
  }

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** The same object until something changes. */
  frame = (): Frame => {
    this.#frame ??= {
      tabs: this.#views.map(([title, view], index) => ({
        title: `${index + 1} ${title}${view.activity?.asking ? "?" : ""}`,
        current: view === this.#current,
      })),
      page: this.#page(),
      notice: this.#notice,
      status: statusLine(this.workspace.model, this.#chat.meter),
    };
    return this.#frame;
  };

  press(key: Key): void {
    this.#notice = undefined;
    this.#settleDigit(key);
    const { bindings, input, onText } = this.#page();
    const binding = bindings.find((each) => each.key === key.name);
    if (binding) void this.#attempt(() => binding.run());
    else if (input) input.field.press(key);
    else if (key.text !== undefined) onText?.(key);
    this.#changed();
  }

  /** Takes what tools print, which would otherwise tear the screen. */
  overhear(output: string): void {
    const text = printable(output.slice(0, 2000)).trimEnd();
    const views = [this.#current, ...this.#views.map(([, view]) => view)];
    const { activity } = views.find((view) => view.activity?.running) ?? this.#chat;
    if (text) activity?.add({ lead: "│ ", leadColour: "dim", text, colour: "dim" });
  }

  /** Goes back to the chat if this key shows that the digit which left it began a message. */
  #settleDigit(key: Key): void {
    const digit = this.#digit;
    if (!digit) return;
    const meaning = digit.follow(
      key,
      this.#page().bindings.find((each) => each.key === key.name),
    );
    if (meaning !== "undecided") this.#digit = undefined;
    if (meaning !== "message") return;
    this.#current = this.#chat;
    this.#chat.page().input?.field.set(digit.takeBack());
  }

  #viewBindings({ input }: Page): Binding[] {
    return this.#views.flatMap(([, view], index): Binding[] => {
      const key = `${index + 1}`;
      const run = (): unknown => {
        this.#current = view;
        return view.open?.();
      };
      const leaveField = (): unknown => {
        this.#digit = new LeadingDigit(key);
        this.#notice = {
          text: `To write a message that begins with ${key}, just keep typing.`,
          colour: "dim",
        };
        return run();
      };
      const alt = { key: `alt-${key}`, run };
      if (!input) return [alt, { key, run, ...(index === 0 && { shown: "1-5", label: "views" }) }];
      // In a field, a digit is text.
      if (!input.digitsOpenViews || view === this.#current) return [alt];
      return [alt, { key, run: leaveField, ...(index === 1 && { shown: "2-5", label: "views" }) }];
    });
  }

  #page(): Page {
    const page = this.#current.page();
    const quit = (): void => this.host.quit();
    return {
      ...page,
      bindings: [
        ...page.bindings,
        ...this.#viewBindings(page),
        { key: "pageup", run: () => page.scroll.turn(-1) },
        { key: "pagedown", run: () => page.scroll.turn(1) },
        { key: "ctrl-c", shown: "^C", label: "quit", run: quit },
        ...(page.input?.field.text ? [] : [{ key: "ctrl-d", run: quit }]),
      ],
    };
  }

  async #attempt(action: () => unknown): Promise<void> {
    try {
      await action();
      this.#changed();
    } catch (error) {
      this.#notify({ text: messageOf(error), colour: "red" });
    }
  }

  #notify(line: Line): void {
    this.#notice = line;
    this.#changed();
  }

  #changed(): void {
    // A burst of tokens or of keys is drawn once.
    if (this.#frame)
      setImmediate(() => {
        for (const listener of this.#listeners) listener();
      });
    this.#frame = undefined;
  }
}
