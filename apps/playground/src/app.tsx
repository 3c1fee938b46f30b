import { IndexedDbStore } from "@gerbil/gpu";
import { type ReactNode, useEffect, useState } from "react";
import { Conversation } from "./chat/conversation.tsx";
import { useTracedChat } from "./chat/use-traced-chat.ts";
import { Compare } from "./compare.tsx";
import { ExampleList } from "./corrections/example-list.tsx";
import { useCorrections } from "./corrections/use-corrections.ts";
import { ProgramView } from "./program/program-view.tsx";
import { ModelAdvice } from "./setup/model-advice.tsx";
import { ModelPicker } from "./setup/model-picker.tsx";
import { SettingsForm, useSettings } from "./setup/settings.tsx";
import { useModel } from "./setup/use-model.ts";
import { StorageWarning } from "./storage-warning.tsx";
import { TodoList } from "./todo/todo-list.tsx";
import { useTasks } from "./todo/use-tasks.ts";
import { ToolList } from "./tools/tool-list.tsx";
import { useToolFiles } from "./tools/use-tool-files.ts";
import { Prompts } from "./trace/prompts.tsx";
import { Trace } from "./trace/trace.tsx";

const views = ["Trace", "Examples", "Program", "Prompt", "Compare"] as const;
const store = new IndexedDbStore("gerbil-playground");

/** Its parts stand in the order in which every layout shows them, since that is the order of the Tab key. */
export function App(): ReactNode {
  const [view, setView] = useState<(typeof views)[number]>("Trace");
  const model = useModel();
  const [settings, updateSettings, savedSettings] = useSettings();
  const tasks = useTasks(store);
  const files = useToolFiles();
  const { tools } = files;
  const corrections = useCorrections(tools);
  const { examples } = corrections;
  const runOptions = { ...settings, maxTokens: 400 };
  const options = { ...model.options, ...runOptions, tools, examples };
  const { chat, trace } = useTracedChat({
    ...options,
    id: "chat",
    store,
    onEvent: ({ type }) => type === "call_end" && tasks.refresh(),
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: another tab may have made the call that this one waited for
  useEffect(tasks.refresh, [chat.isRunning]);
  const { download } = model;
  return (
    <div className="app">
      <header>
        <h1>
          <span aria-hidden="true">🐹</span> Gerbil
        </h1>
        <p>A tool-calling agent that runs entirely in this page.</p>
      </header>
      <main>
        <StorageWarning
          unsaved={{
            tools: files.isUnsaved,
            examples: corrections.isUnsaved,
            settings: settings !== savedSettings,
          }}
        />
        <TodoList tasks={tasks} />
        {download && (
          <ModelAdvice download={download} onSwitch={() => model.choose(download.problem.alternative)} />
        )}
        <Conversation chat={chat} traced={trace.messages} tools={tools} corrections={corrections} />
      </main>
      <aside className="inspector card" aria-label="Inspector">
        <nav aria-label="Views">
          {views.map((name) => (
            <button type="button" key={name} aria-pressed={view === name} onClick={() => setView(name)}>
              {name}
            </button>
          ))}
        </nav>
        {view === "Trace" && <Trace messages={trace.messages} />}
        {view === "Examples" && (
          <ExampleList corrections={corrections} tools={tools} model={model.portableId} />
        )}
        {view === "Program" && (
          <ProgramView
            files={files.active}
            examples={examples}
            engineOptions={{ model: model.portableId }}
            runOptions={runOptions}
          />
        )}
        {view === "Prompt" && <Prompts prompts={trace.prompts} />}
        <div className="scroll" hidden={view !== "Compare"}>
          <Compare options={options} tasks={tasks.list} />
        </div>
      </aside>
      <aside className="setup" aria-label="Setup">
        <ToolList files={files} />
        <ModelPicker model={model.options.model} onChange={model.choose} agent={chat} />
        <SettingsForm settings={settings} update={updateSettings} />
      </aside>
    </div>
  );
}
