export default {
  name: "add_task",
  description: "Add a new task to the to-do list",
  parameters: [{ name: "task", type: "string", description: "What is to be done" }],
  sideEffects: "write",
  async execute({ task }, ctx) {
    await ctx.state("todo").update("tasks", (tasks = []) => [...tasks, { title: task, done: false }]);
    return `Added "${task}".`;
  },
};
