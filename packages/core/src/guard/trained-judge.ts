import { GerbilError } from "../errors.ts";
import type { LruCache } from "../lru-cache.ts";
import { excerptOf } from "../model/excerpt.ts";
import type { Call, Message } from "../model/message.ts";
import type { Model, ModelRequest, ToolSpec } from "../model/model.ts";
import type { Judge, Rating } from "./judge.ts";
import {
  claimQuestion,
  consentQuestion,
  effectQuestion,
  requestQuestion,
  turnQuestion,
  type Verdict,
} from "./questions.ts";

/** The probabilities from which a verdict counts. benchmarks/guard.ts shows what they do. */
const sure = { unwanted: 0.9, claim: 0.9, consent: 0.8, harmless: 0.95 };
/** What is left of a conversation that is too long for the judge, in the order in which it is tried. */
const excerpts = [
  { exchanges: 4, characters: 2400, tools: 6 },
  { exchanges: 2, characters: 1000, tools: 1 },
];

interface Question {
  ask(messages: readonly Message[]): Message[];
  /** The tool that it is about. */
  tool?: string;
  cache?: Pick<ModelRequest, "continues" | "forks">;
}

/** One of Gerbil's own models. It answers with one token, after the tokens that it holds if it wrote the turn itself. */
export class TrainedJudge implements Judge {
  readonly trained = true;
  readonly #model: Model;
  readonly #tools: readonly ToolSpec[];
  readonly #harmless: LruCache<string, boolean>;
  readonly #signal: AbortSignal | undefined;

  /** `harmless` keeps its verdicts on tools, by all that it was shown for them. */
  constructor(
    model: Model,
    tools: readonly ToolSpec[],
    harmless: LruCache<string, boolean>,
    signal?: AbortSignal,
  ) {
    this.#model = model;
    this.#tools = tools;
    this.#harmless = harmless;
    this.#signal = signal;
  }

  async rateCall(messages: readonly Message[], { name: tool }: Call, writes: boolean): Promise<Rating> {
    const turn: Question = { ask: turnQuestion, tool, cache: { continues: true } };
    const right = await this.#probability(messages, turn, "yes");
    // A call that the judge cannot read is left to the user.
    if (right === undefined) return { confidence: 0.5 };
    if (!writes) return { confidence: right };
    if (right <= 1 - sure.unwanted) {
      const unwanted = (await this.#probability(messages, turn, "no")) ?? 0;
      return { confidence: right, ...(unwanted >= sure.unwanted && { unwanted: "sure" }) };
    }
    if (!messages.some(({ role }) => role === "tool")) return { confidence: right };
    const request: Question = { ask: (shown) => requestQuestion(shown, tool), tool, cache: { forks: true } };
    return { confidence: Math.min(right, (await this.#probability(messages, request, "yes")) ?? 0.5) };
  }

  rateAnswer(messages: readonly Message[]): Promise<number | undefined> {
    return this.#probability(messages, { ask: turnQuestion }, "yes");
  }

  async findsClaim(messages: readonly Message[]): Promise<boolean> {
    return ((await this.#probability(messages, { ask: claimQuestion }, "yes")) ?? 0) >= sure.claim;
  }

  async findsConsent(messages: readonly Message[]): Promise<boolean> {
    return ((await this.#probability(messages, { ask: consentQuestion }, "yes")) ?? 0) >= sure.consent;
  }

  async findsHarmless(messages: readonly Message[], spec: ToolSpec): Promise<boolean> {
    const [key, tool] = [
      JSON.stringify([this.#model.info.model, effectQuestion(messages, spec.name), spec]),
      spec.name,
    ];
    const question: Question = { ask: (shown) => effectQuestion(shown, tool), tool, cache: { forks: true } };
    return (
      this.#harmless.get(key) ??
      this.#harmless.set(key, ((await this.#probability(messages, question, "no")) ?? 0) >= sure.harmless)
    );
  }

  /** Undefined if not even an excerpt fits the judge's context. */
  async #probability(
    messages: readonly Message[],
    question: Question,
    verdict: Verdict,
  ): Promise<number | undefined> {
    const isMeant = ({ name }: ToolSpec): number => Number(name === question.tool);
    for (const cut of [undefined, ...excerpts]) {
      const request: ModelRequest = {
        messages: question.ask(cut ? excerptOf(messages, cut.exchanges, cut.characters) : messages),
        tools: cut
          ? this.#tools.toSorted((a, b) => isMeant(b) - isMeant(a)).slice(0, cut.tools)
          : [...this.#tools],
        toolChoice: "auto",
        thinking: false,
        stop: [],
        sampling: {},
        ...question.cache,
      };
      try {
        const logProb = await this.#model.score?.(request, verdict, this.#signal);
        return logProb === undefined ? undefined : Number(Math.exp(logProb).toFixed(3));
      } catch (error) {
        if (!GerbilError.is(error, "context_overflow")) throw error;
      }
    }
    return undefined;
  }
}
