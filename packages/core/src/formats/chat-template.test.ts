import { expect, it } from "vitest";
import { ChatTemplate, untrustedText } from "./chat-template.ts";

const say = (role, text) => ({ role, content: [untrustedText(text)] });
const each = (body) => `{% for m in messages %}${body}{% endfor %}`;
const render = (source, messages, tools) =>
  new ChatTemplate({ source }).render(messages, { tools, thinking: false });
const textOf = (segments) => segments.map(({ text }) => text).join("");

it.each([
  ["tojson", String.raw`"é \"<a>\"\nb\n"`],
  ["tojson(ensure_ascii=true)", String.raw`"\u00e9 \"<a>\"\nb\n"`],
])("escapes content that goes through %s, and keeps it untrusted", (filter, expected) => {
  const { segments, sharedSegments } = render(each(`{{ m.content | ${filter} }}`), [
    say("user", 'é "<a>"\nb\n'),
  ]);
  expect(textOf(segments)).toBe(expected);
  expect(segments[sharedSegments]).toEqual({ kind: "outside", text: expect.stringContaining("<a>") });
});

it("lets a template see that content is empty", () => {
  const messages = [say("system", ""), say("user", "Hi"), say("tool", " ")];
  expect(textOf(render(each("{{ m.content | trim or 'nothing' }};"), messages).segments)).toBe(
    "nothing;Hi;nothing;",
  );
});

it.each([
  ["string", "{'name': 'f', 'description': 'a <b>', 'parameters': {'default': None}}"],
  ["tojson(ensure_ascii=true)", '{"name": "f", "description": "a <b>", "parameters": {"default": null}}'],
])("shows a tool through %s, and keeps its brackets untrusted", (filter, expected) => {
  const tools = [{ name: "f", description: "a <b>", parameters: { default: null } }];
  const source = `{% for tool in tools %}{{ tool.function | ${filter} }}{% endfor %}`;
  const { segments } = render(source, [say("user", "Hi")], tools);
  expect(textOf(segments)).toBe(expected);
  expect(segments).toContainEqual({ kind: "outside", text: "<" });
});

const line = "{{ m.role }}: {{ m.content }};";
it.each([
  ["prints it", each(line), "system: Note;user: Go;"],
  ["refuses it", each(`{{ raise_exception('no') if m.role == 'system' and not loop.first }}${line}`)],
  ["drops it", each(`{% if m.role != 'system' or loop.first %}${line}{% endif %}`)],
  [
    "moves it to the top",
    ["==", "!="].map((test) => each(`{% if m.role ${test} 'system' %}${line}{% endif %}`)).join(""),
  ],
])(
  "leaves a later system message in place with a template that %s",
  (_, source, end = "user: Note\n\nGo;") => {
    const messages = [say("user", "Hi"), say("assistant", "Yes?"), say("system", "Note"), say("user", "Go")];
    expect(textOf(render(source, messages).segments)).toBe(`user: Hi;assistant: Yes?;${end}`);
  },
);
