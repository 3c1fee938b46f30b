import { GerbilError } from "../errors.ts";
import { isRecord } from "../schema/json-schema.ts";
import type { Format } from "./format.ts";

const areMarkers = (value: unknown): value is string[] =>
  Array.isArray(value) &&
  value.every((marker) => typeof marker === "string" && marker !== "" && marker === marker.trimStart());

/** Returns a user's format, or throws an error that lists what `subject` lacks. */
export function checkFormat(value: unknown, subject: string): Format {
  const { name, syntax, render, grammar } = isRecord(value) ? value : ({} as Record<string, unknown>);
  const { openers, closers, read } = isRecord(syntax) ? syntax : ({} as Record<string, unknown>);
  const needs = {
    "a name": typeof name === "string" && name !== "",
    "syntax.openers (one marker or more, none starting with white space)":
      areMarkers(openers) && openers.length > 0,
    "syntax.closers (a list of markers)": areMarkers(closers),
    "syntax.read()": typeof read === "function",
    "render()": typeof render === "function",
    "grammar()": typeof grammar === "function",
  };
  const lacking = Object.entries(needs).flatMap(([need, met]) => (met ? [] : [need]));
  if (lacking.length === 0) return value as Format;
  throw new GerbilError("invalid_option", `${subject} is not a Format. Give it ${lacking.join(", ")}.`);
}
