import { Agent, type AgentOptions } from "@gerbil/core";

/** An Agent is frozen by the time that a subclass could add a field. */
const files = new WeakMap<Agent, string>();

/** An agent that `loadProject` read from a YAML file. */
export class ProjectAgent extends Agent {
  /** Creates the agent that `file` defines. */
  constructor(options: AgentOptions, file: string) {
    super(options);
    files.set(this, file);
  }

  /** The path of the file that defines it. */
  get file(): string {
    return files.get(this) as string;
  }
}
