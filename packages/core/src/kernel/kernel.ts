import type { Agent, AgentOptions } from "../engine/agent.ts";
import { checkNumber } from "../engine/check-number.ts";
import { Engine } from "../engine/engine.ts";
import { stateOf, withRegistry } from "../engine/engine-state.ts";
import { journalFor } from "../engine/execution.ts";
import { Registry, type ToolListing } from "../engine/registry.ts";
import { checkRun } from "../engine/run.ts";
import type { RunSettings } from "../engine/run-options.ts";
import type { ToolInput } from "../engine/tool.ts";
import { GerbilError } from "../errors.ts";
import { newId } from "../new-id.ts";
import type { InputEntry } from "../run-log/entries.ts";
import type { AgentEvent } from "../run-log/events.ts";
import { jsonCopy } from "../run-log/json-copy.ts";
import type { Stack } from "../run-log/stack.ts";
import { loadRun } from "../store/load-run.ts";
import type { Store } from "../store/store.ts";
import { withoutUndefined } from "../without-undefined.ts";
import { agentEngines, agentState } from "./agent-engines.ts";
import { type AgentRun, type RunStatus, runOf, unreadableRun } from "./agent-run.ts";
import { attachEngine } from "./attach-engine.ts";
import { type CallOptions, type CallResult, callDirectly } from "./direct-call.ts";
import { noModel } from "./no-model.ts";
import { inputEntry, runAgent } from "./run-agent.ts";
import {
  advance,
  answerEntry,
  holdRun,
  type Reply,
  savedSettings,
  settingsToSave,
  whileHeld,
} from "./saved-run.ts";

/** Options of `new Kernel`. */
export interface KernelOptions {
  /** The engine that drives the agents without a `handler`. Default: none. */
  engine?: Engine;
  /**
   * Whether the engine's own methods, such as `generateWithTools` and `chat`, use this kernel's registered
   * tools, rate limits, store, `env` and `onEvent`. By default they do, with a warning if this kernel
   * replaces another. `true` replaces it without a warning, and `false` leaves the engine as it was.
   */
  attach?: boolean;
  /** Where runs, shared state and artifacts are saved. Default: a new MemoryStore. */
  store?: Store;
  /** The values that tools receive as `ctx.env`. Nothing is taken from `process.env`. Default: none. */
  env?: Readonly<Record<string, string | undefined>>;
  /** Creates the engine for an agent whose `model` names another model. It is called once for each name. */
  load?(model: string): Engine | Promise<Engine>;
  /** Receives the events of every run, for example to write an audit log. */
  onEvent?(event: AgentEvent): void;
}

/** Options of `kernel.run`. */
export interface KernelRunOptions extends RunSettings {
  /** Any JSON value. It is saved with the run and returned as the run's `metadata`. */
  metadata?: unknown;
}

/**
 * Options of `kernel.resume`. The run's original options that can be saved as JSON, such as `maxSteps`, still
 * apply unless you override them. Listeners, `approve`, `ask`, `fallback` and `signal` must be given again.
 */
export interface ResumeOptions extends RunSettings, Reply {}

/**
 * A registry of tools and agents. It runs the agents, saves their runs in a Store and resumes them. Every
 * tool call passes its Gate, which enforces validation, permissions, rate limits, approval and timeouts.
 */
export class Kernel {
  readonly #registry: Registry;
  readonly #engine: Engine;

  /** Creates a kernel with no tools or agents registered. */
  constructor({ engine = new Engine(noModel), attach, load, ...options }: KernelOptions = {}) {
    if (attach !== undefined && typeof attach !== "boolean")
      throw new GerbilError("invalid_option", `attach must be true or false, not ${JSON.stringify(attach)}.`);
    // Throws unless it is an Engine.
    stateOf(engine);
    this.#engine = engine;
    this.#registry = new Registry({ ...options, kernel: this, engineFor: agentEngines(engine, load) });
    if (attach !== false) attachEngine(engine, this.#registry, attach === true);
  }

  /** The store that holds the kernel's runs, shared state and artifacts. */
  get store(): Store {
    return this.#registry.store;
  }

  /**
   * Registers a tool. It throws if the tool is malformed, its name is taken, or its `nextTool` forms a cycle.
   */
  registerTool(tool: ToolInput): this {
    this.#registry.add(tool);
    return this;
  }

  /** Registers an agent. It throws if the agent is malformed or its name is taken. */
  register(agent: Agent | AgentOptions): this {
    this.#registry.addAgent(agent);
    return this;
  }

  /** Lists all registered tools, or only those that the given agent may use. */
  tools(agent?: string | AgentOptions): ToolListing[] {
    return this.#registry.list(agent);
  }

  /** Tells whether a call with these arguments would need approval. It does not run the tool. */
  async needsApproval(name: string, args: unknown = {}): Promise<boolean> {
    const tool = this.#registry.tools.get(name);
    const rule = tool?.settings.needsApproval;
    if (!tool || typeof rule !== "function") return rule === true;
    const checked = tool.schema.check(args);
    const parsed = "value" in checked ? await tool.schema.parse(checked.value) : checked;
    return "value" in parsed && Boolean(await rule(parsed.value));
  }

  /** Lists all registered agents. */
  agents(): Agent[] {
    return [...this.#registry.agents.values()];
  }

  /**
   * Runs a registered agent until it finishes, fails or has to wait for a person. `input` is the prompt, or
   * the `ctx.input` of an agent with a handler.
   *
   * A run that fails resolves with the status `failed`. The promise rejects only for an unknown agent,
   * invalid input, an unusable store or an abort.
   */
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
        runAgent({ state: await agentState(this.#registry, agent, options.signal), agent, stack, options }),
      );
    });
  }

  /**
   * Continues a saved run. It answers the question of a waiting run, or retries an interrupted or failed one.
   *
   * It rejects with `run_busy` if the run is running, and with `not_waiting` if it is done. A rejection for a
   * missing agent, tool or model, or for an invalid option, leaves the run unchanged.
   */
  async resume(id: string, { answer, questionId, ...given }: ResumeOptions = {}): Promise<AgentRun> {
    return holdRun(this.store, String(id), async (stack) => {
      const answered = answerEntry(stack, { answer, questionId });
      const agent = this.#registry.agent((stack.entries[0] as InputEntry).agent ?? "default");
      const options = { ...savedSettings(stack.entries), ...withoutUndefined(given) };
      // A model that cannot be loaded, a missing tool or a mistake in the options must not use up the answer.
      const run = { state: await agentState(this.#registry, agent, options.signal), agent, stack, options };
      checkRun(run);
      await stack.append({ kind: "resumed", time: Date.now(), settings: settingsToSave(given) });
      return this.#advance(stack, options, async () => {
        if (answered) await journalFor(run).append(answered);
        return runAgent(run);
      });
    });
  }

  /**
   * Calls one tool from outside a run, through the Gate. The call is not saved and cannot wait, so without
   * `approve` a call that needs approval is denied. The promise rejects only for an unknown agent or an
   * abort.
   */
  async callTool(
    name: string,
    args: unknown = {},
    { agent, ...options }: CallOptions = {},
  ): Promise<CallResult> {
    const state = withRegistry(stateOf(this.#engine), this.#registry);
    return callDirectly(state, this.#registry.identity(agent), { name, args }, options);
  }

  /**
   * Lists the saved runs, oldest first. `status` filters them, and `limit` keeps only the newest. A damaged
   * run is listed as `failed`, with the code `store_damaged`.
   */
  async runs({ status, limit }: { status?: RunStatus; limit?: number } = {}): Promise<AgentRun<RunStatus>[]> {
    checkNumber("limit", limit, { min: 0, whole: true });
    const isExact = status === undefined || status === "done" || status === "failed";
    const runs: AgentRun<RunStatus>[] = [];
    for (const summary of await this.store.listRuns(isExact ? { status, limit } : { status: "open" })) {
      const run = await this.getRun(summary.id).catch((error: unknown) => unreadableRun(summary, error));
      if (run && (status ?? run.status) === run.status) runs.push(run);
    }
    return runs.slice(Math.max(0, runs.length - (limit ?? runs.length)));
  }

  /** Returns the state of one run, or undefined if the store has no run with that id. */
  async getRun(id: string): Promise<AgentRun<RunStatus> | undefined> {
    const held = await this.store.isHeld(id);
    const entries = await loadRun(this.store, id);
    return entries.length > 0 ? runOf(id, entries, held) : undefined;
  }

  /**
   * Deletes a run that is not running, and returns whether it existed. Shared state and artifacts are kept.
   */
  deleteRun(id: string): Promise<boolean> {
    return whileHeld(this.store, id, () => this.store.deleteRun(id));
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
