import type { Calibration } from "../../checks/confidence.ts";
import type { Prompt } from "../../decoder/prompt-encoder.ts";
import type { ChatTemplate } from "../../formats/chat-template.ts";
import type { Format } from "../../formats/format.ts";
import { json, writeJsonCalls } from "../../formats/json.ts";
import { type Grammar, GrammarBuilder, sequence } from "../../grammar/grammar.ts";
import { LruCache } from "../../lru-cache.ts";
import { ends, situationOf } from "../../mentions/situation.ts";
import type { ModelRequest, PromptEvent } from "../../model/model.ts";
import { withOneSystem } from "../../model/system-messages.ts";
import type { LiveEvent, Proposal } from "../../model/turn.ts";
import { answerPrompt, lessonFor } from "../answer-prompt.ts";
import { NativeStrategy } from "../native.ts";
import { promptEvent } from "../prompt-event.ts";
import type { ReplyPlan } from "../reply-writer.ts";
import type { Strategy, StrategyContext } from "../strategy.ts";
import type { PlannedCall } from "./attempt.ts";
import { groundedAnswer } from "./grounded-answer.ts";
import type { GuideParameters } from "./parameters.ts";
import { planCalls } from "./plan.ts";
import { rivalFeatures, weighedTools } from "./ratings.ts";
import { withScratchpad } from "./scratchpad.ts";
import { statedAnswer } from "./stated-answer.ts";
import { withoutStatedSteps } from "./stated-steps.ts";

const cannot = "Sorry, I can't do that here, or I did not understand it.";
/** How much of the question the model sees when it words a grounded answer. */
const wordedCharacters = 160;

export interface GuidedSettings {
  parameters: GuideParameters;
  /** Whether an answer may say only what the question and short results do. Default false. */
  grounded?: boolean;
}

type Plan = { planned: PlannedCall[] } & Pick<Proposal, "weighed" | "features">;

/** Leads a model that has no tool training: the guide plans the calls on a worksheet, and the model words the answer. */
export class GuidedStrategy implements Strategy {
  readonly format: Format = json;
  readonly calibration: Calibration;
  /** Takes the turns of a request with `grammar: false`, and shares its decoder with the guide. */
  readonly #unguided: NativeStrategy;
  readonly #template: ChatTemplate;
  readonly #settings: GuidedSettings;
  readonly #answers = new LruCache<string, { messages: unknown; answers: Map<string, unknown> }>(16);

  constructor(context: StrategyContext, settings: GuidedSettings) {
    this.#unguided = new NativeStrategy({ ...context, format: json.name });
    this.#template = context.template;
    this.#settings = settings;
    this.calibration = settings.parameters.confidence;
  }

  countTokens(request: ModelRequest): number {
    if (request.grammar === false) return this.#unguided.countTokens(request);
    const { writer } = this.#unguided;
    return writer.decoder.countTokens(this.#render(request), writer.prefill(request));
  }

  async *propose(request: ModelRequest, signal?: AbortSignal): AsyncGenerator<LiveEvent, Proposal> {
    if (request.grammar === false) return yield* this.#unguided.propose(request, signal);
    const mayCall = request.tools.length > 0 && request.toolChoice !== "none";
    const { planned, ...rated }: Plan = mayCall ? yield* this.#plan(request, signal) : { planned: [] };
    const plan =
      planned.length > 0
        ? {
            prompt: this.#render(request, true),
            forced: writeJsonCalls(planned),
            readsAhead: !this.#settings.grounded && !planned[0]?.missing,
          }
        : await this.#answerPlan(request, signal);
    const { calls, logProb: _logProb, ...ending } = yield* this.#unguided.writer.write(request, plan, signal);
    // A call that the model writes into its answer is one that the guide gave no chance.
    const candidates = calls.map((call, index) => ({
      ...call,
      missing: planned[index]?.missing,
      unsure: planned[index]?.unsure,
      features: planned[index]?.features,
      logProb: async () => planned[index]?.logProb ?? Number.NEGATIVE_INFINITY,
    }));
    return { ...ending, ...rated, candidates };
  }

  score(question: readonly [string, string, string], signal?: AbortSignal): Promise<number> {
    return this.#unguided.score(question, signal);
  }

  /** Each turn of a run plans the request anew, so what the model answered is kept until a new run starts on it. */
  #answersFor({ messages }: ModelRequest): Map<string, unknown> {
    const key = messages.findLast(({ role }) => role === "user")?.content.slice(0, 200) ?? "";
    const kept = this.#answers.get(key);
    const goesOn = kept && (kept.messages === messages || messages.at(-1)?.role === "tool");
    return (goesOn ? kept : this.#answers.set(key, { messages, answers: new Map() })).answers;
  }

  async *#plan(request: ModelRequest, signal: AbortSignal | undefined): AsyncGenerator<PromptEvent, Plan> {
    const { writer } = this.#unguided;
    writer.decoder.checkFit(this.#render(request), writer.prefill(request));
    const sheets: PromptEvent[] = [];
    const onWrite = (prompt: Prompt, grammar: Grammar): void => {
      if (request.trace) sheets.push(promptEvent("guide", prompt, "", { grammar }));
    };
    const options = {
      parameters: this.#settings.parameters,
      request: withOneSystem(request),
      answers: this.#answersFor(request),
      signal,
      onWrite,
    };
    const plan = await withScratchpad(writer.decoder, options, async (pad) => {
      const planned = await planCalls(pad);
      return {
        planned,
        // Each turn of a run rates the tools for the whole request, which after a result would read as a wish to call again.
        weighed: weighedTools(pad).filter(
          ({ name }) =>
            planned.some((call) => call.name === name) ||
            !pad.situation.steps.some((step) => step.name === name),
        ),
        features: rivalFeatures(
          pad,
          pad.situation.steps.map(({ name }) => name),
        ),
      };
    });
    yield* sheets;
    return plan;
  }

  /** `calling` says that the turn will be a call, so that a result will follow. */
  #render(request: ModelRequest, calling = false): Prompt {
    const { grounded, parameters } = this.#settings;
    const { messages } = request;
    const shown = grounded ? withoutStatedSteps(messages, parameters.grounding.maxCharacters) : messages;
    const lesson = calling ? "results" : lessonFor(request);
    const teach = grounded && lesson === "results" ? undefined : lesson;
    const { contextSize } = this.#unguided.writer.decoder;
    return answerPrompt({ ...request, messages: shown }, this.#template, { contextSize, teach });
  }

  async #answerPlan(request: ModelRequest, signal?: AbortSignal): Promise<ReplyPlan> {
    const { grounded, parameters } = this.#settings;
    const prompt = this.#render(request);
    const free = { prompt, constraint: this.#unguided.writer.constraint({ ...request, toolChoice: "none" }) };
    if (!grounded || request.schema) return free;
    const situation = situationOf(withOneSystem(request).messages);
    const grammar = groundedAnswer(request, parameters.grounding);
    if (grammar) {
      // The model only settles points of wording, for which it need not read the conversation.
      const question = { role: "user" as const, content: ends(situation.request, wordedCharacters) };
      const brief = this.#render({ ...request, tools: [], messages: [question] });
      return { prompt: brief, standsFor: prompt, constraint: { grammar } };
    }
    if (request.tools.length === 0) return free;
    const stated = statedAnswer(situation);
    const declines =
      !stated &&
      situation.steps.length === 0 &&
      (await this.#apology(prompt, signal)) > parameters.grounding.apology;
    const text = declines ? cannot : stated;
    return text ? { prompt, constraint: { grammar: new GrammarBuilder().build(sequence(text)) } } : free;
  }

  /** How likely the answer starts with an apology. The smallest models then repeat it, or invent a reason for it. */
  async #apology(prompt: Prompt, signal?: AbortSignal): Promise<number> {
    const turn = await this.#unguided.writer.decoder.begin(prompt, "", signal);
    try {
      return Math.exp(await turn.logProb("Sorry")) + Math.exp(await turn.logProb("I'm sorry"));
    } finally {
      turn.end(false);
    }
  }
}
