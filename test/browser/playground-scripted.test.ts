import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { call } from "../../packages/core/test/script.ts";
import { hasChromium } from "./chromium.ts";
import { usePlayground } from "./playground-site.ts";

describe.skipIf(!hasChromium)("the playground, with a scripted model", () => {
  const playground = usePlayground({ scripted: true });
  const { button, answered } = playground;
  const send = (prompt, ...turns) => {
    playground.turns.push(...turns);
    return playground.send(prompt);
  };
  const receiptsIn = (scope) => scope.getByRole("list", { name: "What was done" }).allInnerTexts();
  const receipts = () => receiptsIn(playground.page);
  const traceOf = (page) => page.getByRole("list", { name: "Trace" }).innerText();
  const addEggs = call("add_task", { task: "eggs" });
  const added = 'Done: add_task {"task":"eggs"}';

  it("shows beside each answer what was really done, also after a reload", async () => {
    await send("Add eggs", addEggs, "Added.");
    await send("Add ham", 'Added "ham".');
    await send("Finish tea", call("complete_task", { task: "tea" }), "Done!");
    const all = [added, "Nothing was changed.", 'Failed: complete_task {"task":"tea"}'];
    await expect.poll(receipts).toEqual(all);
    await playground.page.reload();
    await expect.poll(receipts).toEqual(all);
  });

  it("marks a stopped reply, also after a later message and a reload", async () => {
    const { page } = playground;
    playground.turns.push(addEggs, { text: "Once upon a", hangs: true });
    await page.getByLabel("Message").fill("A story");
    await button("Send").click();
    await page.getByText("Once upon a").waitFor();
    await button("Stop").click();
    await answered("A story");
    await send("Thanks", "Welcome.");
    await page.reload();
    expect(await (await answered("A story")).innerText()).toMatch(
      /Once upon a\s+You stopped this reply.*Done: add_task.*Send again/s,
    );
    expect(await (await answered("Thanks")).innerText()).not.toContain("stopped");
  });

  it("keeps the last message's prompts over a reload, until the chat is cleared", async () => {
    const { page } = playground;
    await send("First", "One.");
    await send("Second", "Two.");
    await page.reload();
    await button("Prompt").click();
    await expect.poll(() => page.getByText(/^Asked:/).allInnerTexts()).toEqual(["Asked: Second"]);
    await button("Clear").click();
    await page.getByText("The exact prompts").waitFor();
  });

  it("leaves a tab its trace when another sends the same message or clears the chat", async () => {
    const first = playground.page;
    await send("Hello", "Hi.");
    playground.page = await playground.openTab();
    const second = playground.page;
    await answered("Hello");
    await send("Add eggs", "I will not.");
    playground.page = first;
    await send("Add eggs", addEggs, "Added.");
    await expect.poll(receipts).toEqual(["Nothing was changed.", added]);
    await button("Clear").click();
    await first.getByText("Turns, decisions, calls").waitFor();
    expect(await traceOf(second)).toMatch(/^Hello\s+Model turn.*Add eggs\s+Model turn/s);
    expect(await receiptsIn(second)).toEqual(["Nothing was changed.", "Nothing was changed."]);

    playground.page = second;
    await send("Bye", "Bye.");
    await expect.poll(receipts).toHaveLength(3);
    const before = await traceOf(second);
    await second.reload();
    await answered("Bye");
    expect(await traceOf(second)).toBe(before);
  });

  it("shows in Compare what was withheld, and that a reply was cut", async () => {
    const { page } = playground;
    const withheld = [{ name: "delete_task", args: { task: "Buy milk" } }];
    playground.turns.push({ text: "No.", withheld }, addEggs, "On and on. ".repeat(100));
    await button("Compare").click();
    await button("Run both").click();
    const [on, off] = ["on", "off"].map((name) => page.getByRole("region", { name: `Grammar ${name}` }));
    await off.getByText("This reply was cut short").waitFor();
    expect([await receiptsIn(on), await receiptsIn(off)]).toEqual([
      ['Withheld: delete_task {"task":"Buy milk"}'],
      [added],
    ]);
    expect(await on.innerText()).not.toContain("cut short");
  });

  it("asks for an empty value of a correction, and loads the examples that it has downloaded", async () => {
    const { page } = playground;
    await (await send("Eggs", "What about them?")).getByText("Correct this").click();
    await button("Add a call").click();
    await button("Save").click();
    expect(await page.getByRole("alert").innerText()).toBe(
      "Fill in “task” for add_task, or remove this call.",
    );
    await page.getByRole("textbox", { name: "task" }).fill("Eggs");
    await button("Save").click();
    await button("Examples").click();
    const downloading = page.waitForEvent("download");
    await page.getByRole("link", { name: "Download examples.json" }).click();
    const downloaded = readFileSync(await (await downloading).path(), "utf8");
    await button("Remove Eggs").click();

    const load = async (text) => {
      const choosing = page.waitForEvent("filechooser");
      await button("Load examples").click();
      await (await choosing).setFiles({
        name: "mine.json",
        mimeType: "application/json",
        buffer: Buffer.from(text),
      });
    };
    const listed = () => page.getByRole("list", { name: "Examples" }).getByRole("listitem").allInnerTexts();
    await load(`\uFEFF${downloaded}`);
    await page.getByText("Loaded 1 example.").waitFor();
    for (const [text, problem] of [
      ["{", /Nothing was loaded from mine.json: .*JSON/],
      ['[{"prompt": "Hi", "calls": []}, {"calls": []}]', /example 2 needs a prompt/],
      [" ".repeat(2_000_001), /larger than 2 MB/],
    ]) {
      await load(text);
      await page.getByRole("alert").getByText(problem).waitFor();
    }
    await load('[{"prompt": "Roll", "calls": [{"name": "roll_dice"}]}]');
    await page.getByText("Loaded 1 example.").waitFor();
    await page.reload();
    await button("Examples").click();
    await expect
      .poll(listed)
      .toEqual([
        expect.stringMatching(/^Eggs\s+→ add_task {"task":"Eggs"}\s+Remove/),
        expect.stringMatching(/^Roll\s+→ roll_dice\s+Not in use/),
      ]);
  });
});
