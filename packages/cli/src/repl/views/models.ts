import { findInCatalogue, publicUrl } from "@gerbil/core/internal";
import { listModels, type ModelListing } from "@gerbil/node";
import { megabytes } from "../../terminal/progress.ts";
import { List } from "../list.ts";
import type { Binding, Line, Page, View } from "../page.ts";
import { TextField } from "../text-field.ts";
import type { Workspace } from "../workspace.ts";

/** The catalogue and the cache, and a way to switch to any model. */
export class ModelsView implements View {
  readonly #workspace: Workspace;
  readonly #list = new List();
  #models: ModelListing[] = [];
  /** Set while the person names a model. */
  #field: TextField | undefined;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  async open(): Promise<void> {
    const { model } = this.#workspace;
    const inUse = model.engine?.info.model;
    if (inUse) this.#list.select(inUse);
    await this.#read();
    // The load under way may add to the cache.
    if (model.progress) await this.#readWhenLoaded();
  }

  page(): Page {
    const { model, flags } = this.#workspace;
    const inUse = model.engine?.info.model;
    const rows = this.#models.map(({ id, bytes, cached }) => ({
      id,
      cached,
      cells: [id, megabytes(bytes), cached ? "downloaded" : "not downloaded"],
      summary: id === inUse ? "in use" : "",
    }));
    if (inUse && !rows.some(({ id }) => id === inUse))
      rows.unshift({
        id: inUse,
        cached: true,
        cells: [inUse, "", model.flags.baseUrl ? "remote" : "local"],
        summary: "in use",
      });
    const heading: Line[] = model.problem
      ? [{ lead: "error: ", leadColour: "red", text: model.problem }, { text: "" }]
      : [];
    const name = (field?: TextField) => (): void => {
      this.#field = field;
    };
    const page = this.#list.page(
      rows,
      ({ id, cached }): Binding[] => [
        ...(id === inUse
          ? []
          : [{ key: "enter", label: cached ? "use" : "download and use", run: () => this.#switch(id) }]),
        { key: "m", label: "another model", run: name(new TextField()) },
        ...(model.progress ? [{ key: "esc", label: "cancel", run: () => model.cancel() }] : []),
      ],
      heading,
    );
    const field = this.#field;
    if (!field) return page;
    const placeholder = flags.baseUrl
      ? `a model of ${publicUrl(flags.baseUrl)}`
      : "owner/name[:QUANT] or a path";
    return {
      ...page,
      input: { label: "model", field, placeholder },
      bindings: [
        {
          key: "enter",
          label: "use",
          run: () => field.text.trim() && this.#switch(field.text.trim(), flags.baseUrl),
        },
        { key: "esc", label: "back", run: name() },
      ],
    };
  }

  #switch(model: string, baseUrl?: string): Promise<void> {
    this.#field = undefined;
    this.#workspace.model.switchTo({ ...this.#workspace.flags, model, baseUrl });
    return this.#readWhenLoaded();
  }

  async #readWhenLoaded(): Promise<void> {
    // The page shows a failure.
    await this.#workspace.model.ready().catch(() => {});
    await this.#read();
  }

  async #read(): Promise<void> {
    this.#models = (await listModels()).filter(
      ({ id }) => findInCatalogue(id)?.purpose !== "embedding" && !id.endsWith(":SAFETENSORS"),
    );
    this.#workspace.changed();
  }
}
