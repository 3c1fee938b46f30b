import { describe, expect, it, vi } from "vitest";
import { call } from "../../test/script.ts";
import { createEngine } from "../index.ts";
import { evaluate, scriptedModel } from "../testing/index.ts";

function notesApp() {
  const notes = [];
  const parameters = [{ name: "text", type: "string" }];
  const remove = ({ text }) => {
    if (!notes.includes(text)) throw new Error("No such note.");
    return notes.splice(notes.indexOf(text), 1);
  };
  const tools = [
    { name: "add", description: "Add", parameters, execute: ({ text }) => notes.push(text) },
    { name: "remove", description: "Remove", parameters, needsApproval: true, execute: remove },
    { name: "list", description: "List", parameters: [], sideEffects: "read", execute: () => notes },
  ];
  const setup = () => void notes.splice(0, notes.length, "old");
  const run = async (replies, jobs, options = { live: true }) =>
    (await evaluate(createEngine(scriptedModel(replies)), jobs, { tools, ...options })).results[0].jobs;
  return { notes, setup, tools, run };
}
const [add, remove] = ["add", "remove"].map((name) => (text) => call(name, { text }));

describe("a live job", () => {
  it("starts from its setup, runs the real tools, and is judged by the state that they leave", async () => {
    const { notes, setup, run } = notesApp();
    const job = { say: ["Add milk"], setup, check: () => notes.join() === "old,milk" };
    const replies = [add("silk"), "Added.", call("list"), add("milk"), "Added.", "I added milk."];
    expect(await run(replies, [job, job, job])).toMatchObject({
      correct: 1,
      wrongWrites: 1,
      failures: [
        { id: "case 1", fault: "wrong_state", calls: [{ name: "add", args: { text: "silk" } }] },
        { id: "case 3", fault: "wrong_state", calls: [], failedCheck: "check() returned false." },
      ],
    });
  });

  it("may assert in its check, and reach the tools' shared state and the answers", async () => {
    const execute = (_, ctx) => ctx.state("app").update("count", (count) => count + 1);
    const job = {
      say: "Count",
      setup: ({ state }) => state("app").set("count", 1),
      async check({ state, answers }) {
        expect([await state("app").get("count"), answers]).toEqual([2, ["Two."]]);
      },
    };
    const tools = [{ name: "count", description: "Count", parameters: [], execute }];
    const report = await notesApp().run([call("count"), "Two.", "Two."], [job, job], { live: true, tools });
    expect(report).toMatchObject({
      correct: 1,
      failures: [{ failedCheck: expect.stringMatching(/expected/) }],
    });
  });

  it("must also make the calls that it lists, and say what it should", async () => {
    const { setup, run } = notesApp();
    const job = { say: "Go", setup, check: () => true };
    const jobs = [
      { ...job, calls: [] },
      { ...job, calls: [{ remove: { text: "new" } }] },
      { ...job, says: "milk" },
    ];
    const { failures } = await run([add("x"), "Ok.", remove("new"), "Ok.", add("x"), "Ok."], jobs);
    expect(failures.map(({ fault }) => fault)).toEqual(["wrong_write", "missing_call", "wrong_answer"]);
    expect(failures[1].calls[0].error).toBe("No such note.");
  });

  it.each([
    [{ calls: [{ remove: { text: "old" } }] }, []],
    [{ check: () => true }, []],
    [{ calls: [{ remove: { text: "other" } }] }, ["old"]],
  ])("approves only a call that fits %j", async (job, left) => {
    const { notes, setup, run } = notesApp();
    await run([remove("old"), "Ok."], [{ say: "Go", setup, ...job }]);
    expect(notes).toEqual(left);
  });

  it.each([
    [{ calls: [{ add: { text: "milk" } }] }, ["old", "milk"]],
    [{ check: () => true }, ["old", "milk"]],
    [{ calls: [{ add: { text: "silk" } }] }, ["old"]],
  ])("says yes only to a question that fits %j", async (job, left) => {
    const { notes, setup, tools } = notesApp();
    const model = scriptedModel([add("milk"), "Ok."]);
    async function* turn(request) {
      for await (const event of model.turn(request))
        yield event.type === "call" ? { ...event, confidence: 0.6 } : event;
    }
    const options = { tools, live: true, minConfidence: 0.8 };
    await evaluate(createEngine({ ...model, turn }), [{ say: "Add milk", setup, ...job }], options);
    expect(notes).toEqual(left);
    expect(model.requests.at(-1).messages.findLast(({ role }) => role === "user").content).toBe(
      left.length > 1 ? "yes" : "no",
    );
  });

  it("takes the real tool for one that an app only declares", async () => {
    const { notes, run } = notesApp();
    const tools = [{ name: "add", description: "Add", results: [{ result: "canned" }] }];
    const report = await run([add("milk"), "Ok."], {
      apps: [{ tools, jobs: [{ say: "Go", calls: ["add"] }] }],
    });
    expect([report.correct, notes]).toEqual([1, ["milk"]]);
  });

  it("ends the eval before any tool runs if its setup fails", async () => {
    const { notes, run } = notesApp();
    const setup = () => Promise.reject(new Error("The database is locked."));
    await expect(run([add("milk"), "Ok."], [{ say: "Go", setup, calls: ["add"] }])).rejects.toThrow(
      "The setup of case 1 failed: The database is locked.",
    );
    expect(notes).toEqual([]);
  });

  it.each([
    [{}, { live: true }, /needs "check" or "calls"/],
    [{ check: "notes.length" }, { live: true }, /"check" must be a function/],
    [{ calls: [] }, { live: true, tools: [{ name: "add", description: "Add" }] }, /needs an execute/],
    [{ calls: [] }, { live: true, tools: [] }, /needs tools/],
    [{ calls: [] }, { live: "false" }, /true or false/],
    [{ check: () => true }, {}, /live: true/],
  ])("is refused as %j with %j", async (job, options, problem) => {
    await expect(notesApp().run([], [{ say: "Go", ...job }], options)).rejects.toThrow(problem);
  });
});

it("runs no tool, setup or check without live", async () => {
  const { notes, run } = notesApp();
  const hook = vi.fn();
  const report = await run(
    [add("milk"), "Ok."],
    [{ say: "Go", calls: ["add"], setup: hook, check: hook }],
    {},
  );
  expect([report.correct, notes, hook.mock.calls]).toEqual([1, [], []]);
});
