import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { printable } from "../../terminal/printable.ts";
import type { Line, Page } from "../page.ts";

const graphemes = new Intl.Segmenter();
const wrapped = new WeakMap<Line, { columns: number; rows: Line[] }>();

/** Text that takes just the cells that it is measured to, in the order that it is written. */
function plain(text: string): string {
  return printable(text)
    .replace(/[\u202a-\u202e\u2066-\u2069\u2028\u2029]/g, "")
    .replaceAll("\t", "  ");
}

/** Lines with their cells added to their leads, padded by width on the screen, where a wide character takes two. */
export function aligned(lines: readonly Line[]): Line[] {
  const widthOf = (cell = ""): number => stringWidth(plain(cell));
  const widths: number[] = [];
  for (const { cells = [] } of lines)
    for (const [column, cell] of cells.entries())
      widths[column] = Math.max(widths[column] ?? 0, widthOf(cell));
  return lines.map((line) => {
    const { lead = "", cells } = line;
    if (!cells) return line;
    const padded = widths.map(
      (width, at) => plain(cells[at] ?? "") + " ".repeat(width - widthOf(cells[at]) + 2),
    );
    return { ...line, lead: lead + padded.join("") };
  });
}

/** A line as rows of the screen. All text passes here or through `inputRows`, and so is made plain. */
export function rowsOf(line: Line, columns: number): Line[] {
  const known = wrapped.get(line);
  if (known?.columns === columns) return known.rows;
  const lead = plain(line.lead ?? "").replaceAll("\n", " ");
  const indent = stringWidth(lead);
  const texts = line.clipped
    ? [plain(line.text).replaceAll("\n", " ")]
    : wrap(plain(line.text), Math.max(8, columns - indent));
  const rows = texts.map((text, index) => ({
    ...line,
    lead: index === 0 || line.repeatsLead ? lead : " ".repeat(indent),
    text,
  }));
  wrapped.set(line, { columns, rows });
  return rows;
}

/** Wraps at spaces. Code keeps its indentation. */
function wrap(text: string, width: number): string[] {
  return text.split("\n").flatMap((paragraph) => {
    const indent = " ".repeat(Math.min(Math.max(0, paragraph.search(/\S/)), width >> 1));
    return wrapAnsi(paragraph, width - indent.length, { hard: true })
      .split("\n")
      .map((row) => indent + row);
  });
}

/** The rows of a field around its cursor, and where the cursor is among them. */
export function inputRows(
  { label, field, placeholder }: NonNullable<Page["input"]>,
  columns: number,
  most: number,
): { rows: Line[]; x: number; y: number } {
  const lead = `${plain(label)
    .replaceAll("\n", " ")
    .slice(0, Math.ceil(columns / 3))} › `;
  const indent = stringWidth(lead);
  // One cell stays free for the cursor.
  const width = Math.max(2, columns - indent - 1);
  const texts = [""];
  let x = 0;
  const write = (text: string): void => {
    for (const { segment } of graphemes.segment(plain(text))) {
      const cells = stringWidth(segment);
      if (segment === "\n" || x + cells > width) [texts[texts.length], x] = ["", 0];
      if (segment !== "\n") [texts[texts.length - 1], x] = [texts.at(-1) + segment, x + cells];
    }
  };
  // Of a long paste, only what could be in view is laid out.
  const reach = width * (most + 1);
  write(field.text.slice(Math.max(0, (Math.floor(field.cursor / width) - most - 1) * width), field.cursor));
  const cursor = { x: indent + x, y: texts.length - 1 };
  write(field.text.slice(field.cursor, field.cursor + reach));
  const top = Math.max(0, cursor.y - most + 1);
  const rows = texts.slice(top, top + most).map(
    (text, index): Line => ({
      lead: index === 0 ? lead : " ".repeat(indent),
      leadColour: "cyan",
      ...(field.text ? { text } : { text: plain(placeholder ?? ""), colour: "dim" }),
    }),
  );
  return { rows, x: cursor.x, y: cursor.y - top };
}
