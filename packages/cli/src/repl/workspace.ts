import { join } from "node:path";
import type { AgentTool, Engine, Example, Kernel } from "@gerbil/core";
import { messageOf } from "@gerbil/core/internal";
import { builtinNames, builtins, namedBuiltins } from "../builtins.ts";
import { lazyEngine } from "../engine/lazy-engine.ts";
import { type LoadOptions, loadEngine, type ModelFlags } from "../engine/load-engine.ts";
import { type OpenProject, openProject } from "../project/open-project.ts";
import { namesProjectExamples, projectExamples } from "../project/project-examples.ts";
import type { RunFlags } from "../project/run-flags.ts";
import { allSkills } from "../skills/all-skills.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { ModelSlot } from "./model-slot.ts";
import { projectStamp } from "./project-stamp.ts";

const pollMs = 400;

/** What the views share: the model, and the project as its files are now. */
export class Workspace {
  readonly flags: RunFlags;
  readonly model: ModelSlot;
  readonly changed: () => void;
  /** Shows a line until the next key. */
  readonly notify: (message: string) => void;
  project: OpenProject | undefined;
  skills: Awaited<ReturnType<typeof allSkills>> | undefined;
  /** Why the project as a whole could not be read. */
  problem: string | undefined;
  readonly #terminal: Terminal;
  /** The tools that the person has switched on or off for Agent mode. */
  readonly #switched: Map<string, boolean>;
  readonly #awaitedEngine: Engine = lazyEngine(() => this.model.ready());
  #kernel: { kernel: Kernel; project: OpenProject; engine: Engine } | undefined;
  #stamp: string | undefined;
  #reading: Promise<void> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;
  #closed = false;
  /** It stays set, so that a slip in the only tool's file does not switch the built-in ones on. */
  #hasOwnTools = false;
  #users = 0;
  /** What was replaced while some work may still use it. */
  readonly #retired: (() => Promise<void>)[] = [];

  constructor(terminal: Terminal, given: RunFlags, listeners: Pick<Workspace, "changed" | "notify">) {
    // An engine would keep the file as it was, beside the corrections that replace its examples.
    const flags = namesProjectExamples(given) ? { ...given, examples: undefined } : given;
    this.#terminal = terminal;
    this.flags = flags;
    this.changed = listeners.changed;
    this.notify = listeners.notify;
    this.#switched = new Map(namedBuiltins(flags.with ?? []).map((name) => [name, true]));
    this.model = new ModelSlot(flags, {
      ...listeners,
      load: (named, options) => this.loadEngine(named, options),
      retire: (engine) => this.#retire(() => engine.dispose()),
    });
  }

  /** Throws what `gerbil run` would, while an error can still be printed. */
  async checkFlags(): Promise<void> {
    const admin = (await builtins([...this.#switched.keys()])).find((tool) => this.isLocked(tool));
    if (admin) throw new Error(`${admin.name} is an admin tool. Add --admin to offer it.`);
  }

  start(): void {
    this.model.switchTo(this.flags);
    const poll = async (): Promise<void> => {
      await this.refresh();
      if (!this.#closed) this.#timer = setTimeout(poll, pollMs);
    };
    void poll();
  }

  loadEngine(flags: ModelFlags, options: LoadOptions): Promise<Engine> {
    return loadEngine(this.#terminal, flags, options);
  }

  /** Reads the project again if a file has changed, or if `forced`. */
  refresh({ forced = false }: { forced?: boolean } = {}): Promise<void> {
    this.#reading = this.#reading.then(async () => {
      const stamp = await projectStamp(join(this.flags.dir ?? ".", ".gerbil"));
      if (this.#closed || (stamp === this.#stamp && !forced)) return;
      this.#stamp = stamp;
      await this.#read();
      this.changed();
    });
    return this.#reading;
  }

  isBuiltin(tool: AgentTool): boolean {
    return !("file" in tool);
  }

  isLocked({ permission }: AgentTool): boolean {
    return permission === "admin" && !this.flags.admin;
  }

  /** Whether Agent mode has a tool. A built-in one must be asked for, unless it is public and the project has no tools. */
  isOffered(tool: AgentTool): boolean {
    const usually =
      !this.isBuiltin(tool) || (!this.#hasOwnTools && (tool.permission ?? "public") === "public");
    return !this.isLocked(tool) && (this.#switched.get(tool.name) ?? usually);
  }

  get offered(): AgentTool[] {
    return (this.project?.tools ?? []).filter((tool) => this.isOffered(tool));
  }

  /** The project's examples for these tools, as their file is now. */
  examplesFor(tools: readonly AgentTool[]): Example[] {
    return tools.length > 0 ? projectExamples(this.flags, tools, this.notify) : [];
  }

  toggle(tool: AgentTool): void {
    this.#switched.set(tool.name, !this.isOffered(tool));
  }

  /** Runs work with the current kernel and engine. A reload or a switch does not dispose of them until it ends. */
  async use<Value>(
    { needsModel }: { needsModel: boolean },
    work: (kernel: Kernel, engine: Engine) => Promise<Value>,
  ): Promise<Value> {
    this.#users++;
    try {
      await Promise.all([this.refresh(), needsModel && this.model.ready()]);
      const [project, engine] = [this.project, this.model.engine ?? this.#awaitedEngine];
      if (!project) throw new Error(this.problem);
      if (this.#kernel?.project !== project || this.#kernel.engine !== engine) {
        const load = (model: string): Promise<Engine> => this.#loadForAgent(model);
        this.#kernel = { project, engine, kernel: project.kernel({ engine, load }) };
      }
      return await work(this.#kernel.kernel, engine);
    } finally {
      // A download that failed or was stopped has not said so.
      this.model.fetching = undefined;
      if (--this.#users === 0) void this.#release();
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#timer);
    this.model.cancel();
    await Promise.allSettled([this.#release(), this.project?.close(), this.model.engine?.dispose()]);
  }

  /** The model of an agent that `call_agent` starts. It lasts as long as the work does. */
  async #loadForAgent(model: string): Promise<Engine> {
    const engine = await this.loadEngine(
      { ...this.model.flags, model },
      { onProgress: () => {}, examples: this.examplesFor(this.project?.tools ?? []) },
    );
    this.#retire(() => {
      this.#kernel = undefined;
      return engine.dispose();
    });
    return engine;
  }

  async #read(): Promise<void> {
    try {
      // Skills go first: that lets a tool import the skills package.
      this.skills = await allSkills(this.flags.dir);
      // Every built-in tool is registered, so that all can be shown. A call still needs its grant from the Gate.
      const project = await openProject({ ...this.flags, with: [...builtinNames], admin: true });
      if (this.project) this.#retire(this.project.close);
      [this.project, this.problem] = [project, undefined];
      this.#hasOwnTools ||= project.tools.some((tool) => !this.isBuiltin(tool));
    } catch (error) {
      this.problem = messageOf(error);
    }
  }

  #retire(close: () => Promise<void>): void {
    this.#retired.push(close);
    if (this.#users === 0) void this.#release();
  }

  #release(): Promise<unknown> {
    return Promise.allSettled(this.#retired.splice(0).map((close) => close()));
  }
}
