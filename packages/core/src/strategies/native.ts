import type { Calibration } from "../checks/confidence.ts";
import { withoutConfirmations } from "../checks/confirmation.ts";
import { withToday } from "../checks/today.ts";
import { withExamplesInPrompt } from "../examples/in-prompt.ts";
import type { ChatTemplate } from "../formats/chat-template.ts";
import type { Format } from "../formats/format.ts";
import { formatFor } from "../formats/formats.ts";
import { situationOf } from "../mentions/situation.ts";
import type { Call } from "../model/message.ts";
import type { ModelRequest } from "../model/model.ts";
import type { LiveEvent, Proposal } from "../model/turn.ts";
import { sumUsage } from "../model/usage.ts";
import { sortedJson } from "../sorted-json.ts";
import { answerPrompt, lessonFor } from "./answer-prompt.ts";
import { isCarriedOut } from "./carried-out.ts";
import calibration from "./native-calibration.json" with { type: "json" };
import { ReplyWriter } from "./reply-writer.ts";
import { scoreText } from "./score-text.ts";
import type { Strategy, StrategyContext } from "./strategy.ts";

const identityOf = ({ name, args }: Call): string => sortedJson([name, args]);

/** A checked request as the model reads it. */
const shown = (request: ModelRequest): ModelRequest =>
  (request.checks ?? request.grammar !== false)
    ? withToday({ ...request, messages: withoutConfirmations(request.messages) })
    : request;

/** Lets a model write calls in the format that it was trained on. A grammar binds a call once the model opens one. */
export class NativeStrategy implements Strategy {
  readonly format: Format;
  readonly calibration: Calibration = calibration;
  readonly writer: ReplyWriter;
  readonly #template: ChatTemplate;

  constructor(context: StrategyContext) {
    this.#template = context.template;
    this.format = formatFor(context.template, context.format);
    this.writer = new ReplyWriter(context, this.format);
  }

  countTokens(request: ModelRequest): number {
    return this.writer.decoder.countTokens(
      this.format.render(shown(request), this.#template),
      this.writer.prefill(request),
    );
  }

  async *propose(request: ModelRequest, signal?: AbortSignal): AsyncGenerator<LiveEvent, Proposal> {
    const answersApart =
      this.format.noCall !== undefined && request.tools.length > 0 && request.grammar !== false;
    // Such a model needs a turn of its own to show that it has nothing more to call.
    const mayCall = (): boolean =>
      request.toolChoice !== "none" && !(request.toolChoice === "auto" && isCarriedOut(request));
    if (answersApart && !mayCall()) return yield* this.#answer(request, signal);
    const prompt = this.format.render(withExamplesInPrompt(shown(request)), this.#template);
    // Without a grammar, nothing marks where a call is being written.
    const rates = request.tools.length > 0 && request.grammar !== false;
    const plan = { prompt, constraint: this.writer.constraint(request), rates };
    const { calls, logProb, ...ending } = yield* this.writer.write(request, plan, signal);
    // A model that can do nothing but call repeats itself when it has all that it needs.
    const made =
      answersApart && request.toolChoice === "auto"
        ? situationOf(request.messages).steps.map(identityOf)
        : [];
    const fresh = calls.filter((call) => call.type !== "call" || !made.includes(identityOf(call)));
    if (answersApart && fresh.length === 0) {
      const answer = yield* this.#answer(request, signal);
      return { ...answer, usage: sumUsage([ending.usage, answer.usage]) };
    }
    const raw = fresh.length === calls.length ? ending.raw : undefined;
    return {
      ...ending,
      raw,
      candidates: fresh.map((call) => ({ ...call, ...(rates && { logProb: async () => logProb }) })),
    };
  }

  async *#answer(request: ModelRequest, signal?: AbortSignal): AsyncGenerator<LiveEvent, Proposal> {
    const prompt = answerPrompt(shown(request), this.#template, {
      contextSize: this.writer.decoder.contextSize,
      teach: lessonFor(request),
      hidesCalls: true,
    });
    const answering = { ...request, toolChoice: "none" as const };
    const plan = { prompt, constraint: this.writer.constraint(answering) };
    const { calls: _calls, logProb: _logProb, ...ending } = yield* this.writer.write(answering, plan, signal);
    return { ...ending, candidates: [] };
  }

  score(question: readonly [string, string, string], signal?: AbortSignal): Promise<number> {
    return scoreText(this.writer.decoder, question, signal);
  }
}
