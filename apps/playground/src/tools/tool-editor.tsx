import { type ReactNode, useRef, useState } from "react";
import { Dialog } from "../dialog.tsx";
import { CodeEditor, type CodeEditorHandle } from "./code-editor.tsx";
import { compile } from "./compile.ts";
import { originalOf, type ToolFile, type ToolFiles } from "./use-tool-files.ts";

export function ToolEditor({
  file,
  files,
  onClose,
}: {
  file: ToolFile;
  files: ToolFiles;
  onClose(): void;
}): ReactNode {
  const [source, setSource] = useState(file.source);
  const [fault, setFault] = useState<{ problem: string; text?: string }>();
  const editor = useRef<CodeEditorHandle>(null);
  const stored = files.files.find(({ id }) => id === file.id);
  const original = originalOf(file.id);
  const save = async (close: () => void): Promise<void> => {
    const { tool, problem, line } = await compile(source);
    if (!tool) return setFault({ problem, text: line ? editor.current?.showLine(line) : undefined });
    if (files.files.some((other) => other.id !== file.id && other.tool?.name === tool.name))
      return setFault({ problem: `Another tool is named ${tool.name}.` });
    const changedElsewhere = stored && stored.source !== file.source;
    if (changedElsewhere && !confirm("Another tab has changed this tool. Replace that version?")) return;
    files.save({ ...(stored ?? file), source });
    close();
  };
  const remove = (close: () => void): void => {
    const fate = original ? "The original can be restored." : "This cannot be undone.";
    if (!confirm(`Delete this tool? ${fate}`)) return;
    files.remove(file.id);
    close();
  };
  return (
    <Dialog title="Edit a tool" hasChanges={source !== file.source} onClose={onClose}>
      {({ close, cancel }) => (
        <>
          <p className="hint">
            One tool in plain JavaScript, without package imports. It runs in this page. Without parameters,
            the arguments are read from the function.
          </p>
          <CodeEditor ref={editor} initial={file.source} onChange={setSource} />
          {fault && (
            <div role="alert" className="failed">
              {fault.problem}
              {fault.text && <pre>{fault.text}</pre>}
            </div>
          )}
          <div className="buttons">
            <button type="button" className="primary" onClick={() => save(close)}>
              Save
            </button>
            <button type="button" onClick={cancel}>
              Cancel
            </button>
            {original && source !== original && (
              <button type="button" onClick={() => editor.current?.replace(original)}>
                Reset to the original
              </button>
            )}
            {stored && (
              <button type="button" onClick={() => remove(close)}>
                Delete
              </button>
            )}
          </div>
        </>
      )}
    </Dialog>
  );
}
