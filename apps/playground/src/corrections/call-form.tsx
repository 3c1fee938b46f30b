import type { AgentTool, JsonSchema } from "@gerbil/core";
import type { ReactNode } from "react";
import { type CallDraft, type Parameter, parametersOf, textOf } from "./call-draft.ts";

const hints: Record<string, string> = {
  array: 'A JSON list, such as ["a", "b"]',
  object: 'A JSON object, such as {"a": 1}',
  date: "YYYY-MM-DD",
};

function hintFor({ type = [], format }: JsonSchema): string {
  return [format ?? type]
    .flat()
    .map((each) => hints[each] ?? each)
    .join(" or ");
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
      {parametersOf(draft.name, tools).map((parameter) => (
        <Argument
          key={parameter.name}
          {...parameter}
          text={draft.texts[parameter.name] ?? ""}
          onChange={(text) => onChange({ ...draft, texts: { ...draft.texts, [parameter.name]: text } })}
        />
      ))}
      <button type="button" onClick={onRemove}>
        Remove this call
      </button>
    </fieldset>
  );
}

function Argument({
  name,
  schema,
  isRequired,
  text,
  onChange,
}: Parameter & { text: string; onChange(text: string): void }): ReactNode {
  const choices = schema.enum ?? (schema.type === "boolean" ? [true, false] : undefined);
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: it holds one of two controls
    <label className="field">
      {isRequired ? name : `${name} (optional)`}
      {choices ? (
        <select value={text} onChange={({ target }) => onChange(target.value)}>
          {["", ...choices.map(textOf)].map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      ) : (
        <input placeholder={hintFor(schema)} value={text} onChange={({ target }) => onChange(target.value)} />
      )}
    </label>
  );
}
