import { anySignal, untilAborted } from "../abort.ts";
import { jsonCopy } from "../agent/result-text.ts";
import { entryFor } from "../agent/stack.ts";
import { GerbilError } from "../errors.ts";
import type { ToolContext } from "../tools/tool.ts";
import type { CallSite } from "./call-site.ts";
import type { Clock } from "./deadline.ts";
import type { Gate } from "./gate.ts";
import { ToolCallError } from "./outcome.ts";
import { ReplayOrder } from "./replay-order.ts";

const never = (): Promise<never> => new Promise(() => {});

/**
 * Runs a tool's or a handler's function with its context. If one of its calls has to wait, the function is abandoned,
 * to start again later. Its calls are numbered in order, which is how they find their earlier results on the stack.
 */
export async function runInScope(
  gate: Gate,
  id: string,
  site: CallSite & { clock: Clock },
  work: (ctx: ToolContext) => unknown,
): Promise<{ value: unknown } | "waiting"> {
  const { journal } = site;
  const abandoned = new AbortController();
  const signal = anySignal(site.signal, abandoned.signal);
  const surroundings = site.surroundings(signal, site.clock);
  const pending = new Set<Promise<unknown>>();
  const order = new ReplayOrder(journal.entries);
  let [count, state] = [0, "running" as "running" | "waiting" | "ended"];
  let suspend = (): void => {};
  const suspended = new Promise<undefined>((resolve) => {
    suspend = () => {
      state = "waiting";
      resolve(undefined);
    };
  });
  const step = <T>(take: (callId: string) => Promise<T>): Promise<T> => {
    if (state === "waiting") return never();
    if (state === "ended")
      return Promise.reject(
        new GerbilError("invalid_call", "This context belongs to a call that has ended."),
      );
    const callId = `${id}/${++count}`;
    const taken = take(callId).finally(() => (pending.size > 1 ? order.turnOf(callId) : undefined));
    pending.add(taken);
    return taken.finally(() => pending.delete(taken));
  };

  const ctx: ToolContext = {
    ...surroundings,
    signal,
    callId: id,
    get stack() {
      return structuredClone(journal.entries);
    },
    async useTool(name, args = {}) {
      const outcome = await step(async (callId) => {
        const passed = await gate.use({ id: callId, name: String(name), args: jsonCopy(args) }, id, site);
        if (passed === "waiting") suspend();
        return passed;
      });
      if (outcome === "waiting") return never();
      if (outcome.failure) throw new ToolCallError(name, outcome);
      return outcome.value;
    },
    generate: (prompt, options) =>
      step(async (callId) => {
        const earlier = entryFor(journal.entries, "generated", callId);
        if (earlier) return earlier.text;
        const text = await surroundings.generate(prompt, options);
        await journal.append({ kind: "generated", callId, text });
        return text;
      }),
  };

  site.signal.throwIfAborted();
  const running = (async () => ({ value: await work(ctx) }))();
  const [ended] = await Promise.allSettled([untilAborted(Promise.race([running, suspended]), site.signal)]);
  // Calls that are under way, awaited or not, get their results before the one around them does.
  while (pending.size > 0) await Promise.allSettled(pending);
  if (state === "waiting" && !site.signal.aborted) {
    abandoned.abort(new DOMException("The run is waiting for a person.", "AbortError"));
    return "waiting";
  }
  state = "ended";
  if (ended.status === "rejected") throw ended.reason;
  site.signal.throwIfAborted();
  return ended.value as { value: unknown };
}
