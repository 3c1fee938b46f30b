import type { SharedState } from "../store/shared-state.ts";

/** What a live job's `setup` and `check` receive. */
export interface JobContext {
  /** Returns the shared state that the tools reach as `ctx.state(namespace)`. */
  state(namespace: string): SharedState;
}

/** The functions of a live job, which work on the application's own state. */
export interface JobHooks {
  /** Puts the application into the job's starting state. If it throws, the whole eval ends. */
  setup?(context: JobContext): unknown;
  /**
   * Judges the application's state after the last answer. The job is wrong if it throws, or returns a falsy value
   * other than undefined.
   */
  check?(context: JobContext & { answers: string[] }): unknown;
}
