import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, it } from "vitest";
import { pages, root } from "./pages.ts";

const prose = (text) => text.replace(/^ *```.*?^ *```/gms, "");
const anchorsOf = (text) =>
  Array.from(prose(text).matchAll(/^#+ (.*)/gm), ([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

it.each(pages)("$path links only to files and headings that exist", ({ path, text }) => {
  const links = Array.from(prose(text).matchAll(/\]\((?!https?:)([^)\s]+)\)/g), ([, link]) => link);
  const broken = links.filter((link) => {
    const [file, anchor] = decodeURI(link).split("#");
    const target = file ? posix.join(posix.dirname(path), file) : path;
    if (!anchor) return !existsSync(join(root, target));
    return !anchorsOf(pages.find((page) => page.path === target)?.text ?? "").includes(anchor);
  });
  expect(broken).toEqual([]);
});
