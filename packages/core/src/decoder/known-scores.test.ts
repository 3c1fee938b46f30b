import { expect, it } from "vitest";
import { Speedometer } from "./speedometer.ts";
import { Workspace } from "./workspace.ts";

/** A workspace after the prompt [1, 2], on a model that gives each token its own number as a chance in percent. */
function scoring() {
  const scored = [];
  const sequence = {
    tokens: [],
    async rewind(length) {
      this.tokens.length = length;
    },
    async score(batch, next) {
      scored.push(next);
      this.tokens.push(...batch, ...next.slice(0, -1));
      return next.map((token) => Math.log(token / 100));
    },
  };
  return { workspace: new Workspace(sequence, [1, 2], undefined, new Speedometer()), sequence, scored };
}

it("scores only the tokens of a continuation that earlier ones did not share", async () => {
  const { workspace, sequence, scored } = scoring();
  await workspace.logProb([50, 20, 10]);
  expect(await workspace.logProb([50, 20])).toBeCloseTo(Math.log(0.1));
  expect(await workspace.logProb([50, 40, 10])).toBeCloseTo(Math.log(0.02));
  expect(scored).toEqual([
    [50, 20, 10],
    [40, 10],
  ]);
  expect(sequence.tokens).toEqual([1, 2, 50, 40]);
});

it("knows the likeliest token only where one has most of the chance", async () => {
  const { workspace } = scoring();
  await workspace.logProb([90, 45, 80]);
  const outputs = [[], [90], [90, 45], [7]];
  expect(outputs.map((output) => workspace.scores.likeliestAfter(output))).toEqual([
    90,
    undefined,
    80,
    undefined,
  ]);
});
