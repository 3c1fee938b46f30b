import { expect, it } from "vitest";
import { isCarriedOut } from "./carried-out.ts";

const tool = (name, description, ...fields) => ({
  name,
  description,
  parameters: { type: "object", properties: Object.fromEntries(fields.map((field) => [field, {}])) },
});
const tools = [
  tool("get_tides", "Get the tides at a harbour", "harbour"),
  tool("book_berth", "Book a berth", "harbour", "nights"),
];

function after(request, { args = { harbour: "Oban" }, result = {}, before = [] } = {}) {
  const messages = [
    ...before,
    { role: "user", content: request },
    { role: "assistant", content: "", toolCalls: [{ id: "1", name: "get_tides", args }] },
    { role: "tool", name: "get_tides", callId: "1", content: "High at noon", ...result },
  ];
  return isCarriedOut({ messages, tools });
}

it.each(["What are the tides at Oban?", "Look up the tides at Oban"])(
  "holds after the call for: %s",
  (request) => {
    expect(after(request)).toBe(true);
  },
);

it.each([
  ["another value", "What are the tides at Oban and Wick?"],
  ["another action", "Get the tides at Oban, and book a berth"],
  ["a verb of change after a read", "Email the tides at Oban"],
  ["a number that no call has used", "Get the tides at Oban, 3"],
  ["a value that the request does not say", "What are the tides?"],
  ["a failed call", "What are the tides at Oban?", { result: { isError: true } }],
  [
    "a system prompt",
    "What are the tides at Oban?",
    { before: [{ role: "system", content: "Log each query." }] },
  ],
])("does not hold with %s", (_, request, options) => {
  expect(after(request, options)).toBe(false);
});
