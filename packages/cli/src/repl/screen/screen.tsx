import type { Writable } from "node:stream";
import { Box, render, Text, type TextProps, useApp, useCursor, useInput, usePaste, useWindowSize } from "ink";
import { type ReactNode, useEffect, useSyncExternalStore } from "react";
import type { Line } from "../page.ts";
import type { Workbench } from "../workbench.ts";
import { keysIn } from "./keys.ts";
import { layOut } from "./layout.ts";
import { watchThread } from "./watch-thread.ts";

/** Draws a workbench on the alternate screen until it quits. Ink restores the terminal, on a signal too. */
export async function show(workbench: Workbench, stdout: Writable): Promise<void> {
  const stopWatching = watchThread();
  const app = render(<Screen workbench={workbench} stdout={stdout} />, {
    stdout,
    // The command has found a terminal, whatever CI says.
    interactive: true,
    alternateScreen: true,
    exitOnCtrlC: false,
    patchConsole: false,
    // Only by this protocol does a terminal report ⌘.
    kittyKeyboard: { mode: "auto" },
  });
  await app.waitUntilExit().finally(stopWatching);
}

function Screen({ workbench, stdout }: { workbench: Workbench; stdout: Writable }): ReactNode {
  const frame = useSyncExternalStore(workbench.subscribe, workbench.frame);
  const size = useWindowSize();
  const { exit, suspendTerminal } = useApp();
  useEffect(() => {
    workbench.host = {
      quit: () => exit(),
      suspend: (work) => suspendTerminal(work),
      write: (sequence) => stdout.write(sequence),
    };
  }, [workbench, stdout, exit, suspendTerminal]);
  useInput((input, key) => {
    for (const each of keysIn(input, key)) workbench.press(each);
  });
  usePaste((text) => workbench.press({ name: "paste", text }));
  const { rows, cursor } = layOut(frame, size.columns, Math.max(1, size.rows - 1));
  useCursor().setCursorPosition(cursor && { x: cursor.x, y: cursor.y + 1 });
  return (
    <Box flexDirection="column" width={size.columns} height={size.rows} overflow="hidden">
      <Text wrap="truncate">
        <Text bold>gerbil </Text>
        {frame.tabs.map(({ title, current }) => (
          <Text key={title} bold={current} {...paint(current ? "cyan" : undefined)}>
            {current ? ` [${title}]` : `  ${title} `}
          </Text>
        ))}
      </Text>
      {rows.map(({ lead, leadColour, text, colour }, row) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a row is its place on the screen
        <Text key={row} wrap="truncate">
          <Text {...paint(leadColour)}>{lead}</Text>
          <Text {...paint(colour)}>{text || " "}</Text>
        </Text>
      ))}
    </Box>
  );
}

function paint(colour: Line["colour"]): TextProps {
  if (process.env.NO_COLOR) return {};
  return colour === "dim" ? { dimColor: true } : { color: colour };
}
