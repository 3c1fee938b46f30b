import { defineTool } from "gerbil";
import { z } from "zod";
import type { TaskList } from "./tasks.ts";

/** The tools for the list as it stands. Its titles are an enum, so the model can only name a task that exists. */
export function toolsFor(list: TaskList) {
  const add = defineTool({
    name: "add_task",
    description: "Add a new task to the to-do list, as a reminder",
    parameters: z.object({ task: z.string().trim().min(1) }),
    sideEffects: "write",
    execute({ task }) {
      if (list.get().some(({ title }) => title.toLowerCase() === task.toLowerCase()))
        return `"${task}" is already on the list.`;
      list.set([...list.get(), { title: task, done: false }]);
      return `Added "${task}".`;
    },
  });
  if (list.get().length === 0) return [add];

  const parameters = z.object({ task: z.enum(list.get().map(({ title }) => title)) });
  const complete = defineTool({
    name: "complete_task",
    description: "Mark a task as done or finished",
    parameters,
    sideEffects: "write",
    execute({ task }) {
      list.set(list.get().map((each) => (each.title === task ? { ...each, done: true } : each)));
      return `Marked "${task}" as done.`;
    },
  });
  const remove = defineTool({
    name: "delete_task",
    description: "Delete or remove a task from the list",
    parameters,
    sideEffects: "write",
    needsApproval: true,
    execute({ task }) {
      list.set(list.get().filter(({ title }) => title !== task));
      return `Deleted "${task}".`;
    },
  });
  return [add, complete, remove];
}
