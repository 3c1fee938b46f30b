import { type Node, parseSync } from "oxc-parser";
import { surveyFunction } from "./survey-function.ts";

export type Body = { body: string } | { problem: string };

/** The code in a reply, whose fence may be unclosed. */
function codeIn(reply: string): string {
  return /```\w*\n([\s\S]*?)(?:```|$)/.exec(reply)?.[1] ?? reply;
}

function functionIn(
  statement: Node | undefined,
): Extract<Node, { params: unknown; body: unknown }> | undefined {
  const node = statement && "declaration" in statement ? (statement.declaration ?? undefined) : statement;
  const value = node?.type === "VariableDeclaration" ? node.declarations[0]?.init : node;
  return value && "params" in value && "body" in value ? value : undefined;
}

/**
 * The body of the function in a model's reply, or why there is none to use. It is a parsed function's own text, so it
 * cannot close the function that it is put in.
 */
export function bodyIn(reply: string, asked: string, parameters: readonly string[]): Body {
  const code = codeIn(reply);
  if (/[^\P{Cc}\n\r\t]|\p{Cf}/u.test(code)) return { problem: "it has invisible characters" };
  const parse = (text: string): ReturnType<typeof parseSync> =>
    parseSync("tool.ts", text, { sourceType: "module" });
  const nameOf = (statement: Node, text: string): string | undefined =>
    functionIn(statement) &&
    /(?:function|const|let|var)\s+([\w$]+)/.exec(text.slice(statement.start, statement.end))?.[1];
  // A reply may be the whole function, perhaps by a name of the model's own, or only its body.
  const whole = parse(code);
  const names = whole.program.body.flatMap((statement) => nameOf(statement, code) ?? []);
  const isWhole =
    whole.errors.length === 0 &&
    (names.includes(asked) ||
      (names.length === 1 && !whole.program.body.some(({ type }) => type === "ReturnStatement")));
  const name = isWhole && !names.includes(asked) ? names[0] : asked;
  const wrapped = `async function ${name}(${parameters}) {\n${code}\n}`;
  const [text, { errors, program }] = isWhole ? [code, whole] : [wrapped, parse(wrapped)];
  if (errors[0]) return { problem: `it does not parse: ${errors[0].message}` };
  if (!isWhole && program.body.length > 1) return { problem: "its braces do not match" };

  const statement = program.body.find((each) => nameOf(each, text) === name);
  const { params = [], body } = functionIn(statement) ?? {};
  const taken = params.map((param) => /^\w*/.exec(text.slice(param.start, param.end))?.[0]);
  if (!body || taken.some((each) => !parameters.includes(each ?? "")))
    return { problem: `it must take exactly (${parameters.join(", ")})` };
  if (program.body.some(({ type }) => type === "ImportDeclaration"))
    return { problem: "it must use await import(), not import statements" };
  const inner =
    body.type === "BlockStatement"
      ? text.slice(body.start + 1, body.end - 1)
      : `return ${text.slice(body.start, body.end)};`;
  // The tool has a signature of its own, so the function's defaults move into the body.
  const defaults = params.flatMap((param, index) =>
    param.type === "AssignmentPattern"
      ? [`${taken[index]} ??= ${text.slice(param.right.start, param.right.end)};`]
      : [],
  );
  // Declarations beside the function move into it. Example calls are dropped.
  const beside = program.body
    .filter((each) => each !== statement && each.type.match(/^(?:Function|Variable)Declaration$/))
    .map(({ start, end }) => text.slice(start, end))
    .filter((each) => !each.includes(`${name}(`));
  const source = `async (${parameters}) => {\n${[...beside, ...defaults, inner].join("\n")}\n}`;
  const checked = parseSync("tool.ts", source, { sourceType: "module", showSemanticErrors: true });
  if (checked.errors[0]) return { problem: `it does not parse: ${checked.errors[0].message}` };
  const { returns, undeclared, templates } = surveyFunction(checked.program, source);
  if (!returns) return { problem: "it returns nothing" };
  const [unknown] = undeclared;
  if (unknown) return { problem: unknown === name ? "it must not call itself" : `${unknown} is not defined` };
  const parts = [...beside, ...defaults, inner].map((part) => part.replace(/^\s*\n|\s+$/g, ""));
  // Indenting would change a template literal of several lines.
  return { body: (templates ? parts : parts.map(indented)).join("\n") };
}

function indented(code: string): string {
  const least = Math.min(...(code.match(/^[ \t]*(?=\S)/gm) ?? [""]).map(({ length }) => length));
  return code.replace(new RegExp(`^[ \\t]{${least}}(?=.*\\S)`, "gm"), "    ");
}
