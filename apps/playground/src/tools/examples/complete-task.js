export default {
  name: "complete_task",
  description: "Mark a task as done",
  parameters: [{ name: "task", type: "string", description: "The task that is done" }],
  sideEffects: "write",
  async execute({ task }, ctx) {
    const list = ctx.state("todo");
    const tasks = (await list.get("tasks")) ?? [];
    const words = (text) => ` ${text.toLowerCase().trim().replace(/\s+/g, " ")} `;
    const holds = (text, part) => words(text).includes(words(part));
    const exact = tasks.filter(({ title }) => words(title) === words(task));
    // A model may give a part of the title, or a word too many. That has to fit only one task.
    const close = tasks.filter(({ title, done }) => !done && (holds(title, task) || holds(task, title)));
    if (exact.length === 0 && close.length > 1)
      throw new Error(`Several tasks fit "${task}": ${close.map(({ title }) => `"${title}"`).join(", ")}.`);
    const found = exact.length > 0 ? exact.find(({ done }) => !done) : close[0];
    if (!found) throw new Error(`No open task is called "${task}".`);
    await list.set(
      "tasks",
      tasks.map((each) => (each === found ? { ...each, done: true } : each)),
    );
    return `Marked "${found.title}" as done.`;
  },
};
