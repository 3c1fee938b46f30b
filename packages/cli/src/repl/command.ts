import type { Command } from "commander";
import type { Terminal } from "../terminal/terminal.ts";

export function addRepl(_gerbil: Command, _terminal: Terminal): void {}
