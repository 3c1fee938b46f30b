import type { JsonSchema } from "./json-schema.ts";
import type { ZodDefaults } from "./zod-defaults.ts";
import { jsonFormOf } from "./zod-values.ts";

interface Check {
  format?: string;
  pattern?: RegExp;
  local?: boolean;
  precision?: number | null;
}

interface Printed {
  zodSchema: {
    _zod: {
      def: Check & {
        type: string;
        coerce?: boolean;
        defaultValue?: unknown;
        catchValue?(context: unknown): unknown;
        checks?: { _zod: { def: Check } }[];
      };
    };
  };
  jsonSchema: JsonSchema;
}

/** A regular expression as a schema's pattern, with the flags that change what it matches. */
export function patternOf({ source, flags }: RegExp): string {
  const inline = flags.replace(/[^ims]/g, "");
  return inline ? `(?${inline})${source}` : source;
}

/** Fixes the JSON Schema that Zod 4 prints where it does not say what Zod accepts. */
export function zodOverride(defaults: ZodDefaults): (printed: Printed) => void {
  return (printed) => {
    const { zodSchema, jsonSchema } = printed;
    const { def } = zodSchema._zod;
    Object.assign(jsonSchema, { ...jsonFormOf(def.type, def.coerce === true), ...jsonSchema });
    const read = (): unknown => (def.type === "catch" ? def.catchValue?.(undefined) : def.defaultValue);
    if (/^(?:default|prefault|catch)$/.test(def.type) && "default" in jsonSchema && !defaults.keeps(read))
      delete jsonSchema.default;
    fixChecks(printed);
  };
}

function fixChecks({ zodSchema, jsonSchema }: Printed): void {
  const { def } = zodSchema._zod;
  for (const { format, pattern, local, precision } of [
    def,
    ...(def.checks ?? []).map((check) => check._zod.def),
  ]) {
    // RFC 3339 demands seconds and a time zone.
    if (local || precision === -1) delete jsonSchema.format;
    // Zod checks these with a URL parser, and the pattern that it prints lacks the forms that end in an IPv4 address.
    if ((format === "ipv6" || format === "cidrv6") && jsonSchema.pattern === pattern?.source)
      delete jsonSchema.pattern;
    for (const part of [jsonSchema, ...(jsonSchema.allOf ?? [])]) {
      if (pattern && typeof part === "object" && part.pattern === pattern.source)
        part.pattern = patternOf(pattern);
    }
  }
}
