import { format, type Schema, type ValidationResult, validate } from "@cfworker/json-schema";
import { widerFormats } from "./formats.ts";
import { isRecord, type JsonSchema, lookUp, type Subschema } from "./json-schema.ts";
import { patternMatcher } from "./pattern/matcher.ts";
import { subschemas } from "./subschemas.ts";

/** Recursive unions can take time exponential in a value's depth, and all recursion passes through references. */
const maxReferences = 50_000;

const formats: Record<string, (text: string) => boolean> = format;
const libraryFormats = { ...formats };

/** Validates values against a well-formed schema or its parts, in bounded time. */
export class Validator {
  readonly #root: JsonSchema;
  readonly #prepared = new WeakMap<JsonSchema, Schema>();
  /** The formats that stand in the library's table while a value is checked. */
  readonly #matchers: typeof formats = { ...widerFormats };

  constructor(root: JsonSchema) {
    this.#root = root;
  }

  fits(value: unknown, schema: Subschema = this.#root): boolean {
    return this.#run(value, schema, true).valid;
  }

  errors(value: unknown): ValidationResult["errors"] {
    return this.#run(value, this.#root, false).errors;
  }

  #run(value: unknown, schema: Subschema, stopEarly: boolean): ValidationResult {
    let followed = 0;
    const tooComplex = new Error("value is too complex to check; nest it less deeply");
    const lookup = new Proxy<Record<string, Schema | boolean>>(
      {},
      {
        get: (targets, reference: string) => {
          if (++followed > maxReferences) throw tooComplex;
          targets[reference] ??= this.#prepare(lookUp(reference, this.#root) ?? false);
          return targets[reference];
        },
      },
    );
    try {
      Object.assign(formats, this.#matchers);
      return validate(value, this.#prepare(schema), "2020-12", lookup, stopEarly);
    } catch (error) {
      if (error !== tooComplex) throw error;
      const place = { keyword: "$ref", keywordLocation: "#", instanceLocation: "#" };
      return { valid: false, errors: [{ ...place, error: tooComplex.message }] };
    } finally {
      for (const name of Object.keys(this.#matchers))
        if (!Object.hasOwn(libraryFormats, name)) delete formats[name];
      Object.assign(formats, libraryFormats);
    }
  }

  #prepare(schema: Subschema): Schema | boolean {
    if (typeof schema === "boolean") return schema;
    if (!this.#prepared.has(schema)) {
      // Unlike structuredClone, this gives a part that is used twice two copies.
      const copy: JsonSchema = JSON.parse(JSON.stringify(schema));
      this.#replacePatterns(copy);
      this.#prepared.set(schema, copy as Schema);
    }
    return this.#prepared.get(schema) as Schema;
  }

  /**
   * The library would run a pattern on the backtracking engine, in JavaScript's syntax only. Its table of formats is
   * its one hook, so each pattern is added to that table as a format while a value is checked.
   */
  #replacePatterns(schema: JsonSchema): void {
    for (const { child } of subschemas(schema)) if (isRecord(child)) this.#replacePatterns(child);
    if (schema.format !== undefined && !Object.hasOwn(formats, schema.format)) delete schema.format;
    if (schema.pattern === undefined) return;
    const name = `/${schema.pattern}/`;
    this.#matchers[name] ??= patternMatcher(schema.pattern);
    formats[name] = this.#matchers[name];
    schema.allOf = [...(schema.allOf ?? []), { format: name }];
    delete schema.pattern;
  }
}
