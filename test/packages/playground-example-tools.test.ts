import { describe, expect, it } from "vitest";
import completeTask from "../../apps/playground/src/tools/examples/complete-task.js";
import deleteTask from "../../apps/playground/src/tools/examples/delete-task.js";
import { MemoryStore } from "../../packages/core/src/store/memory-store.ts";
import { sharedState } from "../../packages/core/src/store/shared-state.ts";

const tasks = [
  ...["Wash the car seats", "Wash the car", "Buy milk", "Pay rent early"].map((title) => ({
    title,
    done: false,
  })),
  { title: "Pay rent", done: true },
];

/** The titles of the tasks that a call has changed or removed, and its error. */
async function run(tool, task) {
  const list = sharedState(new MemoryStore(), "todo");
  await list.set("tasks", tasks);
  const error = await tool.execute({ task }, { state: () => list }).then(
    () => undefined,
    ({ message }) => message,
  );
  const after = await list.get("tasks");
  const changed = tasks.filter(
    ({ title, done }) => !after.some((each) => each.title === title && each.done === done),
  );
  return [changed.map(({ title }) => title), error];
}

describe("the playground's example tools", () => {
  it.each([
    [" wash  the CAR", ["Wash the car"], undefined],
    ["milk", ["Buy milk"], undefined],
    ["the task buy milk", ["Buy milk"], undefined],
    ["car", [], 'Several tasks fit "car": "Wash the car seats", "Wash the car".'],
    ["pay rent", [], 'No open task is called "pay rent".'],
    ["ilk", [], 'No open task is called "ilk".'],
    ["", [], 'No open task is called "".'],
  ])("complete only an exact or unique match of %j", async (task, changed, error) => {
    expect(await run(completeTask, task)).toEqual([changed, error]);
  });

  it.each([
    ["wash the car", ["Wash the car"], undefined],
    ["milk", [], 'No task is called "milk". Did you mean "Buy milk"?'],
    ["car", [], 'No task is called "car". Did you mean "Wash the car seats" or "Wash the car"?'],
    ["", [], 'No task is called "".'],
  ])("delete only the title that was approved: %j", async (task, changed, error) => {
    expect(await run(deleteTask, task)).toEqual([changed, error]);
  });
});
