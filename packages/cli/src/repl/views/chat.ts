import { settingsIn } from "../../project/run-flags.ts";
import type { Activity } from "../activity.ts";
import { actionLines } from "../chat/action-lines.ts";
import { Conversation } from "../chat/conversation.ts";
import { MessageField } from "../chat/message-field.ts";
import { Meter } from "../chat/meter.ts";
import { Transcript } from "../chat/transcript.ts";
import type { Binding, Line, Page, View } from "../page.ts";
import type { Workspace } from "../workspace.ts";
import { CorrectionView } from "./correction.ts";
import { ProgramView } from "./program.ts";

const welcome: readonly Line[] = [
  { text: "Type a message. In Agent mode the model can call tools; Tab changes the mode.", colour: "dim" },
  { text: "For another view, press its number. Once you have typed, press Esc first.", colour: "dim" },
];

/** One conversation, which goes on across modes and models. */
export class ChatView implements View {
  meter: Meter = new Meter();
  readonly #workspace: Workspace;
  readonly #copy: (text: string) => Promise<void>;
  readonly #field = new MessageField();
  /** Undefined until the person chooses a mode or sends a message. */
  #agent: boolean | undefined;
  #typing = true;
  #conversation: Conversation;
  #transcript: Transcript;
  /** A correction or a program, shown in place of the conversation. */
  #dialog: View | undefined;

  constructor(workspace: Workspace, copy: (text: string) => Promise<void>) {
    this.#workspace = workspace;
    this.#copy = copy;
    this.#conversation = new Conversation(settingsIn(workspace.flags));
    this.#transcript = new Transcript(workspace.changed);
  }

  get activity(): Activity {
    return this.#transcript.activity;
  }

  open(): void {
    this.#dialog?.open?.();
    this.#typing = true;
    this.#transcript.selected = undefined;
  }

  page(): Page {
    if (this.#dialog) return this.#dialog.page();
    const page = this.#transcript.page();
    if (this.activity.asking) return page;
    const isNew = this.#transcript.turns.length === 0;
    const shown = isNew ? { ...page, lines: [...welcome, ...page.lines] } : page;
    return this.#typing ? this.#typingPage(shown, isNew) : this.#selectingPage(shown, isNew);
  }

  get #isAgent(): boolean {
    const workspace = this.#workspace;
    return this.#agent ?? workspace.offered.some((tool) => !workspace.isBuiltin(tool));
  }

  #typingPage(page: Page, isNew: boolean): Page {
    const { project, offered, notify } = this.#workspace;
    const { running } = this.activity;
    const field = this.#field;
    return {
      ...page,
      input: {
        label: this.#isAgent ? "Agent" : "Chat",
        field,
        placeholder:
          this.#isAgent && project ? `${offered.length} tool${offered.length === 1 ? "" : "s"}` : undefined,
        // Later, a digit may well be a whole answer.
        digitsOpenViews: isNew && field.text === "",
      },
      bindings: [
        ...(running
          ? [
              ...page.bindings,
              { key: "enter", run: () => notify("Wait for the reply, or stop it with Esc.") },
            ]
          : [{ key: "enter", label: "send", run: () => this.#send() }]),
        ...this.#modeBindings(),
        { key: "up", shown: "↑↓", label: "history", run: () => field.recall(-1) },
        { key: "down", run: () => field.recall(1) },
        ...this.#turnBindings(isNew),
        ...(running
          ? []
          : [
              { key: "ctrl-l", shown: "^L", label: "new", run: () => this.#reset() },
              {
                key: "esc",
                label: !isNew ? "turns and views" : field.text ? "views" : undefined,
                run: () => this.#select(),
              },
            ]),
      ],
    };
  }

  #selectingPage(page: Page, isNew: boolean): Page {
    const moves: Binding[] = [
      { key: "up", shown: "↑↓", label: "turn", run: () => this.#select(-1) },
      { key: "down", run: () => this.#select(1) },
      { key: " ", run: () => this.#transcript.toggle() },
    ];
    return {
      ...page,
      bindings: [
        ...page.bindings,
        { key: "enter", label: "type", run: () => this.open() },
        ...(isNew ? [] : moves),
        ...this.#turnBindings(isNew),
        ...this.#modeBindings(),
        ...(this.activity.running ? [] : [{ key: "ctrl-l", run: () => this.#reset() }]),
      ],
      onText: (key) => {
        this.open();
        this.#field.press(key);
      },
    };
  }

  #modeBindings(): Binding[] {
    const toggle = (): void => {
      this.#agent = !this.#isAgent;
    };
    return [
      { key: "tab", label: this.#isAgent ? "Chat mode" : "Agent mode", run: toggle },
      { key: "ctrl-a", run: toggle },
      { key: "cmd-a", run: toggle },
    ];
  }

  /** They are about the selected turn, or else the last. */
  #turnBindings(isNew: boolean): Binding[] {
    const transcript = this.#transcript;
    const turn = transcript.selected ?? transcript.turns.at(-1);
    const toggle = (): void => {
      this.#select();
      transcript.toggle();
    };
    const close = (): void => {
      this.#dialog = undefined;
    };
    const correct = (): void => {
      if (turn) this.#dialog = new CorrectionView(this.#workspace, turn, close);
    };
    const program = async (): Promise<void> => {
      await this.#workspace.refresh();
      this.#dialog = new ProgramView(this.#workspace, this.#copy, close);
    };
    const decision = { key: "ctrl-o", shown: "^O", label: turn?.isOpen ? "close" : "decision", run: toggle };
    if (this.activity.running) return [decision];
    return [
      ...(isNew ? [] : [decision, { key: "ctrl-t", shown: "^T", label: "correct", run: correct }]),
      { key: "ctrl-x", shown: "^X", label: "copy as program", run: program },
    ];
  }

  #select(by = 0): void {
    this.#typing = false;
    this.#transcript.select(by);
  }

  #reset(): void {
    this.#conversation = new Conversation(settingsIn(this.#workspace.flags));
    this.#transcript = new Transcript(this.#workspace.changed);
    this.meter = new Meter();
    this.#typing = true;
  }

  async #send(): Promise<void> {
    if (!this.#field.text.trim()) return;
    const [{ activity, meter }, workspace, chosen] = [this, this.#workspace, this.#agent];
    const turn = this.#transcript.begin(this.#field.take());
    await activity.run((signal) =>
      workspace.use({ needsModel: true }, async (_kernel, engine) => {
        signal.throwIfAborted();
        // Only now is the project sure to have been read.
        this.#agent ??= this.#isAgent;
        const agent = chosen ?? this.#agent;
        const tools = agent ? workspace.offered : [];
        const { watchers } = activity;
        const chat = this.#conversation.chatOn(engine, agent);
        const { length } = chat.history;
        turn.sent = { hadTools: tools.length > 0, history: () => chat.history.slice(0, length) };
        signal.addEventListener("abort", () => chat.stop());
        workspace.model.onFetching = () => meter.skipTo();
        meter.startReply();
        const reply = chat.ask(turn.message, {
          ...watchers,
          tools: tools.map(({ name }) => name),
          examples: workspace.examplesFor(tools),
          admin: workspace.flags.admin,
          onEvent(event) {
            meter.hear(event);
            turn.hear(event);
            watchers.onEvent(event);
          },
        });
        const { text, actions, stopped } = await reply.result();
        if (!text.trim() && !stopped) activity.add({ text: "The model said nothing.", colour: "dim" });
        if (agent) for (const line of actionLines(actions)) activity.add(line);
      }),
    );
  }
}
