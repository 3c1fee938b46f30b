import { Kernel } from "@gerbil/core";
import { expect, it } from "vitest";
import { useTool } from "../test/use-tool.ts";
import { registerBuiltins, wait } from "./index.ts";

it("registers seven tools, of which an agent without a list gets four", () => {
  const kernel = new Kernel().register({ name: "plain" });
  registerBuiltins(kernel);
  expect(
    kernel.tools().map(({ name, permission, sideEffects }) => `${name} ${permission} ${sideEffects}`),
  ).toEqual([
    "http_fetch public read",
    "json_fetch public read",
    "file_read restricted read",
    "file_write admin write",
    "shell_exec admin execute",
    "wait public none",
    "gerbil_docs public none",
  ]);
  expect(kernel.tools("plain")).toHaveLength(4);
});

it("waits, but not for ever", async () => {
  expect(await useTool(wait(), { ms: 5 })).toEqual({ waited: 5 });
  await expect(useTool(wait(), { ms: 1e12 })).rejects.toMatchObject({ code: "invalid_call" });
});
