import { brief } from "../terminal/brief.ts";
import type { Binding, Line, Page } from "./page.ts";
import { Scroll } from "./scroll.ts";

/** One item of a list. */
export interface Row extends Pick<Line, "colour"> {
  /** By this the selection stays on an item when the list changes. */
  id: string;
  /** Columns that are aligned with those of the other rows. */
  cells: string[];
  summary: string;
  /** What Enter opens. */
  details?(): Line[];
}

const widestCell = 36;

/** A list with one selected row. */
export class List {
  readonly #scroll = new Scroll();
  #id: string | undefined;
  #index = 0;
  #expanded = false;

  select(id: string): void {
    [this.#id, this.#expanded] = [id, false];
  }

  /** `actions` gives the keys that apply to the selected row. */
  page<Item extends Row>(
    rows: readonly Item[],
    actions: (row: Item) => Binding[],
    heading: Line[] = [],
  ): Page {
    const found = rows.findIndex(({ id }) => id === this.#id);
    this.#index = found < 0 ? Math.max(0, Math.min(this.#index, rows.length - 1)) : found;
    const current = rows[this.#index];
    if (!current) return { lines: heading, scroll: this.#scroll, bindings: [] };
    this.#id = current.id;
    const lines = rows.flatMap((row): Line[] => [
      {
        cells: row.cells.map((cell) => brief(cell, widestCell)),
        lead: row === current ? "› " : "  ",
        leadColour: row === current ? "cyan" : row.colour,
        text: brief(row.summary),
        colour: "dim",
        clipped: true,
      },
      ...((row === current && this.#expanded && row.details?.()) || []).map((line) => ({
        ...line,
        lead: `    ${line.lead ?? ""}`,
      })),
    ]);
    const move = (by: number) => (): void => this.select((rows[this.#index + by] ?? current).id);
    const expand = (expanded: boolean) => (): void => {
      this.#expanded = expanded;
    };
    return {
      lines: [...heading, ...lines],
      scroll: this.#scroll,
      selected: heading.length + this.#index,
      bindings: [
        { key: "up", shown: "↑↓", label: "select", run: move(-1) },
        { key: "down", run: move(1) },
        ...(current.details
          ? [{ key: "enter", label: this.#expanded ? "close" : "details", run: expand(!this.#expanded) }]
          : []),
        ...actions(current),
        { key: "esc", run: expand(false) },
      ],
    };
  }
}
