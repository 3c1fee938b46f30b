export const thinkOpen = "<think>";
export const thinkClose = "</think>";

/** Whether a turn's text so far has opened its thinking and not closed it. */
export function isThinking(output: string): boolean {
  return output.trimStart().startsWith(thinkOpen) && !output.includes(thinkClose);
}
