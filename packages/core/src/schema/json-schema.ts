import { combine } from "./combine.ts";
import { merge } from "./merge.ts";

/**
 * A JSON Schema object. The keywords that Gerbil reads are typed here, and have their standard meanings.
 * Validation honours the other keywords too.
 */
export interface JsonSchema {
  /** The JSON type or types that are allowed. */
  type?: string | string[];
  /** What the value means. The model reads this text. */
  description?: string;
  /** The value to fill in if this one is left out. */
  default?: unknown;
  /** The only value that is allowed. */
  const?: unknown;
  /** The values that are allowed. */
  enum?: unknown[];
  /** The schema of each property of an object. */
  properties?: Record<string, Subschema>;
  /** The properties that must be present. */
  required?: string[];
  /** The schema of the properties that are not listed. */
  additionalProperties?: Subschema;
  /** The schema of an array's items. A list of schemas is the older form of `prefixItems`. */
  items?: Subschema | Subschema[];
  /** The schemas of a tuple's items, in order. */
  prefixItems?: Subschema[];
  /** The minimum number of items. */
  minItems?: number;
  /** The maximum number of items. */
  maxItems?: number;
  /** The minimum length of a string. */
  minLength?: number;
  /** The maximum length of a string. */
  maxLength?: number;
  /** A regular expression that a string must match. */
  pattern?: string;
  /** The format of a string, such as `date` or `email`. */
  format?: string;
  /** The inclusive lower bound of a number. */
  minimum?: number;
  /** The inclusive upper bound of a number. */
  maximum?: number;
  /** The exclusive lower bound of a number. */
  exclusiveMinimum?: number;
  /** The exclusive upper bound of a number. */
  exclusiveMaximum?: number;
  /** The schemas of the properties whose names match a regular expression. */
  patternProperties?: Record<string, Subschema>;
  /** The schema that every property name must match. */
  propertyNames?: Subschema;
  /** The value must match at least one of these schemas. */
  anyOf?: Subschema[];
  /** The value must match exactly one of these schemas. */
  oneOf?: Subschema[];
  /** The value must match all of these schemas. */
  allOf?: Subschema[];
  /** A reference to another part of the same schema. */
  $ref?: string;
  /** Any other keyword. */
  [keyword: string]: unknown;
}

/** A schema in a nested position, where `true` admits everything and `false` nothing. */
export type Subschema = JsonSchema | boolean;

export const jsonTypes: readonly string[] = [
  "string",
  "number",
  "integer",
  "boolean",
  "null",
  "array",
  "object",
];

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The JSON Schema type of a value; whole numbers count as `number`. */
export function typeOf(value: unknown): string {
  return value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
}

export function hasType(value: unknown, types: readonly string[]): boolean {
  return types.includes(typeOf(value)) || (types.includes("integer") && Number.isInteger(value));
}

/** What a `#/…` reference points to, or undefined for any other kind of reference. */
export function lookUp(reference: string, root: JsonSchema): Subschema | undefined {
  if (reference !== "#" && !reference.startsWith("#/")) return undefined;
  let target: unknown = root;
  for (const part of reference.split("/").slice(1)) {
    const name = part
      .replace(/(%[\da-f]{2})+/gi, decodeURIComponent)
      .replaceAll("~1", "/")
      .replaceAll("~0", "~");
    if (typeof target !== "object" || target === null || !Object.hasOwn(target, name)) return undefined;
    target = (target as Record<string, unknown>)[name];
  }
  return isRecord(target) || typeof target === "boolean" ? target : undefined;
}

/**
 * The plain alternatives that a schema offers, with `$ref`, `allOf`, `anyOf` and `oneOf` worked out at the top
 * level. Together they admit every valid value, and perhaps more.
 */
export function alternatives(schema: Subschema, root: JsonSchema): JsonSchema[] {
  if (typeof schema === "boolean") return schema ? [{}] : [];
  const known = workedOut.get(root) ?? new WeakMap<JsonSchema, JsonSchema[]>();
  workedOut.set(root, known);
  if (!known.has(schema)) {
    // What a reference finds if it leads back here.
    known.set(schema, [{}]);
    known.set(schema, computeAlternatives(schema, root));
  }
  return [...(known.get(schema) ?? [])];
}

const workedOut = new WeakMap<JsonSchema, WeakMap<JsonSchema, JsonSchema[]>>();

/** Past this many, a demand is left to validation, because products of unions grow exponentially. */
const maxAlternatives = 256;

function computeAlternatives(
  { $ref, allOf = [], anyOf, oneOf, ...own }: JsonSchema,
  root: JsonSchema,
): JsonSchema[] {
  const expand = (part: Subschema): JsonSchema[] => alternatives(part, root);
  const demands = [
    ...($ref === undefined ? [] : [expand(lookUp($ref, root) ?? true)]),
    ...allOf.map(expand),
    ...(anyOf ? [sharingProperties(anyOf.flatMap(expand))] : []),
    ...(oneOf ? [oneOf.flatMap(expand)] : []),
  ];
  return demands.reduce(
    (merged, options) => {
      // A long list of constants is not a product, and stays cheap.
      const limit = merged.length === 1 && options.every(valuesOf) ? options.length : maxAlternatives;
      // A demand that is left out may have named further properties.
      const kept =
        options.length > 1 && merged.length * options.length > limit
          ? [{ additionalProperties: true }]
          : options;
      return merged
        .flatMap((left) => kept.map((right) => merge(left, right)))
        .filter(({ type }) => type?.length !== 0);
    },
    [own],
  );
}

/** A value may fit several options of an `anyOf` at once, so untagged objects offer each other's properties too. */
function sharingProperties(options: JsonSchema[]): JsonSchema[] {
  if (options.length > maxAlternatives) return options;
  const isTag = (property: Subschema): boolean => isRecord(property) && valuesOf(property)?.length === 1;
  const open = options.filter(
    (option) =>
      option.properties &&
      extraPropertySchema(option) === false &&
      option.additionalProperties !== false &&
      !Object.values(option.properties).some(isTag),
  );
  const entries = open.flatMap(({ properties = {} }) => Object.entries(properties));
  if (entries.length > maxAlternatives) return options;
  const all = Object.fromEntries(entries);
  return options.map((option) =>
    open.includes(option)
      ? { ...option, properties: { ...option.properties, ...all, ...option.properties } }
      : option,
  );
}

/** The types that a plain alternative admits. */
export function allowedTypes(schema: JsonSchema): readonly string[] {
  const values = valuesOf(schema);
  if (values) return [...new Set(values.map(typeOf))];
  return schema.type === undefined ? jsonTypes : [schema.type].flat();
}

/** The types that a plain alternative is meant for: one that lists properties and no type is meant for objects. */
export function typesOf(schema: JsonSchema): readonly string[] {
  const types = allowedTypes(schema);
  return types === jsonTypes && schema.properties ? ["object"] : types;
}

/** The only values that a plain alternative admits, if it lists them. */
export function valuesOf(schema: JsonSchema): unknown[] | undefined {
  const values = "const" in schema ? [schema.const] : schema.enum;
  const types = [schema.type ?? jsonTypes].flat();
  return values?.filter((value) => hasType(value, types));
}

/** The schema of an array's item at `index`, in the tuple spelling of any draft. */
export function itemSchema(schema: JsonSchema, index: number): Subschema {
  const rest = Array.isArray(schema.items) ? (schema.additionalItems as Subschema | undefined) : schema.items;
  return tupleOf(schema)[index] ?? rest ?? true;
}

export function tupleOf(schema: JsonSchema): Subschema[] {
  return schema.prefixItems ?? (Array.isArray(schema.items) ? schema.items : []);
}

export function propertySchema(schema: JsonSchema, name: string): Subschema {
  const declared =
    schema.properties && Object.hasOwn(schema.properties, name) ? schema.properties[name] : undefined;
  return declared ?? (schema.patternProperties ? true : (schema.additionalProperties ?? true));
}

/** An object's named properties, the required ones first. */
export function propertiesOf(schema: JsonSchema): { name: string; schema: Subschema; required: boolean }[] {
  const required = new Set(schema.required);
  return [...new Set([...Object.keys(schema.properties ?? {}), ...required])]
    .map((name) => ({ name, schema: propertySchema(schema, name), required: required.has(name) }))
    .sort((a, b) => Number(b.required) - Number(a.required));
}

/**
 * The schema for keys that an object does not name, or `false` if the model may write none. An object that lists
 * its properties is closed unless it says otherwise, since a small model would invent arguments.
 */
export function extraPropertySchema(schema: JsonSchema): Subschema {
  const { properties, patternProperties, additionalProperties } = schema;
  if (patternProperties)
    return combine("anyOf", [...Object.values(patternProperties), additionalProperties ?? true]);
  return additionalProperties ?? (!properties || opening.some((keyword) => schema[keyword]));
}

/** Keywords that may allow or demand properties besides the listed ones. */
const opening = ["unevaluatedProperties", "then", "else", "dependentSchemas", "dependentRequired"];
