"""Prints the vectors that the ONNX build of all-MiniLM-L6-v2 gives, for compare-embeddings.ts."""

import json

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from transformers import AutoTokenizer

REPO = "Xenova/all-MiniLM-L6-v2"
MAX_SEQ_LENGTH = 256  # From sentence_bert_config.json of the original repository.
TEXTS = [
    "What is the weather in Paris?",
    "",
    " \t\r\n ",
    "Crème brûlée, naïve façade, Ångström, İstanbul, Straße, Việt Nam",
    "Cre\u0300me bru\u0302le\u0301e with combining accents",
    "今天北京的天气怎么样？",
    "東京でラーメンを食べたいです。がぎぐ",
    "오늘 서울 날씨는 어때요?",
    "ΟΔΥΣΣΕΥΣ και οδός; Привет, ёжик!",
    "مَرْحَبًا بالعالم שָׁלוֹם नमस्ते दुनिया สวัสดี",
    "I love it 😀👍🏽 👨‍👩‍👧 ❤️ pizza🍕time",
    "“Well…” — it's $5.99 (or €5½), a+b=c^2 | ~50% ¿no? ™ ±3°C",
    "get_weather({\"city\": \"Rome\"}) // https://example.com/a?b=c#d",
    "zero\u200bwidth soft\u00adhyphen nul\x00l no\u00a0break line\u2028end \ufffd a\u2581b ＡＢＣ ﬁn",
    "[CLS] one [SEP] two [MASK] [PAD] [UNK] ##ing",
    "a" * 100 + " " + "b" * 101 + " " + "c" * 9000 + " end",
    " " * 4090 + "straddling a boundary",
    " ".join(f"Sentence {n} is about unbelievably long documents." for n in range(400)),
    "漢字と仮名" * 300,
]

tokenizer = AutoTokenizer.from_pretrained(REPO)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 1
model = onnxruntime.InferenceSession(hf_hub_download(REPO, "onnx/model.onnx"), options)


def embed(text: str) -> list[float]:
    # Gerbil reads "[SEP]" in a text as text, which split_special_tokens asks of the reference too.
    inputs = tokenizer(
        text.strip(), truncation=True, max_length=MAX_SEQ_LENGTH, split_special_tokens=True, return_tensors="np"
    )
    mean = model.run(None, dict(inputs))[0][0].mean(axis=0)
    return (mean / np.linalg.norm(mean)).tolist()


print(json.dumps([{"text": text, "vector": embed(text)} for text in TEXTS]))
