import type { ChatOptions } from "../engine/chat/chat.ts";
import type { Engine } from "../engine/engine.ts";
import { GerbilError, messageOf } from "../errors.ts";
import type { DecisionEvent } from "../model/decision.ts";
import type { WithheldCall } from "../model/message.ts";
import type { Job, JobTool } from "./job.ts";
import { approvesLive, recordLiveCall } from "./live-calls.ts";
import { recordCall } from "./record-call.ts";
import { hasArguments } from "./score.ts";

/** A call that reached its tool. */
export interface PlayedCall {
  /** The name of the tool. */
  name: string;
  /** The arguments of the call. */
  args: unknown;
  /** The call's confidence from 0 to 1, if the model gives one. */
  confidence?: number;
  /** The error that the tool answered with, if any. */
  error?: string;
}

/** What happened in a job's chat. */
export interface Play {
  /** The calls that reached their tools. */
  calls: PlayedCall[];
  /** The calls that were withheld. */
  withheld: WithheldCall[];
  /** The decision of each turn with tools. */
  decisions: DecisionEvent[];
  /** The model's answer to each message. */
  answers: string[];
  /** Why a live job's `check` failed, if it did. */
  failedCheck?: string;
  /** The message of the error that ended the chat early, if any. */
  error?: string;
}

/** The canned outcome of a call, which is added to `calls`. */
function callCanned({ tool, results }: JobTool, args: unknown, play: Play): unknown {
  const { name, parameters } = tool.spec;
  const { result, error } = results.find(({ when }) => hasArguments(args, when, parameters)) ?? {
    error: "Nothing was found for these arguments.",
  };
  recordCall({ name, args, error }, play);
  if (error !== undefined) throw new Error(error);
  return result;
}

/** Plays a job in a new chat. Every approval is given, since no real tool runs. */
export async function playJob(engine: Engine, job: Job, options: ChatOptions = {}): Promise<Play> {
  const play: Play = { calls: [], withheld: [], decisions: [], answers: [] };
  const chat = engine.chat({
    ...options,
    system: [job.system, options.system].filter(Boolean).join("\n\n") || undefined,
    tools:
      job.live?.tools ??
      job.tools.map((each) => ({
        ...each.tool.settings,
        ...each.tool.spec,
        execute: (args) => callCanned(each, args, play),
      })),
    approve: (call) => !job.live || approvesLive(job, call),
    onEvent(event) {
      if (job.live) recordLiveCall(event, play);
      if (event.type === "decision") play.decisions.push(event);
      if (event.type !== "withheld") return;
      const { type: _type, ...call } = event;
      play.withheld.push(call);
    },
  });
  try {
    for (const message of job.say) play.answers.push(await chat.ask(message).completed());
  } catch (error) {
    if (GerbilError.is(error, "invalid_option")) throw error;
    play.error = messageOf(error);
  }
  return play;
}
