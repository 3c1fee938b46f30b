import { type Node, parseSync, Visitor } from "oxc-parser";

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
export function bodyIn(reply: string, name: string, parameters: readonly string[]): Body {
  const code = codeIn(reply);
  if (/[^\P{Cc}\n\r\t]|\p{Cf}/u.test(code)) return { problem: "it has invisible characters" };
  const parse = (text: string): ReturnType<typeof parseSync> =>
    parseSync("tool.ts", text, { sourceType: "module" });
  const isNamed = (statement: Node, text: string): boolean =>
    functionIn(statement) !== undefined &&
    new RegExp(`^[\\w\\s]*\\b${name}\\b`).test(text.slice(statement.start, statement.end));
  // A reply may be the whole function, or only its body.
  const whole = parse(code);
  const wrapped = `async function ${name}(${parameters}) {\n${code}\n}`;
  const isWhole =
    whole.errors.length === 0 && whole.program.body.some((statement) => isNamed(statement, code));
  const [text, { errors, program }] = isWhole ? [code, whole] : [wrapped, parse(wrapped)];
  if (errors[0]) return { problem: `it does not parse: ${errors[0].message}` };
  if (!isWhole && program.body.length > 1) return { problem: "its braces do not match" };

  const statement = program.body.find((each) => isNamed(each, text));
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
  // Declarations beside the function move into it. Example calls are dropped.
  const beside = program.body
    .filter((each) => each !== statement && each.type.match(/^(?:Function|Variable)Declaration$/))
    .map(({ start, end }) => text.slice(start, end))
    .filter((each) => !each.includes(`${name}(`));
  const source = `async function f(${parameters}) {\n${[...beside, inner].join("\n")}\n}`;
  const checked = parseSync("tool.ts", source, { sourceType: "module", showSemanticErrors: true });
  if (checked.errors[0]) return { problem: `it does not parse: ${checked.errors[0].message}` };
  let [returns, recurs, templates] = [false, false, false];
  new Visitor({
    ReturnStatement: ({ argument }) => {
      returns ||= argument !== null;
    },
    CallExpression: ({ callee }) => {
      recurs ||= callee.type === "Identifier" && callee.name === name;
    },
    TemplateElement: ({ value }) => {
      templates ||= value.raw.includes("\n");
    },
  }).visit(checked.program);
  if (!returns) return { problem: "it returns nothing" };
  if (recurs) return { problem: "it must not call itself" };
  const parts = [...beside, inner].map((part) => part.replace(/^\s*\n|\s+$/g, ""));
  // Indenting would change a template literal of several lines.
  return { body: (templates ? parts : parts.map(indented)).join("\n") };
}

function indented(code: string): string {
  const least = Math.min(...(code.match(/^[ \t]*(?=\S)/gm) ?? [""]).map(({ length }) => length));
  return code.replace(new RegExp(`^[ \\t]{${least}}(?=.*\\S)`, "gm"), "    ");
}
