import type { JsonSchema } from "@gerbil/core";
import { readWholeLiteral } from "@gerbil/core/internal";
import type { Block, Spec } from "comment-parser";
import { fieldsOf, objectOf } from "./fields.ts";
import type { TypeReader } from "./type-schema.ts";

/** Adds a comment's description and `@default` to a schema. */
export function withRemark(schema: JsonSchema, remark?: Pick<Block, "description" | "tags">): JsonSchema {
  const tag = remark?.tags.find((each) => each.tag === "default" || each.tag === "defaultValue");
  const written = tag?.source[0]?.source.replace(/^.*?@default\w*|\*\/\s*$/g, "").trim();
  return annotated(schema, remark?.description, written);
}

/** Lays the `@param` tags of a function's first parameter over what its type annotation says. */
export function withParamTags(
  schema: JsonSchema,
  doc: Block,
  parameters: readonly (string | undefined)[],
  types: TypeReader,
): JsonSchema {
  const tags = doc.tags.filter(({ tag }) => ["param", "arg", "argument"].includes(tag));
  const [lead] = tags;
  if (!lead) return schema;
  const [own, ...later] = parameters;
  const declared = schema.properties ?? {};
  const leadName = lead.name.split(".")[0] as string;
  // A destructured parameter has no name. Its comment makes one up, or else lists its fields directly.
  const madeUp =
    tags.some(({ name }) => name.startsWith(`${leadName}.`)) ||
    (!Object.hasOwn(declared, leadName) && types.readText(lead.type).type === "object");
  const root = own && tags.some(({ name }) => name === own) ? own : madeUp ? leadName : undefined;
  return tags.reduce((result, tag) => {
    const path = tag.name.split(".");
    if (root === undefined) return later.includes(path[0]) ? result : withTag(result, path, tag, types);
    return path[0] === root ? withTag(result, path.slice(1), tag, types) : result;
  }, schema);
}

/** The type that a `@typedef` comment of the reader's file gives this name. */
export function docTypedef(name: string, types: TypeReader): JsonSchema | undefined {
  for (const { tags } of types.file.docs) {
    const at = tags.findIndex((each) => each.tag === "typedef" && each.name === name);
    if (at < 0) continue;
    const next = tags.findIndex((each, index) => index > at && each.tag === "typedef");
    return tags
      .slice(at + 1, next < 0 ? undefined : next)
      .filter(({ tag }) => tag === "property" || tag === "prop")
      .reduce(
        (schema, tag) => withTag(schema, tag.name.split("."), tag, types),
        types.readText((tags[at] as Spec).type),
      );
  }
  return undefined;
}

function withTag(schema: JsonSchema, path: readonly string[], tag: Spec, types: TypeReader): JsonSchema {
  const [step, ...rest] = path;
  if (step === undefined) {
    const typed = Object.keys(schema).length > 0 ? schema : types.readText(tag.type);
    return annotated(typed, tag.description.replace(/^-\s*/, ""), tag.default);
  }
  const name = step.replace(/\[\]$/, "");
  const fields = fieldsOf(schema);
  const known = fields.find((field) => field.name === name);
  const before = known?.schema ?? {};
  const after =
    name === step
      ? withTag(before, rest, tag, types)
      : { ...before, type: "array", items: withTag((before.items ?? {}) as JsonSchema, rest, tag, types) };
  const optional = rest.length === 0 && (tag.optional || tag.type.endsWith("="));
  return objectOf(
    [...fields, { name, schema: after, required: (known?.required ?? true) && !optional }],
    schema,
  );
}

function annotated(
  schema: JsonSchema,
  description: string | undefined,
  written: string | undefined,
): JsonSchema {
  const text = written?.replace(/^`(.*)`$/, "$1");
  const fallback = text
    ? (readWholeLiteral(text) ?? (schema.type === "string" ? text : undefined))
    : undefined;
  return {
    ...schema,
    ...(description && { description }),
    ...(fallback !== undefined && { default: fallback }),
  };
}
