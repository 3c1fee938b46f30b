import { newId } from "@gerbil/core/internal";
import { type ReactNode, useState } from "react";
import { ToolEditor } from "./tool-editor.tsx";
import type { ToolFile, ToolFiles } from "./use-tool-files.ts";

const template = `export default {
  name: "reverse_word",
  description: "Spell a word backwards",
  execute({ word }) {
    return [...word].reverse().join("");
  },
};
`;

export function ToolList({ files }: { files: ToolFiles }): ReactNode {
  const [editing, setEditing] = useState<ToolFile>();
  return (
    <section className="card">
      <fieldset>
        <legend>Tools</legend>
        {files.files.map((file) => (
          <div key={file.id} className="tool">
            <label className="option">
              <input
                type="checkbox"
                checked={file.enabled}
                onChange={({ target }) => files.save({ ...file, enabled: target.checked })}
              />
              <span>
                <code>{file.name ?? (file.problem ? "Broken tool" : "…")}</code>
                <small className={file.problem && "failed"}>{file.problem ?? file.tool?.description}</small>
                {file.isUnsaved && <small className="failed">Not stored: a reload loses this version.</small>}
              </span>
            </label>
            <button type="button" aria-label={`Edit ${file.name ?? "tool"}`} onClick={() => setEditing(file)}>
              Edit
            </button>
          </div>
        ))}
      </fieldset>
      <div className="buttons">
        <button
          type="button"
          onClick={() => setEditing({ id: newId("own"), source: template, enabled: true })}
        >
          New tool
        </button>
        {files.deletedExamples.map((file) => (
          <button type="button" key={file.id} onClick={() => files.save(file)}>
            Restore {file.name}
          </button>
        ))}
      </div>
      {editing && <ToolEditor file={editing} files={files} onClose={() => setEditing(undefined)} />}
    </section>
  );
}
