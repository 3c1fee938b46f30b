import { type Page, pages } from "./contents.ts";
import { type Entry, entries } from "./entries.ts";
import { linkTo, renderEntry } from "./render-entry.ts";

const sections = { class: "Classes", function: "Functions", constant: "Constants", type: "Types" };

const supporting =
  "The public names mention these, but they are not exported. To name one in your code, derive it from a public type.";

/** What to import from, and the names that each module has. */
function imports(page: Page, own: Entry[]): string[] {
  return page.entryPoints.flatMap((entryPoint) => [
    `Import from \`${entryPoint.umbrella}\`, or from \`${entryPoint.specifier}\` if you installed single packages:`,
    Object.entries(sections)
      .flatMap(([kind, title]) => {
        const found = own.filter((entry) => entry.entryPoint === entryPoint && entry.shape.kind === kind);
        return found.length > 0 ? `- ${title}: ${found.map((entry) => linkTo(entry, page)).join(", ")}` : [];
      })
      .join("\n"),
  ]);
}

function section(title: string, found: Entry[], note = ""): string[] {
  return found.length > 0 ? [`## ${title}`, note, ...found.flatMap(renderEntry)] : [];
}

/** A page of the reference, as Markdown. */
export function renderPage(page: Page): string {
  const own = entries
    .filter((entry) => entry.page === page)
    .sort((a, b) => a.heading.localeCompare(b.heading, "en"));
  const paragraphs = [
    "<!-- `npm run api` writes this page from the TSDoc in the source. Edit the comments there. -->",
    `# ${page.title}`,
    pages.map((each) => (each === page ? `**${each.name}**` : `[${each.name}](${each.name}.md)`)).join(" · "),
    page.summary,
    ...imports(page, own),
    ...Object.entries(sections).flatMap(([kind, title]) =>
      section(
        title,
        own.filter(({ entryPoint, shape }) => entryPoint && shape.kind === kind),
      ),
    ),
    ...section(
      "Supporting types",
      own.filter(({ entryPoint }) => !entryPoint),
      supporting,
    ),
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}
