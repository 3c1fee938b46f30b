export default {
  name: "list_tasks",
  description: "Show the open tasks: what is left to do on the list",
  parameters: [],
  sideEffects: "read",
  async execute(_args, ctx) {
    const tasks = (await ctx.state("todo").get("tasks")) ?? [];
    const open = tasks.filter(({ done }) => !done).map(({ title }) => title);
    return open.length > 0 ? `Still to do: ${open.join(", ")}.` : "There is nothing left to do.";
  },
};
