import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { valueTest } from "../../test/admitted.ts";
import { sharedFolder } from "../../test/shared-data.ts";
import { normaliseTool } from "../tools/normalise.ts";
import { isRecord } from "./json-schema.ts";

const folder = sharedFolder("bfcl");
const filesIn = (path) =>
  folder ? readdirSync(join(folder, path)).filter((name) => name.endsWith(".json")) : [];
const rows = (...path) =>
  readFileSync(join(folder, ...path), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const normalised = (tool) => normaliseTool(tool, { runnable: false });

/** An answer lists each argument's acceptable values, and "" among them allows leaving it out. */
function firstChoice(answer) {
  if (Array.isArray(answer)) return answer.map(firstChoice);
  if (!isRecord(answer)) return answer;
  const chosen = Object.entries(answer).map(([key, values]) => [
    key,
    [values].flat().find((value) => value !== ""),
  ]);
  return Object.fromEntries(
    chosen.filter(([, value]) => value !== undefined).map(([key, value]) => [key, firstChoice(value)]),
  );
}

describe.skipIf(!folder)("BFCL", () => {
  it.each(filesIn("."))("%s: every tool normalises", (file) => {
    for (const tool of rows(file).flatMap((row) => row.function)) {
      expect(normalised(tool).spec.parameters.type).toBe("object");
    }
  });

  it.each(filesIn("possible_answer"))("%s: the grammar admits every valid answer", (file) => {
    const tools = new Map(rows(file).map((row) => [row.id, row.function]));
    const outcomes = rows("possible_answer", file).flatMap(({ id, ground_truth }) =>
      ground_truth.flatMap(Object.entries).map(([name, answer]) => {
        const { schema } = normalised(tools.get(id).find((tool) => tool.name === name));
        const offered = Object.entries(answer).filter(([key]) => key in schema.json.properties);
        const checked = schema.check(firstChoice(Object.fromEntries(offered)));
        if ("value" in checked) expect.soft(valueTest(schema.json)(checked.value), id).toBe(true);
        return "value" in checked;
      }),
    );
    // A few answers contradict their own schema.
    expect(outcomes.filter(Boolean).length / outcomes.length).toBeGreaterThan(0.97);
  });
});
