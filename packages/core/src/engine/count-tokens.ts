import { toSchema } from "../schema/schema.ts";
import { withTools } from "../search/tool-finder.ts";
import { chooseTools } from "./choose-tools.ts";
import type { Engine, GenerateOptions } from "./engine.ts";
import { resolveTools, signalFor, stateOf } from "./engine-state.ts";
import { requestSettings } from "./options.ts";
import { type Prompt, toMessages, withSchema } from "./prompt.ts";

/** How many tokens of the context `engine.generate` would give this prompt, before it truncates any result. */
export async function countTokens(engine: Engine, prompt: Prompt, options: GenerateOptions): Promise<number> {
  const state = stateOf(engine);
  const schema = options.schema === undefined ? undefined : toSchema(options.schema).json;
  const whole = {
    ...requestSettings(options, resolveTools(state, options.tools ?? [], false), state.examples),
    messages: state.rawTurns.restore(toMessages(prompt, withSchema(options.system, schema))),
    ...(schema && { schema }),
  };
  const shown = await chooseTools(state, whole, { ...options, signal: signalFor(state, options) });
  return state.model.countTokens(withTools(whole, shown));
}
