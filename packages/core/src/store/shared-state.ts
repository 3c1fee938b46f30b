import { GerbilError } from "../errors.ts";
import type { UntypedArgs } from "../tools/tool.ts";
import type { Store } from "./store.ts";

/** JSON values under one namespace, shared by all tools, agents and runs of a store. */
export interface SharedState {
  get<Value = UntypedArgs>(key: string): Promise<Value | undefined>;
  set(key: string, value: unknown): Promise<void>;
  /** Replaces a value with what `change` makes of it, and gives that. No other run or process comes between. */
  update<Value = UntypedArgs>(key: string, change: (value: Value | undefined) => Value): Promise<Value>;
  delete(key: string): Promise<void>;
  keys(): Promise<string[]>;
}

function checked(name: string, what: string): string {
  if (typeof name === "string") return name;
  throw new GerbilError("invalid_option", `A ${what} of shared state is a string, not ${String(name)}.`);
}

export function sharedState(store: Store, namespace: string): SharedState {
  checked(namespace, "namespace");
  const update = async <Value>(key: string, change: (value: Value | undefined) => Value): Promise<Value> => {
    let changed: Value | undefined;
    await store.updateState(namespace, checked(key, "key"), (value) => {
      changed = change(value as Value | undefined);
      if (changed instanceof Promise)
        throw new GerbilError("invalid_option", "Shared state takes a value, not a promise. Await it first.");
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
