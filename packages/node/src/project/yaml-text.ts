import { Fault } from "./fault.ts";
import { readTextFile } from "./text-file.ts";

/** A YAML file's text, without what copying it from a page adds. */
export function readYamlText(file: string, maxBytes: number): string {
  const text = readTextFile(file, maxBytes)
    .replace(/\r\n?/g, "\n")
    // Text copied from a web page has no-break spaces, which YAML does not take for indentation or after a key.
    .replace(/^[ \u00a0-]*(?:\w+:[ \u00a0]+)?/gm, (lead) => lead.replaceAll("\u00a0", " "));
  const fence = /^```/m.exec(text);
  if (fence) {
    const line = text.slice(0, fence.index).split("\n").length;
    throw new Fault({ file, line }, "This is a Markdown fence, and not YAML. Remove the ``` lines.");
  }
  return text;
}
