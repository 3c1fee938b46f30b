import { describe, expect, it } from "vitest";
import { hasChromium } from "./chromium.ts";
import { usePlayground } from "./playground-site.ts";

describe.skipIf(!hasChromium)("the playground's chat, with the starter on WASM", { timeout: 400_000 }, () => {
  const playground = usePlayground();
  const { button, send, answered } = playground;
  const textOf = (role, name) => playground.page.getByRole(role, { name }).innerText();
  const trace = () => textOf("list", "Trace");
  const tasks = () =>
    playground.page.getByRole("region", { name: "To-do list" }).locator("li").allInnerTexts();

  /** Keeps the model from loading until the returned function is called. */
  async function holdModel() {
    const { promise, resolve } = Promise.withResolvers();
    await playground.context.route("**/models/starter/**/*.onnx", (route) =>
      promise.then(() => route.continue().catch(() => {})),
    );
    return resolve;
  }

  /** The id of the chat's newest run, from the store's state table. */
  const storedState = () =>
    playground.page.evaluate(async () => {
      const resultOf = (request) =>
        new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const [{ name }] = (await indexedDB.databases()).filter((each) => each.name.includes("playground"));
      const db = await resultOf(indexedDB.open(name));
      const values = await resultOf(db.transaction("state").objectStore("state").getAll());
      db.close();
      return JSON.stringify(values).match(/run[_-][\w-]+/g);
    });

  it("does a job once for a double click, withholds an unwanted call, and explains both", async () => {
    const { page } = playground;
    await page.getByLabel("Message").fill("Add a task to book a haircut");
    await button("Send").dblclick();
    const job = await answered("Add a task to book a haircut");
    await expect.poll(tasks).toEqual(["Buy milk", "Call the dentist", "Water the plants", "book a haircut"]);
    expect(await page.getByRole("article").count()).toBe(1);
    await job.getByText("Why?").click();
    expect(await job.innerText()).toMatch(
      /Tools weighed\s+add_task \d+%.*add_task, confidence \d+%\s+task = "book a haircut", from the user's words/s,
    );

    const refusal = await send("Don't delete water the plants");
    expect(await refusal.innerText()).toContain("Withheld delete_task: nobody asked for it.");
    await refusal.getByText("Why?").click();
    expect(await refusal.innerText()).toContain("Asked for? No. The message says not to do this.");
    const overhang = () =>
      refusal.locator("details").evaluate((each) => {
        const bottomOf = (element) => element.getBoundingClientRect().bottom;
        return bottomOf(each) - bottomOf(each.closest("[role=log]"));
      });
    await expect.poll(overhang).toBeLessThan(1);
    expect(await tasks()).toHaveLength(4);
    expect(await trace()).toMatch(
      /Read \d+ tokens at [\d.]+ tokens\/s\s+Wrote \d+ tokens? at [\d.]+ tokens\/s/,
    );
  });

  it("keeps an approval over a reload, says plainly that a denial did nothing, and traces both answers", async () => {
    const { page } = playground;
    await button(/^Delete water the plants/).click();
    await button("Deny").click();
    const denied = await (await answered("Delete water the plants")).innerText();
    expect(denied).toMatch(
      /You denied this call, so it did not run\.\s+That was not approved, so nothing was done\./,
    );
    expect(denied).not.toContain("Error");

    await page.getByLabel("Message").fill("Delete buy milk");
    await button("Send").click();
    await button("Approve").waitFor();
    await page.reload();
    expect(await textOf("form", "Question")).toContain('Run delete_task {"task":"buy milk"}?');
    await button("Approve").click();
    await answered("Delete buy milk");
    await expect.poll(tasks).toEqual(["Call the dentist", "Water the plants"]);

    const before = await trace();
    expect(before).toMatch(/You denied delete_task.*You approved delete_task.*Deleted "Buy milk"/s);
    await page.reload();
    await page.getByText("Why?").nth(1).waitFor();
    expect(await trace()).toBe(before);
  });

  it("keeps a message over a stop while the model loads and over a reload, and traces a stopped reply", async () => {
    const { page } = playground;
    const release = await holdModel();
    const prompts = () => page.locator(".question").allInnerTexts();
    for (const [prompt, interrupt] of [
      ["Mark buy milk as done", () => button("Stop").click()],
      ["Tell me a long story about a fox", () => page.reload()],
    ]) {
      const before = await storedState();
      await page.getByLabel("Message").fill(prompt);
      await button("Send").click();
      await page
        .getByRole("log")
        .getByText(/the model/)
        .waitFor();
      // A message is shown a moment before it is saved.
      await expect.poll(storedState).not.toEqual(before);
      await interrupt();
      await page.getByRole("article", { name: prompt }).getByText("There is no answer").waitFor();
    }
    expect(await prompts()).toEqual(["Mark buy milk as done", "Tell me a long story about a fox"]);

    release();
    await button("Send again").last().click();
    await page.getByRole("log").getByText("Reading the message").waitFor();
    await button("Stop").click();
    await page.getByRole("article").nth(2).getByText("Correct this").waitFor();
    await page.reload();
    await expect.poll(prompts).toHaveLength(3);
    expect(await trace()).toMatch(
      /You stopped the reply.*You left or reloaded the page.*You stopped the reply/s,
    );
    expect(await page.getByRole("checkbox", { name: "Buy milk" }).isChecked()).toBe(false);
  });

  it("shows Compare's progress from the load on, on one worker, and a result as text", async () => {
    const { page } = playground;
    await button("Edit complete_task").click();
    await page
      .getByLabel("Source")
      .fill((await playground.source()).replace("`Marked ", "`<img src=x> Marked "));
    await button("Save").click();
    const release = await holdModel();
    await button("Compare").click();
    await page.getByLabel("Prompt to compare").press("Enter");
    const side = page.getByRole("region", { name: "Grammar on" });
    await side.getByText(/(Loading|Downloading) the model/).waitFor();
    expect(await side.getByRole("progressbar").count()).toBe(1);
    expect(await textOf("region", "Grammar off")).toContain("This side runs next.");
    release();
    await side.getByText("Reading the message").waitFor();
    await side.and(page.locator("[aria-busy=false]")).waitFor();
    expect(await side.locator("code, p").allInnerTexts()).toEqual([
      '→ complete_task {"task":"call the dentist"}',
      '← <img src=x> Marked "Call the dentist" as done.',
      '<img src=x> Marked "Call the dentist" as done.',
    ]);
    expect(await page.getByRole("checkbox", { name: "Call the dentist" }).isChecked()).toBe(false);
    expect([await page.locator("img").count(), page.workers().length]).toEqual([0, 1]);
  });
});
