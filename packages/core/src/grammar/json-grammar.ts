import {
  alternatives,
  extraPropertySchema,
  itemSchema,
  type JsonSchema,
  propertiesOf,
  type Subschema,
  tupleOf,
  typesOf,
  valuesOf,
} from "../schema/json-schema.ts";
import {
  chars,
  charsExcept,
  choice,
  type GrammarBuilder,
  type GrammarNode,
  optional,
  repeat,
  sequence,
} from "./grammar.ts";
import { jsonSpelling, type Spelling, spell, spellKey } from "./spelling.ts";
import { textWithout } from "./text-without.ts";

/** A runtime unrolls counted repeats, so larger counts are left to validation. */
const maxCount = 128;

const digit = chars("09");
const integer = sequence(optional("-"), choice("0", sequence(chars("19"), repeat(digit, 0, 20))));
const exponent = sequence(chars("e", "E"), optional(chars("+", "-")), repeat(digit, 1, 3));
const number = sequence(integer, optional(sequence(".", repeat(digit, 1, 22))), optional(exponent));
const character = choice(
  charsExcept('"', "\\", "\u0000\u001f"),
  sequence("\\", choice(chars(...'"\\/bfnrt'), sequence("u", repeat(chars("09", "af", "AF"), 4, 4)))),
);

/** JSON on one line with a space after each comma and colon: how chat templates print it and the grammar admits it. */
export function spacedJson(value: unknown): string {
  return JSON.stringify(value ?? null, null, 1)
    .replace(/,\n */g, ", ")
    .replace(/\n */g, "");
}

/** The bounds of a count as a grammar can hold them. */
export function countBounds(min = 0, max: number = Number.POSITIVE_INFINITY): [min: number, max: number] {
  return [Math.min(min, max, maxCount), max > maxCount ? Number.POSITIVE_INFINITY : max];
}

/** Turns one JSON Schema into grammar rules. What a grammar cannot express is admitted, and left to validation. */
export class JsonGrammar {
  readonly #builder: GrammarBuilder;
  readonly #root: JsonSchema;
  readonly #spelling: Spelling;

  constructor(builder: GrammarBuilder, root: JsonSchema, spelling: Spelling = jsonSpelling) {
    this.#builder = builder;
    this.#spelling = spelling;
    this.#root = root;
  }

  /** Any value of the schema. */
  value(schema: Subschema): GrammarNode {
    return this.#builder.rule(schema, () => {
      const options = alternatives(schema, this.#root).flatMap((option) => this.shapes(option));
      // A grammar cannot say "nothing", and validation refuses whatever stands here.
      return options.length > 0 ? choice(...options) : sequence(this.#spelling.constants.null);
    });
  }

  /** The root schema as a call's arguments, which are always an object. */
  arguments(): GrammarNode {
    const options = argumentShapes(this.#root).map((shape) => this.#object(shape));
    return choice(...options);
  }

  /** The values of a plain alternative, optionally only of some types. */
  shapes(schema: JsonSchema, types: readonly string[] = typesOf(schema)): GrammarNode[] {
    return (
      valuesOf(schema)?.map((value) => sequence(spell(value, this.#spelling))) ??
      types
        .filter((type) => type !== "integer" || !types.includes("number"))
        .map((type) => this.#ofType(type, schema))
    );
  }

  #ofType(type: string, schema: JsonSchema): GrammarNode {
    switch (type) {
      case "string":
        return this.#string(schema);
      case "integer":
        return this.#builder.share(integer);
      case "number":
        return this.#builder.share(number);
      case "boolean":
        return choice(this.#spelling.constants.true, this.#spelling.constants.false);
      case "array":
        return this.#array(schema);
      case "object":
        return this.#object(schema);
      default:
        return sequence(this.#spelling.constants.null);
    }
  }

  #string({ minLength, maxLength }: JsonSchema): GrammarNode {
    const { quote, escaped } = this.#spelling;
    const text = escaped
      ? repeat(this.#builder.share(character), ...countBounds(minLength, maxLength))
      : textWithout(quote, this.#builder);
    return sequence(quote, text, quote);
  }

  #array(schema: JsonSchema): GrammarNode {
    const { comma } = this.#spelling;
    const fixed = tupleOf(schema).length;
    const rest = itemSchema(schema, fixed);
    const limit = Math.min(
      schema.maxItems ?? Number.POSITIVE_INFINITY,
      rest === false ? fixed : Number.POSITIVE_INFINITY,
    );
    const [min, max] = countBounds(schema.minItems, limit);
    // The first item has no comma before it, so it is spelled out like a tuple's.
    const spelled = Math.min(Math.max(fixed, 1), max);
    let items = repeat(sequence(comma, this.value(rest)), Math.max(0, min - spelled), max - spelled);
    for (let index = spelled - 1; index >= 0; index--) {
      const from = sequence(index > 0 ? comma : "", this.value(itemSchema(schema, index)), items);
      items = index < min ? from : optional(from);
    }
    return sequence("[", items, "]");
  }

  #object(schema: JsonSchema): GrammarNode {
    const { comma, colon, bareKeys } = this.#spelling;
    const members = propertiesOf(schema)
      .filter((property) => property.schema !== false)
      .map(({ name, schema: property, required }) => ({
        node: this.#builder.share(sequence(spellKey(name, this.#spelling), colon, this.value(property))),
        required,
      }));
    const extra = extraPropertySchema(schema);
    if (extra !== false) {
      const member = this.#builder.share(
        sequence(
          bareKeys ? repeat(charsExcept(...":,{}<", "\u0000\u001f"), 1) : this.#string({}),
          colon,
          this.value(extra),
        ),
      );
      members.push({ node: sequence(member, repeat(sequence(comma, member))), required: false });
    }
    // Built from the back: `following` is what may come after a member, `opening` what may come after the brace.
    let following = sequence();
    let opening = sequence();
    for (const { node, required } of members.reverse()) {
      const first = sequence(node, following);
      const later = sequence(comma, node);
      opening = this.#builder.share(required ? first : choice(first, opening));
      following = this.#builder.share(sequence(required ? later : optional(later), following));
    }
    return sequence("{", opening, "}");
  }
}

/** The object alternatives of a tool's parameters; there is always one. */
export function argumentShapes(parameters: JsonSchema): [JsonSchema, ...JsonSchema[]] {
  const [first = {}, ...others] = alternatives(parameters, parameters).filter((shape) =>
    typesOf(shape).includes("object"),
  );
  return [first, ...others];
}
