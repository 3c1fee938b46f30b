import type { WizardParameter } from "./parameters.ts";

/** The wizard's four answers. */
export interface ToolDraft {
  name: string;
  description: string;
  parameters: readonly WizardParameter[];
  logic: string;
}

const typeNames = {
  string: "string",
  number: "number",
  integer: "number",
  boolean: "boolean",
  array: "any[]",
  object: "any",
};

/** A string literal, with no character that could hide or reorder the source on a screen. */
function literal(text: string): string {
  return JSON.stringify(text).replace(
    /[\p{Cc}\p{Cf}\u2028\u2029]/gu,
    (char) => `\\u{${char.codePointAt(0)?.toString(16)}}`,
  );
}

/** A tool file around a function body. The person's answers reach it only as string literals. */
export function toolSource({ name, description, parameters }: ToolDraft, body: string): string {
  const declared = parameters.map((parameter) => {
    const about = parameter.description ? `, description: ${literal(parameter.description)}` : "";
    return `    { name: "${parameter.name}", type: "${parameter.type}"${about}${parameter.required ? "" : ", required: false"} },\n`;
  });
  const types = parameters.map((each) => `${each.name}${each.required ? "" : "?"}: ${typeNames[each.type]}`);
  const args =
    types.length > 0 ? `{ ${parameters.map((each) => each.name).join(", ")} }: { ${types.join("; ")} }` : "";
  return [
    "export default {",
    `  name: ${literal(name)},`,
    `  description: ${literal(description)},`,
    `  parameters: [${declared.length > 0 ? `\n${declared.join("")}  ` : ""}],`,
    `  async execute(${args}) {`,
    body,
    "  },",
    "};\n",
  ].join("\n");
}

/** A tool that says what is still to be written. */
export function skeleton(draft: ToolDraft): string {
  return toolSource(
    draft,
    `    throw new Error(${literal(`${draft.name} is not written yet. It should: ${draft.logic}`)});`,
  );
}
