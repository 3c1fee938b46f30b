import type { DecidedCall, DecisionEvent, Handover } from "../model/decision.ts";
import type { Message, WithheldCall } from "../model/message.ts";
import type { Model, ModelEvent, ModelRequest, Usage } from "../model/model.ts";
import { sumUsage } from "../model/usage.ts";
import { checkAnswer, hasFailedWrite } from "./check-answer.ts";
import { askedIn, confirmationOf } from "./confirmation.ts";
import { feedback, refusedTurn } from "./feedback.ts";
import { type Proposal, readProposal } from "./proposal.ts";
import type { Replies } from "./replies.ts";
import { type Grounds, type Review, reviewCalls } from "./review.ts";

export interface TurnSettings extends Grounds {
  /** The name of the model. */
  model: string;
  /** Takes one turn of it, unguarded. */
  propose(request: ModelRequest): ReturnType<Model["turn"]>;
  replies: Replies;
  example?: DecisionEvent["example"];
}

/** One turn of the model, with the guard's view of its calls. */
export interface Attempt {
  proposal: Proposal;
  reviews: Review[];
}

/** A call with less confidence than this is given up if the model, asked again, only answers. */
const abandonedBelow = 0.1;

const isDropped = ({ status }: Review): boolean => status === "unwanted" || status === "repeated";
const asks = (text: string): boolean => /[?？؟]/.test(text);

/**
 * One turn under the guard. Its calls run as they were written, or not at all: a doubted one goes back to the model
 * once, and a write that is still in doubt is put to the user.
 */
export class GuardedTurn {
  readonly #settings: TurnSettings;
  readonly #attempts: Attempt[] = [];
  /** The text that has been passed on. */
  #said = "";

  constructor(settings: TurnSettings) {
    this.#settings = settings;
  }

  get usage(): Usage {
    return sumUsage(this.#attempts.map(({ proposal }) => proposal.finish.usage));
  }

  /** The model's first attempt. Without `streams`, none of its text is passed on yet. */
  async *begin(streams: boolean): AsyncGenerator<ModelEvent, Attempt> {
    const { request, checks } = this.#settings;
    return yield* this.#attempt(request, streams && !(checks && hasFailedWrite(request)));
  }

  /** Takes the turn from its first attempt to its end. */
  async *conclude(first: Attempt, handover: Handover = {}): AsyncGenerator<ModelEvent> {
    const last = this.#needsAnother(first) ? yield* this.#tryAgain(first) : first;
    const live = last.reviews.filter((review) => !isDropped(review));
    const doubts = live.some(({ status }) => status !== "passed");
    // A write may depend on those before it, so a turn's writes wait together. What a read finds may settle the doubt.
    const made = doubts ? live.filter(({ writes }) => !writes) : live;
    const calls = made.length + last.proposal.malformed.length > 0;
    const asked = doubts && !calls ? live : [];

    if (calls) yield* this.#say(last.proposal.held);
    else yield* this.#answer(last.proposal, asked.length === 0);
    // A model can copy a question from a result. It must not end the answer, or a yes would run its calls unjudged.
    if (!calls && askedIn({ role: "assistant", content: this.#said }, this.#settings.replies.confirm))
      yield* this.#say([{ type: "text", text: `\n\n${this.#settings.replies.notAsked}` }]);
    if (asked.length > 0) {
      const question = confirmationOf(
        asked.map(({ call }) => call),
        this.#settings.replies.confirm,
      );
      yield* this.#say([{ type: "text", text: this.#said.trim() ? `\n\n${question}` : question }]);
    }
    const { finish, malformed, providerData } = last.proposal;
    yield* made.map(({ call }): ModelEvent => ({ type: "call", ...call }));
    yield* malformed;
    if (providerData) yield { type: "provider-data", data: providerData };

    const reasonFor = (review: Review): WithheldCall["reason"] | undefined => {
      if (made.includes(review)) return undefined;
      if (asked.includes(review)) return "low_confidence";
      return review.missing.length > 0 && !isDropped(review) ? "missing_value" : "not_requested";
    };
    // A call that a later one or a look-up takes the place of has not been withheld.
    const withheld =
      calls || asked.length > 0 ? [...last.reviews.filter(isDropped), ...asked] : (first.reviews as Review[]);
    for (const review of withheld) {
      const { name, args, confidence } = review.call;
      const reason = reasonFor(review) as WithheldCall["reason"];
      yield {
        type: "withheld",
        name,
        args,
        reason,
        ...(reason === "missing_value" && { missing: review.missing }),
        ...(reason === "low_confidence" && confidence !== undefined && { confidence }),
        ...(reason === "low_confidence" &&
          handover.fallbackError && { fallbackError: handover.fallbackError }),
      };
    }
    const reviews = this.#attempts.flatMap((attempt) => attempt.reviews);
    const looksUp =
      calls &&
      !made.some(({ writes }) => writes) &&
      reviews.some((review) => review.writes && !isDropped(review));
    const outcome = looksUp
      ? "look_up"
      : calls
        ? "call"
        : asked.length > 0 || (reviews.length > 0 && asks(this.#said))
          ? "ask"
          : "answer";
    if (this.#settings.request.toolChoice !== "none")
      yield { ...this.decision(outcome, calls ? made : asked, reasonFor), ...handover };
    // The model must not be shown a call that was not made, nor miss words that the user has read.
    const isAsWritten = made.length === last.reviews.length && this.#said === last.proposal.text;
    yield { ...finish, usage: this.usage, raw: isAsWritten ? finish.raw : undefined, ...handover };
  }

  /** The event that explains the attempts so far. Its confidence is that of `decisive`. */
  decision(
    outcome: DecisionEvent["outcome"],
    decisive: readonly Review[],
    reasonFor: (review: Review) => WithheldCall["reason"] | undefined = () => undefined,
  ): DecisionEvent {
    const { model, request, example } = this.#settings;
    const calls = this.#attempts.flatMap(({ reviews }) =>
      reviews.map((review): DecidedCall => {
        const withheld = reasonFor(review);
        return { ...review.call, checks: review.checks, ...(withheld && { withheld }) };
      }),
    );
    const tools = [
      ...new Set([...decisive.map(({ call }) => call), ...calls, ...request.tools].map(({ name }) => name)),
    ].map((name) => {
      const score = calls.findLast((call) => call.name === name)?.confidence;
      return score === undefined ? { name } : { name, score };
    });
    const known = decisive.flatMap(({ call }) => call.confidence ?? []);
    return {
      type: "decision",
      model,
      tools,
      calls,
      outcome,
      ...(known.length > 0 && { confidence: Math.min(...known) }),
      ...(example && { example }),
    };
  }

  #needsAnother({ reviews, proposal }: Attempt): boolean {
    const live = reviews.filter((review) => !isDropped(review));
    if (proposal.malformed.length > 0 || live.some(({ writes }) => !writes)) return false;
    return live.length === 0 ? reviews.length > 0 : live.some(({ status }) => status === "doubted");
  }

  /** Tells the model why its calls did not run. Gives the attempt that the turn goes on with. */
  async *#tryAgain(first: Attempt): AsyncGenerator<ModelEvent, Attempt> {
    const { request, minConfidence = 1 } = this.#settings;
    const told = first.reviews.map(({ call, status, missing }) => ({
      ...call,
      feedback:
        missing.length > 0
          ? feedback.unsourced(missing)
          : status === "passed" || status === "unsure"
            ? feedback.beside
            : feedback.wrong,
    }));
    const { text: content, finish, providerData } = first.proposal;
    const messages: Message[] = [
      ...request.messages,
      ...refusedTurn(told, "refused", { content, raw: finish.raw, providerData }),
    ];
    const second = yield* this.#attempt({ ...request, messages }, false);
    const { text, calls, malformed } = second.proposal;
    if (malformed.length > 0 || !second.reviews.every(isDropped)) return second;

    // An answer does not end a call that may well be right. The user can still say yes to that.
    const isGivenUp = ({ call: { confidence }, status, missing }: Review): boolean =>
      status === "doubted" &&
      (confidence === undefined
        ? missing.length === 0 || asks(text)
        : confidence < (asks(text) ? (missing.length > 0 ? minConfidence : 0.5) : abandonedBelow));
    if (!first.reviews.every(isDropped) && !first.reviews.some(isGivenUp)) return first;
    return calls.length === 0
      ? second
      : yield* this.#attempt({ ...request, messages, toolChoice: "none" }, false);
  }

  async *#attempt(request: ModelRequest, streams: boolean): AsyncGenerator<ModelEvent, Attempt> {
    const read = yield* readProposal(this.#settings.propose(request), streams);
    if (streams) this.#said += read.text;
    // Only a model that no grammar binds can call when it may not.
    const isIgnored = request.toolChoice === "none" && read.calls.length + read.malformed.length > 0;
    const proposal = isIgnored
      ? { ...read, calls: [], malformed: [], finish: { ...read.finish, raw: undefined } }
      : read;
    const attempt = { proposal, reviews: await reviewCalls(proposal, this.#settings) };
    this.#attempts.push(attempt);
    return attempt;
  }

  /** Passes an answer on, corrected if it claims what did not run. */
  async *#answer({ text, held }: Proposal, isLast: boolean): AsyncGenerator<ModelEvent> {
    const { checks, replies } = this.#settings;
    const correction = checks ? await checkAnswer(text, this.#settings, replies) : undefined;
    if (correction === undefined) yield* this.#say(held);
    const ending =
      correction ?? (isLast && this.#attempts.length > 1 && !this.#said.trim() ? replies.notDone : "");
    if (ending) yield* this.#say([{ type: "text", text: this.#said.trim() ? `\n\n${ending}` : ending }]);
  }

  *#say(events: readonly ModelEvent[]): Generator<ModelEvent> {
    for (const event of events) {
      if (event.type === "text") this.#said += event.text;
      yield event;
    }
  }
}
