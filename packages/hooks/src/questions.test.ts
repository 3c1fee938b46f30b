// @vitest-environment happy-dom
import { agentTools, createEngine, MemoryStore } from "@gerbil/core";
import { scriptedModel } from "@gerbil/core/testing";
import { act, cleanup, renderHook, waitFor } from "@testing-library/react";
import { StrictMode } from "react";
import { afterEach, expect, it, vi } from "vitest";
import { call } from "../../core/test/script.ts";
import { useAgent, useAgentChat } from "./index.ts";

afterEach(() => act(async () => cleanup()));

/** Mounts a hook whose model asks to pay, and runs it up to the question. */
async function asking(hook, replies = [call("pay"), "Paid."]) {
  const execute = vi.fn((_, ctx) => ctx.state("shop").update("paid", (count = 0) => count + 1));
  const model = scriptedModel(replies);
  const tools = [
    { name: "pay", description: "", parameters: [], needsApproval: true, execute },
    ...agentTools(),
  ];
  const options = { engine: createEngine(model), tools, id: "a", store: new MemoryStore() };
  const mount = () => renderHook((more) => hook({ ...options, ...more }), { wrapper: StrictMode });
  const first = mount();
  let running;
  act(() => {
    running = first.result.current.run("Pay");
  });
  await waitFor(() => expect(first.result.current.question).not.toBeNull());
  return { ...first, ...options, running, execute, model, mount };
}

it.each([true, false])("waits for an approval, which a double click gives once: %s", async (answer) => {
  const { result, running, execute, store } = await asking(useAgent);
  expect(result.current).toMatchObject({ isRunning: true, question: { kind: "approval", tool: "pay" } });
  await act(() => expect(result.current.respond("yes")).rejects.toThrow(/true or false/));
  expect(result.current.question).not.toBeNull();
  await act(() => Promise.all([result.current.respond(answer), result.current.respond(answer)]));
  expect([await running, execute.mock.calls.length]).toEqual(["Paid.", Number(answer)]);
  expect(result.current).toMatchObject({ isRunning: false, question: null, error: null, answer: "Paid." });
  expect(await store.getState("shop", "paid")).toBe(answer ? 1 : undefined);
});

it("restores the steps and the question on a new mount, and then the answer", async () => {
  const { unmount, mount, running, execute } = await asking(useAgent);
  await act(async () => unmount());
  expect(await running).toBe("");
  const second = mount();
  await waitFor(() => expect(second.result.current.question?.tool).toBe("pay"));
  expect(second.result.current.steps).toEqual([{ kind: "tool_call", tool: "pay", args: {} }]);
  await act(() => second.result.current.respond(true));
  expect([second.result.current.steps.length, execute.mock.calls.length]).toEqual([3, 1]);
  const { result } = mount();
  await waitFor(() =>
    expect(result.current).toMatchObject({ answer: "Paid.", isRunning: false, question: null }),
  );
});

it("continues a restored conversation, and keeps only its newest run", async () => {
  const replies = [call("ask_human", { prompt: "Which?", options: ["a"] }), "Noted.", "Bye."];
  const { unmount, mount, model, store } = await asking(useAgentChat, replies);
  await act(async () => unmount());
  const { result } = mount();
  await waitFor(() =>
    expect(result.current.question).toMatchObject({ kind: "input", prompt: "Which?", options: ["a"] }),
  );
  await act(() => result.current.respond("b"));
  await act(() => result.current.run("Thanks"));
  expect(model.requests[2].messages.map(({ content }) => content)).toEqual([
    "Pay",
    "",
    "b",
    "Noted.",
    "Thanks",
  ]);
  expect([result.current.messages.length, (await store.listRuns()).length]).toEqual([6, 1]);
});

it.each([
  ["stop", 1],
  ["reset", 0],
])("does not bring back a question after %s", async (action, steps) => {
  const { result, mount, execute } = await asking(useAgent);
  await act(async () => result.current[action]());
  const again = mount();
  await act(async () => {});
  for (const { current } of [result, again.result])
    expect([current.question, current.isRunning, current.steps.length]).toEqual([null, false, steps]);
  expect(execute).not.toHaveBeenCalled();
});

it("takes an answer from one of two mounts, and follows a change of id", async () => {
  const { result, rerender, mount, execute } = await asking(useAgent);
  const other = mount();
  await waitFor(() => expect(other.result.current.question).not.toBeNull());
  await act(async () => rerender({ id: "b" }));
  expect(result.current).toMatchObject({ question: null, steps: [] });
  await act(async () => rerender({ id: "a" }));
  await act(() => result.current.respond(true));
  await act(() => other.result.current.respond(true));
  expect(other.result.current).toMatchObject({ question: null, answer: "Paid.", isRunning: false });
  expect(execute).toHaveBeenCalledOnce();
});

it("keeps the question when its answer cannot be saved", async () => {
  const { result, running, store } = await asking(useAgent);
  vi.spyOn(store, "append").mockRejectedValueOnce(new Error("Disk full"));
  await act(() => expect(result.current.respond(true)).rejects.toThrow("Disk full"));
  expect(result.current).toMatchObject({ error: "Disk full", question: { tool: "pay" } });
  await act(() => result.current.respond(true));
  expect(await running).toBe("Paid.");
});

it.each(["fails", "is stopped"])("does not replace a saved conversation whose restoring %s", async (fate) => {
  const { result, unmount, mount, store } = await asking(useAgentChat, [call("pay"), "Paid.", "Bye."]);
  await act(() => result.current.respond(true));
  await act(async () => unmount());
  const load = vi.spyOn(store, "load");
  if (fate === "fails") load.mockRejectedValueOnce(new Error("Locked"));
  const again = mount().result;
  if (fate === "fails") await act(() => expect(again.current.run("Early")).rejects.toThrow("Locked"));
  else await act(async () => again.current.stop());
  await act(() => again.current.run("Thanks"));
  expect(again.current.messages).toHaveLength(6);
});

it("restores from a store that comes after the first render", async () => {
  const { unmount, engine, store } = await asking(useAgent);
  await act(async () => unmount());
  const { result, rerender } = renderHook((late) => useAgent({ engine, id: "a", store: late }));
  await act(async () => rerender(store));
  await waitFor(() => expect(result.current.question?.tool).toBe("pay"));
});
