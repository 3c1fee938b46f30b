import type { JsonSchema } from "@gerbil/core";
import { messageOf, toSchema } from "@gerbil/core/internal";
import { type Field, objectOf } from "./fields.ts";
import { didYouMean } from "./near-name.ts";
import type { YamlValue } from "./yaml-value.ts";

/** Each type, and its other spellings. */
const spellings = Object.entries({
  string: ["str", "text"],
  integer: ["int"],
  number: ["float", "double"],
  boolean: ["bool"],
  array: ["list"],
  object: ["dict", "map", "mapping"],
});
const types = spellings.map(([type]) => type);
const bounds = ["minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems"] as const;
const texts = ["description", "pattern", "format"] as const;
const keys = [
  "name",
  "type",
  "required",
  "default",
  "enum",
  "items",
  "properties",
  ...texts,
  ...bounds,
] as const;
/** Misspelt in a whole schema, these would be ignored, and the schema would admit more than was meant. */
const keywords = ["properties", "required", "additionalProperties", "default"];

/** `parameters` as a list, a mapping by name, or a whole JSON Schema. */
export function readParameters(value: YamlValue): JsonSchema {
  const isText = value.given && !value.items && !value.entries;
  if (isText && !value.text().trim().startsWith("{"))
    value.expected("a list, a mapping by name or a JSON Schema");
  return isText || isWholeSchema(value) ? readSchema(value) : objectOf(readFields(value));
}

/** A JSON Schema, written as YAML or as JSON text. */
export function readSchema(value: YamlValue): JsonSchema {
  if (!value.entries && !value.text("a JSON Schema").trim().startsWith("{"))
    value.expected('a JSON Schema, as in "type: object"');
  const { json } = compile(value.json, value);
  checkLevel(value, json, json);
  return json;
}

/** A mapping by name may have a parameter that is called `type` or `properties`. */
function isWholeSchema({ entries }: YamlValue): boolean {
  if (!entries) return false;
  if (entries.get("type")?.json === "object") return true;
  if (["$schema", "$ref", "anyOf", "oneOf", "allOf"].some((key) => entries.has(key))) return true;
  const properties = entries.get("properties")?.entries;
  return !!properties && [...properties.values()].every((each) => each.entries);
}

function checkLevel(value: YamlValue, schema: JsonSchema, root: JsonSchema): void {
  for (const [key, inner] of value.entries ?? []) {
    const hint = !keywords.includes(key) && !/^(?:x-|\$)|Properties$/.test(key) && didYouMean(key, keywords);
    if (hint) inner.fail(`Unknown key "${key}". ${hint}`);
    if (key === "default" && inner.given) {
      const { $defs, definitions } = root;
      // A reference to any other part of the root cannot be followed from this level alone.
      const standsAlone = !/"\$ref":"(?!#\/(?:\$defs|definitions)\/)/.test(
        JSON.stringify([schema, $defs, definitions]),
      );
      if (standsAlone)
        schema.default = readDefault(inner, {
          ...($defs ? { $defs } : {}),
          ...(definitions ? { definitions } : {}),
          ...schema,
        });
    }
    if (key === "items" && schema.items) checkLevel(inner, schema.items as JsonSchema, root);
    if (key === "properties")
      for (const [name, property] of inner.entries ?? [])
        checkLevel(property, schema.properties?.[name] as JsonSchema, root);
  }
}

function readFields(list: YamlValue): Field[] {
  const lines = new Map<string, number>();
  const entries = list.items ?? [...(list.entries?.values() ?? (list.given ? list.expected("a list") : []))];
  return entries.map((entry) => {
    const fields = entry.entries && entry.fields(keys);
    const unnamed = 'A parameter needs a name. Add "name: …".';
    const named = list.items ? (fields ? (fields.name ?? entry.fail(unnamed)) : entry) : undefined;
    const name = named ? named.mention().name : entry.label;
    if (!named && fields?.name && fields.name.text() !== name)
      fields.name.fail(`This parameter is named "${name}" already. Remove this line.`);
    const place = named ?? entry;
    if (lines.has(name))
      place.fail(`Duplicate parameter: line ${lines.get(name)} already has "${name}". Rename one of them.`);
    lines.set(name, place.line);
    const required = fields?.required && !fields.required.items ? fields.required.flag() : !fields?.default;
    return { name, required, schema: named === entry ? {} : readShape(entry) };
  });
}

/** A type's name, or the keys of a parameter. */
function readShape(value: YamlValue): JsonSchema {
  if (!value.entries) return value.given ? { type: readType(value) } : {};
  const fields = value.fields(keys);
  let schema: JsonSchema = fields.type ? { type: readType(fields.type) } : {};
  for (const key of texts) if (fields[key]?.given) schema[key] = fields[key].text();
  for (const key of bounds) if (fields[key]) schema[key] = fields[key].number();
  const holding = (part: YamlValue, type: string): void => {
    schema.type ??= type;
    if (schema.type !== type)
      part.fail(`${part.label} needs the type ${type}, and the type is ${schema.type}.`);
  };
  if (fields.items) {
    holding(fields.items, "array");
    schema.items = readShape(fields.items);
  }
  if (fields.properties) {
    holding(fields.properties, "object");
    schema = objectOf(readFields(fields.properties), schema);
  }
  if (fields.required?.items) {
    if (!fields.properties) fields.required.expected("true or false");
    schema.required = fields.required.items.map((item) =>
      Object.hasOwn(schema.properties ?? {}, item.text())
        ? item.text()
        : item.expected("one of the properties"),
    );
  }
  if (fields.enum) {
    const values = fields.enum.items?.length
      ? fields.enum.items
      : fields.enum.expected("a list of at least one value");
    // On an array, the values are those of its items.
    const ofItems = schema.type === "array" && !values[0]?.items;
    if (ofItems) schema.items ??= {};
    const owner = ofItems ? (schema.items as JsonSchema) : schema;
    const validator = compile({ type: owner.type ?? types }, value);
    owner.enum = values.map((item) => fitted(item, validator, "The value"));
  }
  compile(schema, value);
  if (fields.default?.given) schema.default = readDefault(fields.default, schema);
  return schema;
}

function readType(value: YamlValue): string {
  const written = value.text(`one of ${types.join(", ")}`);
  const word = written.trim().toLowerCase();
  const [type] = spellings.find(([name, others]) => name === word || others.includes(word)) ?? [];
  return (
    type ??
    value.fail(
      `Unknown type "${written}". ${didYouMean(word, types) ?? `The types are ${types.join(", ")}.`}`,
    )
  );
}

function readDefault(value: YamlValue, schema: JsonSchema): unknown {
  return fitted(value, compile(schema, value), "The default");
}

/** The value as its type reads it: `007` stays that where text is expected, and `no` is false where a boolean is. */
function fitted(value: YamlValue, schema: ReturnType<typeof toSchema>, subject: string): unknown {
  const typed = (part: YamlValue, { type, items }: JsonSchema): unknown => {
    if (part.items) return part.items.map((item) => typed(item, (items ?? {}) as JsonSchema));
    if (part.entries || !part.given) return part.json;
    return type === "string" ? part.text() : type === "boolean" ? part.flag() : part.json;
  };
  const checked = schema.check(typed(value, schema.json));
  if (checked.problem === undefined) return checked.value;
  return value.fail(
    `${subject} ${JSON.stringify(value.json).slice(0, 60)} does not fit: ${checked.problem}.`,
  );
}

/** Core names the faulty part of a schema by a JSON Pointer, which leads to its line. */
function compile(schema: unknown, value: YamlValue): ReturnType<typeof toSchema> {
  try {
    return toSchema(schema);
  } catch (error) {
    const message = messageOf(error);
    const path = / at #\/(\S+)/.exec(message)?.[1]?.split("/") ?? [];
    const part = value.descend(path.map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~")));
    const keyword = [...(part.entries?.keys() ?? [])].find((key) =>
      message
        .slice(message.indexOf(" ", message.indexOf("#") + 1))
        .split(/\W+/)
        .includes(key),
    );
    return part.descend(keyword ? [keyword] : []).fail(message);
  }
}
