import { type ReactNode, useEffect, useRef, useState } from "react";
import { compile, type ToolFile, type ToolFiles } from "./use-tool-files.ts";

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
  const [problem, setProblem] = useState<string>();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  const close = (): void => dialog.current?.close();
  const save = async (): Promise<void> => {
    const { tool, problem: fault } = await compile(source);
    if (!tool) return setProblem(fault);
    if (files.files.some((other) => other.id !== file.id && other.tool?.name === tool.name))
      return setProblem(`Another tool is named ${tool.name}.`);
    files.save({ ...file, source });
    close();
  };
  const remove = (): void => {
    if (!confirm("Delete this tool?")) return;
    files.remove(file.id);
    close();
  };
  return (
    <dialog ref={dialog} className="card" aria-label="Edit a tool" onClose={onClose}>
      <h2>Edit a tool</h2>
      <p className="hint">
        JavaScript that runs in this page. Without parameters, the arguments are read from the function.
      </p>
      <textarea
        aria-label="Source"
        rows={16}
        spellCheck={false}
        value={source}
        onChange={({ target }) => setSource(target.value)}
      />
      {problem && (
        <p role="alert" className="step failed">
          {problem}
        </p>
      )}
      <div className="buttons">
        <button type="button" className="primary" onClick={save}>
          Save
        </button>
        <button type="button" onClick={close}>
          Cancel
        </button>
        {files.files.some(({ id }) => id === file.id) && (
          <button type="button" onClick={remove}>
            Delete
          </button>
        )}
      </div>
    </dialog>
  );
}
