import { type ReactNode, useEffect } from "react";

/** Says which of the user's work the browser has refused to store, and asks before the page is left. */
export function StorageWarning({ unsaved }: { unsaved: Record<string, boolean> }): ReactNode {
  const names = new Intl.ListFormat("en").format(Object.keys(unsaved).filter((name) => unsaved[name]));
  useEffect(() => {
    if (!names) return;
    const ask = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [names]);
  if (!names) return null;
  return (
    <p role="alert" className="card failed">
      Your changes to the {names} could not be stored, because the browser's storage is full or blocked. They
      work now, but a reload loses them. The Program view lets you take them away.
    </p>
  );
}
