import type { AgentEvent, DecisionEvent, Message } from "@gerbil/core";
import type { Correction } from "@gerbil/core/internal";
import { proposedCalls } from "@gerbil/core/internal";
import { brief } from "../../terminal/brief.ts";
import { decisionLines } from "../../terminal/decision-lines.ts";
import type { Line } from "../page.ts";

const margin = { lead: "  ┆ ", leadColour: "dim", repeatsLead: true } as const;

/** One message of the person, and how it was decided. */
export class Turn {
  readonly message: string;
  /** Whether the transcript shows its decisions. */
  isOpen = false;
  /** Set once the model has the message. `history` gives the conversation before it. */
  sent: { hadTools: boolean; history(): Message[] } | undefined;
  /** What the person said that it should have led to. */
  corrected: Correction["calls"] | undefined;
  readonly decisions: DecisionEvent[] = [];
  /** The calls that reached the Gate, which a model without decisions has too. */
  readonly #made = new Map<string, { name: string; args: unknown }>();

  constructor(message: string) {
    this.message = message;
  }

  hear(event: AgentEvent): void {
    if (event.type === "decision") this.decisions.push(event);
    else if ("callId" in event && !event.parentCallId)
      this.#made.set(event.callId, { name: event.tool, args: event.args });
  }

  /** The calls that were made or withheld, without the values that were only defaults. */
  get proposed(): Correction["calls"] {
    return proposedCalls(this.decisions, [...this.#made.values()]);
  }

  /** What stands under the message in the transcript. */
  get lines(): Line[] {
    const { corrected } = this;
    const correction: Line[] = corrected
      ? [
          {
            lead: "✓ ",
            leadColour: "green",
            text: `Corrected to ${callsInWords(corrected)}`,
            colour: "green",
          },
        ]
      : [];
    return [...correction, ...(this.isOpen ? this.#explanation : [])];
  }

  get #explanation(): Line[] {
    if (this.decisions.length === 0) return [{ ...margin, text: this.#whyUndecided, colour: "dim" }];
    return this.decisions.flatMap(decisionLines).map((text) => ({
      ...margin,
      text,
      colour: text.startsWith("  Withheld") ? "yellow" : undefined,
    }));
  }

  get #whyUndecided(): string {
    if (this.sent?.hadTools === false) return "No tools were offered, so there was nothing to decide.";
    return "The model has reported no decision. A remote model reports one only with --checks or with examples.";
  }
}

export function callsInWords(calls: Correction["calls"]): string {
  return calls.map(({ name, args }) => `${name} ${brief(JSON.stringify(args))}`).join(" and ") || "no call";
}
