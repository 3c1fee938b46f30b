import { expect, it, vi } from "vitest";
import { bash, javascript, python } from "../../dist/index.js";
import { sandboxTool } from "./sandbox-tool.ts";

it.each([
  [python, "4 / 2", "2.0"],
  [python, "x = 4; [x / 2, 2**70, range(3)] # a note", "[2.0, 1180591620717411303424, range(0, 3)]"],
  [python, "max(\n1.0,\n2.0,\n)\n# The end", "2.0"],
  [python, "for i in range(2): x = i; print(x)", "0\n1"],
  [python, "print('a; b')", "a; b"],
  [javascript, "async function main() { return [NaN, /a/] }; main()", '["NaN","/a/"]'],
  [javascript, "async function main() { throw new Error('no') }; main()", "Failed: Error: no"],
  [javascript, "throw 0", "Failed: Uncaught 0"],
  [bash, "printf 3; false", "3\n(exit code 1)"],
  [bash, "awk 'BEGIN { for (i = 0; i < 100500; i++) s++; print s }'", "100500"],
])("%o gives the result of %j", async (make, code, expected) => {
  const result = make({ maxCommands: 0, maxDurationMs: 0 }).execute({ code, commands: code });
  expect(await result.catch(({ message }) => `Failed: ${message}`)).toBe(expected);
});

it("starts no timer for code that starts after an abort", async ({ onTestFinished }) => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const [launch, stop] = [vi.fn(() => () => {}), new AbortController()];
  const running = sandboxTool("python", {}, launch).execute({ code: "1" }, { signal: stop.signal });
  stop.abort();
  await expect(running).rejects.toThrow("aborted");
  launch.mock.calls[0][2]({ type: "started" });
  expect(vi.getTimerCount()).toBe(0);
});
