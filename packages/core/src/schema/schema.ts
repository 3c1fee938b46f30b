import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import { GerbilError, messageOf } from "../errors.ts";
import { coerce } from "./coerce.ts";
import { isExact, mayBeRounded } from "./exact-numbers.ts";
import { isRecord, type JsonSchema } from "./json-schema.ts";
import { Validator } from "./validator.ts";
import { wellFormed } from "./well-formed.ts";
import { ZodDefaults } from "./zod-defaults.ts";
import { zodJsonSchema } from "./zod-json-schema.ts";
import { zodOverride } from "./zod-override.ts";
import { revived } from "./zod-values.ts";

export type Checked = { value: unknown; problem?: undefined } | { problem: string };

const maxIssues = 4;
const tooManyDigits = "a number has too many digits to be passed exactly, and can only be passed as text";

/** A schema as the model sees it, with the checks for what the model writes. */
export class Schema {
  readonly json: JsonSchema;
  readonly #standard: StandardSchemaV1 | undefined;
  readonly #validator: Validator;
  readonly #defaults: ZodDefaults | undefined;

  constructor(json: object, standard?: StandardSchemaV1, defaults?: ZodDefaults) {
    this.#defaults = defaults;
    const { $schema: _draft, ...rest } = wellFormed(json);
    this.json = rest;
    this.#standard = standard;
    this.#validator = new Validator(rest);
  }

  /** Coerces a value and validates it against the JSON Schema. The result is still plain JSON. */
  check(input: unknown): Checked {
    if (!everyLeaf(input, (leaf) => typeof leaf !== "number" || Number.isFinite(leaf)))
      return { problem: "numbers must be finite" };
    if (!everyLeaf(input, (leaf) => typeof leaf !== "number" || !mayBeRounded(leaf)))
      return { problem: tooManyDigits };
    const { value, valid } = this.#coerce(input);
    if (valid) return { value };
    const errors = this.#validator.errors(value);
    const isLongNumber = (leaf: unknown): boolean =>
      typeof leaf === "string" && /^-?\d[\d.]*(?:e[-+]?\d+)?$/i.test(leaf) && !isExact(leaf);
    const wantsNumber = errors.some(({ error }) => /"string" is invalid.*"(?:number|integer)"/.test(error));
    if (wantsNumber && !everyLeaf(value, (leaf) => !isLongNumber(leaf))) return { problem: tooManyDigits };
    // A failure is reported at every level above it too; the innermost says what is wrong.
    const innermost = errors.filter(
      (error, index) => !errors[index + 1]?.keywordLocation.startsWith(`${error.keywordLocation}/`),
    );
    // Zod gives a date both a format and a long pattern, and the format's name says it better.
    const failsFormat = (place: string): boolean =>
      innermost.some(({ instanceLocation, error }) => instanceLocation === place && /format "\w/.test(error));
    const telling = innermost.filter(
      ({ instanceLocation, error }) => !(error.includes('format "/') && failsFormat(instanceLocation)),
    );
    return describe(
      telling.map(({ instanceLocation, error }) => ({
        path: decodeURI(instanceLocation).split("/").slice(1),
        message: error.replace(/^Instance/, "value").replace(/\.$/, ""),
      })),
    );
  }

  /** As `check`, but a Standard Schema has the last word, with its refinements and transforms. */
  parse(input: unknown): Checked | Promise<Checked> {
    const standard = this.#standard?.["~standard"];
    if (!standard) return this.check(input);
    const validate = (value: unknown): Checked | Promise<Checked> => {
      const settle = ({
        issues,
        ...result
      }: StandardSchemaV1.Result<unknown>): Checked | Promise<Checked> => {
        if (!issues) return { value: (result as { value: unknown }).value };
        const richer = standard.vendor === "zod" && revived(value, issues);
        return richer ? validate(richer.value) : describe(issues);
      };
      const result = standard.validate(value);
      return result instanceof Promise ? result.then(settle) : settle(result);
    };
    return validate(this.#coerce(input).value);
  }

  /** Defaults can break a rule about the whole object, such as `oneOf`, and are then left out. */
  #coerce(input: unknown): { value: unknown; valid: boolean } {
    const { json } = this;
    let filled = false;
    const value = coerce(input, json, json, (fallback, property) => {
      const fits = this.#validator.fits(fallback, property) && !this.#defaults?.isStale(fallback);
      filled ||= fits;
      return fits;
    });
    if (this.#validator.fits(value)) return { value, valid: true };
    const bare = filled ? coerce(input, json, json, () => false) : undefined;
    return filled && this.#validator.fits(bare) ? { value: bare, valid: true } : { value, valid: false };
  }
}

function everyLeaf(value: unknown, test: (leaf: unknown) => boolean): boolean {
  return typeof value === "object" && value !== null
    ? Object.values(value).every((inner) => everyLeaf(inner, test))
    : test(value);
}

function describe(issues: readonly StandardSchemaV1.Issue[]): Checked {
  const lines = issues.map(({ path = [], message }) => {
    const place = path.map((part) => String(typeof part === "object" ? part.key : part)).join(".");
    return place ? `${place}: ${message}` : message;
  });
  return { problem: [...new Set(lines)].slice(0, maxIssues).join("; ") };
}

/**
 * Reads a JSON Schema (object or text) or a Standard Schema.
 * `shapeless` supplies the JSON Schema for a Standard Schema that cannot describe itself.
 */
export function toSchema(input: unknown, shapeless: () => JsonSchema = () => ({})): Schema {
  try {
    const defaults = new ZodDefaults();
    if (isStandardSchema(input))
      return new Schema(describeStandard(input, defaults) ?? shapeless(), input, defaults);
    const json = typeof input === "string" ? JSON.parse(input.trim()) : input;
    if (isRecord(json)) return new Schema(json);
  } catch (error) {
    if (GerbilError.is(error)) throw error;
    throw new GerbilError("invalid_schema", `The schema cannot be read: ${messageOf(error)}`, {
      cause: error,
    });
  }
  throw new GerbilError(
    "invalid_schema",
    "A schema must be a JSON Schema object, its text, or a Zod schema.",
  );
}

export function isStandardSchema(input: unknown): input is StandardSchemaV1 {
  return typeof (input as StandardSchemaV1 | undefined)?.["~standard"]?.validate === "function";
}

function describeStandard(schema: StandardSchemaV1, defaults: ZodDefaults): object | undefined {
  const { vendor, jsonSchema } = schema["~standard"] as Partial<StandardJSONSchemaV1.Props>;
  if (jsonSchema)
    return jsonSchema.input({
      target: "draft-2020-12",
      libraryOptions: {
        unrepresentable: "any",
        ...(vendor === "zod" && { override: zodOverride(defaults) }),
      },
    });
  return vendor === "zod" ? zodJsonSchema(schema, defaults) : undefined;
}
