import type { Example } from "../model/example.ts";
import { withoutUndefined } from "../without-undefined.ts";

/** An option's value that is written as it is, where JSON will not do. */
export class Code {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }

  /** How a program writes an option's value. */
  static sourceOf(value: unknown): string {
    return value instanceof Code ? value.source : JSON.stringify(value);
  }
}

/** What a workbench has been set up with. */
export interface ProgramParts {
  /** Import declarations, one each. */
  imports: readonly string[];
  /** Top-level code that declares `tools`. */
  tools: string;
  examples: readonly Example[];
  /** Options of the engine, `model` among them, in plain JSON or as Code. In Node, `baseURL` makes it remote. */
  engineOptions: Record<string, unknown>;
  /** Options of a run, in plain JSON or as Code. */
  runOptions: Record<string, unknown>;
  /** Where it is to be saved, if not under the usual name. */
  fileName?: string;
  /** For Node: lines that follow the making of `engine`, and lines that end the program. */
  setUp?: readonly string[];
  tearDown?: readonly string[];
}

/** A JavaScript module for Node that chats in the terminal, and asks there before a call that needs approval. */
export function nodeProgram(parts: ProgramParts): string {
  const { fileName = "agent.mjs", setUp = [], tearDown = [] } = parts;
  const [engine, entry] = parts.engineOptions.baseURL ? ["RemoteEngine", "remote"] : ["LlamaEngine", "node"];
  const imports = [
    'import { createInterface } from "node:readline";',
    `import { ${engine} } from "gerbil/${entry}";`,
  ];
  return `// Save this as ${fileName}, and run: node ${fileName}
${declarations(parts, imports)}

const terminal = createInterface({ input: process.stdin });
const lines = terminal[Symbol.asyncIterator]();
async function ask(question) {
  process.stdout.write(question);
  return (await lines.next()).value;
}

const engine = await ${engine}.create({${fields(parts.engineOptions, 1)}
});
${setUp.map((line) => `${line}\n`).join("")}const chat = engine.chat({
  tools,
  examples,${fields(parts.runOptions, 1)}
  approve: async ({ tool, args }) => /^y/i.test(await ask(\`Run \${tool} \${JSON.stringify(args)}? [y/N] \`)),
  ask: ({ prompt }) => ask(\`\${prompt} \`),
  onStep(step) {
    if (step.kind === "tool_call") console.log("→", step.tool, JSON.stringify(step.args));
    if (step.kind === "tool_result") console.log("←", step.result);
  },
});

for (let message = await ask("> "); message !== undefined; message = await ask("> ")) {
  if (message.trim()) console.log(await chat.ask(message).completed());
}
await engine.dispose();
${tearDown.map((line) => `${line}\n`).join("")}`;
}

const hubNote = `
// It downloads its models from Hugging Face. To serve them from your own site, export them with
// \`gerbil models export\`, and give their paths as \`model\` and \`engineOptions.embeddingModel\`.`;

/** A JSX module whose default export is a chat, with buttons for a call that needs approval. */
export function reactProgram(parts: ProgramParts): string {
  const { model, ...engineOptions } = withoutUndefined(parts.engineOptions);
  const options = {
    model,
    engineOptions: Object.keys(engineOptions).length > 0 ? engineOptions : undefined,
    ...parts.runOptions,
  };
  return `// Save this as ${parts.fileName ?? "App.jsx"} in a React project, and render <App />.${parts.runOptions.engine ? "" : hubNote}
${declarations(parts, ['import { useAgentChat } from "gerbil/hooks";'])}

export default function App() {
  const chat = useAgentChat({
    tools,
    examples,${fields(options, 2)}
  });
  // A failure is shown below, as chat.error.
  const respond = (answer) => chat.respond(answer).catch(() => {});
  function send(event) {
    event.preventDefault();
    const message = event.currentTarget.elements.message.value;
    event.currentTarget.reset();
    if (chat.question?.kind === "input") respond(message);
    else chat.run(message).catch(() => {});
  }
  return (
    <main>
      {chat.messages.map(
        ({ role, content }, place) => role !== "tool" && content && <p key={place}>{role}: {content}</p>,
      )}
      {chat.isRunning && <p>{chat.question?.prompt ?? (chat.streamingText || (chat.isReady ? "Working…" : "Loading the model…"))}</p>}
      {chat.question?.kind === "approval" && (
        <p>
          <button onClick={() => respond(true)}>Approve</button> <button onClick={() => respond(false)}>Deny</button>
        </p>
      )}
      {chat.error && <p role="alert">{chat.error}</p>}
      <form onSubmit={send}>
        <input name="message" aria-label="Message" required /> <button>Send</button>
      </form>
    </main>
  );
}
`;
}

function declarations({ imports, tools, examples }: ProgramParts, ownImports: string[]): string {
  const listed = examples.map((example) => `\n  ${JSON.stringify(example)},`).join("");
  return [
    merged([...ownImports, ...imports]).join("\n"),
    tools.trim(),
    `const examples = [${listed && `${listed}\n`}];`,
  ].join("\n\n");
}

/** Import declarations, with those that take names from one module made into one. */
function merged(imports: readonly string[]): string[] {
  const parsed = imports.map((line) => /^import \{ ([\w, ]+) \} from ("[^"]+");$/.exec(line));
  const lines = imports.map((line, place) => {
    const source = parsed[place]?.[2];
    const names = parsed.flatMap((other) =>
      other && other[2] === source ? (other[1] as string).split(", ") : [],
    );
    return source ? `import { ${[...new Set(names)].join(", ")} } from ${source};` : line;
  });
  return [...new Set(lines)];
}

/** An object's fields, each on a line of its own. */
function fields(options: Record<string, unknown>, depth: number): string {
  return Object.entries(withoutUndefined(options))
    .map(([name, value]) => `\n${"  ".repeat(depth)}${name}: ${Code.sourceOf(value)},`)
    .join("");
}
