import { messageOf } from "@gerbil/core/internal";

/** An error in `.gerbil/mcp.json`, or in a server that it names. */
export interface McpFileError {
  /** The path of the file. */
  file: string;
  /** The line of the error, counted from 1. */
  line: number;
  /** What is wrong. The text begins with the file's relative path and the line. */
  message: string;
  /** If two tools have the same name, that name. */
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
