/** A short piece of the manual. */
export interface Passage {
  /** Its file, from the repository's root. */
  page: string;
  title: string;
  /** Empty before the page's first section. */
  section: string;
  text: string;
  /** Whether its section starts with it. */
  opens: boolean;
}

const maxCharacters = 900;

/** Paragraphs, code samples and table rows, without the padding and link targets that would only cost tokens. */
function blocksOf(markdown: string): string[] {
  const blocks =
    markdown.replaceAll("\r\n", "\n").match(/^```[\s\S]*?^```|^[|#].*|(?:^[^|#`\n].*\n?|^`(?!``).*\n?)+/gm) ??
    [];
  return blocks
    .map((block) =>
      block.startsWith("```")
        ? block
        : block
            // A reader can open an example only by its path.
            .replace(/(?<!!)\[([^\]]*)\]\((?:\.\.\/)?(examples\/[^)]*)\)/g, "$1 ($2)")
            .replace(/!\[.*?\]\(.*?\)|\[(.*?)\]\(.*?\)/g, "$1")
            .replace(/<\/?code>/g, "`")
            .replace(/ {2,}/g, " ")
            .trim(),
    )
    .filter((block) => /[^\s|:-]/.test(block));
}

export function passagesOf(page: string, markdown: string): Passage[] {
  const passages: Passage[] = [];
  let [title, section] = ["", ""];
  let open: Passage | undefined;
  for (const block of blocksOf(markdown)) {
    const [, level, heading] = /^(#+) (.*)/.exec(block) ?? [];
    if (heading) {
      [title, section] = level === "#" ? [heading, ""] : [title, heading];
      open = undefined;
    } else if (open && open.text.length + block.length < maxCharacters) open.text += `\n${block}`;
    else {
      open = { page, title, section, text: block, opens: !open };
      passages.push(open);
    }
  }
  return passages;
}
