import { GerbilError, messageOf } from "../errors.ts";
import type { UntypedArgs } from "../tools/settings.ts";
import type { Store } from "./store.ts";

/**
 * A key-value store of JSON values, which `ctx.state(namespace)` returns. All tools, agents and runs that use
 * the same Store share it.
 */
export interface SharedState {
  /** Returns the key's value, or undefined if it has none. */
  get<Value = UntypedArgs>(key: string): Promise<Value | undefined>;
  /** Sets the key's value. It rejects a value that JSON cannot represent, such as a Map or NaN. */
  set(key: string, value: unknown): Promise<void>;
  /**
   * Replaces the key's value with the result of `change`, and returns the new value. It is atomic across runs
   * and processes.
   */
  update<Value = UntypedArgs>(key: string, change: (value: Value | undefined) => Value): Promise<Value>;
  /** Deletes the key's value, if it has one. */
  delete(key: string): Promise<void>;
  /** Lists the keys in sorted order. */
  keys(): Promise<string[]>;
}

function checked(name: string, what: string): string {
  if (typeof name === "string") return name;
  throw new GerbilError("invalid_option", `A ${what} of shared state is a string, not ${String(name)}.`);
}

/** Refuses what JSON would lose without a word, or cannot write. */
function checkValue(value: unknown): void {
  try {
    JSON.stringify(value, (_key, item: unknown) => {
      if (item instanceof Promise) throw new Error("it has a promise, which has to be awaited first");
      if (item instanceof Map || item instanceof Set) throw new Error(`it has a ${item.constructor.name}`);
      if (typeof item === "function" || typeof item === "symbol") throw new Error(`it has a ${typeof item}`);
      if (typeof item === "number" && !Number.isFinite(item)) throw new Error(`it has ${item}`);
      return item;
    });
  } catch (cause) {
    throw new GerbilError(
      "invalid_option",
      `Shared state takes only JSON values. Convert this one: ${messageOf(cause)}.`,
      { cause },
    );
  }
}

export function sharedState(store: Store, namespace: string): SharedState {
  checked(namespace, "namespace");
  const update = async <Value>(key: string, change: (value: Value | undefined) => Value): Promise<Value> => {
    let changed: Value | undefined;
    await store.updateState(namespace, checked(key, "key"), (value) => {
      changed = change(value as Value | undefined);
      checkValue(changed);
      return changed;
    });
    return changed as Value;
  };
  return {
    get: async <Value>(key: string) =>
      (await store.getState(namespace, checked(key, "key"))) as Value | undefined,
    set: async (key, value) => void (await update(key, () => value)),
    update,
    delete: (key) => update(key, () => undefined),
    keys: async () => (await store.stateKeys(namespace)).sort(),
  };
}
