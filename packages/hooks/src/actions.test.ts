import { createEngine, MemoryStore } from "@gerbil/core";
import { scriptedModel } from "@gerbil/core/testing";
import { expect, it, vi } from "vitest";
import { call } from "../../core/test/script.ts";
import { Session } from "./session.ts";

const tools = [
  { name: "add", description: "Add", parameters: [], execute: () => "ok" },
  { name: "drop", description: "Drop", parameters: [], needsApproval: true, execute: () => "ok" },
];
const sessionOf = (replies, options) =>
  new Session({ engine: createEngine(scriptedModel(replies)), tools, ...options }, true);
const added = { name: "add", args: {}, outcome: "done" };

it("shows a run's actions as they happen and after a reload, and none of them for the next run", async () => {
  const saved = { id: "chat", store: new MemoryStore() };
  const session = sessionOf([call("add"), call("drop"), "Both done.", "Added again."], saved);
  const running = session.run("Go");
  await vi.waitFor(() => expect(session.snapshot().question).not.toBeNull());
  expect(session.snapshot().actions).toEqual([added]);
  await session.respond(false);
  await running;
  const ended = { actions: [added, { name: "drop", args: {}, outcome: "denied" }], finishReason: "stop" };
  expect(session.snapshot()).toMatchObject(ended);

  const reloaded = sessionOf([], saved);
  reloaded.followId();
  await vi.waitFor(() => expect(reloaded.snapshot()).toMatchObject(ended));
  await session.run("Again");
  expect(session.snapshot().actions).toEqual([]);
});

it("keeps the actions of a run that fails afterwards", async () => {
  const session = sessionOf([call("add")]);
  await expect(session.run("Go")).rejects.toThrow(/script/);
  expect(session.snapshot()).toMatchObject({ actions: [added], finishReason: null, stopped: false });
});

it("tells a cut answer from a stopped one", async () => {
  const cut = sessionOf(["A long, long story"], { maxTokens: 2 });
  await cut.run("Go");
  expect(cut.snapshot()).toMatchObject({ finishReason: "length", stopped: false });
  const stopped = sessionOf(["A long, long story"], { onEvent: () => stopped.stop() });
  await stopped.run("Go");
  expect(stopped.snapshot()).toMatchObject({ finishReason: null, stopped: true });
});
