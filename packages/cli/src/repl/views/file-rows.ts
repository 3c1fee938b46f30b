import { basename } from "node:path";
import type { JsonSchema } from "@gerbil/core";
import type { ProjectError } from "@gerbil/node";
import type { Row } from "../list.ts";
import type { Line } from "../page.ts";

/** The row of a file that failed to load. */
export function errorRow({ file, line, message }: ProjectError): Row & { file: string } {
  return {
    id: `${file}:${line}`,
    file,
    cells: [basename(file).replace(/(?:\.tool|\.skill)?\.\w+$/i, ""), "[error]"],
    colour: "red",
    summary: message,
    details: () => [{ text: message, colour: "red" }],
  };
}

/** What Enter shows of a tool or a skill. */
export function schemaDetails(description: string, schema: JsonSchema, ...facts: string[]): Line[] {
  return [
    { text: description },
    ...facts.map((text): Line => ({ text, colour: "dim" })),
    { text: JSON.stringify(schema, null, 2), colour: "green" },
  ];
}
