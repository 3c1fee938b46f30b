import { Monty, MontyRuntimeError } from "@pydantic/monty";
import { outOfMemory } from "../protocol.ts";
import { spellingLastValue } from "./last-value.ts";
import { serve } from "./serve.ts";

/** Monty has a default of its own for an absent limit. */
const anyDepth = 2 ** 31 - 1;

function parses(code: string): boolean {
  try {
    return Boolean(new Monty(code));
  } catch {
    return false;
  }
}

serve(({ code, limits }, { start, print }) => {
  start();
  try {
    const value: unknown = new Monty(spellingLastValue(code, parses)).run({
      limits: { maxMemory: limits.maxMemoryBytes, maxRecursionDepth: limits.maxRecursionDepth ?? anyDepth },
      printCallback: (_stream: string, text: string) => print(text),
    });
    // It is text already, unless the last expression was not found.
    if (value !== null && value !== undefined)
      print(new Monty("str(value)", { inputs: ["value"] }).run({ inputs: { value } }) as string);
  } catch (error) {
    if (!(error instanceof MontyRuntimeError)) throw error;
    if (error.exception.typeName === "MemoryError") throw new Error(outOfMemory(limits));
    throw new Error(`${error.display("type-msg")} (line ${error.traceback().at(-1)?.line})`);
  }
});
