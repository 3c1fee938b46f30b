import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { gerbil } from "../../packages/cli/test/gerbil.ts";
import { startNode } from "../../packages/node/test/processes.ts";
import { hasChromium } from "./chromium.ts";
import { usePlayground } from "./playground-site.ts";
import { openComponent, userProject } from "./user-project.ts";

const taught = "I have to renew my passport";

/** Modules that clash if they are only pasted together. */
const ownTools = [
  `const tools = ["a", "b"];
export const greeting = \`one
  two\`;
const tool = { name: "get_greeting", description: "Get the greeting", sideEffects: "read", execute: () => greeting + tools };
export { tool as default };`,
  `const greeting = await Promise.resolve("export default");
export default { name: "get-greeting", description: "Spell a motto", sideEffects: "read", execute: () => greeting } // Last.`,
];

describe.skipIf(!hasChromium)("what a visitor takes from the playground", { timeout: 400_000 }, () => {
  const playground = usePlayground();
  const { button, send } = playground;

  async function download(name) {
    const saving = playground.page.waitForEvent("download");
    await playground.page.getByRole("link", { name }).click();
    return readFileSync(await (await saving).path(), "utf8");
  }

  async function copyProgram(target) {
    await playground.context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await button("Program").click();
    await playground.page.getByRole("radio", { name: target }).check();
    await button("Copy as program").click();
    await playground.page.getByText("Copied.").waitFor();
    return playground.page.evaluate(() => navigator.clipboard.readText());
  }

  async function runInNode(program, lines) {
    const { child, ended } = startNode(["agent.mjs"], { cwd: userProject({ "agent.mjs": program }) });
    child.stdin.end(lines.join("\n"));
    const { status, stdout, stderr } = await ended;
    expect(status, stderr).toBe(0);
    return stdout;
  }

  it("is a correction that works at once, in an eval, in Node and in React", async () => {
    const { page } = playground;
    const wrong = await send(taught);
    expect(await wrong.innerText()).toContain("Withheld add_task");
    await wrong.getByText("Correct this").click();
    const task = page.getByRole("dialog").getByRole("textbox", { name: "task" });
    await task.fill("");
    await button("Save").click();
    expect(await page.getByRole("alert").innerText()).toBe(
      "Fill in “task” for add_task, or remove this call.",
    );
    await task.fill("renew my passport");
    await button("Save and send again").click();
    await page.getByRole("checkbox", { name: "renew my passport" }).waitFor();

    await page.reload();
    await page.getByText('Kept as an example: add_task {"task":"renew my passport"}').first().waitFor();
    await button("Examples").click();
    const files = {
      "examples.json": await download("examples.json"),
      "cases.json": await download("cases.json"),
    };
    const evaluate = async (...flags) => {
      const args = ["eval", "cases.json", "-m", "starter", "--json", ...flags];
      return JSON.parse((await gerbil(args, { cwd: userProject(files) })).stdout).results[0].correct;
    };
    expect([await evaluate(), await evaluate("--examples", "examples.json")]).toEqual([0, 1]);

    await page.getByLabel("System prompt").fill('Say "hello" </script> `\\`');
    const program = await copyProgram("Node");
    expect(program).toContain(JSON.stringify('Say "hello" </script> `\\`'));
    expect(await runInNode(program, [taught, "Delete renew my passport", "y"])).toMatch(
      /← Added "renew my passport".*Run delete_task .*← Deleted "renew my passport"/s,
    );

    const app = await openComponent(playground.browser, "App.jsx", await copyProgram("React"));
    for (const [message, shown] of [
      [taught, 'assistant: Added "renew my passport".'],
      ["Delete renew my passport", "Run delete_task"],
    ]) {
      await app.getByLabel("Message").fill(message);
      await app.getByRole("button", { name: "Send" }).click();
      await app.getByText(shown).waitFor();
    }
    await app.getByRole("button", { name: "Approve" }).click();
    await app.getByText('assistant: Deleted "renew my passport".').waitFor();

    await page.getByRole("checkbox", { name: "add_task" }).uncheck();
    expect(await copyProgram("Node")).toContain("const examples = [];");
  });

  it("is a program in which each tool keeps its own names and text", async () => {
    for (const source of ownTools) {
      await button("New tool").click();
      await playground.page.getByLabel("Source").fill(source);
      await button("Save").click();
    }
    await playground.page.getByRole("checkbox", { name: "get-greeting" }).waitFor();
    const [declarations] = (await copyProgram("Node")).split("\nconst terminal");
    const printing = "console.log(JSON.stringify(tools.slice(4).map((tool) => tool.execute())));";
    expect(JSON.parse(await runInNode(`${declarations}\n${printing}`, []))).toEqual([
      "one\n  twoa,b",
      "export default",
    ]);
  });
});
