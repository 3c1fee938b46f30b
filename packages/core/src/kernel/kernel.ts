import { untilAborted } from "../abort.ts";
import type { AgentEvent } from "../agent/events.ts";
import { openQuestion } from "../agent/next-action.ts";
import { jsonCopy, resultText } from "../agent/result-text.ts";
import type { Stack } from "../agent/stack.ts";
import { type AgentStep, stepsOf, usageOf } from "../agent/views.ts";
import { findInCatalogue } from "../catalogue/catalogue.ts";
import { Engine, runnerOf } from "../engine/engine.ts";
import { checkNumber } from "../engine/options.ts";
import { type Prompt, toMessages } from "../engine/prompt.ts";
import type { Runner, RunSettings } from "../engine/runner.ts";
import { type ErrorCode, GerbilError, messageOf } from "../errors.ts";
import type { ToolSpec, Usage } from "../model/model.ts";
import { isRecord } from "../schema/json-schema.ts";
import { toSchema } from "../schema/schema.ts";
import type { ToolInput, ToolSettings } from "../tools/tool.ts";
import { Agent, type AgentOptions } from "./agent.ts";
import { drive } from "./drive.ts";
import { noModel } from "./no-model.ts";
import { Registry } from "./registry.ts";

/** Options of a Kernel. All are optional. */
export interface KernelOptions {
  /** Drives the agents that have no handler. From now on it also takes this kernel's tools by name, and uses its Gate. */
  engine?: Engine;
  /** What tools get as `ctx.env`. Nothing is taken from the process's environment. */
  env?: Readonly<Record<string, string | undefined>>;
  /** Makes the engine for an agent that names another model. It is asked once for each. */
  load?(model: string): Engine | Promise<Engine>;
  /** Hears the events of every run, as an audit log would. */
  onEvent?(event: AgentEvent): void;
}

/** Where a run of an agent stands. */
export interface AgentRun {
  id: string;
  agent: string;
  status: "done" | "waiting" | "failed";
  /** The model's answer, or the handler's value. Undefined until the run is done. */
  output: unknown;
  steps: AgentStep[];
  usage: Usage;
  /** Why it failed, and the error's code if it has one. */
  error?: string;
  code?: ErrorCode;
  /** What it waits for. */
  question?: {
    id: string;
    kind: "approval" | "input";
    prompt: string;
    options?: string[];
    tool?: string;
    args?: unknown;
  };
}

interface Waiting {
  agent: Agent;
  stack: Stack;
  input: unknown;
  options: RunSettings;
}

/** Waiting runs are all kept. */
const finishedRunsKept = 1000;

/** The registry of tools and agents, with the one Gate that all their calls pass. */
export class Kernel {
  readonly #registry: Registry;
  readonly #engine: Engine;
  readonly #load: KernelOptions["load"];
  readonly #loaded = new Map<string, Promise<Engine>>();
  readonly #agents = new Map<string, Agent>();
  readonly #runs = new Map<string, AgentRun>();
  readonly #waiting = new Map<string, Waiting>();

  constructor({ engine = new Engine(noModel), load, ...options }: KernelOptions = {}) {
    this.#registry = new Registry(options);
    this.#engine = engine;
    this.#load = load;
    runnerOf(engine).registry = this.#registry;
  }

  /** Throws if the tool is malformed, its name is taken, or its `nextTool` makes a cycle. */
  registerTool(tool: ToolInput): this {
    this.#registry.add(tool);
    return this;
  }

  register(agent: Agent | AgentOptions): this {
    const checked = new Agent(agent);
    if (this.#agents.has(checked.name))
      throw new GerbilError(
        "invalid_option",
        `An agent named "${checked.name}" is registered already. Rename one of them.`,
      );
    if (checked.output !== undefined) toSchema(checked.output);
    this.#agents.set(checked.name, agent instanceof Agent ? agent : checked);
    return this;
  }

  /** All registered tools, or those that one agent may use. */
  tools(agent?: string): (ToolSpec & Pick<ToolSettings, "permission" | "sideEffects">)[] {
    const tools =
      agent === undefined
        ? [...this.#registry.tools.values()]
        : this.#registry.grant(this.#agent(agent)).tools;
    return tools.map(({ spec, settings: { permission = "public", sideEffects } }) => ({
      ...structuredClone(spec),
      permission,
      sideEffects,
    }));
  }

  /** Runs an agent. A failure is a run's status; only an unknown agent, a bad input and an abort reject. */
  async run(name: string, input?: unknown, options: RunSettings = {}): Promise<AgentRun> {
    const agent = this.#agent(name);
    const system = [agent.instructions, options.system].filter(Boolean).join("\n\n") || undefined;
    const stack = await runnerOf(this.#engine).start(
      agent.handler ? [] : toMessages(promptOf(input), system),
    );
    return this.#advance({ agent, stack, input, options });
  }

  /** Answers a waiting run's question, once, and goes on. `questionId` guards against answering another than was shown. */
  async resume(
    id: string,
    { answer, questionId, ...options }: RunSettings & { answer: unknown; questionId?: string },
  ): Promise<AgentRun> {
    const waiting = this.#waiting.get(id);
    const question = this.#runs.get(id)?.question;
    if (!waiting || !question)
      throw new GerbilError(
        "not_waiting",
        `There is no waiting run ${JSON.stringify(id)}. It may have been resumed already.`,
      );
    if (questionId !== undefined && questionId !== question.id)
      throw new GerbilError(
        "not_waiting",
        `Run ${id} is waiting for the question ${question.id}, not for ${questionId}.`,
      );
    if (typeof answer !== "boolean")
      throw new GerbilError(
        "invalid_option",
        `The answer to an approval is true or false, not ${JSON.stringify(answer)}.`,
      );
    // A mistake in the options must not use up the run.
    checkNumber("maxSteps", options.maxSteps, { min: 1, whole: true });
    options.signal?.throwIfAborted();
    this.#waiting.delete(id);
    this.#runs.delete(id);
    return this.#advance(
      { ...waiting, options: { ...waiting.options, signal: undefined, ...options } },
      { callId: question.id, approved: answer },
    );
  }

  /** The runs that are waiting, and the last 1,000 that have ended, the oldest first. */
  async runs({ status }: { status?: AgentRun["status"] } = {}): Promise<AgentRun[]> {
    return [...this.#runs.values()]
      .filter((run) => status === undefined || run.status === status)
      .map(copyOf);
  }

  async #advance(state: Waiting, answer?: { callId: string; approved: boolean }): Promise<AgentRun> {
    const { agent, stack, input, options } = state;
    let ending: Pick<AgentRun, "status"> & Partial<AgentRun>;
    try {
      const runner = await untilAborted(this.#runnerFor(agent), options.signal);
      if (answer) await runner.journal(agent, stack, options).append({ kind: "answer", ...answer });
      const ended = await drive(runner, agent, stack, input, options);
      ending =
        ended === "waiting"
          ? { status: "waiting", question: questionOn(stack) }
          : { status: "done", output: ended.value };
    } catch (error) {
      ending = {
        status: "failed",
        error: messageOf(error),
        ...(GerbilError.is(error) && { code: error.code }),
      };
    }
    const run = {
      id: stack.id,
      agent: agent.name,
      output: undefined,
      steps: stepsOf(stack.entries),
      usage: usageOf(stack.entries),
      ...ending,
    };
    this.#runs.set(run.id, run);
    if (run.status === "waiting") this.#waiting.set(run.id, state);
    for (const id of this.#runs.keys()) {
      if (this.#runs.size - this.#waiting.size <= finishedRunsKept) break;
      if (!this.#waiting.has(id)) this.#runs.delete(id);
    }
    if (run.status === "failed") options.signal?.throwIfAborted();
    return copyOf(run);
  }

  #agent(name: string): Agent {
    const agent = this.#agents.get(name);
    if (agent) return agent;
    throw new GerbilError(
      "agent_not_found",
      `There is no agent named ${JSON.stringify(name)}. The agents are: ${[...this.#agents.keys()].join(", ") || "none"}.`,
    );
  }

  async #runnerFor({ name, model = this.#engine }: Agent): Promise<Runner> {
    if (typeof model !== "string") return runnerOf(model).within(this.#registry);
    const id = findInCatalogue(model)?.id ?? model;
    if (id === this.#engine.info.model) return runnerOf(this.#engine).within(this.#registry);
    if (!this.#load)
      throw new GerbilError(
        "model_not_found",
        `Agent ${name} names the model ${model}. Give the kernel a load function, or the agent an engine.`,
      );
    const loading = this.#loaded.get(id) ?? Promise.resolve(this.#load(model));
    this.#loaded.set(id, loading);
    loading.catch(() => this.#loaded.delete(id));
    return runnerOf(await loading).within(this.#registry);
  }
}

/** Text and messages are a prompt already. Anything else reaches the model as JSON. */
function promptOf(input: unknown): Prompt {
  if (input === undefined)
    throw new GerbilError("invalid_prompt", "An agent that the model drives needs an input.");
  return Array.isArray(input) && input.length > 0 && input.every((each) => isRecord(each) && "role" in each)
    ? (input as unknown as Prompt)
    : resultText(input);
}

function questionOn({ entries }: Stack): AgentRun["question"] {
  const question = openQuestion(entries);
  return (
    question && {
      id: question.callId,
      kind: "approval",
      prompt: `Run ${question.tool} ${JSON.stringify(question.args)}?`,
      tool: question.tool,
      args: question.args,
    }
  );
}

/** What a caller does with it cannot change the call that an approval is for. */
function copyOf(run: AgentRun): AgentRun {
  return { ...run, ...(jsonCopy({ steps: run.steps, question: run.question }) as object) };
}
