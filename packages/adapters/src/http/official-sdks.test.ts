import Anthropic from "@anthropic-ai/sdk";
import { expect, it } from "vitest";
import { call } from "../../test/scripts.ts";
import { agentsJob, anthropicJob, openaiJob } from "../../test/sdk-jobs.ts";
import { served } from "../../test/served.ts";

const [streamed, answer] = ["Rome is warm, and Oslo is cold.", { city: "Rome" }];
const replies = [
  call("get_weather", { city: "Oslo" }) + call("get_weather", answer),
  streamed,
  JSON.stringify(answer),
];
const outcome = { cities: ["Oslo", "Rome"], streamed, answer };
const resultsIn = ({ messages }) =>
  messages.filter(({ role }) => role === "tool").map(({ content }) => content);
const results = ["It is 3 degrees in Oslo.", "It is 24 degrees in Rome."];

it.each([
  ["openai", openaiJob],
  ["@anthropic-ai/sdk", anthropicJob],
])("%s streams a run with two calls, and gets a structured answer", async (_, job) => {
  const { settings, requests } = served(replies);
  expect(await job(settings)).toEqual(outcome);
  expect(resultsIn(requests.at(-1))).toEqual(results);
});

it.each([true, false])(
  "@openai/agents does so after a handoff, with useResponses: %s",
  async (useResponses) => {
    const { settings, requests } = served([call("transfer_to_Forecaster"), ...replies]);
    expect(await agentsJob(settings, { useResponses })).toEqual({ ...outcome, lastAgent: "Forecaster" });
    expect(resultsIn(requests.at(-1)).slice(1)).toEqual(results);
  },
);

it("gives the model all of a thread of @anthropic-ai/sdk", async () => {
  const { settings, requests } = served(["Hello.", "Ada."]);
  const client = new Anthropic({ ...settings, baseURL: "http://localhost" });
  const thread = client.beta.messages.thread({ model: "local", max_tokens: 99, system: "Be brief." });
  for (const content of ["I am Ada.", "Who am I?"]) await thread.send({ role: "user", content });
  expect(requests[1].messages.map(({ content }) => content)).toEqual([
    "Be brief.",
    "I am Ada.",
    "Hello.",
    "Who am I?",
  ]);
});
