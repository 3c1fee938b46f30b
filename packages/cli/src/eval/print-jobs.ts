import type { JobFailure, JobFigures, JobReport } from "@gerbil/core/internal";
import { brief } from "../terminal/brief.ts";
import { accuracyCells, listFailures, table } from "./print-report.ts";

/** A table of each model's figures on whole jobs. */
export function jobsTable(reports: readonly (JobReport & { model: string })[]): string {
  const row = (name: string, figures: JobFigures): string[] => [
    name,
    ...accuracyCells(figures.jobs, figures),
    String(figures.wrongWrites),
    `${figures.withheldWrites}/${figures.askedWrites}`,
    String(figures.questions),
    `${figures.confirmedWrites}/${figures.askedWrites}`,
    String(figures.rawData),
    (figures.seconds / figures.jobs).toFixed(2),
  ];
  return table([
    [
      "",
      "jobs right",
      "accuracy",
      "95% CI",
      "wrong writes",
      "withheld",
      "questions",
      "confirmed",
      "raw data",
      "s/job",
    ],
    ...reports.flatMap((report) => [
      row(report.model, report),
      ...report.kinds.map((kind) => row(`  ${kind.name}`, kind)),
    ]),
  ]);
}

/** A model's first failed jobs, each with what was expected and what came. */
export function jobFailureList(model: string, failures: readonly JobFailure[]): string {
  return listFailures(
    `Failed jobs of ${model}`,
    failures.map(({ id, fault, say, expected, calls, answers, error, failedCheck }) => {
      const made = calls.map(
        (call) => `${call.name} ${JSON.stringify(call.args)}${call.error === undefined ? "" : " (failed)"}`,
      );
      return {
        id,
        fault,
        prompt: say.join(" / "),
        expected,
        failedCheck,
        got: `${made.join("; ") || "no call"}, then ${error ?? JSON.stringify(brief(answers.at(-1) ?? "", 120))}`,
      };
    }),
  );
}
