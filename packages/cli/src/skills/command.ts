import type { Command } from "commander";
import type { Terminal } from "../terminal/terminal.ts";

export function addSkill(_gerbil: Command, _terminal: Terminal): void {}
