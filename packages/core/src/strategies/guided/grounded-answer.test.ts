import { expect, it } from "vitest";
import { starterGuide } from "../../catalogue/catalogue.ts";
import { GrammarCursor } from "../../grammar/cursor.ts";
import { withFinalAnswerHint } from "../../model/final-answer-hint.ts";
import { groundedAnswer } from "./grounded-answer.ts";

const tool = (name, key, type) => ({
  name,
  description: name,
  parameters: { properties: { [key]: { type } }, required: [key] },
});
const tools = [tool("tide", "harbour", "string"), tool("release_berth", "berth_id", "integer")];
const calls = { tide: { harbour: "Oban" }, release_berth: { berth_id: 7 } };

const grammarFor = (question, ...steps) =>
  groundedAnswer(
    {
      tools,
      sideEffects: { tide: "read", release_berth: "write" },
      messages: [
        { role: "user", content: question },
        ...steps.flatMap(([name, content], index) => [
          { role: "assistant", content: "", toolCalls: [{ id: `${index}`, name, args: calls[name] }] },
          { role: "tool", callId: `${index}`, content },
        ]),
      ],
    },
    starterGuide.grounding,
  );
const admits = (grammar, answer) => GrammarCursor.start(grammar).after(answer).canEnd;
const tide = '{"harbour":"Oban","height":"3 m","nextTurn":"14:05"}';
const berths = '{"berths":[{"id":7,"boat":"Puffin","fee":30},{"id":9,"boat":"Tern","fee":12}]}';

it.each([
  ["How is the tide?", "tide", tide, "For Oban, the height is 3 m and the next turn is 14:05."],
  ["How is the tide?", "tide", "3.2", "The result is 3.2."],
  ["Any gales?", "tide", '{"gales":0}', "For Oban, there are no gales."],
  ["Is it open?", "tide", '{"open":false}', "For Oban, it is not open."],
  ["How is the tide?", "tide", "Error: the gauge is down", "That did not work. The gauge is down."],
  ["How is the tide?", "tide", '{"error":"no gauge"}', "That did not work. No gauge."],
  ["Who is in?", "tide", berths, "There are 2 berths: Puffin (id 7, fee 30) and Tern (id 9, fee 12)."],
  ["Where is the Tern?", "tide", berths, "I found Tern (id 9, fee 12)."],
  ["Which is the cheapest?", "tide", berths, "I found Tern (id 9, fee 12)."],
  ["Who is in?", "tide", '{"berths":[]}', "There are no berths."],
  ["Release 7", "release_berth", '{"released":true}', "Berth 7 is released."],
  ["Release 7", "release_berth", '{"status":"failed"}', "For berth 7, the status is failed."],
  ["Release 7", "release_berth", '{"ok":true,"status":"abgelehnt"}', "For berth 7, the status is abgelehnt."],
  ["Release 7", "release_berth", '{"refused":true}', "Berth 7 is refused."],
  ["Release 7", "release_berth", '{"missing":7}', "For berth 7, the missing is 7."],
  ["Release 7", "release_berth", '{"ok":true,"rejected":[7]}', "For berth 7, the rejected is 7."],
  ["Release 7", "release_berth", '{"id":7}', "Done. For berth 7, the id is 7."],
  ["Release 7", "release_berth", "declined", "The result is declined."],
  ["Release 7", "release_berth", '{"ok":true}', "Done."],
  [
    "Release 7",
    "release_berth",
    "Error: The call to release_berth was denied: it was not approved.",
    "That was not approved, so nothing was done.",
  ],
  [
    "Release 7",
    "release_berth",
    "Error: The call to pay was denied: it was not approved.",
    "That did not work. The call to pay was denied: it was not approved.",
  ],
  ["Release 7", "release_berth", '{"ok":false}', "That did not work."],
  ["Release 7", "release_berth", '{"released":false}', "That did not work. Berth 7 is not released."],
])("answers %s, after %s gave %s, with: %s", (question, name, result, answer) => {
  expect(admits(grammarFor(question, [name, result]), answer)).toBe(true);
});

it("admits nothing that the result does not say, and nothing less", () => {
  const grammar = grammarFor("How is the tide?", ["tide", tide]);
  expect(admits(grammar, "For Oban, the height is mostly 3 m and the next turn is 14:05.")).toBe(false);
  expect(admits(grammar, "For Oban, the height is 3 m.")).toBe(false);
});

it("leaves out a look-up that a later call has used", () => {
  const grammar = grammarFor("Release the Puffin", ["tide", berths], ["release_berth", '{"ok":true}']);
  expect(admits(grammar, "Done.")).toBe(true);
});

it("leaves the model free with a long result, or none", () => {
  expect(grammarFor("Sum it up", ["tide", "word ".repeat(200)])).toBeUndefined();
  expect(grammarFor("hi")).toBeUndefined();
});

it("does not say the last step's note", () => {
  const [{ content }] = withFinalAnswerHint([{ role: "tool", callId: "1", content: tide }]);
  expect(grammarFor("How is the tide?", ["tide", content])).toEqual(
    grammarFor("How is the tide?", ["tide", tide]),
  );
});

it("says a wrapped text without its key", () => {
  const grammar = grammarFor("Release berth 7", ["release_berth", '{"content":"Berth 7 is free again.\\n"}']);
  expect(admits(grammar, "Berth 7 is free again.")).toBe(true);
});
