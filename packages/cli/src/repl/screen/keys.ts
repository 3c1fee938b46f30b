import type { Key as InkKey } from "ink";
import type { Key } from "../page.ts";

const named: Partial<Record<keyof InkKey, string>> = {
  upArrow: "up",
  downArrow: "down",
  leftArrow: "left",
  rightArrow: "right",
  pageUp: "pageup",
  pageDown: "pagedown",
  home: "home",
  end: "end",
  escape: "esc",
  tab: "tab",
  backspace: "backspace",
  delete: "delete",
};
const controls: Record<string, string> = { "\r": "enter", "\n": "newline", "\t": "tab", "\u001b": "esc" };

/** The keys in one of Ink's events. Whatever was typed while the process was busy comes as one. */
export function keysIn(input: string, key: InkKey): Key[] {
  if (key.eventType === "release") return [];
  if (key.return) return [{ name: key.shift || key.meta ? "newline" : "enter" }];
  const [, name] = Object.entries(named).find(([flag]) => key[flag as keyof InkKey]) ?? [];
  if (name) return [{ name }];
  if (key.ctrl && input === "j") return [{ name: "newline" }];
  const modifier = key.super ? "cmd" : key.ctrl ? "ctrl" : key.meta ? "alt" : undefined;
  if (modifier) return [{ name: `${modifier}-${input}` }];
  // Lines that arrive at once were pasted, in a terminal that does not say so.
  if (/[\r\n][^\r\n]/.test(input)) return [{ name: "paste", text: input }];
  return [...input].map((char) =>
    char < " "
      ? { name: controls[char] ?? `ctrl-${String.fromCharCode(char.charCodeAt(0) + 96)}` }
      : { name: char, text: char },
  );
}
