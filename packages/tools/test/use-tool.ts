import { Kernel } from "@gerbil/core";

/** Calls a tool through the Gate, as an admin agent that lists it. */
export async function useTool(tool, args) {
  const handler = (ctx) =>
    ctx.useTool(tool.name, args).then(
      (value) => ({ value }),
      (error) => ({ error }),
    );
  const { output } = await new Kernel().register({ name: "a", tools: [tool], admin: true, handler }).run("a");
  if (output.error) throw output.error;
  return output.value;
}
