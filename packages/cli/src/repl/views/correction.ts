import type { AgentTool } from "@gerbil/core";
import { type Correction, messageOf, normaliseTool, readCorrection } from "@gerbil/core/internal";
import { examplesFile } from "../../project/project-examples.ts";
import { brief } from "../../terminal/brief.ts";
import { Activity } from "../activity.ts";
import { askArguments } from "../ask-arguments.ts";
import { callsInWords, type Turn } from "../chat/turn.ts";
import { likelyArguments } from "../correction/likely-arguments.ts";
import { casesFile, saveCorrection } from "../correction/save-correction.ts";
import { List, type Row } from "../list.ts";
import type { Line, Page, View } from "../page.ts";
import { Scroll } from "../scroll.ts";
import type { Workspace } from "../workspace.ts";

/** An Activity asks for a call's arguments. */
type Stage = "choosing" | Activity | "review" | "saving";

/** No tool's name has a space. */
const noCall = "no call";

/** Asks which calls a message should have led to, and saves them as an example and an eval case. */
export class CorrectionView implements View {
  readonly #workspace: Workspace;
  readonly #turn: Turn;
  readonly #close: () => void;
  readonly #list = new List();
  readonly #scroll = new Scroll({ follows: true });
  #calls: Correction["calls"] = [];
  #stage: Stage = "choosing";
  #problem: string | undefined;

  /** Throws if the message cannot be an example, before the person is asked anything. */
  constructor(workspace: Workspace, turn: Turn, close: () => void) {
    if (workspace.offered.length === 0) throw new Error("No tool is on. Switch one on in view 3.");
    readCorrection({ prompt: turn.message, calls: [], history: [] }, workspace.offered);
    this.#workspace = workspace;
    this.#turn = turn;
    this.#close = close;
    const likeliest = turn.corrected ? turn.corrected[0] : (turn.proposed[0] ?? turn.decisions[0]?.tools[0]);
    this.#list.select(likeliest?.name ?? noCall);
  }

  page(): Page {
    const stage = this.#stage;
    if (stage === "choosing") return this.#choosingPage();
    if (stage === "saving") return { lines: this.#heading, scroll: this.#scroll, bindings: [] };
    if (stage === "review") return this.#reviewPage();
    const page = stage.page();
    return {
      ...page,
      lines: [...this.#heading, ...page.lines],
      bindings: page.bindings.map((binding) =>
        binding.key === "esc" ? { ...binding, label: "back" } : binding,
      ),
    };
  }

  get #heading(): Line[] {
    return [
      { lead: "Correct › ", leadColour: "cyan", text: brief(this.#turn.message) },
      ...this.#calls.map(
        (call): Line => ({ lead: "→ ", leadColour: "cyan", text: callsInWords([call]), colour: "cyan" }),
      ),
      ...(this.#problem ? [{ text: this.#problem, colour: "red" } as const] : []),
      { text: "" },
    ];
  }

  #choosingPage(): Page {
    const isFirst = this.#calls.length === 0;
    const rows: (Row & { tool?: AgentTool })[] = [
      ...(isFirst
        ? [{ id: noCall, cells: ["No call"], summary: "The model should answer or ask in words" }]
        : []),
      ...this.#workspace.offered.map((tool) => ({
        id: tool.name,
        tool,
        cells: [tool.name],
        summary: tool.description,
      })),
    ];
    const page = this.#list.page(
      rows,
      ({ tool }) => [
        { key: "enter", label: "choose", run: () => (tool ? this.#askFor(tool) : this.#go("review")) },
      ],
      [
        ...this.#heading,
        { text: isFirst ? "Which tool should have been called?" : "Which other call should have been made?" },
      ],
    );
    const leave = isFirst
      ? { label: "cancel", run: this.#close }
      : { label: "back", run: () => this.#go("review") };
    return {
      ...page,
      bindings: [...page.bindings.filter(({ key }) => key !== "esc"), { key: "esc", ...leave }],
    };
  }

  #reviewPage(): Page {
    const hasCalls = this.#calls.length > 0;
    const back = (): void => {
      this.#calls.pop();
      this.#go("choosing");
    };
    const question = `Save ${hasCalls ? "this" : '"no call"'} as an example in ${examplesFile}, and as an eval case in ${casesFile}? No tool is run.`;
    return {
      lines: [...this.#heading, { text: question, colour: "yellow" }],
      scroll: this.#scroll,
      bindings: [
        { key: "enter", label: "save", run: () => this.#save() },
        ...(hasCalls ? [{ key: "a", label: "add a call", run: () => this.#go("choosing") }] : []),
        { key: "backspace", label: hasCalls ? "redo the last call" : "choose again", run: back },
        { key: "esc", label: "cancel", run: this.#close },
      ],
    };
  }

  #go(stage: Stage, problem?: string): void {
    [this.#stage, this.#problem] = [stage, problem];
  }

  async #askFor(tool: AgentTool): Promise<void> {
    const activity = new Activity(this.#workspace.changed);
    const { message, corrected = [], proposed } = this.#turn;
    const { spec } = normaliseTool(tool, { runnable: false });
    const taken = this.#calls.filter(({ name }) => name === tool.name).length;
    // A second call of one tool starts from the second that was proposed.
    const known = [...corrected, ...proposed];
    const skipped = known.filter(({ name }) => name === tool.name).slice(0, taken);
    const likely = likelyArguments(
      spec,
      message,
      known.filter((call) => !skipped.includes(call)),
    );
    activity.add({ lead: `${tool.name}  `, leadColour: "cyan", text: tool.description, colour: "dim" });
    this.#go(activity);
    await activity.run(async () => {
      const call = {
        name: tool.name,
        args: await askArguments(activity, spec.parameters, { likely, refusesEmpty: true }),
      };
      try {
        readCorrection({ prompt: message, calls: [call], history: [] }, [tool]);
        this.#calls.push(call);
        this.#go("review");
      } catch (error) {
        this.#go("choosing", messageOf(error));
      }
    });
    if (this.#stage === activity) this.#go("choosing");
  }

  async #save(): Promise<void> {
    const [workspace, turn, calls] = [this.#workspace, this.#turn, this.#calls];
    const { offered: tools, flags } = workspace;
    const builtins = tools.filter((tool) => workspace.isBuiltin(tool)).map(({ name }) => name);
    this.#go("saving");
    try {
      const history = turn.sent?.history() ?? [];
      await saveCorrection(
        { prompt: turn.message, calls, history, now: flags.now },
        { dir: flags.dir, tools, builtins },
      );
    } catch (error) {
      return this.#go("review", messageOf(error));
    }
    turn.corrected = calls;
    workspace.notify(
      flags.examples === false
        ? "Saved. The example is not used here, because of --no-examples."
        : "Saved as an example and an eval case. It applies from the next message on.",
    );
    this.#close();
  }
}
