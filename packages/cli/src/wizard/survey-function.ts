import { type Node, type Program, Visitor } from "oxc-parser";

/** What a parsed function does. */
export interface Survey {
  /** Whether it returns a value itself, and not only in a function inside it. */
  returns: boolean;
  /** Names that it surely lacks: a name declared anywhere in it counts everywhere. */
  undeclared: string[];
  /** Whether it has a template literal of several lines. */
  templates: boolean;
}

/** What a tool's file has besides the globals. */
const provided = ["require", "__dirname", "__filename", "arguments"];

/** Surveys a program that is one function. */
export function surveyFunction(program: Program, source: string): Survey {
  const declared = new Set(provided);
  const used = new Set<string>();
  let [depth, returns, templates] = [0, false, false];
  const declare = (...patterns: (Node | null)[]): void => {
    for (const pattern of patterns)
      for (const name of source.slice(pattern?.start ?? 0, pattern?.end ?? 0).split(/[^\p{ID_Continue}$]+/u))
        declared.add(name);
  };
  const use = (...nodes: (Node | null)[]): void => {
    for (const node of nodes) if (node?.type === "Identifier") used.add(node.name);
  };
  const enter = ({ id, params }: { id: Node | null; params: Node[] }): void => {
    declare(id, ...params);
    depth++;
  };
  const leave = (): number => depth--;
  new Visitor({
    FunctionDeclaration: enter,
    FunctionExpression: enter,
    ArrowFunctionExpression: enter,
    "FunctionDeclaration:exit": leave,
    "FunctionExpression:exit": leave,
    "ArrowFunctionExpression:exit": leave,
    ClassDeclaration: ({ id }) => declare(id),
    ClassExpression: ({ id }) => declare(id),
    CatchClause: ({ param }) => declare(param),
    VariableDeclarator({ id, init }) {
      declare(id);
      use(init);
    },
    ReturnStatement({ argument }) {
      returns ||= depth === 1 && argument !== null;
      use(argument);
    },
    CallExpression: (call) => use(call.callee, ...call.arguments),
    NewExpression: (call) => use(call.callee, ...call.arguments),
    MemberExpression: ({ object }) => use(object),
    BinaryExpression: ({ left, right }) => use(left, right),
    AssignmentExpression: ({ left, right }) => use(left, right),
    TemplateLiteral({ quasis, expressions }) {
      templates ||= quasis.some(({ value }) => value.raw.includes("\n"));
      use(...expressions);
    },
  }).visit(program);
  return {
    returns,
    templates,
    undeclared: [...used].filter((name) => !declared.has(name) && !(name in globalThis)),
  };
}
