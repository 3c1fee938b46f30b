import { useEffect, useState, useSyncExternalStore } from "react";

export type Update<T> = (change: (current: T) => T) => void;

interface Slot<T> {
  key: string;
  initial: T;
  /** A stored value that this refuses is left unused. */
  isValid(value: unknown): boolean;
  /** Whether all tabs hold one value. Otherwise a tab reads the stored one only when it opens. */
  shared?: boolean;
}

/** What the page shows, and what a reload would bring. They are one object unless storing has failed. */
interface Snapshot<T> {
  value: T;
  saved: T;
}

/** A value in localStorage. A change that cannot be stored lasts as long as the page, and is tried again with the next. */
class StoredValue<T> {
  readonly #slot: Slot<T>;
  readonly #listeners = new Set<() => void>();
  #snapshot: Snapshot<T>;
  #unsaved: ((current: T) => T)[] = [];

  constructor(slot: Slot<T>) {
    this.#slot = slot;
    const saved = this.#read();
    this.#snapshot = { value: saved, saved };
  }

  readonly get = (): Snapshot<T> => this.#snapshot;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly update: Update<T> = (change) => {
    this.#unsaved.push(change);
    const { value, saved } = this.#current();
    try {
      localStorage.setItem(this.#slot.key, JSON.stringify(value));
      this.#unsaved = [];
    } catch {
      // The snapshot tells the page.
    }
    this.#show({ value, saved: this.#unsaved.length > 0 ? saved : value });
  };

  /** Takes what another tab has stored. */
  refresh(): void {
    this.#show(this.#current());
  }

  #current(): Snapshot<T> {
    const saved = this.#slot.shared ? this.#read() : this.#snapshot.saved;
    return { value: this.#unsaved.reduce((value, change) => change(value), saved), saved };
  }

  #read(): T {
    const { key, initial, isValid } = this.#slot;
    try {
      const stored: unknown = JSON.parse(localStorage.getItem(key) ?? "");
      return isValid(stored) ? (stored as T) : initial;
    } catch {
      return initial;
    }
  }

  #show(snapshot: Snapshot<T>): void {
    this.#snapshot = snapshot;
    for (const listener of this.#listeners) listener();
  }
}

/** State that outlasts a reload. The third item is what is stored, which is the first unless storing has failed. */
export function useStoredState<T>(slot: Slot<T>): [T, Update<T>, T] {
  const key = `gerbil-playground:${slot.key}`;
  const [stored] = useState(() => new StoredValue({ ...slot, key }));
  useEffect(() => {
    const hear = (event: StorageEvent): void => void (event.key === key && stored.refresh());
    addEventListener("storage", hear);
    return () => removeEventListener("storage", hear);
  }, [stored, key]);
  const { value, saved } = useSyncExternalStore(stored.subscribe, stored.get);
  return [value, stored.update, saved];
}
