import {
  type Engine,
  type GenerateOptions,
  type GenerateResult,
  type GenerationOptions,
  GerbilError,
  type Message,
} from "@gerbil/core";
import { anySignal, toSchema } from "@gerbil/core/internal";
import { callOrAnswer, triesCall } from "../call-or-answer.ts";
import { rememberRatings } from "../tools/rated-calls.ts";

/** Default options for every call of a wrapped model. A call's own options override them. */
export type ModelSettings = Omit<GenerationOptions, "signal" | "toolChoice" | "trace"> &
  Pick<GenerateOptions, "parallelToolCalls">;

/** Text and reasoning as they are written, then the whole turn or what stopped it. */
export type TurnEvent =
  | { type: "text" | "reasoning"; text: string }
  | { type: "end"; turn: GenerateResult }
  | { type: "error"; error: unknown };

/** One turn. Frameworks send tools and a schema on every step, and an answer that fits already is not asked for again. */
export async function generateTurn(
  engine: Engine,
  messages: Message[],
  options: GenerateOptions,
): Promise<GenerateResult> {
  const turn = await callOrAnswer(engine, messages, options, (free, schema) => {
    if (!triesCall(free) && !fits(free.text, schema)) return undefined;
    for (const type of ["reasoning", "text"] as const)
      if (free[type]) options.onEvent?.({ type, text: free[type] });
    return free;
  });
  rememberRatings(turn.toolCalls);
  return turn;
}

function fits(text: string, schema: object | string): boolean {
  try {
    const value: unknown = JSON.parse(text);
    const checked = toSchema(schema).check(value);
    // The framework reads the text, so a value that fits only once it is coerced will not do.
    return "value" in checked && JSON.stringify(checked.value) === JSON.stringify(value);
  } catch {
    return false;
  }
}

/** A turn as a stream. Cancelling it stops the model. */
export function streamTurn(
  engine: Engine,
  messages: Message[],
  options: GenerateOptions,
): ReadableStream<TurnEvent> {
  const cancelled = new AbortController();
  return new ReadableStream({
    start(stream) {
      const send = (event: TurnEvent): void => {
        if (cancelled.signal.aborted) return;
        stream.enqueue(event);
        if (!("text" in event)) stream.close();
      };
      generateTurn(engine, messages, {
        ...options,
        signal: anySignal(options.signal, cancelled.signal),
        onEvent: (event) => "text" in event && event.text && send(event),
      }).then(
        (turn) => send({ type: "end", turn }),
        (error: unknown) => send({ type: "error", error }),
      );
    },
    cancel: (reason) => cancelled.abort(reason),
  });
}

/**
 * A placeholder for the arguments of a call that must not run. It is never JSON, so a framework refuses the call even
 * if its tool has no validator, or its parser repairs truncated text.
 */
export function refusedInput({ message, call }: GenerateResult["errors"][number]): string {
  return `Refused: ${message} Arguments: ${JSON.stringify(call.args)}`;
}

export function checkEngine(engine: Engine | undefined): Engine {
  if (typeof engine?.generate === "function") return engine;
  throw new GerbilError(
    "invalid_option",
    "That is not an Engine. Pass the result of `await LlamaEngine.create()`, or of another engine's `create`.",
  );
}
