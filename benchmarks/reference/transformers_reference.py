"""Prints, as JSON, what Python's transformers makes of the starter's original weights. compare.ts reads it."""

import json

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

REPO = "HuggingFaceTB/SmolLM2-135M-Instruct"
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


def main() -> None:
    tokenizer = AutoTokenizer.from_pretrained(REPO)
    model = AutoModelForCausalLM.from_pretrained(REPO, dtype=torch.float32)
    replies = []
    for prompt in PROMPTS:
        messages = [{"role": "user", "content": prompt}]
        inputs = tokenizer.apply_chat_template(messages, add_generation_prompt=True, return_tensors="pt", return_dict=True)
        tokens = model.generate(**inputs, max_new_tokens=40, do_sample=False)[0].tolist()
        start = inputs["input_ids"].shape[1]
        second = model(torch.tensor([tokens])).logits[0, start - 1 : -1].topk(2).indices[:, 1].tolist()
        replies.append({"prompt": prompt, "input": tokens[:start], "output": tokens[start:], "second": second})
    texts = [{"text": text, "tokens": tokenizer.encode(text, add_special_tokens=False)} for text in TEXTS]
    print(json.dumps({"texts": texts, "replies": replies}))


main()
