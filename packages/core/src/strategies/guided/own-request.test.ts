import { expect, it } from "vitest";
import { asksForOther, asksForRead } from "./own-request.ts";

const tool = (name, description, properties = {}) => ({
  name,
  description,
  parameters: { type: "object", properties, required: Object.keys(properties) },
});
const add = tool("add_task", "Add a task", { task: { type: "string" } });
const tools = [add, tool("list_tasks", "List the open tasks")];

it.each([
  ["Tell me a joke", true],
  ["Could you sing us a song?", true],
  ["Add me a task", false],
  ["Call me when you land", false],
  ["Call the dentist", false],
])("tells whether %j asks for something other than the tool", (message, expected) => {
  expect(asksForOther(message, add)).toBe(expected);
});

it.each([
  ["Show my tasks", undefined, true],
  ["Tally it all up", "list_tasks", true],
  ["Tally it all up", "add_task", false],
  ["Check the tyres", undefined, false],
  ["Get a list of plumbers", undefined, false],
])("tells whether %j, like the examples of %s, asks for a read", (request, taught, expected) => {
  const match = { name: taught, closest: 0.6, nearest: [{ prompt: "Sum it up" }], first: [] };
  const pad = {
    situation: { request },
    request: { tools, sideEffects: { add_task: "write", list_tasks: "read" } },
    matchOf: () => taught && { tools: [match], none: 0 },
  };
  expect(asksForRead(pad, add)).toBe(expected);
});
