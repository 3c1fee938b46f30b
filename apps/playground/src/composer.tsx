import type { ReactNode, RefObject } from "react";

/** A line to send. Stop is a button of its own, so the second click of a double click cannot land on it. */
export function Composer({
  input,
  label,
  action,
  value,
  isRunning,
  onChange,
  onSend,
  onStop,
}: {
  input: RefObject<HTMLInputElement | null>;
  label: string;
  action: string;
  value: string;
  isRunning: boolean;
  onChange(value: string): void;
  onSend(text: string): void;
  onStop(): void;
}): ReactNode {
  return (
    <form
      className="composer"
      onSubmit={(event) => {
        event.preventDefault();
        if (value.trim() && !isRunning) onSend(value.trim());
        input.current?.focus();
      }}
    >
      <input
        aria-label={label}
        placeholder="Ask something…"
        value={value}
        onChange={({ target }) => onChange(target.value)}
        ref={input}
      />
      <button type="submit" className="primary" disabled={isRunning}>
        {action}
      </button>
      <button
        type="button"
        disabled={!isRunning}
        onClick={() => {
          onStop();
          input.current?.focus();
        }}
      >
        Stop
      </button>
    </form>
  );
}
