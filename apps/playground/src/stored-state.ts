import { useState } from "react";

/** State that outlasts a reload where there is storage. A stored value that `isValid` refuses is left unused. */
export function useStoredState<T>(
  key: string,
  initial: T,
  isValid: (value: unknown) => boolean,
): [T, (value: T) => void] {
  const [value, setValue] = useState<T>(() => {
    try {
      const stored: unknown = JSON.parse(localStorage.getItem(key) ?? "");
      return isValid(stored) ? (stored as T) : initial;
    } catch {
      return initial;
    }
  });
  const store = (next: T): void => {
    setValue(next);
    try {
      localStorage.setItem(key, JSON.stringify(next));
    } catch {
      // The value then lasts as long as the page.
    }
  };
  return [value, store];
}
