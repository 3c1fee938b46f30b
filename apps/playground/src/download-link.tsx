import type { ReactNode } from "react";

/** Offers a text as a file. */
export function DownloadLink({ name, text }: { name: string; text: string }): ReactNode {
  const href = `data:application/octet-stream,${encodeURIComponent(text.toWellFormed())}`;
  return (
    <a className="button" download={name} href={href}>
      Download {name}
    </a>
  );
}
