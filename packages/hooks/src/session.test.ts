// @vitest-environment happy-dom
import { createEngine, GerbilError, MemoryStore } from "@gerbil/core";
import { scriptedModel } from "@gerbil/core/testing";
import { act, cleanup, renderHook, waitFor } from "@testing-library/react";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { call, weather } from "../../core/test/script.ts";
import { useAgent, useAgentChat } from "./index.ts";
import { Session } from "./session.ts";

const create = vi.hoisted(() => vi.fn());
vi.mock("@gerbil/gpu", () => ({ WebGPUEngine: { create } }));
afterEach(async () => {
  await act(async () => cleanup());
  create.mockReset();
});

const oslo = call("get_weather", { city: "Oslo" });
const engineOf = (...replies) => createEngine(scriptedModel(replies));

it("loads and runs nothing after unmounting", async () => {
  const { result, unmount } = renderHook(() => useAgent({ model: "a" }));
  await act(async () => unmount());
  await result.current.load();
  expect([await result.current.run("hi"), create.mock.calls]).toEqual(["", []]);
});

it("does not fail a load that a change of model has ended", async () => {
  create.mockImplementation(
    ({ signal }) => new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason))),
  );
  const { result, rerender } = renderHook((model) => useAgent({ model }), { initialProps: "a" });
  const loading = result.current.load();
  await waitFor(() => expect(create).toHaveBeenCalled());
  rerender("b");
  await expect(loading).resolves.toBeUndefined();
});

it.each([0, 1, 2, 3, 4, 5, 6])("forgets a message that is reset %i microtasks after it", async (ticks) => {
  const model = scriptedModel(["a", "b"]);
  const session = new Session({ engine: createEngine(model) }, true);
  const first = session.run("1");
  for (let tick = 0; tick < ticks; tick++) await null;
  session.reset();
  expect(await first).toBe("");
  await session.run("2");
  expect(model.requests.at(-1).messages).toHaveLength(1);
});

it("refuses a click event for a prompt before it loads a model", async () => {
  const { result } = renderHook(() => useAgentChat({ model: "a" }));
  await act(() => expect(result.current.run({ type: "click" })).rejects.toThrow(/as a string/));
  expect(create).not.toHaveBeenCalled();
});

it.each([
  [null, []],
  ['[{"role":"user","content":"a"}]', [{ role: "user", content: "a" }]],
])("takes the stored history %s", (history, messages) => {
  expect(renderHook(() => useAgentChat({ history })).result.current.messages).toEqual(messages);
});

it("keeps the approval rule of a tool that is an instance of a class", async () => {
  class Guarded {
    name = "get_weather";
    parameters = weather.parameters;
    execute = vi.fn();
    needsApproval() {
      return true;
    }
  }
  const tool = new Guarded();
  await new Session({ engine: engineOf(oslo, "No."), tools: [tool], approve: () => false }, false).run("1");
  expect(tool.execute).not.toHaveBeenCalled();
});

it.each([
  [{}, /^new/],
  [{ needsApproval: true }, /^Error/],
])("follows the newest render of a tool that hides its arguments: %j", async (change, result) => {
  const tool = (age) => ({ name: "get_weather", execute: (args) => age + JSON.stringify(args) });
  const turn = () => {
    session.options = { engine, tools: [{ ...tool("new"), ...change }] };
    return oslo;
  };
  const engine = engineOf(turn, "Done");
  const session = new Session({ engine, tools: [tool("old")], approve: () => false }, false);
  await session.run("1");
  expect(session.snapshot().steps[1].result).toMatch(result);
});

describe("a message that has no answer yet", () => {
  const unanswered = [
    { role: "user", content: "Pay Ann" },
    { role: "assistant", content: "" },
  ];
  const untilAborted = (signal) =>
    new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));

  async function restored(options) {
    const session = new Session(options, true);
    session.followId();
    await session.run(undefined).catch(() => {});
    return session.snapshot().messages;
  }

  async function whileLoading() {
    create.mockImplementation(({ signal }) => untilAborted(signal));
    const options = { model: "a", id: "chat", store: new MemoryStore() };
    const session = new Session(options, true);
    onTestFinished(session.mount());
    const running = session.run("Pay Ann");
    await waitFor(() => expect(create).toHaveBeenCalled());
    return { options, session, running };
  }

  it("stays in the chat, and in the store, after a stop while the model loads", async () => {
    const { options, session, running } = await whileLoading();
    session.stop();
    expect(await running).toBe("");
    expect([session.snapshot().messages, await restored(options)]).toEqual([unanswered, unanswered]);
  });

  it("comes back after a reload while the model loads", async () => {
    expect(await restored((await whileLoading()).options)).toEqual(unanswered);
  });

  it.each([
    ["the model throws", () => ({ engine: engineOf(() => Promise.reject(new Error("device lost"))) })],
    ["an option is wrong", () => ({ engine: engineOf("Paid."), maxSteps: -1 })],
    ["the caller's signal aborts", () => ({ engine: engineOf("Paid."), signal: AbortSignal.abort() })],
  ])("is left out if %s, also after a reload", async (_, given) => {
    const options = { ...given(), id: "chat", store: new MemoryStore() };
    const session = new Session(options, true);
    await expect(session.run("Pay Ann")).rejects.toThrow();
    expect([session.snapshot().messages, await restored(options)]).toEqual([[], []]);
  });

  it("ends with its question if another tab has replaced the run", async () => {
    const tools = [{ ...weather, needsApproval: true }];
    const options = { engine: engineOf(oslo, "Hello."), tools, id: "chat", store: new MemoryStore() };
    const [first, second] = [new Session(options, true), new Session(options, true)];
    second.followId();
    const failure = first.run("Weather?").catch((error) => error);
    await waitFor(() => expect(first.snapshot().question).not.toBeNull());
    await second.run("Hi");
    await first.respond(true);
    expect((await failure).message).toContain("Another tab");
    expect(first.snapshot()).toMatchObject({ question: null, isRunning: false });
  });

  it("is left out if the model cannot be loaded, also after a reload", async () => {
    create.mockRejectedValue(new GerbilError("download_failed", "No network."));
    const options = { model: "b", id: "chat", store: new MemoryStore() };
    const session = new Session(options, true);
    await expect(session.run("Pay Ann")).rejects.toThrow("No network.");
    expect([session.snapshot().messages, await restored(options)]).toEqual([[], []]);
  });
});
