/** A template in the shape that Google documents for FunctionGemma, of which llama.cpp has none. */
export const functionGemmaTemplate = `
{%- macro value(v) -%}
  {%- if v is string -%}<escape>{{ v }}<escape>
  {%- elif v is mapping -%}{{ '{' }}{% for k, item in v | dictsort %}{{ k }}:{{ value(item) }}{{ '' if loop.last else ',' }}{% endfor %}{{ '}' }}
  {%- elif v is iterable -%}[{% for item in v %}{{ value(item) }}{{ '' if loop.last else ',' }}{% endfor %}]
  {%- else -%}{{ v | tojson }}{%- endif -%}
{%- endmacro -%}
{%- set turn = namespace(open=false) -%}
{{- bos_token -}}
{%- if tools or messages[0].role == 'system' -%}
  {{- '<start_of_turn>developer\\n' + (messages[0].content if messages[0].role == 'system' else '') -}}
  {%- for tool in tools or [] -%}
    <start_function_declaration>declaration:{{ tool.function.name }}{{ value({'description': tool.function.description, 'parameters': tool.function.parameters.properties}) }}<end_function_declaration>
  {%- endfor -%}
  {{- '<end_of_turn>\\n' -}}
{%- endif -%}
{%- for m in messages if m.role != 'system' -%}
  {%- if m.role == 'tool' -%}
    <start_function_response>response:{{ m.tool_call_id }}{{ value(m.content if m.content is mapping else {'value': m.content}) }}<end_function_response>
  {%- else -%}
    {{- '' if turn.open else '<start_of_turn>' + ('user' if m.role == 'user' else 'model') + '\\n' -}}
    {{- m.content -}}
    {%- for call in m.tool_calls or [] -%}
      <start_function_call>call:{{ call.function.name }}{{ value(call.function.arguments) }}<end_function_call>
    {%- endfor -%}
    {%- set turn.open = m.tool_calls is defined -%}
    {{- '' if turn.open else '<end_of_turn>\\n' -}}
  {%- endif -%}
{%- endfor -%}
{{- '' if turn.open else '<start_of_turn>model\\n' -}}
`.trim();
