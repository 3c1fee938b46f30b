export default {
  name: "delete_task",
  description: "Delete or remove a task from the list",
  parameters: [{ name: "task", type: "string", description: "The task's title" }],
  sideEffects: "write",
  needsApproval: true,
  async execute({ task }, ctx) {
    const list = ctx.state("todo");
    const tasks = (await list.get("tasks")) ?? [];
    const found = tasks.find(({ title }) => title.toLowerCase().includes(task.toLowerCase()));
    if (!found) throw new Error(`No task is called "${task}".`);
    await list.set(
      "tasks",
      tasks.filter((each) => each !== found),
    );
    return `Deleted "${found.title}".`;
  },
};
