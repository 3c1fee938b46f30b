import type { AgentRun, Engine, ResumeOptions, RunStatus } from "@gerbil/core";
import { findInCatalogue, publicUrl } from "@gerbil/core/internal";
import { forAgent, openProject, unnamedModel } from "../project/open-project.ts";
import { readMetadata } from "../project/saved-flags.ts";
import { progressLine } from "../terminal/progress.ts";
import type { Workspace } from "./workspace.ts";

/** The flags that are set on an engine, and that a run must not lose. */
const guards = ["examples", "minConfidence", "judge", "fallback", "fallbackUrl"] as const;

/** Resumes a saved run with the tools and the model that it began with. Where it named no model, the REPL's serves. */
export async function resumeRun(
  workspace: Workspace,
  { id, agent: name, metadata }: AgentRun<RunStatus>,
  options: ResumeOptions,
): Promise<AgentRun> {
  const { flags, partialUrl } = readMetadata(metadata);
  const saved = { ...flags };
  const { dir, env, baseUrl } = workspace.flags;
  if (partialUrl && baseUrl !== undefined && publicUrl(baseUrl) === saved.baseUrl) saved.baseUrl = baseUrl;
  else if (partialUrl)
    workspace.notify(
      "The run's URL was saved without its key. If it needs one, start the REPL with that --base-url.",
    );
  const project = await openProject(
    { ...saved, dir, env },
    forAgent(name, saved, ({ model }) => saved.model ?? model ?? unnamedModel),
  );
  const others: Engine[] = [];
  const load = async (model: string): Promise<Engine> => {
    const slot = workspace.model;
    const decidesAlike = guards.every(
      (name) => saved[name] === undefined || saved[name] === slot.flags[name],
    );
    const isInUse =
      model === unnamedModel
        ? saved.baseUrl === undefined || saved.baseUrl === slot.flags.baseUrl
        : saved.baseUrl === slot.flags.baseUrl &&
          (findInCatalogue(model)?.id ?? model) === slot.engine?.info.model;
    if (isInUse && decidesAlike) return slot.ready();
    const engine = await workspace.loadEngine(
      isInUse ? { ...slot.flags, ...saved } : { ...saved, model: model || undefined },
      { signal: options.signal, onProgress: (progress) => workspace.notify(progressLine(progress)) },
    );
    others.push(engine);
    return engine;
  };
  try {
    const kernel = project.kernel({ load });
    const names = kernel.tools(name).map((tool) => tool.name);
    const examples = workspace.examplesFor(project.tools.filter((tool) => names.includes(tool.name)));
    return await workspace.use({ needsModel: false }, () =>
      kernel.resume(id, { ...options, ...(examples.length > 0 && { examples }) }),
    );
  } finally {
    await Promise.allSettled([project.close(), ...others.map((engine) => engine.dispose())]);
  }
}
