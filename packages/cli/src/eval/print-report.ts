import { brief } from "../terminal/brief.ts";
import type { Failure, Figures, Report } from "./report.ts";

const shownFailures = 20;

export const percent = (share: number): string => `${(share * 100).toFixed(1).replace(/\.0$/, "")}%`;

/** A table of each model's figures. */
export function figuresTable(reports: readonly (Report & { model: string })[]): string {
  const row = (
    name: string,
    { cases, correct, accuracy, interval, invalidCallRate, falseCallRate, seconds }: Figures,
  ): string[] => [
    name,
    `${correct}/${cases}`,
    percent(accuracy),
    interval.map((end) => Math.round(end * 100)).join("–"),
    percent(invalidCallRate),
    falseCallRate === null ? "–" : percent(falseCallRate),
    (seconds / cases).toFixed(2),
  ];
  const rows = [
    ["", "right", "accuracy", "95% CI", "invalid", "false calls", "s/case"],
    ...reports.flatMap((report) => [
      row(report.model, report),
      ...report.groups.map((group) => row(`  ${group.name}`, group)),
    ]),
  ];
  const width = (column: number): number => Math.max(...rows.map((cells) => cells[column]?.length ?? 0));
  return rows
    .map(
      (cells) =>
        `${cells.map((cell, column) => (column === 0 ? cell.padEnd(width(0)) : cell.padStart(width(column)))).join("  ")}\n`,
    )
    .join("");
}

/** A model's first failures, each with what was expected and what came. */
export function failureList(model: string, failures: readonly Failure[]): string {
  const entries = failures
    .slice(0, shownFailures)
    .map(({ id, fault, prompt, expected, calls, errors, text }) => {
      const got =
        [...calls.map(({ name, args }) => `${name} ${JSON.stringify(args)}`), ...errors].join("; ") ||
        JSON.stringify(text);
      const wanted = JSON.stringify(expected);
      return `  ${id} (${fault.replace("_", " ")}): ${brief(prompt)}\n    expected ${wanted === "[]" ? "no call" : brief(wanted)}\n    got      ${brief(got)}\n`;
    });
  const more = failures.length - entries.length;
  return entries.length > 0
    ? `\nFailures of ${model}\n${entries.join("")}${more > 0 ? `  and ${more} more, which --json lists\n` : ""}`
    : "";
}
