import type { Store } from "@gerbil/core";
import { useCallback, useEffect, useState } from "react";

export interface Task {
  title: string;
  done: boolean;
}

export interface Tasks {
  list: Task[];
  change(edit: (tasks: Task[]) => Task[]): void;
  /** Reads the list again, after a tool has run. */
  refresh(): void;
}

export const firstTasks: Task[] = ["Buy milk", "Call the dentist", "Water the plants"].map((title) => ({
  title,
  done: false,
}));

/** Changes the list that the tools reach as `ctx.state("todo")`. */
export function updateTasks(store: Store, edit: (tasks: Task[]) => Task[]): Promise<void> {
  // An edited tool can store anything here.
  return store.updateState("todo", "tasks", (stored = firstTasks) =>
    edit(Array.isArray(stored) ? stored.filter((task) => typeof task?.title === "string") : []),
  );
}

export function useTasks(store: Store): Tasks {
  const [list, setList] = useState<Task[]>([]);
  const change = useCallback(
    (edit: (tasks: Task[]) => Task[]): void =>
      void updateTasks(store, (tasks) => {
        const next = edit(tasks);
        setList(next);
        return next;
      }),
    [store],
  );
  const refresh = useCallback((): void => change((tasks) => tasks), [change]);
  useEffect(() => {
    refresh();
    // Another tab may have changed it.
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, [refresh]);
  return { list, change, refresh };
}
