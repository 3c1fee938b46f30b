import { GerbilError } from "../errors.ts";
import type { ChatTemplate } from "./chat-template.ts";
import type { Format } from "./format.ts";
import { hermes } from "./hermes.ts";
import { json } from "./json.ts";
import { qwenXml } from "./qwen-xml.ts";

const formats: readonly Format[] = [qwenXml, hermes, json];

export function formatNamed(name: string): Format {
  const format = formats.find((each) => each.name === name);
  if (format) return format;
  const names = formats.map((each) => each.name).join(", ");
  throw new GerbilError("invalid_option", `There is no format ${JSON.stringify(name)}. Use one of ${names}.`);
}

/** The format that a model was trained on, going by its template, or else the plain one. */
export function formatFor(template: ChatTemplate): Format {
  return formats.find((format) => format.suits(template)) ?? json;
}
