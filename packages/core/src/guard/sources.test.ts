import { expect, it } from "vitest";
import { Sources } from "./sources.ts";

const tool = {
  name: "act",
  description: "",
  parameters: { properties: { size: { enum: ["a4"] }, limit: { default: 5 } } },
};
const sources = new Sources([
  { role: "system", content: "The user is u_77." },
  { role: "user", content: "Mail Ana@Example.com about ORDER-655, 订单ab12的" },
  { role: "assistant", content: "Is it x-999?" },
  { role: "tool", callId: "1", content: JSON.stringify({ id: 8140, path: "C:\\notes\\a.txt" }) },
]);

it.each([
  { to: "ana@example.com", user: "u_77", order_id: 655, code: "ab12" },
  { id: "8140", path: "C:\\notes\\a.txt", size: "a4" },
  {
    date: "2027-03-04T10:00:00+01:00",
    time: "7pm",
    minutes: 75,
    amount: "-1,5",
    every: "PT90M",
    color: "#ff0000",
  },
  { title: "Buy 2 pints of milk", city: "München", zone: "Europe/Paris" },
])("finds nothing missing in %j", (args) => {
  expect(sources.missingIn({ name: "act", args }, tool)).toEqual([]);
});

it.each([
  { to: "bob@example.com" },
  { id: 814 },
  { orderId: "kettle" },
  { code: "x-999" },
  { path: "/etc/passwd" },
  { path: "notes/secret.txt" },
  { url: "https://example.com" },
  { items: [{ user_id: "u_7" }] },
])("finds that nobody gave %j", (args) => {
  expect(sources.missingIn({ name: "act", args }, tool)).toEqual(Object.keys(args));
});

it("says where each value occurs", () => {
  const args = { to: "ana@example.com", id: 8140, user: "u_77", limit: 5, minutes: 75 };
  expect(sources.of({ name: "act", args }, tool)).toEqual({
    to: "user",
    id: "result",
    user: "system",
    limit: "default",
    minutes: "model",
  });
});
