import { type Exchange, type Situation, type Step, situationOf } from "../mentions/situation.ts";
import type { ModelEvent, ModelRequest } from "../model/model.ts";
import type { LiveEvent, Proposal } from "../model/turn.ts";
import { lastNote, noteEvent } from "../model/turn-note.ts";
import { sumUsage } from "../model/usage.ts";
import { termsOf } from "../search/terms.ts";
import { actionsOf, informs } from "./actions.ts";
import { askFor } from "./ask.ts";
import { awaitedIds } from "./awaited-ids.ts";
import { checkProposed, type ProposedCall, type Verdict, type Withholding } from "./check-call.ts";
import type { Calibration } from "./confidence.ts";
import { askedCalls } from "./confirmation.ts";
import { lookUpsFor } from "./look-up.ts";
import { isQuestion } from "./mood.ts";
import type { Scorer } from "./scorer.ts";
import { TurnRecord } from "./turn-record.ts";

/** What the checks need of a model. */
export interface Proposer {
  /** The model's name. */
  model: string;
  /** Absent if it gives no likelihoods. */
  calibration?: Calibration;
  /** Takes one turn, and returns its calls unchecked. */
  propose(request: ModelRequest): AsyncGenerator<LiveEvent, Proposal>;
  /** Absent if the model gives no likelihoods. */
  score?: Scorer;
}

/** One proposal, once it is checked. */
interface Round {
  proposal: Proposal;
  withheld: Withholding[];
  passed: number;
}

const claim =
  /\b(?:I(?:'ve| have) (?:\w+ )?(?:\w+ed|set|sent|made|put)|(?:has|have) been (?:\w+ed|set|sent)|is now \w+ed)\b|^(?:Done\b|\w+ed (?:it|the|your)\b)/;

const questionsOf = (withheld: readonly Withholding[]): string =>
  withheld.flatMap(({ question, conditional }) => (question && !conditional ? question : [])).join("\n");

/**
 * One turn whose calls are checked, unless the request turns that off. If none passes, it goes on in the same turn: it looks a missing value up or asks for
 * it, answers the question that was mistaken for a request, or says that nothing was done.
 */
export class CheckedTurn implements AsyncIterable<ModelEvent> {
  readonly #request: ModelRequest;
  readonly #proposer: Proposer;
  readonly #situation: Situation;
  readonly #rounds: Round[] = [];
  readonly #record: TurnRecord;
  #said = "";
  #asks = false;
  /** Whether the checks have added words of their own. */
  #added = false;

  constructor(request: ModelRequest, proposer: Proposer) {
    this.#request = request;
    this.#proposer = proposer;
    this.#situation = situationOf(request.messages);
    this.#record = new TurnRecord(request, this.#situation, proposer.calibration);
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<ModelEvent> {
    const { proposal, withheld, passed } = yield* this.#round(this.#resumed());
    const [first] = withheld.toSorted((a, b) => b.lacking.length - a.lacking.length);
    let looksUp = false;
    if (passed > 0) yield* this.#putOff(first, withheld);
    else if (first?.lacking.length) looksUp = yield* this.#obtain(first);
    else if (first?.conditional) looksUp = yield* this.#settle(first);
    else if (questionsOf(withheld)) yield* this.#confirm(questionsOf(withheld));
    else if (first) yield* this.#decline(first);
    else if (this.#request.checks) yield* this.#conclude();
    // A model can copy such a question from a result. It must not end the answer, or a yes would run its call unchecked.
    if (!this.#added && askedCalls(this.#said).length > 0) yield this.#say("No call is waiting for a yes.");
    // A call that waits for a look-up is made in a later turn, so it has not been withheld.
    for (const each of looksUp ? [] : withheld) yield { type: "withheld", ...each.withheld };
    if (this.#request.tools.length > 0 && this.#request.toolChoice !== "none")
      yield this.#record.decision(this.#proposer.model, proposal, { looksUp, asks: this.#asks });

    const { reason, stopSequence } = (this.#rounds.at(-1) as Round).proposal;
    yield {
      type: "finish",
      reason,
      ...(stopSequence && { stopSequence }),
      usage: sumUsage(this.#rounds.map((round) => round.proposal.usage)),
      // The model must not be shown a call that was not made.
      raw: withheld.length > 0 ? undefined : proposal.raw,
    };
  }

  /** Yields a proposal's text, and the calls that pass. They are judged by what the user asked, whatever `asked` demands. */
  async *#round(asked: ModelRequest): AsyncGenerator<ModelEvent, Round> {
    const proposing = this.#proposer.propose(asked);
    let next = await proposing.next();
    try {
      for (; !next.done; next = await proposing.next()) {
        if (next.value.type === "text") this.#said += next.value.text;
        yield next.value;
      }
    } finally {
      if (!next.done) await proposing.return(undefined as never);
    }
    const round: Round = { proposal: next.value, withheld: [], passed: 0 };
    this.#rounds.push(round);
    const before: ProposedCall[] = [];
    for (const candidate of round.proposal.candidates) {
      if (candidate.type === "malformed-call") {
        round.passed++;
        yield { type: "malformed-call", name: candidate.name, problem: candidate.problem };
        continue;
      }
      const verdict = await this.#check(candidate, before);
      before.push(candidate);
      if ("withheld" in verdict) {
        round.withheld.push(verdict);
        this.#record.withheld(verdict);
      } else {
        round.passed++;
        yield { type: "call", ...(await this.#record.passed(candidate, verdict.passed)) };
      }
    }
    return round;
  }

  async #check(call: ProposedCall, before: readonly ProposedCall[]): Promise<Verdict> {
    const [situation, request] = [this.#situation, this.#request];
    if (!request.checks) return { passed: { name: call.name, args: call.args } };
    const missing = [...(call.missing ?? []), ...awaitedIds(call, before, situation, request)];
    return checkProposed({ ...call, missing }, situation, request, this.#proposer.score, before);
  }

  /** Leaves the question about a withheld call until the calls beside it have run. */
  *#putOff(first: Withholding | undefined, withheld: readonly Withholding[]): Generator<ModelEvent> {
    const question = first?.lacking.length ? askFor(first.lacking, first.tool, []) : questionsOf(withheld);
    if (question) yield noteEvent({ question });
  }

  /** Adds to an answer what it leaves out: that nothing was done, or the question for a call that was withheld beside others. */
  *#conclude(): Generator<ModelEvent> {
    const { question } = lastNote(this.#request.messages);
    if (question && !this.#request.schema) yield this.#say(`One step is still open. ${question}`);
    else yield* this.#correctClaim();
  }

  /** After a look-up that the checks made, the request demands the call that it was made for. */
  #resumed(): ModelRequest {
    const { toolChoice, tools, messages } = this.#request;
    const { lookUpFor: name } = lastNote(messages);
    const isDue =
      name &&
      toolChoice === "auto" &&
      !this.#situation.steps.at(-1)?.failed &&
      tools.some((tool) => tool.name === name);
    return isDue ? { ...this.#request, toolChoice: { name } } : this.#request;
  }

  /** Looks the missing values up if tools can supply all of them, and else asks for the others. Says if it looks up. */
  async *#obtain({ tool, lacking }: Withholding): AsyncGenerator<ModelEvent, boolean> {
    const { steps } = this.#situation;
    const lookUps = lacking.map((field) => lookUpsFor(field, tool, this.#request, steps));
    const unobtainable = lacking.filter((_, index) => lookUps[index]?.length === 0);
    const [tools = []] = lookUps;
    if (tools[0] && unobtainable.length === 0) {
      const demand = tools[1]
        ? { tools, toolChoice: "required" as const }
        : { toolChoice: { name: tools[0].name } };
      const { passed } = yield* this.#round({ ...this.#request, ...demand });
      if (passed > 0) {
        yield noteEvent({ lookUpFor: tool.name });
        return true;
      }
    }
    yield* this.#correctClaim();
    yield this.#say(askFor(unobtainable.length > 0 ? unobtainable : lacking, tool, steps));
    return false;
  }

  /** Reads what a request's condition is about, or else asks whether to go ahead. Says if it reads. */
  async *#settle({ question }: Withholding): AsyncGenerator<ModelEvent, boolean> {
    const tools = this.#request.tools.filter((each) => informs(each, this.#request));
    const { passed } = yield* this.#round({ ...this.#request, tools, toolChoice: "required" });
    if (passed === 0) yield this.#say(question as string);
    return passed > 0;
  }

  /** Puts calls to the user. */
  async *#confirm(questions: string): AsyncGenerator<ModelEvent> {
    // What was read is what the user needs for the decision.
    if (this.#situation.steps.length > 0) yield* this.#round({ ...this.#request, toolChoice: "none" });
    const lead = this.#situation.steps.length > 0 ? "" : `${this.#nothingDone()} `;
    yield this.#say(lead + questions);
  }

  /** Goes on without a call that was not requested. */
  async *#decline({ tool, limit }: Withholding): AsyncGenerator<ModelEvent> {
    const { request: message, steps } = this.#situation;
    if (limit !== undefined) return yield this.#say(`Sorry, I can't do that: the limit is ${limit}.`);
    if (
      steps.length === 0 &&
      !isQuestion(message) &&
      !/\b(?:just|only) (?:look|check|show|list|tell)\b/i.test(message)
    )
      return yield this.#say(`Understood. ${this.#nothingDone()}`);
    const tools = this.#request.tools.filter((each) => informs(each, this.#request));
    const {
      passed,
      withheld: [again],
    } = yield* this.#round(
      steps.length > 0 || tools.length === 0
        ? { ...this.#request, toolChoice: "none" }
        : { ...this.#request, tools },
    );
    if (passed > 0 || steps.length > 0) return;
    if (again?.lacking.length) return void (yield* this.#obtain(again));
    if (again?.question) return yield this.#say(again.question);
    const namesIt = termsOf(message).some((term) => actionsOf(tool).includes(term));
    if (namesIt || !this.#said.trim()) yield this.#say(this.#nothingDone());
  }

  /** The calls of some exchanges that may have changed something. */
  #writesIn(exchanges: readonly Exchange[]): Step[] {
    const readers = this.#request.tools.filter((tool) => informs(tool, this.#request));
    return exchanges
      .flatMap(({ steps }) => steps)
      .filter((step) => !readers.some(({ name }) => name === step.name));
  }

  /** Says that the newest message led to no write, without denying an earlier one. */
  #nothingDone(): string {
    return this.#writesIn(this.#situation.earlier).length > 0
      ? "I have taken no new action."
      : "I have not changed anything.";
  }

  /** Corrects an answer that says that something was done, though no tool that could do it has succeeded. */
  *#correctClaim(): Generator<ModelEvent> {
    const { request: message, earlier } = this.#situation;
    const { tools, schema } = this.#request;
    if (schema || !claim.test(this.#said) || tools.every((tool) => informs(tool, this.#request))) return;
    const writes = this.#writesIn([this.#situation]);
    if (writes.length > 0) {
      if (writes.every(({ failed }) => failed)) yield this.#say("To be clear, that did not work.");
    } else if (!isQuestion(message) && this.#writesIn(earlier.slice(0, 1)).length === 0)
      yield this.#say(`To be clear, ${this.#nothingDone()}`);
  }

  #say(text: string): ModelEvent {
    this.#asks = text.endsWith("?");
    this.#added = true;
    return { type: "text", text: this.#said.trim() ? ` ${text}` : text };
  }
}
