import { type ReactNode, type SyntheticEvent, useEffect, useRef } from "react";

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
  const cancel = (event?: SyntheticEvent): void => {
    event?.preventDefault();
    if (!hasChanges || confirm("Discard your changes?")) close();
  };
  return (
    <dialog
      ref={dialog}
      className="card"
      aria-label={title}
      onClose={onClose}
      onCancel={cancel}
      // A browser does not let a second cancel event in a row be prevented.
      onKeyDown={(event) => event.key === "Escape" && cancel(event)}
    >
      <h2>{title}</h2>
      {children({ close, cancel: () => cancel() })}
    </dialog>
  );
}
