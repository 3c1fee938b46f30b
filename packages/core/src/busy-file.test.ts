import { afterEach, expect, it, vi } from "vitest";
import { retryWhileBusy } from "./busy-file.ts";

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

it.each([
  ["win32", ["EPERM", "EBUSY", "EACCES"], "renamed", 4],
  ["win32", Array(99).fill("EPERM"), "EPERM", 10],
  ["win32", ["ENOENT"], "ENOENT", 1],
  ["linux", ["EPERM"], "EPERM", 1],
])(
  "on %s, tries a rename again only while the file may be busy (%#)",
  async (platform, codes, outcome, tries) => {
    vi.useFakeTimers();
    vi.spyOn(process, "platform", "get").mockReturnValue(platform);
    const rename = vi.fn();
    for (const code of codes) rename.mockRejectedValueOnce({ code });
    const ended = retryWhileBusy(rename).then(
      () => "renamed",
      ({ code }) => code,
    );
    await vi.runAllTimersAsync();
    expect([await ended, rename.mock.calls.length]).toEqual([outcome, tries]);
  },
);
