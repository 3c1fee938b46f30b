import { describe, expect, it } from "vitest";
import { parseApp } from "../../trainer/src/chats.ts";
import { dataFolder, readSplit } from "../../trainer/src/data.ts";
import { fillDates } from "../../trainer/src/dates.ts";
import { labelCall } from "../../trainer/src/label.ts";
import { pointsOf } from "../../trainer/src/points.ts";
import { Random } from "../../trainer/src/random.ts";
import { treesOf } from "../../trainer/src/tree.ts";
import { renameTools, renumberIds, shuffleLists } from "../../trainer/src/vary.ts";

const text = `APP rides
TOOL read list_rides | List rides | {"type":"object","properties":{}}
TOOL write refund_ride | Refund a ride | {"type":"object","properties":{"id":{"type":"string"},"note":{"type":"string"}}}

CHAT lookup
U refund the harbour ride, the chain fell off
U! dont refund the harbour ride => Okay.
C list_rides {}
R [{"id":"r_81","to":"park"},{"id":"r_77","to":"harbour"}]
C refund_ride {"id":"r_77","note":"the chain fell off"}
E Refunds are paused
A It failed.
`;
const app = parseApp(text, "rides.txt");

describe("a file of conversations", () => {
  it("reads alike with a BOM, CRLF and tags in lower case", () => {
    expect(parseApp(`\uFEFF${text.replace("CHAT", "chat").replaceAll("\n", "\r\n")}`, "rides.txt")).toEqual(
      app,
    );
  });

  it.each([
    ["C refund_ride", "C refund", "rides.txt:10: there is no tool refund"],
    ["E Refunds are paused\n", "", "rides.txt:11: a call has no result"],
    ["A It failed.", "", "the U above has no A"],
    ["U! dont", "X dont", "rides.txt:7: there is no tag X"],
  ])("names the line of a fault (%s)", (from, to, message) => {
    expect(() => parseApp(text.replace(from, to), "rides.txt")).toThrow(message);
  });
});

it("keeps the applications that are set aside out of training", { tags: "slow" }, () => {
  const names = ["train", "validation", "held-out"].flatMap((split) =>
    readSplit(dataFolder, split, []).map(({ name }) => name),
  );
  expect(names.length).toBeGreaterThan(200);
  expect(new Set(names).size).toBe(names.length);
});

it.each([
  [2, { id: "r_77", note: "The chain fell off." }, "yes"],
  [2, { id: "r_81", note: "the chain fell off" }, "wrong"],
  [2, { id: "r_77" }, "wrong"],
  [2, { id: "r_77", note: "a chain fell off my bike" }, undefined],
  [1, { id: "r_77", note: "the chain fell off" }, "wrong"],
  [0, { id: "r_77" }, "no"],
])("labels a call at point %d with %j as %s", (at, args, verdict) => {
  expect(labelCall([{ name: "refund_ride", args }], pointsOf(app.chats[0])[at], app.tools)).toBe(verdict);
});

it("keeps the labels right when it renames tools, renumbers ids and shuffles lists", () => {
  const seen = new Set();
  for (let seed = 0; seed < 20; seed++) {
    const random = new Random(String(seed));
    const { tools, chats } = renameTools(app, random);
    const [lookUp, write] = renumberIds(shuffleLists(chats[0], random), tools, random).exchanges[0].steps;
    const rides = JSON.parse(lookUp.results[0]);
    expect(write.calls[0]).toMatchObject({
      name: tools[1].name,
      args: { id: rides.find(({ to }) => to === "harbour").id },
    });
    seen.add(tools[1].name).add(rides[0].to).add(write.calls[0].args.id);
  }
  expect(seen.size).toBeGreaterThan(15);
});

it("fills a date drill with the day that its words name", () => {
  const drill = parseApp(
    'SYSTEM {today}\nTOOL read on | On | {}\nCHAT future en\nU {day}\nC on {"date":"{date}"}\nR []\nA No.',
    "",
  );
  const drills = Array.from(
    { length: 60 },
    (_, seed) => fillDates(drill, new Random(String(seed))).chats[0].exchanges[0],
  );
  const byWeekday = drills.filter(({ wordings }) => /^\w+day$/.test(wordings[0]) && wordings[0] !== "today");
  expect(byWeekday.length).toBeGreaterThan(10);
  for (const { wordings, steps } of byWeekday) {
    const weekday = new Date(steps[0].calls[0].args.date).toLocaleDateString("en", {
      weekday: "long",
      timeZone: "UTC",
    });
    expect(wordings[0].toLowerCase()).toBe(weekday.toLowerCase());
  }
});

it("packs branches into trees in which each sees only its own tokens", () => {
  const random = new Random("trees");
  const tokens = (most) => Array.from({ length: random.between(1, most) }, () => random.between(0, 2));
  const branches = Array.from({ length: 200 }, (_, at) => ({
    task: String(at),
    prompt: tokens(8),
    output: tokens(3),
    weights: [],
  }));
  const trees = treesOf(branches, 40);
  expect(trees.flatMap((tree) => tree.branches)).toHaveLength(200);
  for (const tree of trees)
    for (const { task, at } of tree.branches) {
      const { prompt, output } = branches[task];
      const seen = [...tree.tokens.keys()].filter(
        (index) => index <= at.at(-1) && at.at(-1) < tree.ends[index],
      );
      expect(seen.map((index) => tree.tokens[index])).toEqual([...prompt, ...output.slice(0, -1)]);
      expect(seen.map((index) => tree.positions[index])).toEqual([...seen.keys()]);
      expect(tree.tokens.length).toBeLessThanOrEqual(40);
    }
});
