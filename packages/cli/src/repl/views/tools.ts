import { relative } from "node:path";
import type { AgentTool, JsonSchema } from "@gerbil/core";
import { normaliseTool } from "@gerbil/core/internal";
import { Activity } from "../activity.ts";
import { askArguments } from "../ask-arguments.ts";
import { List, type Row } from "../list.ts";
import type { Binding, Line, Page, View } from "../page.ts";
import type { Workspace } from "../workspace.ts";
import { errorRow, schemaDetails } from "./file-rows.ts";
import { WizardView } from "./wizard.ts";

type ToolRow = Row & { tool?: AgentTool; file?: string };

const schemaOf = (tool: AgentTool): JsonSchema => normaliseTool(tool, { runnable: true }).spec.parameters;

/** Every tool and every broken file, with a way to run, edit and create them. */
export class ToolsView implements View {
  /** The call that is shown in place of the list. */
  activity: Activity | undefined;
  readonly #workspace: Workspace;
  readonly #edit: (file: string) => Promise<void>;
  readonly #list = new List();
  #wizard: WizardView | undefined;

  constructor(workspace: Workspace, edit: (file: string) => Promise<void>) {
    this.#workspace = workspace;
    this.#edit = edit;
  }

  page(): Page {
    if (this.#wizard) return this.#wizard.page();
    const back = (): void => {
      this.activity = undefined;
    };
    if (this.activity) return this.activity.pageUntil(back);
    const { project, problem } = this.#workspace;
    const rows = (builtin: boolean): ToolRow[] =>
      (project?.tools ?? [])
        .filter((tool) => this.#workspace.isBuiltin(tool) === builtin)
        .map((tool) => this.#row(tool));
    const heading: Line[] = problem
      ? [{ text: problem, colour: "red" }]
      : project
        ? []
        : [{ text: "Reading the tools…", colour: "dim" }];
    return this.#list.page<ToolRow>(
      [...rows(false), ...(project?.errors ?? []).map(errorRow), ...rows(true)],
      (row) => this.#actions(row),
      heading,
    );
  }

  #row(tool: AgentTool & { file?: string; server?: string }): ToolRow {
    const { name, description, file, server } = tool;
    const workspace = this.#workspace;
    const isOffered = workspace.isOffered(tool);
    const facts = [
      ...(file
        ? [relative(workspace.flags.dir ?? ".", file) + (server ? `, MCP server ${server}` : "")]
        : []),
      ...(workspace.isLocked(tool) ? ["An admin tool: it needs gerbil repl --admin."] : []),
      ...(tool.needsApproval ? ["Its calls may need approval."] : []),
    ];
    return {
      id: name,
      tool,
      file,
      cells: [name, workspace.isBuiltin(tool) ? "[builtin]" : "[project]", isOffered ? "" : "off"],
      colour: isOffered ? undefined : "dim",
      summary: description,
      details: () => schemaDetails(description, schemaOf(tool), ...facts),
    };
  }

  #actions({ tool, file }: ToolRow): Binding[] {
    const workspace = this.#workspace;
    const unlocked = (action: (tool: AgentTool) => unknown) => (): unknown => {
      if (tool && !workspace.isLocked(tool)) return action(tool);
      throw new Error(`${tool?.name} is an admin tool. Start gerbil repl with --admin to use it.`);
    };
    return [
      ...(tool ? [{ key: "x", label: "run", run: unlocked((each) => this.#run(each)) }] : []),
      ...(file ? [{ key: "o", label: "open", run: () => this.#edit(file) }] : []),
      { key: "c", label: "create", run: () => this.#create() },
      ...(tool
        ? [
            {
              key: " ",
              shown: "space",
              label: workspace.isOffered(tool) ? "switch off" : "switch on",
              run: unlocked((each) => workspace.toggle(each)),
              undo: () => workspace.isLocked(tool) || workspace.toggle(tool),
            },
          ]
        : []),
      { key: "r", label: "reload", run: () => workspace.refresh({ forced: true }) },
    ];
  }

  #create(): void {
    this.#wizard = new WizardView(this.#workspace, (saved) => {
      this.#wizard = undefined;
      if (saved) this.#list.select(saved);
    });
  }

  #run(tool: AgentTool): Promise<void> {
    const { name } = tool;
    const activity = new Activity(this.#workspace.changed);
    this.activity = activity;
    activity.add({ lead: `${name}  `, leadColour: "cyan", text: tool.description, colour: "dim" });
    return activity.run(async (signal) => {
      const args = await askArguments(activity, schemaOf(tool));
      const { approve, ask } = activity.watchers;
      const agent = { name: "default", tools: [name], admin: this.#workspace.flags.admin };
      const { content, failure } = await this.#workspace.use({ needsModel: false }, (kernel) =>
        kernel.callTool(name, args, { agent, approve, ask, signal }),
      );
      const colour = failure ? "red" : "green";
      activity.add({ lead: "← ", leadColour: colour, text: content, colour });
    });
  }
}
