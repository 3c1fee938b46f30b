import { expect, it } from "vitest";
import { askWhether } from "./ask.ts";

const tool = { name: "add_task", description: "Adds a new task", parameters: {} };

it.each([
  [{}, "Do you want me to add a new task?"],
  [{ task: "renew my passport" }, "Do you want me to add a new task (task: renew my passport)?"],
  [{ tags: ["home", "car"], dueDay: 3 }, "Do you want me to add a new task (tags: home, car; due day: 3)?"],
])("sets the values %j apart from their names", (args, question) => {
  expect(askWhether(tool, args)).toBe(question);
});
