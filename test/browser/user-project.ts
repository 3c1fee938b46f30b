import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { onTestFinished } from "vitest";
import { folderWith } from "../../packages/node/test/folders.ts";
import { root } from "../packages/workspace.ts";
import { exportedModels } from "./exported-models.ts";
import { serve } from "./serve.ts";

/** A folder with these files, in which Gerbil and React are installed. */
export function userProject(files) {
  const folder = folderWith(files);
  symlinkSync(join(root, "examples/node_modules"), join(folder, "node_modules"), "junction");
  return folder;
}

/** Bundles a project with Vite and opens it. The exported models, unless `models` names others, also stand in for the hub's builds. */
export async function openProject(browser, entry, files, models) {
  const html = `<!doctype html><meta charset="utf-8"><div id="root"></div><script type="module" src="/${entry}"></script>`;
  const [project, outDir] = [userProject({ "index.html": html, ...files }), folderWith()];
  await build({ root: project, configFile: false, logLevel: "error", build: { outDir, emptyOutDir: true } });
  const site = await serve({ ...(models ?? (await exportedModels())), "/": outDir }, "", {
    "access-control-allow-origin": "*",
  });
  const context = await browser.newContext();
  onTestFinished(() => Promise.all([context.close(), site.close()]));
  await context.route("https://huggingface.co/**", (route) => {
    const [, repo, file] = /\.co\/(.*)\/resolve\/main\/(.*)/.exec(route.request().url());
    const location = `${site.url}/models/${repo.includes("MiniLM") ? "embedding" : "starter"}/${file}`;
    return route.fulfill({ status: 302, headers: { location, "access-control-allow-origin": "*" } });
  });
  context.setDefaultTimeout(120_000);
  const page = await context.newPage();
  await page.goto(site.url);
  return page;
}

/** As `openProject`, for a module whose default export is a React component. */
export function openComponent(browser, name, source, models) {
  const main = `import { createRoot } from "react-dom/client";
    import App from "./${name}";
    createRoot(document.getElementById("root")).render(<App />);`;
  return openProject(browser, "main.jsx", { "main.jsx": main, [name]: source }, models);
}
