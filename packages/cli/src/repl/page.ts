import type { Colour } from "../terminal/terminal.ts";
import type { Activity } from "./activity.ts";
import type { Scroll } from "./scroll.ts";
import type { TextField } from "./text-field.ts";

/** A paragraph, which wraps beside its lead. The screen makes it printable, and remembers it, so it never changes. */
export interface Line {
  readonly text: string;
  readonly colour?: Colour;
  readonly lead?: string;
  /** Columns after the lead and in its colour, aligned with those of the page's other lines. */
  readonly cells?: readonly string[];
  readonly leadColour?: Colour;
  /** Puts the lead before each of its rows, as a margin. */
  readonly repeatsLead?: boolean;
  /** Cuts it to one row. */
  readonly clipped?: boolean;
}

/** A key press, named as in `x`, `enter` or `ctrl-a`, or a `paste`. `text` is what it types. */
export interface Key {
  name: string;
  text?: string;
}

/** What a key does. The footer lists those that have a label. */
export interface Binding {
  key: string;
  label?: string;
  /** How the footer writes the key, if not by its name. */
  shown?: string;
  run(): unknown;
  /** Takes back what `run` did, if the key turns out to be part of a message. */
  undo?(): unknown;
}

/** What a view shows now, and the keys that apply. */
export interface Page {
  lines: readonly Line[];
  scroll: Scroll;
  /** The line that a moved selection brings into view. */
  selected?: number;
  /** Takes every key that has no binding, and digits too unless `digitsOpenViews`. */
  input?: { label: string; field: TextField; placeholder?: string; digitsOpenViews?: boolean };
  /** On a page without a field, takes text that has no binding. */
  onText?(key: Key): void;
  bindings: Binding[];
}

export interface View {
  /** The work that it shows, which goes on while another view is open. */
  readonly activity?: Activity;
  page(): Page;
  /** Called when the person turns to it. */
  open?(): unknown;
}
