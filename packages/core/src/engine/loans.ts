import type { Clock } from "../gate/deadline.ts";
import type { Engine } from "./engine.ts";

/** What running code offers to the skills that it calls without an engine. */
export interface Loan {
  /** Its engine, whose turns end with `signal` and stop `clock`. */
  engine(signal: AbortSignal, clock: Clock): Engine;
  readonly signal: AbortSignal;
  readonly clock: Clock;
}

/** As much of AsyncLocalStorage as is needed. */
interface Carrier {
  run<T>(loan: Loan, work: () => T): T;
  getStore(): Loan | undefined;
}

interface Loans {
  readonly open: Set<Loan>;
  readonly carrier: Carrier;
  /** Whether the carrier still knows the loan after an `await`. */
  readonly followsAwait: boolean;
}

interface Global {
  [key]?: Loans;
  process?: { getBuiltinModule?(id: string): { AsyncLocalStorage: new () => Carrier } | undefined };
}

/** On the global object, so that a skill of one installed copy of Gerbil finds the run of another. */
const key: unique symbol = Symbol.for("gerbil.loans");

function loans(): Loans {
  const host = globalThis as Global;
  if (!host[key]) {
    const hooks = host.process?.getBuiltinModule?.("node:async_hooks");
    const carrier = hooks ? new hooks.AsyncLocalStorage() : untilFirstAwait();
    host[key] = { open: new Set(), carrier, followsAwait: hooks !== undefined };
  }
  return host[key];
}

function untilFirstAwait(): Carrier {
  const nested: Loan[] = [];
  return {
    getStore: () => nested.at(-1),
    run(loan, work) {
      nested.push(loan);
      try {
        return work();
      } finally {
        nested.pop();
      }
    },
  };
}

/** Starts `work` with the loan on offer, until `takeBack` is called. */
export function lend<T>(loan: Loan, work: () => T): { result: Promise<Awaited<T>>; takeBack(): void } {
  const { open, carrier } = loans();
  open.add(loan);
  const start = async (): Promise<Awaited<T>> => await carrier.run(loan, work);
  return { result: start(), takeBack: () => void open.delete(loan) };
}

/**
 * The loans that the calling code may be under, the newest first. `certain` means that it is under the only one.
 * A browser cannot tell after an `await`, and there every open loan is a candidate.
 */
export function loansAround(): { candidates: Loan[]; certain: boolean } {
  const { open, carrier, followsAwait } = loans();
  const own = carrier.getStore();
  if (own) return { candidates: [own], certain: true };
  return { candidates: followsAwait ? [] : [...open].reverse(), certain: false };
}
