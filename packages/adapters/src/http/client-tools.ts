import type { JsonSchema, ToolCall, ToolChoice } from "@gerbil/core";
import { isRecord, toSchema } from "@gerbil/core/internal";
import { invalid } from "./http-error.ts";
import { type Body, field } from "./read-body.ts";

/** Each has to be read and ranked, while other requests wait. */
const maxTools = 2048;

/** A call as the client names it. */
export interface ClientCall {
  name: string;
  namespace?: string;
  /** Whether `input` is free text. Otherwise it is the arguments as JSON. */
  custom: boolean;
  input: string;
}

interface ClientTool extends Omit<ClientCall, "input"> {
  /** The tool as the model sees it. */
  spec: { name: string; description: unknown; parameters: unknown };
}

/** OpenAI's names have no dots, so this is no other tool's. */
function qualified(name: string, namespace: unknown): string {
  return typeof namespace === "string" && namespace ? `${namespace}.${name}` : name;
}

/**
 * The tools of a request that the client runs. The model sees each as a function: one in a namespace under both names,
 * and a custom one with its text as the argument `input`. Those that a provider defines, such as a web search, are left
 * out, because clients list them in every request.
 */
export class ClientTools {
  readonly #tools = new Map<string, ClientTool>();
  /** By a tool's own name, the names that the tools of that name are shown under. */
  readonly #shownNames = new Map<string, Set<string>>();
  readonly #withdrawn = new Set<unknown>();
  #entries = 0;

  /** With `replaces`, a tool takes the place of an earlier one of its name. */
  add(
    tools: unknown,
    at: string,
    { replaces = false, within }: { replaces?: boolean; within?: Body } = {},
  ): this {
    if (!Array.isArray(tools)) throw invalid(at, "must be a list");
    this.#entries += tools.length;
    if (this.#entries > maxTools) throw invalid(at, `passes the limit of ${maxTools} tools in a request`);
    for (const [index, given] of tools.entries()) {
      const place = `${at}[${index}]`;
      if (field(given, "type") === "namespace") {
        if (within) throw invalid(place, "is a namespace inside another");
        if (typeof given.name !== "string") throw invalid(place, "needs a name");
        this.add(given.tools, `${place}.tools`, { replaces, within: given });
        continue;
      }
      const tool = readTool(given, place, within);
      if (!tool) continue;
      if (!replaces && this.#tools.has(tool.spec.name))
        throw invalid(place, `is a second tool named ${JSON.stringify(tool.spec.name)}`);
      this.#tools.set(tool.spec.name, tool);
      this.#shownNames.set(
        tool.name,
        (this.#shownNames.get(tool.name) ?? new Set<string>()).add(tool.spec.name),
      );
    }
    return this;
  }

  /** Takes a tool out of those that are offered, or puts it back. */
  setOffered(name: unknown, isOffered: boolean): void {
    this.#withdrawn[isOffered ? "delete" : "add"](name);
  }

  /** The tools to offer and the demand for a call, as `tool_choice` gives them. */
  offered(choice: unknown): { tools: ClientTool["spec"][]; toolChoice: ToolChoice | undefined } {
    const allowed = field(choice, "allowed_tools");
    const tools = allowed ? this.#allowed(field(allowed, "tools")) : [...this.#tools.values()];
    return {
      tools: tools.map(({ spec }) => spec).filter(({ name }) => !this.#withdrawn.has(name)),
      toolChoice: this.#choice(field(allowed, "mode") ?? choice),
    };
  }

  /** The name by which the model knows a tool. Some clients leave the namespace out. */
  shownName(name: string, namespace?: unknown): string {
    const full = qualified(name, namespace);
    if (full !== name || this.#tools.has(name)) return full;
    const [only, other] = this.#shownNames.get(name) ?? [];
    return only && !other ? only : name;
  }

  toClient({ name: shown, args }: ToolCall): ClientCall {
    const { name = shown, namespace, custom = false } = this.#tools.get(shown) ?? {};
    return {
      name,
      namespace,
      custom,
      input: custom ? String(field(args, "input")) : JSON.stringify(args ?? {}),
    };
  }

  #choice(choice: unknown): ToolChoice | undefined {
    if (choice === undefined || choice === "auto" || choice === "none" || choice === "required")
      return choice;
    if (choice === "any") return "required";
    if (typeof field(declarationOf(choice), "name") === "string")
      return { name: this.#named(choice, "tool_choice").spec.name };
    throw invalid(
      "tool_choice",
      'must be "auto", "none", "required", allowed_tools or a tool that the client runs',
    );
  }

  #allowed(entries: unknown): ClientTool[] {
    const at = "tool_choice.allowed_tools.tools";
    if (!Array.isArray(entries) || entries.length > maxTools)
      throw invalid(at, `must be a list of at most ${maxTools} tools`);
    const tools = entries.flatMap((entry) => {
      const type = field(entry, "type") ?? "function";
      if (type === "namespace")
        return [...this.#tools.values()].filter((tool) => tool.namespace === entry.name);
      return type === "function" || type === "custom" ? this.#named(entry, at) : [];
    });
    return [...new Set(tools)];
  }

  #named(entry: unknown, at: string): ClientTool {
    const declared = declarationOf(entry);
    const name = String(field(declared, "name"));
    const tool = this.#tools.get(this.shownName(name, field(declared, "namespace")));
    if (tool) return tool;
    throw invalid(
      at,
      `names ${JSON.stringify(name.slice(0, 128))}, which is not one tool that the client runs`,
    );
  }
}

/** Chat Completions wraps a tool's fields, and the other protocols do not. */
function declarationOf(tool: unknown): unknown {
  return field(tool, "function") ?? field(tool, "custom") ?? tool;
}

/** Undefined for a tool that a provider defines. */
function readTool(tool: unknown, at: string, within: Body | undefined): ClientTool | undefined {
  const [type, declared] = [field(tool, "type") ?? "function", declarationOf(tool)];
  if (!isRecord(declared) || typeof type !== "string")
    throw invalid(at, "must be an object that describes a tool");
  const { name, description, format } = declared;
  const schema = declared.parameters ?? declared.input_schema;
  if (type !== "function" && type !== "custom") {
    if (name && schema) throw invalid(`${at}.type`, 'must be "function" for a tool with a schema of its own');
    return undefined;
  }
  if (typeof name !== "string") throw invalid(at, "needs a name");
  const custom = type === "custom";
  const namespace = within?.name as string | undefined;
  const parameters = custom
    ? { type: "object", properties: { input: inputSchema(format, `${at}.format`) }, required: ["input"] }
    : (schema ?? { type: "object", properties: {} });
  const spec = {
    name: qualified(name, namespace),
    description: description || within?.description || "",
    parameters,
  };
  return { name, namespace, custom, spec };
}

/** The schema of a custom tool's text. The model is shown its grammar, and held to it if it is a usable pattern. */
function inputSchema(format: unknown, at: string): JsonSchema {
  if (format === undefined || format === null || field(format, "type") === "text") return { type: "string" };
  const grammar = field(format, "grammar") ?? format;
  const [syntax, definition] = [field(grammar, "syntax"), field(grammar, "definition")];
  if (typeof syntax !== "string" || typeof definition !== "string")
    throw invalid(at, "must have the type text, or be a grammar with a syntax and a definition");
  const described: JsonSchema = {
    type: "string",
    description: `Text in this ${syntax} grammar:\n${definition}`,
  };
  try {
    return syntax === "regex" ? toSchema({ type: "string", pattern: `^(?:${definition})$` }).json : described;
  } catch {
    return described;
  }
}
