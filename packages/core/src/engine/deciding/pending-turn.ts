import { GerbilError } from "../../errors.ts";
import type { CheckVerdict, DecisionEvent } from "../../model/decision.ts";
import type { WithheldCall } from "../../model/message.ts";
import type { ModelEvent, WithheldEvent } from "../../model/model.ts";
import { noteEvent } from "../../model/turn-note.ts";

type EventOf<Type extends ModelEvent["type"]> = Extract<ModelEvent, { type: Type }>;
export type CallEvent = EventOf<"call">;

/** A turn that has ended and has not been passed on, so that its calls can still be withheld. */
export class PendingTurn {
  calls: EventOf<"call" | "malformed-call">[] = [];
  readonly withheld: WithheldEvent[] = [];
  decision: DecisionEvent;
  finish!: EventOf<"finish">;
  /** Text, reasoning and provider data that have not been passed on. */
  readonly #unsent: ModelEvent[] = [];
  #spoke = false;

  private constructor(model: string) {
    this.decision = { type: "decision", model, tools: [], calls: [], outcome: "answer" };
  }

  /** Reads a turn to its end. With `streams`, its text is passed on as it comes. */
  static async *read(
    events: AsyncIterable<ModelEvent>,
    model: string,
    streams: boolean,
  ): AsyncGenerator<ModelEvent, PendingTurn> {
    const turn = new PendingTurn(model);
    let decided = false;
    for await (const event of events) {
      if (event.type === "call" || event.type === "malformed-call") turn.calls.push(event);
      else if (event.type === "withheld") turn.withheld.push(event);
      else if (event.type === "finish") turn.finish = event;
      else if (event.type === "decision" && event.outcome !== "fallback")
        [turn.decision, decided] = [event, true];
      else if (streams || !("text" in event || event.type === "provider-data")) yield event;
      else turn.#unsent.push(event);
      turn.#spoke ||= event.type === "text" && event.text.trim() !== "";
    }
    if (!turn.finish)
      throw new GerbilError("runtime_failed", "The model's turn ended without a finish event.");
    if (!decided)
      turn.decision.calls = turn.made.map(({ type: _type, ...call }) => ({ ...call, checks: [] }));
    turn.#settle();
    return turn;
  }

  get made(): CallEvent[] {
    return this.calls.filter((call) => call.type === "call");
  }

  /** Adds a verdict on a call. */
  judge(call: CallEvent, verdict: CheckVerdict): void {
    this.#decided(call)?.checks.push(verdict);
  }

  withhold(call: CallEvent, verdict: CheckVerdict, why: Omit<WithheldCall, "name" | "args">): void {
    this.judge(call, verdict);
    Object.assign(this.#decided(call) ?? {}, { withheld: why.reason });
    this.calls = this.calls.filter((each) => each !== call);
    this.withheld.push({ type: "withheld", name: call.name, args: call.args, ...why });
    // The model must not be shown a call that was not made.
    this.finish.raw = undefined;
    this.#settle();
  }

  /** Puts a question to the user: at once if the turn has no call left, and else after its calls have run. */
  ask(question: string): void {
    if (this.calls.length > 0) return void this.#unsent.push(noteEvent({ question }));
    this.#unsent.push({ type: "text", text: this.#spoke ? ` ${question}` : question });
    this.decision.outcome = "ask";
  }

  *events(notes: readonly ModelEvent[] = []): Generator<ModelEvent> {
    yield* [...this.#unsent, ...notes, ...this.calls, ...this.withheld, this.decision, this.finish];
  }

  #decided(call: CallEvent): DecisionEvent["calls"][number] | undefined {
    return this.decision.calls.filter(({ withheld }) => !withheld)[this.made.indexOf(call)];
  }

  #settle(): void {
    const known = this.made.flatMap(({ confidence }) => confidence ?? []);
    if (known.length > 0) this.decision.confidence = Math.min(...known);
    if (this.calls.length > 0 && this.decision.outcome === "answer") this.decision.outcome = "call";
  }
}
