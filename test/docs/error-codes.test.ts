import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { pages, root } from "./pages.ts";

/** The members of `ErrorCode` and of `CallFailure`, which it includes. Types leave nothing to import. */
function codesInSource() {
  const source = readFileSync(join(root, "packages/core/src/errors.ts"), "utf8");
  return ["ErrorCode", "CallFailure"].flatMap((name) => {
    const [, union] = new RegExp(`export type ${name} =(.*?);$`, "ms").exec(source);
    return Array.from(union.matchAll(/\| "(\w+)"/g), ([, code]) => code);
  });
}

function codesOnPage() {
  const { text } = pages.find(({ path }) => path === "docs/troubleshooting.md");
  const section = text.split(/^## /m).find((part) => part.startsWith("Error codes\n"));
  return Array.from(section.matchAll(/^\| `(\w+)`/gm), ([, code]) => code);
}

it("gives each error code one row in docs/troubleshooting.md, and no row to any other code", () => {
  const codes = codesInSource();
  expect(codes).toEqual(expect.arrayContaining(["invalid_option", "denied"]));
  expect(codesOnPage().sort()).toEqual(codes.sort());
});
