import { expect, it } from "vitest";
import { candidatesFor } from "./candidates.ts";
import { fieldsOf } from "./field.ts";
import { readMentions } from "./read-mentions.ts";

const integer = { type: "integer" };
const present = async () => ({ date: new Date(2027, 4, 12, 8), zone: "+02:00" });

async function offered(text, properties) {
  const fields = fieldsOf({ type: "object", properties });
  const mentions = await readMentions(text, fields, present);
  return fields.map((field) => candidatesFor(field, mentions).map(({ value }) => value));
}

it.each([
  ["Friday at 10", { hour: { ...integer, minimum: 8, maximum: 18 } }, [[10]]],
  ["Friday at 3", { startHour: { ...integer, minimum: 8, maximum: 18 } }, [[15]]],
  ["Wake me at 6", { hour: integer }, [[6, 18]]],
  ["3pm", { hour: integer }, [[15]]],
  ["3pm", { hour: { ...integer, maximum: 12 } }, [[3]]],
  ["At noon", { hour: integer }, [[12]]],
  ["At 14:00", { hour: integer }, [[14]]],
  ["At 10:30", { hour: integer }, [[]]],
  ["At 7:45 pm", { hour: integer, minute: integer }, [[19], [45]]],
  ["Half past seven in the morning", { hour: integer, minute: integer }, [[7], [30]]],
  ["At 14:00", { start: { type: "string", format: "time" } }, [["14:00:00+02:00"]]],
  [
    "Work 3 hours at 20",
    { hours: integer, rate_per_hour: integer },
    [
      [3, 20],
      [3, 20],
    ],
  ],
  ["Drop my slot at 10", { id: integer }, [[]]],
  ["Look at 5521", { id: integer }, [[5521]]],
])("offers the values of %j for %j", async (text, properties, values) => {
  expect(await offered(text, properties)).toEqual(values);
});
