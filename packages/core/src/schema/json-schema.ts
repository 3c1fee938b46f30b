/** A JSON Schema object. The keywords that Gerbil reads itself are typed; validation honours the rest too. */
export interface JsonSchema {
  type?: string | string[];
  description?: string;
  default?: unknown;
  const?: unknown;
  enum?: unknown[];
  properties?: Record<string, Subschema>;
  required?: string[];
  additionalProperties?: Subschema;
  items?: Subschema | Subschema[];
  prefixItems?: Subschema[];
  minItems?: number;
  maxItems?: number;
  minLength?: number;
  maxLength?: number;
  anyOf?: Subschema[];
  oneOf?: Subschema[];
  allOf?: Subschema[];
  $ref?: string;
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

/** What a `#/…` reference points to, or undefined for any other kind of reference. */
export function lookUp(reference: string, root: JsonSchema): Subschema | undefined {
  if (reference !== "#" && !reference.startsWith("#/")) return undefined;
  let target: unknown = root;
  for (const part of decodeURIComponent(reference).split("/").slice(1)) {
    target = (target as Record<string, unknown> | undefined)?.[
      part.replaceAll("~1", "/").replaceAll("~0", "~")
    ];
  }
  return isRecord(target) || typeof target === "boolean" ? target : undefined;
}

/**
 * The plain alternatives that a schema offers, with `$ref`, `allOf`, `anyOf` and `oneOf` worked out at the top
 * level. Together they admit every valid value, and perhaps more.
 */
export function alternatives(
  schema: Subschema,
  root: JsonSchema,
  via: readonly Subschema[] = [],
): JsonSchema[] {
  if (schema === false) return [];
  if (schema === true || via.includes(schema)) return [{}];
  const { $ref, allOf = [], anyOf, oneOf, ...own } = schema;
  const expand = (part: Subschema): JsonSchema[] => alternatives(part, root, [...via, schema]);
  const demands = [
    ...($ref === undefined ? [] : [expand(lookUp($ref, root) ?? true)]),
    ...allOf.map(expand),
    ...[anyOf, oneOf].flatMap((options) => (options ? [options.flatMap(expand)] : [])),
  ];
  return demands.reduce(
    (merged, options) =>
      merged.length * options.length > maxAlternatives
        ? merged
        : merged.flatMap((left) => options.map((right) => merge(left, right))),
    [own],
  );
}

/** Past this many, a demand is left to validation, because products of unions grow exponentially. */
const maxAlternatives = 256;

function merge(left: JsonSchema, right: JsonSchema): JsonSchema {
  const merged = { ...right, ...left };
  if (left.properties && right.properties) {
    merged.properties = { ...left.properties, ...right.properties };
    for (const [name, schema] of Object.entries(left.properties)) {
      const other = right.properties[name];
      if (Object.hasOwn(right.properties, name) && other !== undefined) {
        merged.properties[name] = { allOf: [schema, other] };
      }
    }
  }
  if (left.required && right.required) merged.required = [...new Set([...left.required, ...right.required])];
  return merged;
}

/** The types that a plain alternative admits. */
export function typesOf(schema: JsonSchema): readonly string[] {
  const values = valuesOf(schema);
  if (values) return [...new Set(values.map(typeOf))];
  if (schema.type !== undefined) return [schema.type].flat();
  return schema.properties ? ["object"] : jsonTypes;
}

/** The only values that a plain alternative admits, if it lists them. */
export function valuesOf(schema: JsonSchema): unknown[] | undefined {
  return "const" in schema ? [schema.const] : schema.enum;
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
  if (schema.patternProperties) return true;
  return schema.additionalProperties ?? !schema.properties;
}
