import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { UntypedArgs } from "../tools/settings.ts";

/**
 * Infers the type of a tool's arguments from its `parameters`: a Standard Schema, a list or a JSON Schema.
 */
export type ArgsOf<Parameters> = 0 extends 1 & Parameters
  ? UntypedArgs
  : Parameters extends StandardSchemaV1
    ? StandardSchemaV1.InferOutput<Parameters>
    : Parameters extends readonly unknown[]
      ? FromList<Parameters[number]>
      : Parameters extends { properties: object }
        ? FromObject<Parameters>
        : UntypedArgs;

/** The name of an entry in a parameter list. */
type NameOf<Entry> = Entry extends string
  ? Entry
  : Entry extends { name: infer Name extends string }
    ? Name
    : string;

/** Whether a parameter may be absent. One with a default is filled in, so the tool always receives it. */
type IsOptional<Entry> = Entry extends { default: unknown }
  ? false
  : Entry extends { required: false }
    ? true
    : false;

/** Infers the type of the arguments from a parameter list. */
type FromList<Entry> =
  string extends NameOf<Entry>
    ? UntypedArgs
    : Flat<
        { [Each in Entry as IsOptional<Each> extends true ? never : NameOf<Each>]: ValueOf<Each> } & {
          [Each in Entry as IsOptional<Each> extends true ? NameOf<Each> : never]?: ValueOf<Each>;
        }
      >;

/** The properties that a tool always receives: those that are required or have a default. */
type GivenKeys<Schema, Properties> =
  | (Schema extends { required: readonly (infer Key)[] } ? Key : never)
  | {
      [Key in keyof Properties]: Properties[Key] extends { default: unknown } ? Key : never;
    }[keyof Properties];

/** Infers an object type from a JSON Schema with `properties`. */
type FromObject<
  Schema extends { properties: object },
  Properties = Schema["properties"],
  Given = GivenKeys<Schema, Properties>,
> = Flat<
  { -readonly [Key in keyof Properties as Key extends Given ? Key : never]: ValueOf<Properties[Key]> } & {
    -readonly [Key in keyof Properties as Key extends Given ? never : Key]?: ValueOf<Properties[Key]>;
  } & (Schema extends { additionalProperties: true | object } ? Record<string, UntypedArgs> : unknown)
>;

/** Infers a type from a JSON Schema. A schema that has a `$ref`, or is not a literal type, stays untyped. */
type ValueOf<Schema> = Schema extends { const: infer Value }
  ? Value
  : Schema extends { enum: readonly (infer Value)[] }
    ? Value
    : Schema extends { type: infer Type }
      ? OfType<Type extends readonly (infer Each)[] ? Each : Type, Schema>
      : Schema extends { anyOf: readonly (infer Each)[] } | { oneOf: readonly (infer Each)[] }
        ? ValueOf<Each>
        : UntypedArgs;

/** Infers a type from the `type` keyword of a JSON Schema. */
type OfType<Type, Schema> = Type extends keyof Primitives
  ? Primitives[Type]
  : Type extends "array"
    ? (Schema extends { items: infer Item } ? ValueOf<Item> : UntypedArgs)[]
    : Schema extends { properties: object }
      ? FromObject<Schema>
      : UntypedArgs;

/** The TypeScript type of each primitive JSON Schema type. */
interface Primitives {
  string: string;
  number: number;
  integer: number;
  boolean: boolean;
  null: null;
}

/** Flattens an intersection into one object type. */
type Flat<Type> = { [Key in keyof Type]: Type[Key] };
