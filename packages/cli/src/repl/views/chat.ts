import { settingsIn } from "../../project/run-flags.ts";
import { Activity } from "../activity.ts";
import { Conversation } from "../conversation.ts";
import { Meter } from "../meter.ts";
import type { Binding, Line, Page, View } from "../page.ts";
import { TextField } from "../text-field.ts";
import type { Workspace } from "../workspace.ts";

const welcome: readonly Line[] = [
  { text: "Type a message. In Agent mode the model can call tools; Tab changes the mode.", colour: "dim" },
  { text: "For another view, press Esc and then its number.", colour: "dim" },
];

/** One conversation, which goes on across modes and models. */
export class ChatView implements View {
  activity: Activity;
  meter: Meter = new Meter();
  readonly #workspace: Workspace;
  readonly #field = new TextField();
  /** The messages that were sent, which of them the field shows, and the draft that it replaced. */
  readonly #sent: string[] = [];
  #recalled = 0;
  #draft = "";
  #agent = false;
  #typing = true;
  #conversation: Conversation;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.#conversation = new Conversation(settingsIn(workspace.flags));
    this.activity = new Activity(workspace.changed);
  }

  open(): void {
    this.#typing = true;
  }

  page(): Page {
    const { activity } = this;
    const page = activity.page();
    if (activity.asking) return page;
    const lines = activity.isEmpty ? welcome : page.lines;
    const toggle = (): void => {
      this.#agent = !this.#agent;
    };
    const modes: Binding[] = [
      { key: "tab", label: this.#agent ? "Chat mode" : "Agent mode", run: toggle },
      { key: "ctrl-a", run: toggle },
      { key: "cmd-a", run: toggle },
    ];
    if (!this.#typing)
      return {
        ...page,
        lines,
        bindings: [{ key: "enter", label: "type", run: () => this.open() }, ...modes],
      };
    const leave = (): void => {
      this.#typing = false;
    };
    const tools = this.#workspace.offered.length;
    return {
      ...page,
      lines,
      input: {
        label: this.#agent ? "Agent" : "Chat",
        field: this.#field,
        placeholder:
          this.#agent && this.#workspace.project ? `${tools} tool${tools === 1 ? "" : "s"}` : undefined,
      },
      bindings: [
        ...(activity.running
          ? [
              ...page.bindings,
              { key: "enter", run: () => this.#workspace.notify("Wait for the reply, or stop it with Esc.") },
            ]
          : [{ key: "enter", label: "send", run: () => this.#send() }]),
        ...modes,
        { key: "up", shown: "↑↓", label: "history", run: () => this.#recall(-1) },
        { key: "down", run: () => this.#recall(1) },
        ...(activity.running
          ? []
          : [
              { key: "ctrl-l", shown: "^L", label: "new", run: () => this.#reset() },
              { key: "esc", label: "views", run: leave },
            ]),
      ],
    };
  }

  #recall(by: number): void {
    const index = this.#recalled + by;
    if (index < 0 || index > this.#sent.length) return;
    if (this.#recalled === this.#sent.length) this.#draft = this.#field.text;
    this.#recalled = index;
    this.#field.set(this.#sent[index] ?? this.#draft);
  }

  #reset(): void {
    this.#conversation = new Conversation(settingsIn(this.#workspace.flags));
    this.activity = new Activity(this.#workspace.changed);
    this.meter = new Meter();
  }

  async #send(): Promise<void> {
    const { activity, meter } = this;
    const [message, agent, { flags }] = [this.#field.text, this.#agent, this.#workspace];
    if (!message.trim()) return;
    if (this.#sent.at(-1) !== message) this.#sent.push(message);
    this.#recalled = this.#sent.length;
    this.#field.set("");
    if (!activity.isEmpty) activity.add({ text: "" });
    activity.echo(message);
    await activity.run((signal) =>
      this.#workspace.use({ needsModel: true }, async (_kernel, engine) => {
        signal.throwIfAborted();
        const { watchers } = activity;
        const chat = this.#conversation.chatOn(engine, agent);
        signal.addEventListener("abort", () => chat.stop());
        meter.startTurn();
        const reply = chat.ask(message, {
          ...watchers,
          tools: agent ? this.#workspace.offered : [],
          admin: flags.admin,
          onEvent(event) {
            meter.hear(event);
            watchers.onEvent(event);
          },
        });
        if (!(await reply.completed()).trim() && !signal.aborted)
          activity.add({ text: "The model said nothing.", colour: "dim" });
      }),
    );
  }
}
