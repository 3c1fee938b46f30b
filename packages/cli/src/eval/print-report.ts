import type { DecisionFigures, Failure, Figures, Report } from "@gerbil/core/internal";
import { brief } from "../terminal/brief.ts";

const shownFailures = 20;
const shownConfusions = 8;

export const percent = (share: number): string => `${(share * 100).toFixed(1).replace(/\.0$/, "")}%`;

export function accuracyCells(
  total: number,
  { correct, accuracy, interval }: Pick<Figures, "correct" | "accuracy" | "interval">,
): string[] {
  return [`${correct}/${total}`, percent(accuracy), interval.map((end) => Math.round(end * 100)).join("–")];
}

/** Rows of cells, the first column aligned to the left and the others to the right. */
export function table(rows: readonly (readonly string[])[]): string {
  const width = (column: number): number => Math.max(...rows.map((cells) => cells[column]?.length ?? 0));
  return rows
    .map(
      (cells) =>
        `${cells.map((cell, column) => (column === 0 ? cell.padEnd(width(0)) : cell.padStart(width(column)))).join("  ")}\n`,
    )
    .join("");
}

/** A table of each model's figures. */
export function figuresTable(reports: readonly (Report & { model: string })[]): string {
  const row = (name: string, figures: Figures): string[] => [
    name,
    ...accuracyCells(figures.cases, figures),
    percent(figures.invalidCallRate),
    figures.falseCallRate === null ? "–" : percent(figures.falseCallRate),
    (figures.seconds / figures.cases).toFixed(2),
  ];
  return table([
    ["", "right", "accuracy", "95% CI", "invalid", "false calls", "s/case"],
    ...reports.flatMap((report) => [
      row(report.model, report),
      ...report.groups.map((group) => row(`  ${group.name}`, group)),
    ]),
  ]);
}

/** Which tools were confused, how many calls were right at each confidence, and how many turns the fallback took. */
export function decisionLines(
  model: string,
  { confusions, confidence, handedOver }: DecisionFigures & Pick<Report, "confusions">,
): string {
  const confused = confusions
    .slice(0, shownConfusions)
    .map(
      ({ expected, called, count }) =>
        `  ${count}× ${called ?? "no call"} in place of ${expected ?? "no call"}`,
    );
  const lines = [
    ...(confused.length > 0 ? [`Tools that ${model} confused`, ...confused] : []),
    ...(confidence ? confidenceLines(model, confidence) : []),
    ...(handedOver === undefined
      ? []
      : [`The fallback of ${model} took ${percent(handedOver)} of the turns.`]),
  ];
  return lines.length > 0 ? `\n${lines.join("\n")}\n` : "";
}

function confidenceLines(
  model: string,
  { bands, auroc, suggested, maxWrongRate }: NonNullable<DecisionFigures["confidence"]>,
): string[] {
  const shares = bands.flatMap(({ from, calls, right }) =>
    calls > 0 ? `${right}/${calls} from ${from}` : [],
  );
  const advice = !suggested
    ? "even the highest minConfidence lets too many pass"
    : suggested.minConfidence === 0
      ? "no minConfidence is needed"
      : `set minConfidence to ${suggested.minConfidence}. ${suggested.calls} calls pass, ${suggested.wrong} of them wrong, and ${suggested.rightWithheld} right ones are withheld`;
  return [
    `Right calls of ${model} by confidence`,
    `  ${shares.join(", ")}${auroc === null ? "" : `; AUROC ${auroc.toFixed(2)}`}`,
    `  For at most ${percent(maxWrongRate)} wrong calls, ${advice}.`,
  ];
}

/** The first failures under a heading, each with what was expected and what came. */
export function listFailures(
  heading: string,
  failures: readonly {
    id: string;
    fault: string;
    prompt: string;
    expected: unknown;
    got: string;
    failedCheck?: string;
  }[],
): string {
  const entries = failures
    .slice(0, shownFailures)
    .map(({ id, fault, prompt, expected, got, failedCheck }) => {
      const wanted = JSON.stringify(expected);
      const checked = failedCheck === undefined ? "" : `    check    ${brief(failedCheck)}\n`;
      return `  ${id} (${fault.replace("_", " ")}): ${brief(prompt)}\n    expected ${wanted === "[]" ? "no call" : brief(wanted)}\n    got      ${brief(got)}\n${checked}`;
    });
  const more = failures.length - entries.length;
  return entries.length > 0
    ? `\n${heading}\n${entries.join("")}${more > 0 ? `  and ${more} more, which --json lists\n` : ""}`
    : "";
}

export function failureList(model: string, failures: readonly Failure[]): string {
  return listFailures(
    `Failures of ${model}`,
    failures.map(({ calls, errors, text, ...failure }) => ({
      ...failure,
      got:
        [...calls.map(({ name, args }) => `${name} ${JSON.stringify(args)}`), ...errors].join("; ") ||
        JSON.stringify(text),
    })),
  );
}
