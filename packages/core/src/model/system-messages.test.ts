import { expect, it } from "vitest";
import { createEngine } from "../index.ts";
import { scriptedModel } from "../testing/index.ts";

const system = (content) => ({ role: "system", content });
const history = [
  system("Be brief."),
  { role: "user", content: "Hi" },
  { role: "assistant", content: "Hello." },
  system("It is Monday."),
];
const question = { role: "user", content: "Which day is it?" };

it.each([
  ["generate", (engine) => engine.generate([...history, question], { system: "Be kind." })],
  ["a chat", (engine) => engine.chat({ history, system: "Be kind." }).ask(question.content).completed()],
])("keeps a later system message in place only for a model that handles it, in %s", async (_, ask) => {
  const [local, other] = [
    scriptedModel(["Monday."]),
    { ...scriptedModel(["Monday."]), handlesLaterSystem: false },
  ];
  await ask(createEngine(local));
  await ask(createEngine(other));
  expect(local.requests[0].messages).toEqual([
    system("Be kind.\n\nBe brief."),
    ...history.slice(1),
    question,
  ]);
  expect(other.requests[0].messages).toEqual([
    system("Be kind.\n\nBe brief.\n\nIt is Monday."),
    ...history.slice(1, 3),
    question,
  ]);
});

it("keeps a system message when the exchanges around it no longer fit", async () => {
  const model = scriptedModel(Array(12).fill("ok"), { contextSize: 200 });
  const chat = createEngine(model).chat({ history });
  for (let sent = 0; sent < 12; sent++) await chat.ask("word ".repeat(30)).completed();
  for (const { messages } of model.requests) expect(JSON.stringify(messages).split("Monday")).toHaveLength(2);
  expect(model.requests.at(-1).messages[0]).toEqual(system("Be brief.\n\nIt is Monday."));
});
