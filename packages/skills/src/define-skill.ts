import { GerbilError, type JsonSchema } from "@gerbil/core";
import {
  isRecord,
  isStandardSchema,
  messageOf,
  toSchema,
  untilAborted,
  withCurrentEngine,
} from "@gerbil/core/internal";
import type { StandardSchemaV1 } from "@standard-schema/spec";
import { contextOn, type SkillContext } from "./context.ts";
import { findEngine, type SkillOptions } from "./engine/find-engine.ts";
import type { EngineLoader } from "./engine/loader.ts";

/** The argument of `defineSkill`. */
export interface SkillDefinition<Input extends StandardSchemaV1, Output extends StandardSchemaV1> {
  /** The name of the skill: up to 64 letters, digits, `_` or `-`. */
  name: string;
  /** What the skill does. It is also the tool's description in `skillAsTool`. */
  description: string;
  /** The schema of the input: a Zod object, or another Standard Schema of an object. */
  input: Input;
  /**
   * The schema of the result. It validates what `run` returns, and is the default schema of `ctx.json`.
   * Default: a string.
   */
  output?: Output;
  /** Does the task with the validated input, and returns the result. */
  run(
    input: StandardSchemaV1.InferOutput<Input>,
    ctx: SkillContext<StandardSchemaV1.InferInput<Output>>,
  ): StandardSchemaV1.InferInput<Output> | Promise<StandardSchemaV1.InferInput<Output>>;
}

/** A model task that is called like a function. `defineSkill` creates one. */
// biome-ignore lint/suspicious/noExplicitAny: every skill must be assignable to a bare `Skill`
export interface Skill<Input = any, Output = unknown> {
  /** Runs the skill. Invalid input throws `invalid_option` before a model is loaded. */
  (input: Input, options?: SkillOptions): Promise<Output>;
  /** The name of the skill. */
  readonly name: string;
  /** What the skill does. */
  readonly description: string;
  /** The JSON Schema of its input. */
  readonly inputSchema: JsonSchema;
  /** The JSON Schema of its output. */
  readonly outputSchema: JsonSchema;
  /** The name of the input field that `gerbil skill` fills from a file or stdin. */
  readonly textField: string | undefined;
}

const brand = Symbol.for("gerbil.skill");

/** Tells whether a value is a skill. It also recognises skills from a second installed copy of Gerbil. */
export function isSkill(value: unknown): value is Skill {
  return typeof value === "function" && brand in value;
}

/** The skill that the definition describes. It cannot be called until `withLoader` has given it a loader. */
export function draftSkill<
  Input extends StandardSchemaV1,
  Output extends StandardSchemaV1 = StandardSchemaV1<string>,
>(
  definition: SkillDefinition<Input, Output>,
): Skill<StandardSchemaV1.InferInput<Input>, StandardSchemaV1.InferOutput<Output>> {
  const { inputSchema, outputSchema } = schemasOf(definition);
  const { name, description, input, output = anyText } = definition;

  async function skill(given: unknown, options: SkillOptions = {}, loader?: EngineLoader): Promise<unknown> {
    const checking = check(input, given, "invalid_option", `The input of ${name} is invalid`);
    // Bad input must load no model, and only an asynchronous check may delay the search for the engine.
    const value = checking instanceof Promise ? await checking : checking;
    const { engine, signal, clock, release } = await findEngine(options, loader as EngineLoader);
    const result = withCurrentEngine({ engine: () => engine, signal, clock }, () =>
      definition.run(value, contextOn(engine, signal, outputSchema)),
    );
    try {
      return await check(
        output,
        await untilAborted(result, signal),
        "invalid_output",
        `The output of ${name} is invalid`,
      );
    } finally {
      release();
    }
  }
  Object.defineProperties(skill, { name: { value: name }, [brand]: { value: true } });
  return Object.assign(skill, {
    description,
    inputSchema,
    outputSchema,
    textField: textFieldOf(inputSchema),
  });
}

/** Each entry of the package binds the skills to its own loader, so that a page's bundle never mentions Node's. */
export function withLoader<S extends Skill>(loader: EngineLoader, draft: S): S {
  const skill = (input: unknown, options?: SkillOptions): unknown =>
    Reflect.apply(draft, undefined, [input, options, loader]);
  return Object.defineProperties(skill, Object.getOwnPropertyDescriptors(draft)) as S;
}

const anyText: StandardSchemaV1<string> = {
  "~standard": {
    version: 1,
    vendor: "gerbil",
    validate: (value) =>
      typeof value === "string"
        ? { value }
        : { issues: [{ message: "without `output`, run must return a string" }] },
  },
};

function schemasOf(definition: unknown): Pick<Skill, "inputSchema" | "outputSchema"> {
  if (!isRecord(definition) || typeof definition.name !== "string")
    throw new GerbilError("invalid_option", "defineSkill takes { name, description, input, output, run }.");
  const { name, description, input, output, run } = definition;
  const fail = (problem: string, cause?: unknown): never => {
    throw new GerbilError("invalid_option", `Skill ${JSON.stringify(name)}: ${problem}`, { cause });
  };
  const describe = (part: string, schema: unknown, shapeless: JsonSchema): JsonSchema => {
    if (!isStandardSchema(schema)) fail(`${part} must be a Zod schema, such as z.object({ … }).`);
    try {
      return toSchema(schema, () => shapeless).json;
    } catch (error) {
      return fail(`${part}: ${messageOf(error)}`, error);
    }
  };
  if (!/^\w[\w-]{0,63}$/.test(name)) fail("a name has 1 to 64 letters, digits, _ or -, and no spaces.");
  if (typeof description !== "string" || !description.trim()) fail("it needs a description.");
  if (typeof run !== "function") fail("it needs a run function.");
  const inputSchema = describe("input", input, { type: "object" });
  if ((inputSchema.type ?? "object") !== "object")
    fail("input must describe an object, such as z.object({ content: z.string() }).");
  return {
    inputSchema,
    outputSchema: output === undefined ? { type: "string" } : describe("output", output, {}),
  };
}

function check(
  schema: StandardSchemaV1,
  value: unknown,
  code: "invalid_option" | "invalid_output",
  lead: string,
): unknown {
  const settle = (result: StandardSchemaV1.Result<unknown>): unknown => {
    if (!result.issues) return result.value;
    const problems = result.issues.slice(0, 4).map(({ path = [], message }) => {
      const place = path.map((part) => String(typeof part === "object" ? part.key : part)).join(".");
      return place ? `${place}: ${message}` : message;
    });
    throw new GerbilError(code, `${lead}: ${problems.join("; ")}.`);
  };
  const result = schema["~standard"].validate(value);
  return result instanceof Promise ? result.then(settle) : settle(result);
}

/** `content` or `text`, else the first required input that takes any string. */
function textFieldOf({ properties = {}, required = [] }: JsonSchema): string | undefined {
  return ["content", "text", ...required].find((name) => {
    const field = properties[name] as JsonSchema | undefined;
    return field?.type === "string" && !field.enum && field.const === undefined && !field.format;
  });
}
