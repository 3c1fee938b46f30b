import { join } from "node:path";
import { type AgentOptions, type AgentTool, Kernel, type KernelOptions, type Store } from "@gerbil/core";
import { type ProjectError, SqliteStore } from "@gerbil/node";
import { hasSqlite } from "@gerbil/node/internal";
import { builtins, namedBuiltins } from "../builtins.ts";
import { loadWithServers, type ProjectWithServers, refuseClashes } from "../mcp/with-servers.ts";

/** The flags that say which tools a command has, and what they may reach. */
export interface ProjectFlags {
  dir?: string;
  with?: string[];
  allowHost?: string[];
  admin?: boolean;
  env?: string[];
}

/** A project's tools and agents, with its MCP servers' tools and the built-in tools that they or the flags name. */
export interface OpenProject {
  tools: AgentTool[];
  /** The names of the project's own and imported tools, and of those that `--with` adds. */
  offered: string[];
  agents: AgentOptions[];
  errors: ProjectError[];
  /** A kernel with these tools and agents, by default on the project's store. */
  kernel(options?: Pick<KernelOptions, "engine" | "load" | "store">): Kernel;
  /** Closes the MCP servers, and the stores of its kernels. */
  close(): Promise<void>;
}

export function projectStore(dir = "."): SqliteStore {
  return new SqliteStore(join(dir, ".gerbil", "store.db"));
}

/** `adjust` gives what the command line changes about an agent. `mcp: false` starts no server. */
export async function openProject(
  flags: ProjectFlags & { mcp?: boolean },
  adjust: Adjust = () => ({}),
): Promise<OpenProject> {
  const added = namedBuiltins(flags.with ?? []);
  const env = environment(flags.env ?? []);
  const project = await loadWithServers(flags.dir, flags.mcp);
  return assemble(project, { ...flags, added, env, adjust }).catch(async (error: unknown) => {
    await project.close();
    throw error;
  });
}

type Adjust = (agent: AgentOptions, added: readonly string[]) => Partial<AgentOptions>;

/** Stands for the model that nobody has named. */
export const unnamedModel = "";

/** Gives every agent its model, and only the one that is named what `--with` and `--admin` add. */
export function forAgent(
  name: string | undefined,
  { admin }: ProjectFlags,
  modelOf: (agent: AgentOptions) => AgentOptions["model"],
): Adjust {
  return (agent, added) => ({
    model: modelOf(agent),
    ...(agent.name === name && {
      tools: [...new Set([...(agent.tools ?? []), ...added])],
      admin: agent.admin || admin,
    }),
  });
}

async function assemble(
  project: ProjectWithServers,
  {
    added,
    env,
    adjust,
    ...flags
  }: Omit<ProjectFlags, "env"> & { added: string[]; env: KernelOptions["env"]; adjust: Adjust },
): Promise<OpenProject> {
  refuseClashes(project.errors);
  const ownTools = [...project.tools, ...project.imported];
  const own = ownTools.map(({ name }) => name);
  const agents = project.agents.map((agent): AgentOptions => {
    // A built-in tool that another agent lists must not reach one without a list.
    const publicTools = ownTools.filter(({ permission = "public" }) => permission === "public");
    const listing = { ...agent, tools: agent.tools ?? publicTools.map(({ name }) => name) };
    return { ...listing, ...adjust(listing, added) };
  });
  const wanted = [...added, ...agents.flatMap(({ tools }) => tools as string[])].filter(
    (name) => !own.includes(name),
  );
  const tools = [...ownTools, ...(await builtins(wanted, { root: flags.dir, allowHosts: flags.allowHost }))];
  const admin = tools.find(({ name, permission }) => added.includes(name) && permission === "admin");
  if (admin && !flags.admin) throw new Error(`${admin.name} is an admin tool. Add --admin to offer it.`);
  const stores: Store[] = [];
  return {
    tools,
    offered: [...new Set([...own, ...added])],
    agents,
    errors: project.errors,
    kernel(options) {
      const kernel = new Kernel({
        ...options,
        // The REPL makes a new kernel for the same engine whenever a file changes.
        attach: true,
        env,
        store: options?.store ?? (hasSqlite() ? projectStore(flags.dir) : undefined),
      });
      stores.push(kernel.store);
      for (const tool of tools) kernel.registerTool(tool);
      for (const agent of agents) kernel.register(agent);
      return kernel;
    },
    async close() {
      await Promise.allSettled([project.close(), ...stores.splice(0).map((store) => store.close())]);
    },
  };
}

/** `NAME=value`, or `NAME` for the value that this process has. */
function environment(settings: readonly string[]): Record<string, string> {
  return Object.fromEntries(
    settings.map((setting) => {
      const [name = "", ...rest] = setting.split("=");
      const value = rest.length > 0 ? rest.join("=") : process.env[name];
      if (!name || value === undefined)
        throw new Error(`--env ${name}: there is no such variable. Set it, or give NAME=value.`);
      return [name, value];
    }),
  );
}
