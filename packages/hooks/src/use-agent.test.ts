// @vitest-environment happy-dom
import { createEngine } from "@gerbil/core";
import { scriptedModel } from "@gerbil/core/testing";
import { act, cleanup, renderHook, waitFor } from "@testing-library/react";
import { createElement, StrictMode, useEffect } from "react";
import { renderToString } from "react-dom/server";
import { afterEach, describe, expect, it, vi } from "vitest";
import { call, weather } from "../../core/test/script.ts";
import { useAgent, useAgentChat } from "./index.ts";

const create = vi.hoisted(() => vi.fn());
vi.mock("@gerbil/gpu", () => ({ WebGPUEngine: { create } }));
afterEach(async () => {
  await act(async () => cleanup());
  create.mockReset();
});

const oslo = call("get_weather", { city: "Oslo" });
const engineOf = (...replies) => createEngine(scriptedModel(replies));
const mount = (hook, initialProps) => renderHook(hook, { initialProps, wrapper: StrictMode });

const Page = () => String(useAgent({ model: "a", autoLoad: true }).isReady);

/** A tool that hangs, and a promise of its signal. */
function hanging() {
  const { promise: started, resolve } = Promise.withResolvers();
  const execute = (_, { signal }) => new Promise(() => resolve(signal));
  return { started, tools: [{ ...weather, execute }] };
}

describe("useAgent", () => {
  it("loads on the first run, shows steps and the final text, and resets", async () => {
    create.mockResolvedValue(engineOf(`Looking. ${oslo}`, "Clear."));
    const { result } = mount(() => useAgent({ model: "a", tools: [weather] }));
    expect([create.mock.calls.length, result.current.isReady]).toEqual([0, false]);
    expect(await act(() => result.current.run("Oslo?"))).toBe("Clear.");
    expect(result.current).toMatchObject({
      answer: "Clear.",
      streamingText: "",
      isReady: true,
      isRunning: false,
      error: null,
    });
    expect(result.current.steps.map(({ kind }) => kind)).toEqual(["tool_call", "tool_result", "answer"]);
    act(() => result.current.reset());
    expect(result.current).toMatchObject({ steps: [], answer: "", isReady: true });
  });

  it("sets the error and rejects, and tries a failed load again", async () => {
    create.mockRejectedValueOnce(new Error("No network")).mockResolvedValue(engineOf("Hello"));
    const { result } = mount(() => useAgent({ model: "a" }));
    await act(() => expect(result.current.run("hi")).rejects.toThrow("No network"));
    expect(result.current).toMatchObject({ error: "No network", isRunning: false });
    await act(() => result.current.run("hi"));
    expect(result.current).toMatchObject({ error: null, answer: "Hello" });
  });

  it("shares one engine and its progress, and frees it after the last component", async () => {
    const [engine, loading] = [engineOf(), Promise.withResolvers()];
    const dispose = vi.spyOn(engine, "dispose");
    create.mockReturnValue(loading.promise);
    const [one, other] = [1, 2].map(() =>
      mount(() => useAgent({ model: "a", autoLoad: true, tools: [{ ...weather }] })),
    );
    await waitFor(() => expect(create).toHaveBeenCalled());
    act(() => create.mock.calls[0][0].onProgress({ type: "download", loaded: 1, total: 2 }));
    expect(other.result.current.progress).toMatchObject({ loaded: 1 });
    await act(async () => loading.resolve(engine));
    await act(async () => one.unmount());
    expect([create.mock.calls.length, dispose.mock.calls.length, other.result.current.isReady]).toEqual([
      1,
      0,
      true,
    ]);
    await act(async () => other.unmount());
    expect(dispose).toHaveBeenCalledOnce();
  });

  it("stops a run when the model changes, and uses the new one", async () => {
    create.mockImplementation(async ({ model }) => engineOf(model === "a" ? oslo : "From b"));
    const { started, tools } = hanging();
    const { result, rerender } = mount((model) => useAgent({ model, tools }), "a");
    const signal = await act(() => Promise.race([result.current.run("1"), started]));
    await act(async () => rerender("b"));
    expect([signal.aborted, result.current.isReady, result.current.isRunning]).toEqual([true, false, false]);
    expect(await act(() => result.current.run("2"))).toBe("From b");
  });

  it("lets a newer run replace one under way", async () => {
    const [engine, { started, tools }] = [engineOf(oslo, "Second"), hanging()];
    const { result } = mount(() => useAgent({ engine, tools }));
    let first;
    await act(() => {
      first = result.current.run("1");
      return started;
    });
    await act(() => result.current.run("2"));
    expect(await first).toBe("");
    expect(result.current).toMatchObject({ steps: [{ kind: "answer" }], answer: "Second", isRunning: false });
  });

  it("aborts a tool on unmounting, but not on StrictMode's rehearsal of it", async () => {
    const [engine, { started, tools }] = [engineOf(oslo), hanging()];
    let begun;
    const { unmount } = mount(() => {
      const { run } = useAgent({ engine, tools });
      useEffect(() => {
        begun ??= run("1");
      }, [run]);
    });
    const signal = await act(() => started);
    expect(signal.aborted).toBe(false);
    await act(async () => unmount());
    expect([signal.aborted, await begun]).toEqual([true, ""]);
  });

  it("calls the newest render's function, with arguments read from its text", async () => {
    const turn = Promise.withResolvers();
    const engine = engineOf(() => turn.promise, "Done");
    const { result, rerender } = mount(
      (unit) =>
        useAgent({
          engine,
          tools: [{ name: "get_weather", description: "", execute: ({ city }) => `${city} ${unit}` }],
        }),
      "old",
    );
    await act(async () => void result.current.run("1"));
    rerender("new");
    await act(async () => turn.resolve(oslo));
    await waitFor(() => expect(result.current.steps[1]?.result).toBe("Oslo new"));
  });

  it("renders on a server without loading anything", () => {
    expect([renderToString(createElement(Page)), create.mock.calls]).toEqual(["false", []]);
  });
});

describe("useAgentChat", () => {
  it("answers in order, keeps the conversation through a change of engine, and resets it", async () => {
    const model = scriptedModel(["c", "d"]);
    const { result, rerender } = mount(
      (engine) => useAgentChat({ engine, tools: [weather] }),
      engineOf(oslo, "a", "b"),
    );
    expect(await act(() => Promise.all([result.current.run("1"), result.current.run("2")]))).toEqual([
      "a",
      "b",
    ]);
    rerender(createEngine(model));
    await act(() => result.current.run("3"));
    expect(result.current.messages.map(({ content }) => content[0] ?? "")).toEqual([
      "1",
      "",
      "{",
      "a",
      "2",
      "b",
      "3",
      "c",
    ]);
    act(() => result.current.reset());
    await act(() => result.current.run("4"));
    expect(model.requests.map(({ messages }) => messages.length)).toEqual([7, 1]);
  });
});

it("never renders one chat's id with another's state", async () => {
  const [engine, renders] = [engineOf(oslo, "Clear."), []];
  const { result, rerender } = mount(
    ({ id }) => {
      const chat = useAgentChat({ engine, id, tools: [weather] });
      renders.push({ ...chat, id });
      return chat;
    },
    { id: "weather" },
  );
  await act(() => result.current.run("Oslo?"));
  expect(result.current.answer).toBe("Clear.");
  await act(async () => rerender({ id: "taxes" }));
  const later = renders.filter(({ id }) => id === "taxes");
  expect(later.length).toBeGreaterThan(0);
  for (const render of later) expect(render).toMatchObject({ messages: [], steps: [], answer: "" });
});
