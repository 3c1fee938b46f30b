import type { ToolInput } from "@gerbil/core";
import { normaliseTool } from "@gerbil/core/internal";

/** Tools that run the newest render's function of their name, so that no call in a long run sees stale state. */
export function liveTools(latest: () => readonly (ToolInput | string)[]): (ToolInput | string)[] {
  return latest().map((tool) => {
    if (typeof tool === "string") return tool;
    const { spec, warning, execute: first } = normaliseTool(tool, { runnable: true });
    // The engine has to see this one's own function to give the warning.
    if (warning) return tool;
    return {
      ...tool,
      ...spec,
      parameters: tool.parameters ?? spec.parameters,
      execute(args, ctx) {
        const newest = latest().find((each) => typeof each !== "string" && each.name === spec.name);
        return (newest ? normaliseTool(newest, { runnable: true }).execute : first)?.(args, ctx);
      },
    } satisfies ToolInput;
  });
}
