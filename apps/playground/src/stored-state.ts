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

/** A value in localStorage. Where it cannot be stored, it lasts as long as the page. */
class StoredValue<T> {
  readonly #slot: Slot<T>;
  readonly #listeners = new Set<() => void>();
  #value: T;
  #isStored = true;

  constructor(slot: Slot<T>) {
    this.#slot = slot;
    this.#value = this.#read();
  }

  readonly get = (): T => this.#value;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly update: Update<T> = (change) => {
    this.refresh();
    this.#show(change(this.#value));
    try {
      localStorage.setItem(this.#slot.key, JSON.stringify(this.#value));
      this.#isStored = true;
    } catch {
      this.#isStored = false;
    }
  };

  /** Takes what another tab has stored. */
  refresh(): void {
    if (this.#slot.shared && this.#isStored) this.#show(this.#read());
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

  #show(value: T): void {
    this.#value = value;
    for (const listener of this.#listeners) listener();
  }
}

/** State that outlasts a reload. */
export function useStoredState<T>(slot: Slot<T>): [T, Update<T>] {
  const key = `gerbil-playground:${slot.key}`;
  const [stored] = useState(() => new StoredValue({ ...slot, key }));
  useEffect(() => {
    const hear = (event: StorageEvent): void => void (event.key === key && stored.refresh());
    addEventListener("storage", hear);
    return () => removeEventListener("storage", hear);
  }, [stored, key]);
  return [useSyncExternalStore(stored.subscribe, stored.get), stored.update];
}
