import { javascript } from "@codemirror/lang-javascript";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { tags } from "@lezer/highlight";
import { basicSetup, EditorView } from "codemirror";
import { type ReactNode, type Ref, useEffect, useImperativeHandle, useRef } from "react";

export interface CodeEditorHandle {
  /** Moves the cursor to a line, scrolls to it, and gives its text. */
  showLine(line: number): string;
  /** Replaces the whole text, as one step that can be undone. */
  replace(text: string): void;
}

const tint = (percent: number): string => `color-mix(in oklab, var(--accent) ${percent}%, transparent)`;

/** The page's own colours, which follow the colour scheme. */
const theme = [
  EditorView.theme({
    "&": { height: "min(26rem, 55dvh)", fontSize: "0.82rem", backgroundColor: "var(--sunk)" },
    "&.cm-focused": { outline: "2px solid var(--accent-text)" },
    ".cm-gutters, .cm-panels, .cm-tooltip": {
      color: "var(--dim)",
      backgroundColor: "var(--card)",
      borderColor: "var(--line)",
    },
    ".cm-activeLine, .cm-activeLineGutter": { backgroundColor: tint(12) },
    ".cm-cursor": { borderColor: "var(--text)" },
    ".cm-selectionBackground": { background: `${tint(30)} !important` },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: "var(--accent-text)" },
      { tag: tags.literal, color: "var(--good)" },
      { tag: tags.comment, color: "var(--dim)" },
    ]),
  ),
];

/** CodeMirror for JavaScript. It keeps the text itself, so `initial` and `onChange` must not change. */
export function CodeEditor({
  initial,
  onChange,
  ref,
}: {
  initial: string;
  onChange(text: string): void;
  ref: Ref<CodeEditorHandle>;
}): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  useEffect(() => {
    const element = host.current as HTMLDivElement;
    const editor = new EditorView({
      doc: initial,
      // In a shadow root, CodeMirror adds its styles in a way that a strict content security policy allows.
      parent: element.shadowRoot ?? element.attachShadow({ mode: "open" }),
      extensions: [
        basicSetup,
        javascript(),
        theme,
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "Source" }),
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, [initial, onChange]);
  useImperativeHandle(ref, () => ({
    showLine(line) {
      const editor = view.current as EditorView;
      const { doc } = editor.state;
      const { from, text } = doc.line(Math.min(line, doc.lines));
      editor.dispatch({
        selection: { anchor: from },
        effects: EditorView.scrollIntoView(from, { y: "center" }),
      });
      editor.focus();
      return text;
    },
    replace(insert) {
      view.current?.dispatch({ changes: { from: 0, to: view.current.state.doc.length, insert } });
    },
  }));
  return <div className="editor" ref={host} />;
}
