import type { AgentAction } from "@gerbil/core";
import { describeActions } from "@gerbil/core/internal";
import { brief } from "../../terminal/brief.ts";
import type { Line } from "../page.ts";

const colours = { done: "green", failed: "red", denied: "yellow", withheld: "yellow", none: "dim" } as const;

/** What stands under an answer, to say what really happened. */
export function actionLines(actions: readonly AgentAction[]): Line[] {
  return describeActions(actions).map(({ outcome, text }) => ({
    lead: "■ ",
    leadColour: colours[outcome],
    text: brief(text),
    colour: colours[outcome],
  }));
}
