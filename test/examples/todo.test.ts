import { fileURLToPath } from "node:url";
import { expect, it, onTestFinished, vi } from "vitest";
import { createEngine } from "../../dist/index.js";
import { scriptedModel } from "../../dist/testing.js";
import { taskList } from "../../examples/todo/src/tasks.ts";
import { toolsFor } from "../../examples/todo/src/tools.ts";
import { startNode } from "../../packages/node/test/processes.ts";
import { hasChromium, launchChromium } from "../browser/chromium.ts";

it("changes only tasks that exist, deletes only with approval, and stores the list", async () => {
  let stored = "damaged";
  const storage = { getItem: () => stored, setItem: (_, text) => (stored = text) };
  const list = taskList(storage);
  const call = (name, task) => `<tool_call>${JSON.stringify({ name, arguments: { task } })}</tool_call>`;
  const play = (calls, approve) =>
    createEngine(scriptedModel([calls, "Done."])).generateWithTools("Go", { tools: toolsFor(list), approve });

  await play(["milk", "rent", "Milk", "bins"].map((task) => call("add_task", task)).join(""));
  await play(call("complete_task", "milk") + call("delete_task", "milk"), () => false);
  const { steps } = await play(call("delete_task", "rent") + call("delete_task", "tea"), () => true);
  expect(steps.filter(({ isError }) => isError)).toHaveLength(1);
  expect(taskList(storage).get()).toEqual([
    { title: "milk", done: true },
    { title: "bins", done: false },
  ]);
});

it.skipIf(!hasChromium)(
  "adds a task with the starter, and keeps it over a reload",
  async () => {
    const example = fileURLToPath(new URL("../../examples/todo/main.ts", import.meta.url));
    const server = startNode([example], { env: { ...process.env, PORT: "0", NO_COLOR: "1" } });
    // The first start exports the starter.
    const [url] = await vi.waitFor(() => server.printed(/http:\/\/localhost:\d+/), { timeout: 200_000 });
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(url);
    await page.getByLabel("Request").fill("Add buy milk");
    await page.keyboard.press("Enter");
    await page.getByRole("listitem").waitFor({ timeout: 300_000 });
    await page.reload();
    await page.getByRole("listitem").waitFor();
    expect(await page.getByRole("listitem").innerText()).toContain("buy milk");
  },
  400_000,
);
