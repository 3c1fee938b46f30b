import type { ToolInput } from "@gerbil/core";
import { normaliseTool, type Tool } from "@gerbil/core/internal";

/** Tools that run the newest render's functions of their name, so that no call in a long run sees stale state. */
export function liveTools(latest: () => readonly (ToolInput | string)[]): (ToolInput | string)[] {
  return latest().map((tool) => {
    if (typeof tool === "string") return tool;
    const first = normaliseTool(tool, { runnable: true });
    const { spec, settings, takesAnything } = first;
    const newest = (): Tool<unknown> => {
      const found = latest().find((each) => typeof each !== "string" && each.name === spec.name);
      return found ? normaliseTool(found, { runnable: true }) : first;
    };
    return {
      ...tool,
      ...settings,
      ...spec,
      // `execute` below shows no arguments either, so without parameters the engine gives the same warning.
      parameters: tool.parameters ?? (takesAnything ? undefined : spec.parameters),
      needsApproval(args) {
        const { needsApproval = false } = newest().settings;
        return typeof needsApproval === "function" ? needsApproval(args) : needsApproval;
      },
      execute: (args, ctx) => newest().execute?.(args, ctx),
    } satisfies ToolInput;
  });
}
