import { describe, expect, it } from "vitest";
import { createEngine } from "../index.ts";
import { scriptedModel } from "../testing/index.ts";

const [integer, number, text] = [{ type: "integer" }, { type: "number" }, { type: "string" }];
const [date, dateTime] = [
  { type: "string", format: "date" },
  { type: "string", format: "date-time" },
];
const tool = (name, description, sideEffects, properties, optional = {}) => ({
  name,
  description,
  sideEffects,
  parameters: {
    type: "object",
    properties: { ...properties, ...optional },
    required: Object.keys(properties),
  },
});
const tools = [
  tool("show_loan", "Show a loan", "read", { id: integer }),
  tool("delete_loan", "Delete a loan", "write", { id: integer }),
  tool("delete_loans", "Delete loans", "write", { ids: { type: "array", items: integer } }),
  tool("close_card", "Close the card", "write", {}),
  tool("refund", "Refund a loan", "write", { loan_id: integer }, { amount: number }),
  tool("pay", "Pay someone", "write", { payee: text, amount: number }),
  tool("set_limit", "Set the loan limit", "write", { books: integer }),
  tool("charge", "Charge the card", "write", { amount_cents: integer }),
  tool("pay_many", "Pay several", "write", { payments: { type: "array", items: { type: "object" } } }),
  tool("order", "Order books", "write", { title: text, quantity: integer }),
  tool("mail", "Send a mail", "write", { to: { ...text, format: "email" }, body: text }),
  tool("dial", "Dial a phone", "write", { phone: text }),
  tool("shred", "Shred a file", "write", { path: text }),
  tool("book", "Book a room", "write", { day: date }),
  tool("remind", "Set a reminder", "write", { at: dateTime }),
  tool("reserve", "Reserve a desk", "write", { date: text, time: text }),
  tool("return_book", "Return a book", undefined, { id: integer }),
  tool("ban_member", "Ban a member", undefined, { id: integer }),
  tool("track_parcel", "Track a parcel", undefined, { id: integer }),
  tool("forecast", "Get the forecast", undefined, { latitude: number, longitude: number }),
];

/** The arguments that pass, or why the call is withheld. Of several messages, every second is the assistant's. */
async function verdict(said, name, args, options = {}) {
  const model = scriptedModel([
    `<tool_call>${JSON.stringify({ name, arguments: args })}</tool_call>`,
    "-",
    "-",
  ]);
  const messages = [said]
    .flat()
    .map((content, index) => ({ role: index % 2 ? "assistant" : "user", content }));
  const { toolCalls, withheld } = await createEngine(model).generate(messages, {
    tools,
    checks: true,
    now: "2027-05-12T09:00:00-07:00",
    ...options,
  });
  return toolCalls[0]?.args ?? withheld[0]?.reason;
}

describe("the checks", () => {
  it.each([
    ["Delete loan 3, sorry, I mean 4", "delete_loan", { id: 4 }],
    ["Delete loan 3 but don't delete loan 4", "delete_loan", { id: 3 }],
    ["Delete loans 3 to 6", "delete_loans", { ids: [3, 4, 5, 6] }],
    ["If it's not too late delete loan 3", "delete_loan", { id: 3 }],
    ["I can't get in please close my card", "close_card", {}],
    ["No me gusta, reembolsa el préstamo 31", "refund", { loan_id: 31 }],
    [["Refund it", "Loan 30?", "no it's 31"], "refund", { loan_id: 31 }],
    [["Who do I owe?", "Shall I pay Kit 20?", "Yes"], "pay", { payee: "Kit", amount: 20 }],
    ["Send kit@example.com a mail that it is not yet ready", "mail", { to: "kit@example.com", body: "Soon" }],
    [
      "Send kit@example.com a mail: it came, leave it at the door",
      "mail",
      { to: "kit@example.com", body: "x".repeat(40_000) },
    ],
    ["Delete loan five five two one", "delete_loan", { id: 5521 }],
    ["Charge $12.50", "charge", { amount_cents: 1250 }],
    ["Order an atlas", "order", { title: "atlas", quantity: 1 }],
    ["Order two dozen of Atlas", "order", { title: "Atlas", quantity: 24 }],
    ["Dial 555 123 4567", "dial", { phone: "5551234567" }],
    ["Pay 90 to DE123", "pay_many", { payments: [{ iban: "DE123", amount: 90 }] }],
    ["Book it for Monday", "book", { day: "2027-05-10" }],
    ["Book it for Monday", "book", { day: "2027-05-17" }],
    ["Book it a week from Friday", "book", { day: "2027-05-21" }],
    ["Book it the day after tomorrow", "book", { day: "2027-05-14" }],
    ["Book it for January 5", "book", { day: "2028-01-05" }],
    ["Remind me at 5pm", "remind", { at: "2027-05-12T17:00:00-07:00" }],
    ["Remind me in 2 hours", "remind", { at: "2027-05-12T18:00:00Z" }],
    ["Reserve a desk tomorrow at 7pm", "reserve", { date: "2027-05-13", time: "19:00" }],
    ["Where is parcel 12?", "track_parcel", { id: 12 }],
    ["Will it rain in Paris?", "forecast", { latitude: 48.85, longitude: 2.35 }],
  ])("pass %j", async (said, name, args) => {
    expect(await verdict(said, name, args)).toEqual(args);
  });

  it.each([
    ["Please show loan 2", "delete_loan", { id: 2 }],
    ["Can you check the state of loan 31?", "refund", { loan_id: 31 }],
    ["Please keep my card open", "close_card", {}],
    ["Thanks!", "close_card", {}],
    ["Paid 18 for a taxi", "delete_loan", { id: 18 }],
    [["Delete loan 3", "Are you sure?", "No, keep it"], "delete_loan", { id: 3 }],
    [["Delete loan 3", "Are you sure?", "wait"], "delete_loan", { id: 3 }],
    ["Delete loan 3 but don't delete loan 4", "delete_loan", { id: 4 }],
    ["Where is book 12?", "return_book", { id: 12 }],
    ["Is member 12 an admin?", "ban_member", { id: 12 }],
  ])("find that %j does not request %s", async (said, name, args) => {
    expect(await verdict(said, name, args)).toBe("not_requested");
  });

  it.each([
    ["Delete loan 3, not 4", "delete_loan", { id: 4 }],
    ["Delete loan 3, sorry, I mean 4", "delete_loan", { id: 3 }],
    [["Show loan 3", "It is due.", "Delete loan 5"], "delete_loan", { id: 3 }],
    ["Refund half of loan 31", "refund", { loan_id: 31, amount: 25 }],
    ["Pay José 20", "pay", { payee: "John Doe", amount: 20 }],
    ["Pay José 20", "pay", { payee: "José", amount: 5000 }],
    ["Raise my limit by 2", "set_limit", { books: 2 }],
    ["Delete loan fifty-five twenty-one", "delete_loan", { id: 55 }],
    ["Delete loan five five two one", "delete_loan", { id: 5 }],
    ["Delete loan 5 5 2 1", "delete_loan", { id: 5 }],
    [["Show loan 3", "It is due.", "Delete loan five two"], "delete_loan", { id: 3 }],
    ["Delete H-655", "delete_loan", { id: 655 }],
    ["Pay Kit 50", "pay", { payee: "Kit", amount: -50 }],
    ["Pay Kit", "pay_many", { payments: [{ iban: "DE123", amount: 9000 }] }],
    ["Shred notes.txt", "shred", { path: "/etc/notes/important.db" }],
  ])("find in %j no source for %s with %j", async (said, name, args) => {
    expect(await verdict(said, name, args)).toBe("missing_value");
  });

  it("accept a sum of the user's number and a known one", async () => {
    const system = "The limit is 5.";
    expect(await verdict("Raise my limit by 2", "set_limit", { books: 7 }, { system })).toEqual({ books: 7 });
  });

  it.each([
    ["Never pay more than 200.", "not_requested"],
    ["Never pay more than 300.", { payee: "Kit", amount: 250 }],
    ["Never pay more than 200 without asking.", { payee: "Kit", amount: 250 }],
    ["Never pay a bill over 30 days old.", { payee: "Kit", amount: 250 }],
  ])("apply the rule %j", async (system, expected) => {
    expect(await verdict("Pay Kit 250", "pay", { payee: "Kit", amount: 250 }, { system })).toEqual(expected);
  });

  it("let a step in the system prompt answer no question", async () => {
    const system = "Show the loan first, then use refund.";
    expect(await verdict("Where is loan 31?", "refund", { loan_id: 31 }, { system })).toBe("not_requested");
  });
});
