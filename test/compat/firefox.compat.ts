import { createRequire } from "node:module";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { folderWith } from "../../packages/node/test/folders.ts";
import { servePlayground } from "../browser/playground-site.ts";
import { output } from "../packages/tarballs.ts";

let browser, site, page;
const faults = [];
beforeAll(async () => {
  site = await servePlayground();
  // Playwright needs a build of its own, and Puppeteer drives an ordinary Firefox.
  const cwd = folderWith({ "package.json": "{}" });
  await output("npm install --no-audit --no-fund puppeteer-core@26.3.0", { cwd });
  browser = await createRequire(join(cwd, "package.json"))("puppeteer-core").launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX_PATH || "/usr/bin/firefox-esr",
  });
  page = await browser.newPage();
  page.setDefaultTimeout(300_000);
  page.on("pageerror", (error) => faults.push(error.message));
  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(site.url);
});
afterAll(async () => {
  await browser?.close();
  site?.close();
});

const button = (text) => page.locator(`button::-p-text(${text})`);
const question = () =>
  page
    .locator("form[aria-label=Question]")
    .map((form) => form.textContent)
    .wait();

it("keeps the playground's model and an approval over a reload, and then makes the call", async () => {
  await button("Delete water the plants").click();
  expect(await question()).toContain('Run delete_task {"task":"water the plants"}?');
  site.state.down = true;
  await page.reload();
  expect(await question()).toContain('Run delete_task {"task":"water the plants"}?');
  await button("Approve").click();
  await page.waitForSelector("[role=log] ::-p-text(Deleted)");
  expect(faults).toEqual([]);
});
