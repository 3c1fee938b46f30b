import { untilAborted } from "../abort.ts";
import type { InputEntry } from "../agent/entries.ts";
import type { AgentEvent } from "../agent/events.ts";
import { jsonCopy } from "../agent/result-text.ts";
import type { Stack } from "../agent/stack.ts";
import { Engine, runnerOf } from "../engine/engine.ts";
import { checkNumber } from "../engine/options.ts";
import type { Runner, RunSettings } from "../engine/runner.ts";
import { newId } from "../model/take-turn.ts";
import type { Store } from "../store/store.ts";
import type { ToolInput } from "../tools/tool.ts";
import { withoutUndefined } from "../without-undefined.ts";
import type { Agent, AgentOptions } from "./agent.ts";
import { agentEngines } from "./agent-engines.ts";
import { type AgentRun, type RunStatus, runOf } from "./agent-run.ts";
import { drive, inputEntry } from "./drive.ts";
import { noModel } from "./no-model.ts";
import { type CallOptions, type CallResult, callFromOutside } from "./outside-call.ts";
import { Registry, type ToolListing } from "./registry.ts";
import { advance, answerEntry, holdRun, type Reply, savedSettings, settingsToSave } from "./saved-run.ts";

/** Options of a Kernel. All are optional. */
export interface KernelOptions {
  /** Drives the agents that have no handler. From now on it also takes this kernel's tools by name, and uses its Gate. */
  engine?: Engine;
  /** Keeps the runs, shared state and artifacts. Default: a MemoryStore. */
  store?: Store;
  /** What tools get as `ctx.env`. Nothing is taken from the process's environment. */
  env?: Readonly<Record<string, string | undefined>>;
  /** Makes the engine for an agent that names another model. It is asked once for each. */
  load?(model: string): Engine | Promise<Engine>;
  /** Hears the events of every run, as an audit log would. */
  onEvent?(event: AgentEvent): void;
}

/** Options of `kernel.run`. */
export interface KernelRunOptions extends RunSettings {
  /** Any JSON value, which is saved with the run and given back with it. */
  metadata?: unknown;
}

/** Options of `kernel.resume`. Those of the run that JSON holds, such as `maxSteps`, apply unless they are given again. */
export interface ResumeOptions extends RunSettings, Reply {}

/** The registry of tools and agents, with the one Gate that all their calls pass, and a Store. */
export class Kernel {
  readonly #registry: Registry;
  readonly #engine: Engine;

  constructor({ engine = new Engine(noModel), load, ...options }: KernelOptions = {}) {
    const engineFor = agentEngines(engine, load);
    this.#engine = engine;
    this.#registry = new Registry(options);
    this.#registry.kernel = this;
    this.#registry.runnerFor = async (agent) => runnerOf(await engineFor(agent)).within(this.#registry);
    runnerOf(engine).registry = this.#registry;
  }

  /** Where its runs, shared state and artifacts are kept. */
  get store(): Store {
    return this.#registry.store;
  }

  /** Throws if the tool is malformed, its name is taken, or its `nextTool` makes a cycle. */
  registerTool(tool: ToolInput): this {
    this.#registry.add(tool);
    return this;
  }

  /** Throws if the agent is malformed, or its name is taken. */
  register(agent: Agent | AgentOptions): this {
    this.#registry.addAgent(agent);
    return this;
  }

  /** All registered tools, or those that one agent may use. */
  tools(agent?: string | AgentOptions): ToolListing[] {
    return this.#registry.list(agent);
  }

  /** Whether the Gate would ask for approval of this call. It runs nothing. */
  async needsApproval(name: string, args: unknown = {}): Promise<boolean> {
    const tool = this.#registry.tools.get(name);
    const rule = tool?.settings.needsApproval;
    if (!tool || typeof rule !== "function") return rule === true;
    const checked = tool.schema.check(args);
    const parsed = "value" in checked ? await tool.schema.parse(checked.value) : checked;
    return "value" in parsed && Boolean(await rule(parsed.value));
  }

  /** All registered agents. */
  agents(): Agent[] {
    return [...this.#registry.agents.values()];
  }

  /** Runs an agent. A failure is a run's status; only an unknown agent, a bad input, an unusable store and an abort reject. */
  async run(
    name: string,
    input?: unknown,
    { metadata, ...options }: KernelRunOptions = {},
  ): Promise<AgentRun> {
    const agent = this.#registry.agent(name);
    const entry = { ...inputEntry(agent, input, options.system), settings: settingsToSave(options) };
    options.signal?.throwIfAborted();
    return holdRun(this.store, newId("run"), async (stack) => {
      await stack.append({ ...entry, metadata: jsonCopy(metadata) });
      return this.#advance(stack, options, async () =>
        drive(await this.#runnerFor(agent, options), agent, stack, options),
      );
    });
  }

  /** Answers a waiting run's question, once, or takes up an interrupted or failed run. If it rejects, the run is as it was. */
  async resume(id: string, { answer, questionId, ...given }: ResumeOptions = {}): Promise<AgentRun> {
    return holdRun(this.store, String(id), async (stack) => {
      const answered = answerEntry(stack, { answer, questionId });
      const agent = this.#registry.agent((stack.entries[0] as InputEntry).agent ?? "default");
      const options = { ...savedSettings(stack.entries), ...withoutUndefined(given) };
      // A model that cannot be loaded, a missing tool or a mistake in the options must not use up the answer.
      const runner = await this.#runnerFor(agent, options);
      runner.check(agent, options);
      await stack.append({ kind: "resumed", time: Date.now(), settings: settingsToSave(given) });
      return this.#advance(stack, options, async () => {
        if (answered) await runner.journal(agent, stack, options).append(answered);
        return drive(runner, agent, stack, options);
      });
    });
  }

  /**
   * Passes one call from outside through the Gate, as an agent's. It is not saved, so without `approve` a call that needs
   * approval is denied. Only an unknown agent and an abort reject.
   */
  async callTool(
    name: string,
    args: unknown = {},
    { agent, ...options }: CallOptions = {},
  ): Promise<CallResult> {
    const runner = runnerOf(this.#engine).within(this.#registry);
    return callFromOutside(runner, this.#registry.identity(agent), { name, args }, options);
  }

  /** The store's runs, the oldest first. `limit` keeps the newest. */
  async runs({ status, limit }: { status?: RunStatus; limit?: number } = {}): Promise<AgentRun<RunStatus>[]> {
    checkNumber("limit", limit, { min: 0, whole: true });
    const isExact = status === undefined || status === "done" || status === "failed";
    const runs: AgentRun<RunStatus>[] = [];
    for (const { id } of await this.store.listRuns(isExact ? { status, limit } : { status: "open" })) {
      const run = await this.getRun(id);
      if (run && (status ?? run.status) === run.status) runs.push(run);
    }
    return runs.slice(Math.max(0, runs.length - (limit ?? runs.length)));
  }

  /** Where one run stands. Undefined if the store has none of that id. */
  async getRun(id: string): Promise<AgentRun<RunStatus> | undefined> {
    const held = await this.store.isHeld(id);
    const entries = await this.store.load(id);
    return entries.length > 0 ? runOf(id, entries, held) : undefined;
  }

  /** Deletes a run that is not running, and says whether there was one. Its state and artifacts stay. */
  deleteRun(id: string): Promise<boolean> {
    return holdRun(this.store, id, () => this.store.deleteRun(id));
  }

  #runnerFor(agent: Agent, { signal }: RunSettings): Promise<Runner> {
    return untilAborted(this.#registry.runnerFor(agent), signal);
  }

  async #advance(
    stack: Stack,
    { signal }: RunSettings,
    work: Parameters<typeof advance>[1],
  ): Promise<AgentRun> {
    stack.resumable = true;
    const run = await advance(stack, work);
    if (run.status === "failed") signal?.throwIfAborted();
    return run;
  }
}
