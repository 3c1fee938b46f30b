import { expect, it, vi } from "vitest";
import { z } from "zod";
import * as mini from "zod/mini";
import { z as z3 } from "zod3";
import { call, play } from "../../test/script.ts";
import { toolFromFunction } from "../index.ts";
import { normaliseTool } from "./normalise.ts";

const schemaOf = (tool) =>
  normaliseTool({ name: "t", description: "", execute() {}, ...tool }, { runnable: true }).spec.parameters;
const json = {
  type: "object",
  properties: { city: { type: "string" }, days: { type: "number" } },
  required: ["city"],
};

it.each([
  ["JSON Schema", json],
  ["JSON text", `\uFEFF${JSON.stringify(json)}`],
  ["Zod 4", z.object({ city: z.string(), days: z.number().optional() })],
  ["Zod Mini", mini.object({ city: mini.string(), days: mini.optional(mini.number()) })],
  ["Zod 3", z3.object({ city: z3.string(), days: z3.number().optional() })],
  [
    "a list",
    [
      { name: "city", type: "string" },
      { name: "days", type: "number", required: false },
    ],
  ],
])("reads parameters given as %s", (_, parameters) => {
  expect(schemaOf({ parameters })).toMatchObject(json);
});

it.each([
  ["({ city, days = 2 }) => city", ["city"], ["days"]],
  ["async function (p) { const { city } = p; return p.days ?? 'p.other'; }", ["city"], ["days"]],
  ["p => `${p['city']}` // p.comment", ["city"], []],
  ["() => 1", [], []],
])("reads the names in %s", (text, required, optional) => {
  const schema = schemaOf({ execute: new Function(`return ${text}`)() });
  expect([Object.keys(schema.properties), schema.required]).toEqual([[...required, ...optional], required]);
});

it("admits any object, with a warning, when the text names nothing", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const run = await play([call("t", { a: 1 }), "."], {
    tools: [{ name: "t", description: "", handler: (args) => args }],
  });
  expect(run.results[0].result).toBe('{"a":1}');
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("parameters"));
});

it("makes a tool of a function with positional parameters", async () => {
  function subtract(a, b = 1) {
    return a - b;
  }
  const run = await play([call("subtract", { b: 2, a: 7 }) + call("subtract", { a: 7 }), "."], {
    tools: [toolFromFunction(subtract, "a minus b")],
  });
  expect(run.results.map(({ result }) => result)).toEqual(["5", "6"]);
});

const nested = (depth) => (depth === 0 ? {} : { type: "object", properties: { a: nested(depth - 1) } });
it.each([
  [{ name: "two words" }, /no spaces/],
  [{ execute: undefined }, /needs an execute/],
  [{ timeoutMs: "1" }, /timeoutMs/],
  [{ parameters: "{" }, /cannot be read/],
  [{ parameters: { type: "string" } }, /must describe an object/],
  [{ parameters: { city: { type: "string" } } }, /lists fields directly/],
  [
    { parameters: { type: "object", properties: { a: { type: "text" } } } },
    /properties\/a has the unknown type/,
  ],
  [{ parameters: nested(40) }, /more than 32 levels/],
])("refuses a bad tool and says why (%#)", (tool, message) => {
  expect(() => schemaOf(tool)).toThrow(message);
});
