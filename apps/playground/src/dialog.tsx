import { type ReactNode, useEffect, useRef } from "react";

/** How a dialog's content ends it. */
export interface DialogControls {
  close(): void;
  /** As `close`, but it asks first if there are changes. */
  cancel(): void;
}

/** A modal dialog that does not drop what was typed without asking. */
export function Dialog({
  title,
  hasChanges,
  onClose,
  children,
}: {
  title: string;
  hasChanges: boolean;
  onClose(): void;
  children(controls: DialogControls): ReactNode;
}): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  const close = (): void => dialog.current?.close();
  const cancel = (event?: Pick<Event, "preventDefault">): void => {
    event?.preventDefault();
    if (!hasChanges || confirm("Discard your changes?")) close();
  };
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    // A browser does not let a second cancel event in a row be prevented, so Escape is caught before it.
    // The content may have used the key itself, to close a list of completions for instance.
    const hear = (event: KeyboardEvent): unknown =>
      event.key === "Escape" && !event.defaultPrevented && cancel(event);
    addEventListener("keydown", hear, { signal });
    if (hasChanges) addEventListener("beforeunload", (event) => event.preventDefault(), { signal });
    return () => listening.abort();
  });
  return (
    <dialog ref={dialog} className="card" aria-label={title} onClose={onClose} onCancel={cancel}>
      <h2>{title}</h2>
      {children({ close, cancel: () => cancel() })}
    </dialog>
  );
}
