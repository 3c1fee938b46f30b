import { useEffect, useState } from "react";

/** State that outlasts a reload where there is storage. A stored value that `isValid` refuses is left unused. */
export function useStoredState<T>(
  key: string,
  initial: T,
  isValid: (value: unknown) => boolean,
): [T, (value: T) => void] {
  const [first] = useState<T>(() => {
    try {
      const stored: unknown = JSON.parse(localStorage.getItem(key) ?? "");
      return isValid(stored) ? (stored as T) : initial;
    } catch {
      return initial;
    }
  });
  const [value, setValue] = useState(first);
  useEffect(() => {
    try {
      if (value !== first) localStorage.setItem(key, JSON.stringify(value));
    } catch {
      // The value then lasts as long as the page.
    }
  }, [key, value, first]);
  return [value, setValue];
}
