import { Activity } from "../activity.ts";
import type { Line, Page } from "../page.ts";
import { Scroll } from "../scroll.ts";
import { Turn } from "./turn.ts";

/** What a conversation shows, with turns that can be selected and opened. */
export class Transcript {
  readonly activity: Activity;
  selected: Turn | undefined;
  /** By the line that shows the message. */
  readonly #turns = new WeakMap<Line, Turn>();
  /** It stays on the selected turn, while the activity's own follows the reply. */
  readonly #scroll = new Scroll();

  constructor(changed: () => void) {
    this.activity = new Activity(changed);
  }

  /** Those whose lines are still kept. */
  get turns(): Turn[] {
    return this.activity.lines.flatMap((line) => this.#turns.get(line) ?? []);
  }

  begin(message: string): Turn {
    const turn = new Turn(message);
    if (this.activity.lines.length > 0) this.activity.add({ text: "" });
    this.#turns.set(this.activity.echo(message), turn);
    return turn;
  }

  /** Moves the selection, which starts at the last turn. */
  select(by = 0): void {
    const { turns, selected } = this;
    this.selected = selected ? (turns[turns.indexOf(selected) + by] ?? selected) : turns.at(-1);
    this.#scroll.reveal({ atTop: this.selected?.isOpen });
  }

  /** Opens or closes the selected turn's decision. */
  toggle(): void {
    if (!this.selected) this.select();
    if (this.selected) this.selected.isOpen = !this.selected.isOpen;
    this.select();
  }

  page(): Page {
    const page = this.activity.page();
    const lines: Line[] = [];
    let selected: number | undefined;
    for (const line of page.lines) {
      const turn = this.#turns.get(line);
      if (turn && turn === this.selected) selected = lines.push({ ...line, lead: "▶ ", colour: "cyan" }) - 1;
      else lines.push(line);
      if (turn) lines.push(...turn.lines);
    }
    if (selected === undefined || this.activity.asking) return { ...page, lines };
    return { ...page, lines, selected, scroll: this.#scroll };
  }
}
