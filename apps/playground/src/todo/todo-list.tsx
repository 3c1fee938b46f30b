import type { ReactNode } from "react";
import { firstTasks, type Tasks } from "./use-tasks.ts";

/** The application that the agent works on. */
export function TodoList({ tasks: { list, change } }: { tasks: Tasks }): ReactNode {
  const mark = (place: number, done: boolean): void =>
    change((tasks) => tasks.map((task, at) => (at === place ? { ...task, done } : task)));
  return (
    <section className="todo card" aria-label="To-do list">
      <div className="heading">
        <h2>To-do list</h2>
        <button type="button" onClick={() => change(() => firstTasks)}>
          Reset the list
        </button>
      </div>
      {list.length === 0 && <p className="hint">The list is empty.</p>}
      <ul>
        {[...list.entries()].map(([place, { title, done }]) => (
          <li key={`${place} ${title}`}>
            <label className="option">
              <input
                type="checkbox"
                checked={Boolean(done)}
                onChange={({ target }) => mark(place, target.checked)}
              />
              <span>{title}</span>
            </label>
          </li>
        ))}
      </ul>
    </section>
  );
}
