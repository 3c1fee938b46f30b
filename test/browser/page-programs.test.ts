import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { pages } from "../docs/pages.ts";
import { hasChromium, launchChromium } from "./chromium.ts";
import { openComponent, openProject } from "./user-project.ts";

const firstSample = (topic) =>
  /^```tsx?\n(.*?)^```/ms.exec(pages.find(({ path }) => path === `docs/${topic}.md`).text)[1];

describe.skipIf(!hasChromium)("the program that a page of the manual begins with", () => {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  it("runs, for the browser", async () => {
    const page = await openProject(browser, "main.ts", { "main.ts": firstSample("browser") });
    expect(await page.getByText("12").innerText()).toMatch(/kettles.*12/i);
  });

  it("runs, for React", async () => {
    const page = await openComponent(browser, "App.tsx", firstSample("react"));
    await page.getByRole("button", { name: "Ask" }).click();
    expect(await page.getByText("12").innerText()).toMatch(/kettles.*12/i);
  });
});
