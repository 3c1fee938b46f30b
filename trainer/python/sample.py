"""Continues every branch of some trees at once. src/record.ts starts it, with the settings as JSON."""

import json
import sys
from pathlib import Path
from typing import Any

import numpy as np
import torch
from batches import Batch, batch_of, read_trees
from model import DEVICE, dense_mask, hidden_states, load_model, logits_of
from peft import PeftModel
from torch import Tensor

ROWS = 16 if DEVICE == "cuda" else 1


def stacked(arrays: list[Any]) -> Tensor:
    """Rows of one length. A short row repeats its last item."""
    width = max(map(len, arrays))
    return torch.from_numpy(np.stack([np.pad(each, (0, width - len(each)), "edge") for each in arrays])).to(DEVICE)


def continue_branches(model: Any, rows: list[Batch], end: int, max_tokens: int) -> list[tuple[str, list[int]]]:
    """The task and the tokens of each branch that comes to an end. A branch's weight is its temperature."""
    tokens, positions, ends, at, temperature = (
        stacked([getattr(row, name) for row in rows]) for name in ("tokens", "positions", "ends", "at", "weights")
    )
    cache: dict[int, tuple[Tensor, Tensor]] = {}

    def extend(layer: int, key: Tensor, value: Tensor) -> tuple[Tensor, Tensor]:
        if layer in cache:
            key, value = (torch.cat(pair, 2) for pair in zip(cache[layer], (key, value), strict=True))
        cache[layer] = key, value
        return key, value

    row = torch.arange(len(rows), device=DEVICE)[:, None]
    mask = dense_mask(ends)
    states = hidden_states(model, tokens, positions, visible=mask, extend=extend)[row, at]
    # Each live branch has one column, and sees its own start and the tokens that it has added.
    visible, position = mask[:, 0][row, at], positions[row, at]
    branch = torch.arange(at.shape[1], device=DEVICE).expand_as(at)
    live = branch < torch.tensor([len(each.tasks) for each in rows], device=DEVICE)[:, None]
    written = torch.full((*at.shape, max_tokens), -1, device=DEVICE)
    for step in range(max_tokens):
        top = logits_of(model, states).topk(20)
        noise = -torch.empty_like(top.values).exponential_().log()
        picked = top.indices.gather(2, (top.values + noise * temperature[..., None]).argmax(2, keepdim=True))[..., 0]
        written[row, branch, step] = torch.where(live, picked, -1)
        live = live & (picked != end)
        width = int(live.sum(1).max())
        if width == 0:
            break
        kept = (~live).byte().argsort(dim=1, stable=True)[:, : width + -width % 8]
        picked, live, branch, visible, position, temperature = (
            each[row, kept] for each in (picked, live, branch, visible, position + 1, temperature)
        )
        own = torch.eye(kept.shape[1], dtype=torch.bool, device=DEVICE).expand(len(rows), -1, -1)
        visible = torch.cat([visible, own], 2)
        states = hidden_states(model, picked, position, visible=visible[:, None], extend=extend)
    return [
        (task, each[: each.index(end)])
        for batch, outputs in zip(rows, written.tolist(), strict=True)
        for task, each in zip(batch.tasks, outputs, strict=False)
        if end in each
    ]


def main(settings: dict[str, Any]) -> None:
    torch.manual_seed(0)
    torch.set_grad_enabled(False)
    model = load_model(settings["base"])
    if settings.get("adapter"):
        model = PeftModel.from_pretrained(model, settings["adapter"]).merge_and_unload()
    trees = sorted(read_trees([Path(settings["trees"])]), key=lambda tree: len(tree["tokens"]))
    with Path(settings["out"]).open("w") as out:
        for start in range(0, len(trees), ROWS):
            group = trees[start : start + ROWS]
            longest = len(group[-1]["tokens"])
            rows = [batch_of([tree], longest + -longest % 16) for tree in group]
            out.writelines(
                json.dumps({"task": task, "tokens": tokens}) + "\n"
                for task, tokens in continue_branches(model, rows, settings["end"], settings["max_tokens"])
            )
            print(f"{start + len(group)} of {len(trees)} trees", flush=True)


if __name__ == "__main__":
    main(json.loads(sys.argv[1]))
