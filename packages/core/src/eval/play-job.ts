import type { ChatOptions } from "../engine/chat/chat.ts";
import type { Engine } from "../engine/engine.ts";
import { GerbilError, messageOf } from "../errors.ts";
import type { DecisionEvent } from "../model/decision.ts";
import type { WithheldCall } from "../model/message.ts";
import { sortedJson } from "../sorted-json.ts";
import type { ExpectedCall } from "./case.ts";
import type { CannedResult, Job, JobTool } from "./job.ts";
import { approvesLive, recordLiveCall } from "./live-calls.ts";
import { hasArguments, pairCalls } from "./score.ts";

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

/** A call that the guard put to the simulated user. */
export interface ConfirmedCall extends Omit<PlayedCall, "error"> {
  /** Whether the job expects it. The user says yes to a question if that holds for all of its calls. */
  right: boolean;
}

/** What happened in a job's chat. */
export interface Play {
  /** The calls that reached their tools. */
  calls: PlayedCall[];
  /** The calls that were withheld. */
  withheld: WithheldCall[];
  /** The calls of each question that the guard put to the user. */
  questions: ConfirmedCall[][];
  /** The decision of each turn with tools. */
  decisions: DecisionEvent[];
  /** The model's answer to each message. */
  answers: string[];
  /** Why a live job's `check` failed, if it did. */
  failedCheck?: string;
  /** The message of the error that ended the chat early, if any. */
  error?: string;
}

/** The guard may ask again after an answer, but a user does not go on for ever. */
const maxQuestions = 3;

function outcomeOf({ tool, results }: JobTool, args: unknown): CannedResult {
  return (
    results.find(({ when }) => hasArguments(args, when, tool.spec.parameters)) ?? {
      error: "Nothing was found for these arguments.",
    }
  );
}

export function fits(
  job: Job,
  { name, args }: Pick<PlayedCall, "name" | "args">,
  wanted: ExpectedCall,
): boolean {
  const parameters = job.tools.find(({ tool }) => tool.spec.name === name)?.tool.spec.parameters;
  return name === wanted.name && hasArguments(args, wanted.args, parameters);
}

/**
 * What a user holds of some calls. One that a canned result refuses is right, since a job does not list the calls that
 * fail. So is any call of a live job that leaves its calls to its check.
 */
function confirm(asked: readonly WithheldCall[], job: Job, play: Play): ConfirmedCall[] {
  const ran = play.calls.filter(({ error }) => error === undefined);
  const pairs = pairCalls([...ran, ...asked], job.calls, (call, wanted) => fits(job, call, wanted));
  return asked.map((call) => {
    const { name, args, confidence } = call;
    const tool = job.tools.find((each) => each.tool.spec.name === name);
    const isRefused = tool?.results.some(
      (canned) => canned.when && canned.error !== undefined && canned === outcomeOf(tool, args),
    );
    return {
      name,
      args,
      ...(confidence !== undefined && { confidence }),
      right: pairs.has(call) || (job.live ? job.live.anyCalls : isRefused) === true,
    };
  });
}

/** The canned outcome of a call, which is added to `calls`. */
function callCanned(tool: JobTool, args: unknown, { calls, decisions }: Play): unknown {
  const { name } = tool.tool.spec;
  const { result, error } = outcomeOf(tool, args);
  const made = decisions.at(-1)?.calls.filter((call) => call.name === name && !call.withheld) ?? [];
  // The tool gets its arguments with their defaults.
  const isIt = (call: { args: unknown }): boolean =>
    sortedJson({ ...(args as object), ...(call.args as object) }) === sortedJson(args);
  const confidence = (made.find(isIt) ?? made[0])?.confidence;
  calls.push({
    name,
    args,
    ...(confidence !== undefined && { confidence }),
    ...(error !== undefined && { error }),
  });
  if (error !== undefined) throw new Error(error);
  return result;
}

/** Plays a job in a new chat. Only right calls are confirmed. Every approval is given, unless real tools run. */
export async function playJob(engine: Engine, job: Job, options: ChatOptions = {}): Promise<Play> {
  const play: Play = { calls: [], withheld: [], questions: [], decisions: [], answers: [] };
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
    for (const first of job.say) {
      let message = first;
      for (let questions = 0; ; questions++) {
        const before = play.withheld.length;
        const answer = await chat.ask(message).completed();
        const asked = play.withheld.slice(before).filter(({ reason }) => reason === "low_confidence");
        if (asked.length === 0 || questions === maxQuestions) {
          play.answers.push(answer);
          break;
        }
        const calls = confirm(asked, job, play);
        play.questions.push(calls);
        message = calls.every(({ right }) => right) ? (options.replies?.yes ?? "yes") : "no";
      }
    }
  } catch (error) {
    if (GerbilError.is(error, "invalid_option")) throw error;
    play.error = messageOf(error);
  }
  return play;
}
