import { messageOf } from "@gerbil/core/internal";
import type { RunFlags } from "../project/run-flags.ts";
import { printable } from "../terminal/printable.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { openEditor, type Suspend } from "./open-editor.ts";
import type { Binding, Key, Line, Page, View } from "./page.ts";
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
  host: { suspend: Suspend; quit(): void } = { suspend: (work) => work(), quit: () => {} };
  readonly #chat: ChatView;
  readonly #views: [title: string, view: View][];
  #current: View;
  #notice: Line | undefined;
  #frame: Frame | undefined;
  readonly #listeners = new Set<() => void>();

  constructor(terminal: Terminal, flags: RunFlags) {
    const workspace = new Workspace(terminal, flags, {
      changed: () => this.#changed(),
      notify: (text) => this.#notify({ text, colour: "yellow" }),
    });
    const edit = (file: string): Promise<void> => openEditor(file, this.host.suspend);
    this.workspace = workspace;
    this.#current = this.#chat = new ChatView(workspace);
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
      status: this.#status(),
    };
    return this.#frame;
  };

  press(key: Key): void {
    const { bindings, input } = this.#page();
    const binding = bindings.find((each) => each.key === key.name);
    this.#notice = undefined;
    if (binding) void this.#attempt(() => binding.run());
    else input?.field.press(key);
    this.#changed();
  }

  /** Takes what tools print, which would otherwise tear the screen. */
  overhear(output: string): void {
    const text = printable(output.slice(0, 2000)).trimEnd();
    const views = [this.#current, ...this.#views.map(([, view]) => view)];
    const { activity } = views.find((view) => view.activity?.running) ?? this.#chat;
    if (text) activity?.add({ lead: "│ ", leadColour: "dim", text, colour: "dim" });
  }

  #page(): Page {
    const page = this.#current.page();
    const views = this.#views.flatMap(([, view], index): Binding[] => {
      const run = (): unknown => {
        this.#current = view;
        return view.open?.();
      };
      // In a field, a digit is text.
      const digit = { key: `${index + 1}`, run, ...(index === 0 && { shown: "1-5", label: "views" }) };
      return [{ key: `alt-${index + 1}`, run }, ...(page.input ? [] : [digit])];
    });
    const quit = (): void => this.host.quit();
    return {
      ...page,
      bindings: [
        ...page.bindings,
        ...views,
        { key: "pageup", run: () => page.scroll.turn(-1) },
        { key: "pagedown", run: () => page.scroll.turn(1) },
        { key: "ctrl-c", shown: "^C", label: "quit", run: quit },
        ...(page.input?.field.text ? [] : [{ key: "ctrl-d", run: quit }]),
      ],
    };
  }

  #status(): Line {
    const { engine, progress, problem } = this.workspace.model;
    if (progress) return { text: progress, colour: "yellow" };
    if (!engine) return { text: `No model. ${problem ?? "Choose one in view 4."}`, colour: "red" };
    const { model, device, contextSize } = engine.info;
    const { tokensPerSecond: speed, contextTokens } = this.#chat.meter;
    // A path's end says the most, and the figures must still fit.
    const name = model.length > 32 ? `…${model.slice(-31)}` : model;
    // A remote engine's device is its URL.
    const place = (URL.canParse(device) && new URL(device).host) || device;
    const rate = speed?.toFixed(speed < 10 ? 1 : 0) ?? "–";
    return {
      text: `${name} · ${place} · ${rate} tok/s · context ${contextTokens}/${contextSize}`,
      colour: "dim",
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
