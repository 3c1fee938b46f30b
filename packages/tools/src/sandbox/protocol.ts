import type { Limits } from "./limits.ts";

export type Language = "python" | "bash" | "javascript";

export interface Job {
  code: string;
  limits: Limits;
}

/** What an interpreter says: that the code starts now, what it prints, and how it ended. */
export type Report =
  { type: "started" } | { type: "output"; text: string } | { type: "ended"; error?: string };

/** Runs a job in a fresh thread or process, and returns what ends that. */
export type Launch = (language: Language, job: Job, onReport: (report: Report) => void) => () => void;

export const outOfMemory = ({ maxMemoryBytes }: Limits): string =>
  `The code ran out of memory${maxMemoryBytes ? ` (the limit is ${maxMemoryBytes} bytes)` : ""}.`;
