import { untilAborted } from "@gerbil/core/internal";
import type { ListedSkill } from "../../skills/all-skills.ts";
import { Activity } from "../activity.ts";
import { askArguments } from "../ask-arguments.ts";
import { List, type Row } from "../list.ts";
import type { Line, Page, View } from "../page.ts";
import type { Workspace } from "../workspace.ts";
import { errorRow, schemaDetails } from "./file-rows.ts";

type SkillRow = Row & { skill?: ListedSkill; file?: string };

/** The ready skills and the project's, each of which can be run on the model in use. */
export class SkillsView implements View {
  activity: Activity | undefined;
  readonly #workspace: Workspace;
  readonly #edit: (file: string) => Promise<void>;
  readonly #list = new List();

  constructor(workspace: Workspace, edit: (file: string) => Promise<void>) {
    this.#workspace = workspace;
    this.#edit = edit;
  }

  page(): Page {
    const back = (): void => {
      this.activity = undefined;
    };
    if (this.activity) return this.activity.pageUntil(back);
    const { skills: found, problem } = this.#workspace;
    const rows = (found?.skills ?? []).map(
      (skill): SkillRow => ({
        id: skill.name,
        skill,
        cells: [skill.name, `[${skill.source}]`],
        summary: skill.description,
        details: () => schemaDetails(skill.description, skill.inputSchema),
      }),
    );
    const heading: Line[] = found
      ? []
      : [{ text: problem ?? "Reading the skills…", colour: problem ? "red" : "dim" }];
    return this.#list.page<SkillRow>(
      [...rows, ...(found?.errors ?? []).map(errorRow)],
      ({ skill, file }) => [
        ...(skill ? [{ key: "x", label: "run", run: () => this.#run(skill) }] : []),
        ...(file ? [{ key: "o", label: "open", run: () => this.#edit(file) }] : []),
      ],
      heading,
    );
  }

  #run(skill: ListedSkill): Promise<void> {
    const activity = new Activity(this.#workspace.changed);
    this.activity = activity;
    activity.add({ lead: `${skill.name}  `, leadColour: "cyan", text: skill.description, colour: "dim" });
    return activity.run(async (signal) => {
      const input = await askArguments(activity, skill.inputSchema);
      const output = await this.#workspace.use({ needsModel: true }, (_kernel, engine) =>
        untilAborted(skill.run(input, { engine, signal }), signal),
      );
      const text = typeof output === "string" ? output : (JSON.stringify(output, null, 2) ?? "");
      activity.add({ lead: "← ", leadColour: "green", text });
    });
  }
}
