import { join } from "node:path";
import { expect, it } from "vitest";
import { pages } from "../../scripts/reference/contents.ts";
import { anchorOf, entries } from "../../scripts/reference/entries.ts";
import { renderPage } from "../../scripts/reference/render-page.ts";
import { entryPoints, packages, root, umbrella } from "../packages/workspace.ts";

it.each(pages)("the page $name matches the source (`npm run api` updates it)", async (page) => {
  await expect(renderPage(page)).toMatchFileSnapshot(join(root, "docs/api", `${page.name}.md`));
});

it.each(pages)("no two headings of the page $name share an anchor", (page) => {
  const anchors = Array.from(renderPage(page).matchAll(/^#+ (.*)/gm), ([, heading]) => anchorOf(heading));
  expect(anchors.filter((anchor, index) => anchors.indexOf(anchor) !== index)).toEqual([]);
});

it("covers every entry point of the packages and of the umbrella", () => {
  const covered = pages
    .flatMap((page) => page.entryPoints)
    .flatMap((each) => [each.specifier, each.umbrella]);
  const published = [umbrella, ...packages.filter(({ bin }) => !bin)]
    .flatMap(entryPoints)
    .map(({ specifier }) => specifier)
    // This one is a program, and exports nothing.
    .filter((specifier) => !specifier.endsWith("/inference-process"));
  expect(new Set(covered)).toEqual(new Set(published));
});

it("has TSDoc for every public name", () => {
  const bare = entries.filter(({ entryPoint, doc }) => entryPoint && !doc);
  expect(bare.map(({ heading }) => heading)).toEqual([]);
});

it("has TSDoc for every option, and for every member of a public class", () => {
  const bare = entries
    .filter(({ heading, entryPoint, shape }) =>
      shape.kind === "class" ? entryPoint : /(?:Options|Settings|Limits)$/.test(heading),
    )
    .flatMap(({ heading, shape }) =>
      shape.members.filter(({ doc }) => !doc).map(({ name }) => `${heading}.${name}`),
    );
  expect(bare).toEqual([]);
});
