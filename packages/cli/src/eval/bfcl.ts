import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isRecord } from "@gerbil/core/internal";
import { readRecords } from "./records.ts";

/** Whether an entry is a row of the Berkeley Function Calling Leaderboard. */
export function isBfclRow(row: Record<string, unknown>): boolean {
  return "question" in row && "function" in row;
}

/** Turns the rows of one BFCL file into entries of Gerbil's own kind. The answers are in `possible_answer` beside it. */
export function bfclReader(path: string): (row: Record<string, unknown>) => Record<string, unknown> {
  const answerFile = join(dirname(path), "possible_answer", basename(path));
  let answers: Map<unknown, unknown> | undefined;
  const answerTo = (id: unknown): unknown => {
    if (/irrelevance/.test(String(id))) return [];
    if (/relevance/.test(String(id))) return "any";
    if (!existsSync(answerFile))
      throw new Error(`Its answers should be in ${answerFile}, and there is no such file.`);
    answers ??= new Map(
      readRecords(answerFile).entries.map(({ value }) =>
        isRecord(value) ? [value.id, value.ground_truth] : [undefined, undefined],
      ),
    );
    if (!answers.has(id)) throw new Error(`${answerFile} has no answer for ${id}.`);
    return answers.get(id);
  };
  return ({ id, question, function: tools }) => {
    const turns = Array.isArray(question) && question.every(Array.isArray) ? question : [question];
    if (turns.length !== 1) throw new Error("It has several turns, and only single-turn rows can be run.");
    return { id, prompt: turns[0], tools: [tools].flat(), calls: answerTo(id) };
  };
}
