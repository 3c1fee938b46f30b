import type { AgentTool, JsonSchema } from "@gerbil/core";
import { type Correction, normaliseTool } from "@gerbil/core/internal";
import type { ReactNode } from "react";

/** A call as it is typed. An empty text leaves its argument out. */
export interface CallDraft {
  name: string;
  texts: Record<string, string>;
}

const textOf = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));

export function draftOf({ name, args }: { name: string; args: unknown }): CallDraft {
  const texts = Object.entries(Object(args)).map(([key, value]) => [key, textOf(value)]);
  return { name, texts: Object.fromEntries(texts) };
}

export function callOf({ name, texts }: CallDraft, tools: readonly AgentTool[]): Correction["calls"][number] {
  const args = fieldsOf(name, tools).flatMap(([key, { type }]) => {
    const text = texts[key]?.trim();
    return text ? [[key, type === "string" ? text : jsonOrText(text)]] : [];
  });
  return { name, args: Object.fromEntries(args) };
}

function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function fieldsOf(name: string, tools: readonly AgentTool[]): [string, JsonSchema][] {
  const tool = tools.find((each) => each.name === name);
  const properties = tool && normaliseTool(tool, { runnable: false }).spec.parameters.properties;
  return Object.entries(properties ?? {}).map(([key, schema]) => [key, Object(schema)]);
}

export function CallForm({
  draft,
  tools,
  onChange,
  onRemove,
}: {
  draft: CallDraft;
  tools: readonly AgentTool[];
  onChange(draft: CallDraft): void;
  onRemove(): void;
}): ReactNode {
  return (
    <fieldset className="call-form">
      <label className="field">
        Tool
        <select value={draft.name} onChange={({ target }) => onChange({ ...draft, name: target.value })}>
          {tools.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      {fieldsOf(draft.name, tools).map(([key, schema]) => (
        <label key={key} className="field">
          {key}
          <input
            placeholder={Array.isArray(schema.enum) ? schema.enum.join(", ") : textOf(schema.type ?? "")}
            value={draft.texts[key] ?? ""}
            onChange={({ target }) => onChange({ ...draft, texts: { ...draft.texts, [key]: target.value } })}
          />
        </label>
      ))}
      <button type="button" onClick={onRemove}>
        Remove this call
      </button>
    </fieldset>
  );
}
