/** Python's names, as BFCL and hand-written schemas use them. */
const typeNames: Record<string, string> = { dict: "object", float: "number", tuple: "array" };

/** Rewrites in place what one level of a schema says in another dialect than JSON Schema 2020-12. */
export function translateDialect(schema: Record<string, unknown>): void {
  if (schema.type === "any") delete schema.type;
  else if (typeof schema.type === "string" && Object.hasOwn(typeNames, schema.type))
    schema.type = typeNames[schema.type];
}
