export default {
  name: "delete_task",
  description: "Delete or remove a task from the list",
  parameters: [{ name: "task", type: "string", description: "The task's title" }],
  sideEffects: "write",
  needsApproval: true,
  async execute({ task }, ctx) {
    const list = ctx.state("todo");
    const tasks = (await list.get("tasks")) ?? [];
    const words = (text) => ` ${text.toLowerCase().trim().replace(/\s+/g, " ")} `;
    const holds = (text, part) => words(text).includes(words(part));
    // The user has approved this title, so no other task may go in its place.
    const found = tasks.find(({ title }) => words(title) === words(task));
    if (!found) {
      const close = tasks.filter(({ title }) => holds(title, task) || holds(task, title));
      const titles = close.map(({ title }) => `"${title}"`).join(" or ");
      throw new Error(`No task is called "${task}".${titles && ` Did you mean ${titles}?`}`);
    }
    await list.set(
      "tasks",
      tasks.filter((each) => each !== found),
    );
    return `Deleted "${found.title}".`;
  },
};
