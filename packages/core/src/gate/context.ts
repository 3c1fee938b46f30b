import type { Asked } from "../agent/entries.ts";
import { entryFor } from "../agent/lookup.ts";
import { jsonCopy } from "../agent/result-text.ts";
import { GerbilError } from "../errors.ts";
import type { ToolContext } from "../tools/tool.ts";
import { consult } from "./consult.ts";
import { offTheClock } from "./deadline.ts";
import type { Gate } from "./gate.ts";
import { failed, type Outcome, ToolCallError } from "./outcome.ts";
import type { Scope } from "./scope.ts";

const scopeKey = Symbol.for("gerbil.scope");

/** The Scope behind a context, for the tools that run agents. */
export function scopeOf(ctx: ToolContext): Scope {
  return (ctx as unknown as { [scopeKey]: Scope })[scopeKey];
}

/** What a tool's or a handler's function gets. */
export function contextOf(gate: Gate, scope: Scope): ToolContext {
  const { id, site, signal, step } = scope;
  const { journal } = site;
  const surroundings = site.surroundings(signal, site.clock);
  const ctx: ToolContext = {
    ...surroundings,
    signal,
    runId: journal.stack.runId,
    callId: journal.stack.qualify(id),
    get stack() {
      return structuredClone(journal.entries);
    },
    useTool: async (name, args = {}) =>
      valueIn(
        name,
        await step("use", (callId) =>
          gate.use({ id: callId, name: String(name), args: jsonCopy(args) }, id, site),
        ),
      ),
    async generate(prompt, options) {
      const asked = jsonCopy(prompt);
      const outcome = await step("generated", async (callId): Promise<Outcome> => {
        const earlier = entryFor(journal.entries, "generated", callId);
        if (earlier && JSON.stringify(earlier.prompt ?? asked) !== JSON.stringify(asked))
          return failed(
            "replay_mismatch",
            "On resuming, ctx.generate got another prompt than before. Code before a wait must give the same again.",
          );
        const text = earlier?.text ?? (await surroundings.generate(prompt, options));
        if (!earlier) await journal.append({ kind: "generated", callId, prompt: asked, text });
        return { content: "", value: text };
      });
      return valueIn("generate", outcome) as string;
    },
    async askHuman(question) {
      const asked = checkQuestion(question);
      const ask = (callId: string): ReturnType<typeof consult> =>
        offTheClock(site.clock, () => journal.stack.inTurn(() => consult(callId, asked, site)));
      return valueIn("ask_human", await step("question", ask)) as never;
    },
  };
  return Object.defineProperty(ctx, scopeKey, { value: scope });
}

function valueIn(tool: string, outcome: Outcome): unknown {
  if (outcome.failure) throw new ToolCallError(tool, outcome);
  // The caller may change a replayed value, and the stack must not change with it.
  return "kind" in outcome ? structuredClone(outcome.value) : outcome.value;
}

function checkQuestion(question: Parameters<ToolContext["askHuman"]>[0]): Asked {
  const { prompt, options = [] } = typeof question === "string" ? { prompt: question } : (question ?? {});
  if (typeof prompt !== "string" || !prompt.trim())
    throw new GerbilError("invalid_option", "A question needs some text as its prompt.");
  if (!Array.isArray(options) || options.some((option) => typeof option !== "string"))
    throw new GerbilError("invalid_option", "A question's options are a list of strings.");
  return { prompt, ...(options.length > 0 && { options: [...options] }) };
}
