import { expect, it } from "vitest";
import { watchedEngine } from "../../test/tiny-runtime.ts";

const properties = {
  count: { type: "integer", minimum: -12, exclusiveMaximum: 340 },
  price: { type: "number", minimum: 0.25, maximum: 19.99 },
  day: { type: "string", format: "date" },
  id: { type: "string", format: "uuid" },
  address: { type: "string", format: "ipv4" },
  mail: { type: "string", format: "email", pattern: "^[a-z.@]+$", maxLength: 12 },
  code: { type: "string", pattern: '^(?P<area>[A-Z]{2}|绿)\\-\\d{1,3}["\\\\\\n]$' },
  city: { enum: Array.from({ length: 40 }, (_, index) => `city ${index}`) },
  flags: {
    type: "object",
    properties: Object.fromEntries([..."abcdefgh"].map((name) => [name, { type: "boolean" }])),
  },
  open: { type: "object", properties: { a: { const: 1 }, b: { const: 2 } } },
};

it("samples only valid values under ranges, formats and patterns", async () => {
  const { engine } = await watchedEngine({ architecture: "llama" });
  for (const [name, property] of Object.entries(properties)) {
    const schema = { type: "object", properties: { [name]: property }, required: [name] };
    const values = [];
    // `json` throws unless what the model wrote validates.
    for (const seed of [1, 2, 3, 4]) values.push(await engine.json("Go", { schema, temperature: 1, seed }));
    expect(values).toEqual(Array(4).fill({ [name]: expect.anything() }));
  }
});
