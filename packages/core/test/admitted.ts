import { GrammarCursor } from "../src/grammar/cursor.ts";
import { GrammarBuilder } from "../src/grammar/grammar.ts";
import { JsonGrammar } from "../src/grammar/json-grammar.ts";
import { jsonSpelling, spell, spellKey } from "../src/grammar/spelling.ts";
import { isRecord } from "../src/schema/json-schema.ts";
import { toSchema } from "../src/schema/schema.ts";

export const bareSpelling = {
  ...jsonSpelling,
  comma: ",",
  colon: ":",
  quote: '<|"|>',
  escaped: false,
  bareKeys: true,
};

export function grammarOf(schema, spelling = jsonSpelling) {
  const { json } = toSchema(schema);
  const builder = new GrammarBuilder();
  return builder.build(new JsonGrammar(builder, json, spelling).value(json));
}

/** A test of whether the schema's grammar admits a text. */
export function textTest(schema, spelling = jsonSpelling) {
  const start = GrammarCursor.start(grammarOf(schema, spelling));
  return (text) => start.after(text).canEnd;
}

/** A test of whether the schema's grammar admits a value, with its keys in some order. */
export function valueTest(schema, spelling = jsonSpelling) {
  const start = GrammarCursor.start(grammarOf(schema, spelling));
  const { comma, colon } = spelling;
  // The search goes on only from where the grammar still stands.
  function* after(cursor, value) {
    if (Array.isArray(value)) yield* items(cursor.after("["), value, "");
    else if (isRecord(value)) yield* members(cursor.after("{"), Object.entries(value), "");
    else if (!cursor.after(spell(value, spelling)).refused) yield cursor.after(spell(value, spelling));
  }
  function* items(cursor, left, separator) {
    if (cursor.refused) return;
    if (left.length === 0) yield cursor.after("]");
    else for (const next of after(cursor.after(separator), left[0])) yield* items(next, left.slice(1), comma);
  }
  function* members(cursor, left, separator) {
    if (cursor.refused) return;
    if (left.length === 0) yield cursor.after("}");
    for (const entry of left) {
      const others = left.filter((other) => other !== entry);
      const atValue = cursor.after(separator + spellKey(entry[0], spelling) + colon);
      for (const next of after(atValue, entry[1])) yield* members(next, others, comma);
    }
  }
  return (value) => {
    for (const end of after(start, value)) if (end.canEnd) return true;
    return false;
  };
}
