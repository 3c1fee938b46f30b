import { GerbilError, type JsonSchema } from "@gerbil/core";
import { toSchema } from "@gerbil/core/internal";
import type { StandardSchemaV1 } from "@standard-schema/spec";
import { z } from "zod";
import { draftSkill, type Skill } from "../define-skill.ts";
import type { SkillOptions } from "../engine/find-engine.ts";
import { content, phrase } from "../text/content.ts";
import { chunksFor, fill, inTurn } from "../text/task.ts";
import { merged, partial } from "./partial-values.ts";

/** The input of `extract`. Give either `schema` or `fields`. */
interface Input {
  /** The text to read. */
  content: string;
  /** The schema of the result: a Zod schema, or a JSON Schema as an object or text. */
  schema?: object | string;
  /** The names of the values to find. Each gets words from the text, or null if the text has none for it. */
  fields?: readonly string[];
}

/** The type of `extract`, whose result is typed by the given schema or fields. */
type Extract = (<S extends StandardSchemaV1>(
  input: { content: string; schema: S },
  options?: SkillOptions,
) => Promise<StandardSchemaV1.InferOutput<S>>) &
  (<const Field extends string>(
    input: { content: string; fields: readonly Field[] },
    options?: SkillOptions,
  ) => Promise<Record<Field, string | null>>) &
  Skill<Input, unknown>;

const maxTokens = 2048;

export const extract: Extract = draftSkill({
  name: "extract",
  description: "Extract named fields or structured data from a text",
  input: z
    .object({
      content: content("The text to read"),
      fields: z.array(phrase("A field's name")).min(1).optional().describe("The names of the values to find"),
      schema: z.unknown().optional().describe("A JSON Schema of the result, in place of fields"),
    })
    .refine(({ fields, schema }) => !fields !== (schema === undefined), "give either fields or schema")
    .transform(({ content, fields = [], schema }) => ({
      content,
      isCopy: fields.length > 0,
      schema: toSchema(schema ?? schemaOf(fields)),
    })),
  output: z.unknown(),
  async run({ content, isCopy, schema }, ctx) {
    const wanted = Object.keys(schema.json.properties ?? {}).join(", ") || "data";
    const instruction = `Extract the ${wanted} from the text above, exactly as written there.`;
    const whole = { instruction, schema: schema.json, maxTokens };
    const part = {
      instruction: `${instruction} It is part of a longer text, so give null for what it does not say.`,
      schema: partial(schema.json),
      maxTokens,
    };
    const fits = (await chunksFor(ctx, whole, content)).length === 1;
    const value = fits
      ? await fill(ctx, whole, content)
      : merged(
          schema.json,
          await inTurn(await chunksFor(ctx, part, content), async (text) => ({
            text,
            value: await fill(ctx, part, text),
          })),
        );
    const checked = await schema.parse(isCopy ? onlyValuesInText(value as object, content) : value);
    if ("value" in checked) return checked.value;
    throw new GerbilError(
      "invalid_output",
      `What extract found does not fit the schema: ${checked.problem}.`,
    );
  },
}) as Extract;

/** A field's value counts only if the text has it, letter case, spaces and signs aside. */
function onlyValuesInText(found: object, text: string): object {
  const bare = (words: string): string => words.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const source = bare(text);
  const kept = (value: string | null): string | null =>
    value && bare(value) && source.includes(bare(value)) ? value.trim() : null;
  return Object.fromEntries(Object.entries(found).map(([name, value]) => [name, kept(value)]));
}

function schemaOf(fields: readonly string[]): JsonSchema {
  const properties = Object.fromEntries(
    fields.map((name) => [name, { type: ["string", "null"], maxLength: 200 }]),
  );
  return { type: "object", properties, required: Object.keys(properties), additionalProperties: false };
}
