import { IndexedDbStore } from "gerbil/gpu";
import { useAgent } from "gerbil/hooks";
import { useSyncExternalStore } from "react";
import { taskList } from "./tasks.ts";
import { toolsFor } from "./tools.ts";

const list = taskList(localStorage);
const store = new IndexedDbStore("todo");

export function App() {
  const tasks = useSyncExternalStore(list.subscribe, list.get);
  const { run, stop, respond, question, steps, answer, isRunning, progress, error } = useAgent({
    model: "/models/starter",
    autoLoad: true,
    system: "You keep the user's to-do list. Be brief.",
    tools: toolsFor(list),
    // With these, the last request and a question that is still open outlast a reload.
    id: "todo",
    store,
  });
  // The hook reports a failure in `error`.
  const send = (form: FormData) => void run(String(form.get("request"))).catch(() => {});
  const reply = (approved: boolean) => respond(approved).catch(() => {});
  const toggle = (title: string) =>
    list.set(tasks.map((task) => (task.title === title ? { title, done: !task.done } : task)));
  const results = steps.flatMap((step) => (step.kind === "tool_result" ? [step.result] : []));
  const activity = progress ? "Loading the model…" : isRunning && !question ? "Working…" : "";

  return (
    <>
      <h1>To do</h1>
      <form action={send}>
        <input name="request" aria-label="Request" placeholder="Add buy milk" required autoComplete="off" />
        <button type="submit" disabled={isRunning}>
          Send
        </button>
        <button type="button" disabled={!isRunning} onClick={stop}>
          Stop
        </button>
      </form>
      <p role="status">{error ?? (activity || results.join(" ") || answer)}</p>
      {question && (
        <fieldset>
          <legend>Delete "{(question.args as { task: string }).task}"?</legend>
          <button type="button" onClick={() => reply(true)}>
            Yes
          </button>
          <button type="button" onClick={() => reply(false)}>
            No
          </button>
        </fieldset>
      )}
      <ul>
        {tasks.map(({ title, done }) => (
          <li key={title}>
            <label>
              <input type="checkbox" checked={done} onChange={() => toggle(title)} /> <span>{title}</span>
            </label>
          </li>
        ))}
      </ul>
    </>
  );
}
