import { describe, expect, it } from "vitest";
import { hasChromium } from "./chromium.ts";
import { usePlayground } from "./playground-site.ts";

const toolSource = (name, description = "Do it") =>
  `export default { name: "${name}", description: "${description}", execute: () => "ok" };`;

async function save(page, source) {
  await page.getByLabel("Source").fill(source);
  await page.getByRole("button", { name: "Save" }).click();
}

async function addTool(page, name, description) {
  await page.getByRole("button", { name: "New tool" }).click();
  await save(page, toolSource(name, description));
  await page.getByRole("checkbox", { name }).waitFor();
}

const toolNames = (page) => page.getByRole("group", { name: "Tools" }).locator("code").allInnerTexts();
const examples = ["add_task", "complete_task", "delete_task", "list_tasks"];

describe.skipIf(!hasChromium)("the playground's setup", () => {
  const playground = usePlayground({ withModels: false });
  const { button } = playground;

  it("remembers a choice of model that goes back to the first one", async () => {
    const { page } = playground;
    for (const name of ["LFM2.5", "SmolLM2"]) await page.getByRole("radio", { name }).check();
    await page.reload();
    expect(await page.getByRole("radio", { name: "SmolLM2" }).isChecked()).toBe(true);
  });

  it("asks before Escape or Cancel drops what was typed, however often", async () => {
    const { page } = playground;
    let [asked, discards] = [0, false];
    page.on("dialog", (dialog) => {
      asked++;
      return discards ? dialog.accept() : dialog.dismiss();
    });
    await button("New tool").click();
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    expect(asked).toBe(0);

    await button("New tool").click();
    await page.getByLabel("Source").fill("mine");
    // In the editor's search field, Escape closes only that.
    await page.keyboard.press("ControlOrMeta+f");
    await page.getByRole("textbox", { name: "Find" }).press("Escape");
    expect(asked).toBe(0);
    await button("Cancel").focus();
    for (let press = 0; press < 3; press++) await page.keyboard.press("Escape");
    await button("Cancel").click();
    expect([asked, await playground.source()]).toEqual([4, "mine"]);
    discards = true;
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
  });

  it.each([
    [
      "export default {\n  name: 'a',\n  execute() { return 1 + ; },\n};",
      /^Line 3: Unexpected token\s+execute\(\)/,
    ],
    ["// A note.\nconst sides = missing;\nexport default {};", /^Line 2: missing is not defined/],
    ["export default { name: 'no spaces' }", /no spaces/],
    ["const tool = {};", /default export/],
    [toolSource("add_task"), /Another tool is named add_task/],
  ])("says what is wrong with the tool %j", async (source, problem) => {
    await button("New tool").click();
    await save(playground.page, source);
    expect(await playground.page.getByRole("alert").innerText()).toMatch(problem);
  });

  it("keeps the tools that two tabs save, and shows them in both", async () => {
    const [first, second] = [playground.page, await playground.openTab()];
    await addTool(first, "from_first");
    await addTool(second, "from_second");
    const all = [...examples, "from_first", "from_second"];
    await expect.poll(() => toolNames(first)).toEqual(all);
    await second.reload();
    await expect.poll(() => toolNames(second)).toEqual(all);
  });

  it("asks before it replaces what another tab has saved of the same tool", async () => {
    const [first, second] = [playground.page, await playground.openTab()];
    for (const page of [first, second]) await page.getByRole("button", { name: "Edit add_task" }).click();
    await save(first, toolSource("add_task", "The first tab's"));
    await second.getByText("The first tab's").waitFor();
    const asked = second
      .waitForEvent("dialog")
      .then((dialog) => dialog.dismiss().then(() => dialog.message()));
    await save(second, toolSource("add_task", "The second tab's"));
    expect(await asked).toContain("Another tab");
    expect(await first.getByRole("group", { name: "Tools" }).innerText()).toContain("The first tab's");
  });

  it("restores a deleted example, also after a reload", async () => {
    const { page } = playground;
    page.on("dialog", (dialog) => dialog.accept());
    await button("Edit add_task").click();
    await button("Delete").click();
    await page.reload();
    await expect.poll(() => toolNames(page)).toEqual(examples.slice(1));
    await button("Restore add_task").click();
    await expect.poll(() => toolNames(page)).toEqual(examples);
    expect(await button(/^Restore/).count()).toBe(0);
  });

  it("numbers the editor's lines, and scrolls to an error far down", async () => {
    const { page } = playground;
    await button("New tool").click();
    await save(page, `${"// Above.\n".repeat(150)}const wrong = ;\n${"// Below.\n".repeat(150)}`);
    await page.getByRole("alert").getByText("Line 151").waitFor();
    const frame = await page.locator(".editor").boundingBox();
    for (const shown of [
      page.getByLabel("Source").getByText("wrong"),
      page.getByText("151", { exact: true }),
    ]) {
      const offset = async () => Math.abs((await shown.boundingBox()).y - frame.y - frame.height / 2);
      await expect.poll(offset).toBeLessThan(frame.height / 2);
    }
  });

  it("resets an edited example to its original", async () => {
    const { page } = playground;
    await button("Edit add_task").click();
    const original = await playground.source();
    expect(await button("Reset to the original").count()).toBe(0);
    await save(page, toolSource("add_task", "Edited"));
    await page.getByRole("checkbox", { name: "Edited" }).waitFor();
    await button("Edit add_task").click();
    await button("Reset to the original").click();
    await button("Save").click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await page.reload();
    await button("Edit add_task").click();
    expect(await playground.source()).toBe(original);
  });

  it("names a restored example whose name is taken, and uses it once the other is off", async () => {
    const { page } = playground;
    page.on("dialog", (dialog) => dialog.accept());
    await button("Edit add_task").click();
    await button("Delete").click();
    await addTool(page, "add_task", "Mine");
    await button("Restore add_task").click();
    await page.getByRole("checkbox", { name: "add_task Not in use" }).waitFor();
    expect(await toolNames(page)).toEqual([...examples, "add_task"]);
    await page.getByRole("checkbox", { name: "Mine" }).uncheck();
    await page.getByRole("checkbox", { name: "add_task Add a new task" }).waitFor();
  });

  it("says that a tool could not be stored, and stores it later beside another tab's", async () => {
    const { page } = playground;
    await page.evaluate(() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
        } catch {}
      }
    });
    await addTool(page, "too_much");
    await page.getByRole("checkbox", { name: /too_much.*Not stored/ }).waitFor();
    expect(await page.getByRole("alert").innerText()).toContain("changes to the tools could not be stored");

    await page.evaluate(() => localStorage.removeItem("filler"));
    await addTool(await playground.openTab(), "elsewhere");
    await page.getByRole("checkbox", { name: "elsewhere" }).waitFor();
    await addTool(page, "later");
    expect(await page.getByText(/not (be )?stored/i).count()).toBe(0);
    await page.reload();
    await expect.poll(() => toolNames(page)).toEqual([...examples, "elsewhere", "too_much", "later"]);
  });

  it("opens a stored list of tools that has none of today's examples", async () => {
    const { page } = playground;
    const stored = [{ id: "./examples/dice.js", source: toolSource("roll_dice"), enabled: false }];
    await page.evaluate(
      (json) => localStorage.setItem("gerbil-playground:tools", json),
      JSON.stringify(stored),
    );
    await page.reload();
    await expect.poll(() => toolNames(page)).toEqual([...examples, "roll_dice"]);
    expect(await page.getByRole("checkbox", { name: "roll_dice" }).isChecked()).toBe(false);
  });

  it.each([1280, 360])("wraps a long URL in a description, at a width of %i", async (width) => {
    const { page } = playground;
    await page.setViewportSize({ width, height: 700 });
    await addTool(page, "long_one", `See https://example.com/${"abcdefghij".repeat(20)}`);
    const tooWide = await page.evaluate(
      () =>
        [...document.querySelectorAll("html, .setup, .setup section")].filter(
          (each) => each.scrollWidth > each.clientWidth,
        ).length,
    );
    expect(tooWide).toBe(0);
  });

  it("moves the focus down the page, at a phone's width", async () => {
    const { page } = playground;
    await page.setViewportSize({ width: 360, height: 700 });
    const places = [];
    while (places.at(-1)?.type !== "range") {
      await page.keyboard.press("Tab");
      places.push(
        await page.evaluate(() => {
          const { top, bottom } = document.activeElement.getBoundingClientRect();
          return { top: top + scrollY, bottom: bottom + scrollY, type: document.activeElement.type };
        }),
      );
    }
    expect(places.length).toBeGreaterThan(25);
    expect(places.filter(({ bottom }, place) => bottom <= places[place - 1]?.top)).toEqual([]);
  });

  it("keeps each tab's trace with its own chat, and takes a correction's values as their types", async () => {
    await playground.context.route("**/models/starter/**", () => {});
    const [first, second] = [playground.page, await playground.openTab()];
    for (const [page, prompt] of [
      [second, "Other"],
      [first, "Mine"],
    ]) {
      await page.getByLabel("Message").fill(prompt);
      await page.getByRole("button", { name: "Send", exact: true }).click();
      await page.getByRole("log").getByText("Loading the model").waitFor();
    }
    for (const page of [first, second]) await page.getByRole("button", { name: "Stop" }).click();
    await playground.answered("Mine");
    await first.reload();
    await playground.answered("Mine");
    expect(await first.getByRole("list", { name: "Trace" }).innerText()).toMatch(
      /^Mine\s+You stopped the reply$/,
    );

    await button("New tool").click();
    const properties = {
      n: { type: "integer" },
      text: { type: ["string", "null"] },
      list: { type: "array" },
      on: { type: "boolean" },
    };
    await save(
      first,
      `export default { name: "typed", description: "Typed", execute() {},
      parameters: ${JSON.stringify({ type: "object", properties })} };`,
    );
    await button("Correct this").click();
    await button("Add a call").click();
    await first.getByRole("combobox", { name: "Tool" }).selectOption("typed");
    await first.getByRole("combobox", { name: "on (optional)" }).selectOption("true");
    for (const [name, text] of Object.entries({ n: "3", text: "12.50", list: "[1, 2]" }))
      await first.getByRole("textbox", { name: `${name} (optional)`, exact: true }).fill(text);
    await first.keyboard.press("Enter");
    expect(await first.getByText("✓ Kept as an example").innerText()).toContain(
      'typed {"n":3,"text":"12.50","list":[1,2],"on":true}',
    );
  });

  it("gives a message back to the input if the model cannot be loaded", async () => {
    const { page } = playground;
    await page.getByLabel("Message").fill("Add a task to mow the lawn");
    await button("Send").click();
    await page.getByRole("alert").waitFor();
    await expect.poll(() => page.getByLabel("Message").inputValue()).toBe("Add a task to mow the lawn");
    expect(await page.getByRole("article").count()).toBe(0);
  });
});
