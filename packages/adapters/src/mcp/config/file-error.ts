import { messageOf } from "@gerbil/core/internal";

/** What is wrong in `.gerbil/mcp.json`, or with a server that it names. */
export interface McpFileError {
  /** The file's path. */
  file: string;
  line: number;
  /** The cause, after the file's place in the project and the line. */
  message: string;
  /** The name, if the fault is that two tools have it. */
  clash?: string;
}

/** What is wrong on a line. */
export class LineError extends Error {
  readonly line: number;

  constructor(line: number, problem: string) {
    super(problem);
    this.line = line;
  }

  /** Gives an error this line, unless it has one. */
  static at(line: number, error: unknown): LineError {
    return error instanceof LineError ? error : new LineError(line, messageOf(error));
  }
}
