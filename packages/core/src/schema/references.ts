import { isRecord, type JsonSchema, lookUp } from "./json-schema.ts";
import { refuse } from "./refuse.ts";
import { subschemas } from "./subschemas.ts";

/** The base of a schema that has no `$id`. Nothing is ever fetched. */
export const unnamedBase = "schema:/root";

const maxChain = 64;
const maxExpansion = 10_000;

/** Learns the names that `$id` and `$anchor` give, so that every reference can become a pointer from the root. */
export class SchemaNames {
  readonly #pointers = new Map([[unnamedBase, "#"]]);

  /** Notes and removes the schema's names. Returns the base for the references in it. */
  enter(schema: JsonSchema, pointer: string, outer: string): string {
    const { $id, $anchor } = schema;
    delete schema.$id;
    delete schema.$anchor;
    const [base, fragment] = typeof $id === "string" ? absolute($id, outer) : [outer, ""];
    if (!this.#pointers.has(base)) this.#pointers.set(base, pointer);
    for (const name of [fragment, $anchor]) if (name) this.#pointers.set(`${base}#${name}`, pointer);
    return base;
  }

  pointer(reference: string, outer: string): string | undefined {
    const [base, fragment] = absolute(reference, outer);
    if (fragment && !fragment.startsWith("/")) return this.#pointers.get(`${base}#${fragment}`);
    return this.#pointers.get(base)?.concat(fragment);
  }
}

function absolute(reference: string, outer: string): [base: string, fragment: string] {
  const [address = "", ...fragment] = reference.split("#");
  const base = address && URL.canParse(address, outer) ? new URL(address, outer).href : address;
  return [base || outer, fragment.join("#")];
}

/** Refuses references that loop without entering a value, or that multiply the work for a single value. */
export function checkExpansion(levels: ReadonlyMap<JsonSchema, string>, root: JsonSchema): void {
  const known = new Map<JsonSchema, { size: number; chain: number }>();
  const open = new Set<JsonSchema>();
  function measure(schema: JsonSchema): { size: number; chain: number } {
    const measured = known.get(schema);
    if (measured) return measured;
    const path = levels.get(schema) ?? "#";
    if (open.has(schema)) refuse(path, "refers to itself without a property or an item in between");
    const tooLong = (): never => refuse(path, `is in a chain of more than ${maxChain} references and unions`);
    if (open.add(schema).size > maxChain) tooLong();
    const parts = subschemas(schema).flatMap(({ child, inPlace }) => (inPlace ? [child] : []));
    const total = { size: 1, chain: 1 };
    for (const part of [...parts, schema.$ref && lookUp(schema.$ref, root)].filter(isRecord)) {
      const { size, chain } = measure(part);
      total.size += size;
      total.chain = Math.max(total.chain, chain + 1);
    }
    if (total.chain > maxChain) tooLong();
    if (total.size > maxExpansion) refuse(path, `expands to more than ${maxExpansion} schemas for one value`);
    open.delete(schema);
    known.set(schema, total);
    return total;
  }
  for (const schema of levels.keys()) measure(schema);
}

const annotations = ["$schema", "$comment", "title", "description", "default", "examples"];
const containers = ["$defs", "definitions", "components"];

/** Whether the schema demands nothing but its reference. */
export function isBareReference(schema: JsonSchema): schema is JsonSchema & { $ref: string } {
  const isIdle = (keyword: string): boolean => annotations.includes(keyword) || containers.includes(keyword);
  return (
    schema.$ref !== undefined && Object.keys(schema).every((keyword) => keyword === "$ref" || isIdle(keyword))
  );
}

/** Puts what a root-level reference points to in its place, where prompts and remote models look for properties. */
export function inlineRoot(root: JsonSchema): JsonSchema {
  const { type, ...untyped } = root;
  if (!isBareReference(untyped)) return root;
  const { $ref, ...rest } = untyped;
  const target = lookUp($ref, root);
  if (!isRecord(target) || (type !== undefined && type !== target.type)) return root;
  return inlineRoot({ ...target, ...rest });
}
