import {
  type Engine,
  type GenerateOptions,
  type GenerateResult,
  type GenerationOptions,
  GerbilError,
  type Message,
} from "@gerbil/core";
import { anySignal, toSchema } from "@gerbil/core/internal";

/** Defaults for every call of a model. What a call sets wins. */
export type ModelSettings = Omit<GenerationOptions, "signal" | "toolChoice" | "trace">;

/** Text and reasoning as they are written, then the whole turn or what stopped it. */
export type TurnEvent =
  | { type: "text" | "reasoning"; text: string }
  | { type: "end"; turn: GenerateResult }
  | { type: "error"; error: unknown };

/**
 * As `engine.generate`, but it takes tools and a schema together, as frameworks send them on every step. One grammar
 * cannot leave both open, so the model may call first, and answers under the schema once it does not.
 */
export async function generateTurn(
  engine: Engine,
  messages: Message[],
  options: GenerateOptions,
): Promise<GenerateResult> {
  const { schema, tools, toolChoice, onEvent } = options;
  if (!schema || !tools?.length || toolChoice === "none") return engine.generate(messages, options);

  const free = await engine.generate(messages, { ...options, schema: undefined, onEvent: undefined });
  if (free.toolCalls.length + free.errors.length > 0 || fits(free.text, schema)) {
    for (const type of ["reasoning", "text"] as const) if (free[type]) onEvent?.({ type, text: free[type] });
    return free;
  }
  const bound = await engine.generate(messages, { ...options, toolChoice: undefined });
  const sum = (key: keyof GenerateResult["usage"]): number => free.usage[key] + bound.usage[key];
  return {
    ...bound,
    usage: {
      inputTokens: sum("inputTokens"),
      cachedTokens: sum("cachedTokens"),
      outputTokens: sum("outputTokens"),
    },
  };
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
        onEvent: (event) => event.type !== "prompt" && event.text && send(event),
      }).then(
        (turn) => send({ type: "end", turn }),
        (error: unknown) => send({ type: "error", error }),
      );
    },
    cancel: (reason) => cancelled.abort(reason),
  });
}

/**
 * What stands for the arguments of a call that must not run. It is never JSON, so a framework refuses the call even
 * if its tool has no validator, or its parser mends truncated text.
 */
export function refusedInput({ message, call }: GenerateResult["errors"][number]): string {
  return `Refused: ${message} Arguments: ${JSON.stringify(call.args)}`;
}

export function checkEngine(engine: Engine | undefined): Engine {
  if (typeof engine?.generate === "function") return engine;
  throw new GerbilError(
    "invalid_option",
    "That is no engine. Pass what `await LlamaEngine.create()` or its like gives.",
  );
}
