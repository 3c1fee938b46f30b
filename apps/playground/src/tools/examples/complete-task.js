export default {
  name: "complete_task",
  description: "Mark a task as done",
  parameters: [{ name: "task", type: "string", description: "The task that is done" }],
  sideEffects: "write",
  async execute({ task }, ctx) {
    const list = ctx.state("todo");
    const tasks = (await list.get("tasks")) ?? [];
    // A model may give a part of the title, or a word too many.
    const holds = (text, part) => text.toLowerCase().includes(part.toLowerCase());
    const found = tasks.find(({ title, done }) => !done && (holds(title, task) || holds(task, title)));
    if (!found) throw new Error(`No open task is called "${task}".`);
    await list.set(
      "tasks",
      tasks.map((each) => (each === found ? { ...each, done: true } : each)),
    );
    return `Marked "${found.title}" as done.`;
  },
};
