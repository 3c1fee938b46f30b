"""Usage: transformers_reference.py MODEL, which is a repository, a model's folder or a PEFT adapter's folder.

Prints, as JSON, what Python's transformers makes of the original weights. compare.ts reads it.
"""

import json
import sys
from pathlib import Path
from typing import Any

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

TEXTS = [
    "Hello, world! It's 12:345.",
    "  two  spaces\tand\r\nlines\n\n\n",
    "Zażółć gęślą jaźń, São Paulo, Ελλάδα",
    "東京の天気はどうですか？ 你好",
    "👩‍👩‍👧 🐹🇫🇷",
    'def f(x):\n    return {"a": [1, 2.5e-3]}  # ok',
]
PROMPTS = [
    "What is the capital of France?",
    "Write one sentence about gerbils.",
    "List three colours.",
    "Explain gravity to a child.",
    "Write a Python function that adds two numbers.",
    "Translate 'good morning' into Spanish.",
]


def tool(name: str, description: str, **properties: dict[str, Any]) -> dict[str, Any]:
    parameters = {"type": "object", "properties": properties, "required": list(properties)}
    return {"type": "function", "function": {"name": name, "description": description, "parameters": parameters}}


def say(role: str, content: str, *cities: str) -> dict[str, Any]:
    calls = [{"function": {"name": "get_weather", "arguments": {"city": city}}} for city in cities]
    return {"role": role, "content": content, **({"tool_calls": calls} if calls else {})}


TOOLS = [
    tool("get_weather", "Get the weather in a city, in °C", city={"type": "string"}),
    tool("book_table", "Book a table for < 10 people", seats={"type": "integer"}, day={"enum": ["Mon", "Tue"]}),
]
QUESTION = say("user", "Is it warmer in Zürich or in 東京?")
RESULTS = [say("tool", '{"temperature":4}'), say("tool", '{"temperature":17}')]
TOOL_CHATS = [
    [QUESTION],
    [say("system", "Be brief."), say("user", "A table for four on Tuesday, please.")],
    [QUESTION, say("assistant", "", "Zürich", "東京"), *RESULTS],
    [QUESTION, say("assistant", "One moment.", "Zürich", "東京"), *RESULTS],
    [QUESTION, say("assistant", "In 東京."), say("system", "Today is Monday."), say("user", "Book for two today.")],
]


def main(name: str) -> None:
    adapter = Path(name, "adapter_config.json")
    base = json.loads(adapter.read_text())["base_model_name_or_path"] if adapter.exists() else name
    tokenizer: Any = AutoTokenizer.from_pretrained(base)
    model: Any = AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32)
    chats: list[tuple[list[dict[str, Any]], list[dict[str, Any]]]] = [([say("user", text)], []) for text in PROMPTS]
    if "tools" in tokenizer.chat_template:
        chats += [(messages, TOOLS) for messages in TOOL_CHATS]
    replies = []
    for messages, tools in chats:
        inputs = tokenizer.apply_chat_template(
            messages, tools=tools or None, add_generation_prompt=True, return_tensors="pt", return_dict=True
        )
        made = model.generate(
            **inputs, max_new_tokens=40, do_sample=False, output_logits=True, return_dict_in_generate=True
        )
        tokens, start = made.sequences[0].tolist(), inputs["input_ids"].shape[1]
        second = torch.cat(made.logits).topk(2).indices[:, 1].tolist()
        replies.append(
            {"messages": messages, "tools": tools, "input": tokens[:start], "output": tokens[start:], "second": second}
        )
    texts = [{"text": text, "tokens": tokenizer.encode(text, add_special_tokens=False)} for text in TEXTS]
    print(json.dumps({"model": name, "texts": texts, "replies": replies}))


main(sys.argv[1])
