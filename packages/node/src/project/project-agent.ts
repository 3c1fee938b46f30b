import { Agent, type AgentOptions } from "@gerbil/core";

/** An Agent is frozen by the time that a subclass could add a field. */
const files = new WeakMap<Agent, string>();

/** An agent of a project. */
export class ProjectAgent extends Agent {
  constructor(options: AgentOptions, file: string) {
    super(options);
    files.set(this, file);
  }

  /** Its file's path. */
  get file(): string {
    return files.get(this) as string;
  }
}
