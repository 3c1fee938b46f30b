import { expect, it } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { gerbil } from "../test/gerbil.ts";

it.each([[["--help"]], [[]]])("lists its commands when given %j", async (args) => {
  const { status, stdout } = await gerbil(args);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Usage: gerbil.*\n {2}run .*\n {2}tools .*\n {2}models /s);
});

it("lists a command's options", async () => {
  expect(await gerbil(["run", "--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("--model"),
  });
});

it("prints its version", async () => {
  expect(await gerbil(["--version"])).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
});

it.each([
  [["dance"], "unknown command 'dance'"],
  [["run", "hi", "--loud"], "unknown option '--loud'"],
  [["run", "hi", "--max-steps", "0"], "whole number above 0"],
  [["run"], "There is no prompt"],
  [["run", "hi", "--json", "--model", "./missing.gguf"], "There is no file or folder"],
  [["tools", "--dir", "missing"], "missing"],
])("fails on %j, and says why on stderr", async (args, why) => {
  expect(await gerbil(args)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(why) });
});
