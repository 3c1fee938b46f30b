import { GerbilError, messageOf } from "../errors.ts";
import type { ToolSpec } from "../model/model.ts";
import { isRecord, type JsonSchema, typesOf } from "../schema/json-schema.ts";
import { isStandardSchema, type Schema, toSchema } from "../schema/schema.ts";
import { whyUnsatisfiable } from "../schema/unsatisfiable.ts";
import { argumentsRead } from "./arguments-read.ts";
import { areForeign, readToolExamples } from "./examples.ts";
import { folded, refuseMisspeltGuards } from "./misspelt-guards.ts";
import { type ToolSettings, toolGuards, type UntypedArgs } from "./settings.ts";
import { type Traits, traitsOf } from "./traits.ts";

/** The one form that every way of declaring a tool comes to. `Context` is its function's second argument. */
export interface Tool<Context = never> {
  readonly spec: ToolSpec;
  readonly schema: Schema;
  readonly settings: ToolSettings;
  /** Absent from a tool that is only described, as `generate` allows. */
  readonly execute: ((args: UntypedArgs, ctx: Context) => unknown) | undefined;
  /** Whether its arguments are unknown: it has no parameters, and its function shows none. */
  readonly takesAnything: boolean;
  readonly warnings: readonly string[];
  readonly traits: Traits;
}

const namePattern = /^[\p{L}\p{N}_][\p{L}\p{N}_.:/-]{0,127}$/u;
const oneOf = (...values: string[]): [(value: unknown) => boolean, string] => [
  (value) => values.includes(value as string),
  `one of ${values.join(", ")}`,
];
const settingRules: Record<string, [(value: unknown) => boolean, string]> = {
  description: [(value) => typeof value === "string", "text"],
  sideEffects: oneOf("none", "read", "write", "execute"),
  permission: oneOf("public", "restricted", "admin"),
  rateLimit: [(value) => Number.isInteger(value) && (value as number) > 0, "a positive whole number"],
  timeoutMs: [
    (value) => typeof value === "number" && value >= 0,
    "a number of milliseconds, or 0 for no limit",
  ],
  nextTool: [(value) => typeof value === "string" && value !== "", "a tool's name"],
  needsApproval: [
    (value) => typeof value === "boolean" || typeof value === "function",
    "a boolean or a function",
  ],
};

/** Normalises a list of tools, whose names must differ. */
export function normaliseTools<Context = unknown>(
  inputs: unknown,
  { runnable, registered }: { runnable: boolean; registered?: ReadonlyMap<string, Tool<Context>> },
): Tool<Context>[] {
  if (!Array.isArray(inputs)) throw new GerbilError("invalid_tool", "`tools` must be a list of tools.");
  const names = new Set<string>();
  return inputs.map((input) => {
    const tool = registered?.get(input) ?? normaliseTool(input, { runnable });
    if (names.has(tool.spec.name)) {
      throw new GerbilError("invalid_tool", `Two tools are named "${tool.spec.name}". Rename one of them.`);
    }
    names.add(tool.spec.name);
    return tool;
  });
}

/** Without `checksExamples` they are left out, as they must be while the parameters are still to be derived. */
export function normaliseTool(
  input: unknown,
  { runnable, checksExamples = true }: { runnable: boolean; checksExamples?: boolean },
): Tool<unknown> {
  if (typeof input === "string") {
    throw new GerbilError(
      "invalid_tool",
      `No tool named "${input}" is registered. Pass the tool itself, or register it with a Kernel: \`registerBuiltins(kernel)\` of the tools package does so for the built-ins.`,
    );
  }
  if (!isRecord(input) || typeof input.name !== "string") {
    throw new GerbilError(
      "invalid_tool",
      "A tool must be an object with a name, a description and execute().",
    );
  }
  const { name } = input;
  const fail = (problem: string, cause?: unknown): never => {
    throw new GerbilError("invalid_tool", `Tool ${JSON.stringify(name)}: ${problem}`, { cause });
  };
  if (!namePattern.test(name)) fail("a name has 1 to 128 letters, digits or _ . : / -, and no spaces.");
  for (const [setting, [isValid, expected]] of Object.entries(settingRules)) {
    if (input[setting] !== undefined && !isValid(input[setting])) fail(`${setting} must be ${expected}.`);
  }
  const declared = input.execute ?? input.handler;
  const fn = typeof declared === "function" ? declared : undefined;
  if (runnable && !fn) fail("it needs an execute (or handler) function.");

  const settings = settingsOf(input);
  const inForce = { ...settings, permission: settings.permission !== "public" && settings.permission };
  refuseMisspeltGuards(`Tool "${name}"`, input, toolGuards, { inForce, code: "invalid_tool" });
  const warnings: string[] = [];
  let takesAnything = false;
  const fromFunction = (): JsonSchema => {
    const read = fn && argumentsRead(fn);
    if (fn && !read) {
      takesAnything = true;
      warnings.push(
        `Tool "${name}" does not show which arguments it takes, so the model may pass any. Give it \`parameters\`.`,
      );
    }
    return read ?? { type: "object" };
  };
  let schema: Schema;
  try {
    schema = toSchema(fromList(input.parameters) ?? input.parameters ?? fromFunction(), fromFunction);
  } catch (error) {
    return fail(messageOf(error), error);
  }
  if (!typesOf(schema.json).includes("object"))
    fail('parameters must describe an object: { "type": "object", … }.');
  if (!isStandardSchema(input.parameters) && looksLikeBareProperties(schema.json)) {
    fail(
      'parameters lists fields directly. Wrap them in z.object({ … }) or { "type": "object", "properties": … }.',
    );
  }
  const teaches = input.examples !== undefined && !areForeign(input.examples);
  if (input.examples && !teaches)
    warnings.push(`Tool "${name}" has examples that are no list of { prompt, args }, so they are not used.`);
  const impossible = whyUnsatisfiable(schema.json);
  if (impossible) fail(`no call can be valid: ${impossible}.`);
  return {
    spec: { name, description: (settings.description as string | undefined) ?? "", parameters: schema.json },
    schema,
    // A copy, so that a later change to the caller's object cannot widen what was checked.
    settings: {
      ...settings,
      ...(checksExamples && teaches && { examples: readToolExamples(input.examples, schema, fail) }),
    } as ToolSettings,
    execute: fn?.bind(input),
    takesAnything,
    warnings,
    traits: traitsOf(input),
  };
}

/** A setting also counts in another spelling, such as YAML's `needs_approval`, if its value is valid. */
function settingsOf(input: Record<string, unknown>): Record<string, unknown> {
  const settings = Object.entries(settingRules).map(([setting, [isValid]]) => {
    const [, respelled] =
      Object.entries(input).find(([key, value]) => folded(key) === folded(setting) && isValid(value)) ?? [];
    const value = input[setting] ?? respelled;
    return [setting, typeof value === "function" ? value.bind(input) : value];
  });
  return { name: input.name, ...Object.fromEntries(settings) };
}

function looksLikeBareProperties(schema: JsonSchema): boolean {
  const keywords = ["type", "properties", "additionalProperties", "$ref", "anyOf", "oneOf", "allOf"];
  return Object.keys(schema).length > 0 && !keywords.some((keyword) => keyword in schema);
}

/** A list of `{ name, type, description, required, default }`. An entry is required unless it says otherwise. */
function fromList(parameters: unknown): JsonSchema | undefined {
  if (!Array.isArray(parameters)) return undefined;
  const entries = parameters.map((entry: unknown) => {
    const { name, required, ...schema } = isRecord(entry) ? entry : { name: entry, required: undefined };
    if (typeof name !== "string")
      throw new GerbilError("invalid_schema", "every parameter in a list needs a name.");
    return { name, schema, required: required ?? !("default" in schema) };
  });
  return {
    type: "object",
    properties: Object.fromEntries(entries.map(({ name, schema }) => [name, schema])),
    required: entries.filter(({ required }) => required).map(({ name }) => name),
  };
}
