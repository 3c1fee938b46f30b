import stringWidth from "string-width";
import type { Binding, Line } from "../page.ts";
import type { Frame } from "../workbench.ts";
import { aligned, inputRows, rowsOf } from "./rows.ts";

const mostInputRows = 6;
const mostNoticeRows = 3;
const mostStatusRows = 2;

/** Exactly `height` rows for all that is under the tabs, and the cursor's place among them. */
export function layOut(
  { page, notice, status }: Frame,
  columns: number,
  height: number,
): { rows: Line[]; cursor?: { x: number; y: number } } {
  const input =
    page.input && inputRows(page.input, columns, Math.max(1, Math.min(mostInputRows, height >> 2)));
  const notices = notice ? rowsOf(notice, columns).slice(0, mostNoticeRows) : [];
  const footer = [...rowsOf(status, columns).slice(0, mostStatusRows), ...keyRows(page.bindings, columns)];
  const room = Math.max(1, height - notices.length - (input?.rows.length ?? 0) - footer.length - 2);

  const paragraphs = aligned(page.lines).map((line) => rowsOf(line, columns));
  const body = paragraphs.flat();
  const selected = page.selected === undefined ? undefined : paragraphs.slice(0, page.selected).flat().length;
  const top = page.scroll.top(body.length, room, selected);
  const below = body.length - top - room;
  const rule = (more: number, key: string): Line => ({
    text: (more > 0 ? `── ${more} more: ${key} ` : "").padEnd(columns, "─"),
    colour: "dim",
  });
  const above = [
    rule(top, "PgUp"),
    ...Array.from({ length: room }, (_, row) => body[top + row] ?? { text: "" }),
    ...notices,
    rule(below, "PgDn"),
  ];
  const rows = [...above, ...(input?.rows ?? []), ...footer];
  // In a window too low for all of it, the field is what must stay.
  const cut = Math.min(rows.length - height, above.length);
  return {
    rows: rows.slice(cut, cut + height),
    cursor: input && { x: input.x, y: above.length + input.y - cut },
  };
}

function keyRows(bindings: readonly Binding[], columns: number): Line[] {
  const rows: string[] = [];
  for (const { key, shown = key, label } of bindings) {
    if (!label) continue;
    const joined = `${rows.at(-1)} · ${shown} ${label}`;
    if (rows.length > 0 && stringWidth(joined) <= columns) rows[rows.length - 1] = joined;
    else rows.push(`${shown} ${label}`);
  }
  return rows.map((text) => ({ text, colour: "dim" }));
}
