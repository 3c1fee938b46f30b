"""Evaluates trees in the way that suits the device: whole rows on a GPU, and small slices on a CPU."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import torch
from batches import Batch, Tree, batch_of, slices_of
from model import DEVICE, DTYPE, dense_mask, hidden_states, logits_of, sparse_mask
from torch import Tensor

ON_GPU = DEVICE == "cuda"
SLICE_TOKENS = 640

# A batch, and what computes the logits of the tokens that it teaches.
Pass = tuple[Batch, Callable[[], Tensor]]


def _logits(model: Any, batch: Batch, **attention: Any) -> Tensor:
    tokens, positions, at = (torch.from_numpy(each).to(DEVICE) for each in (batch.tokens, batch.positions, batch.at))
    with torch.autocast(DEVICE, DTYPE, enabled=ON_GPU):
        return logits_of(model, hidden_states(model, tokens[None], positions[None], **attention)[0, at])


def _sliced(model: Any, tree: Tree) -> Iterator[Pass]:
    """The system prompt and the tools are evaluated once, without gradients, and serve several steps."""
    prefix, slices = slices_of(tree, SLICE_TOKENS)
    kept: dict[int, tuple[Tensor, Tensor]] = {}

    def keep(layer: int, key: Tensor, value: Tensor) -> tuple[Tensor, Tensor]:
        return kept.setdefault(layer, (key, value))

    def extend(layer: int, key: Tensor, value: Tensor) -> tuple[Tensor, Tensor]:
        return torch.cat([kept[layer][0], key], 2), torch.cat([kept[layer][1], value], 2)

    length = len(prefix)
    with torch.no_grad():
        causal = dense_mask(torch.full((1, length), length))
        hidden_states(model, torch.tensor([prefix]), torch.arange(length)[None], visible=causal, extend=keep)
    for batch in (batch_of([each]) for each in slices):
        visible = torch.nn.functional.pad(dense_mask(torch.from_numpy(batch.ends)[None]), (length, 0), value=True)
        yield batch, partial(_logits, model, batch, visible=visible, extend=extend)


def passes(model: Any, trees: list[Tree], length: int) -> Iterator[Pass]:
    """A GPU takes the trees as one row of `length` tokens, since its layers are compiled for one shape."""
    if ON_GPU:
        batch = batch_of(trees, length)
        yield batch, partial(_logits, model, batch, visible=sparse_mask(torch.from_numpy(batch.ends).to(DEVICE)))
    else:
        for tree in trees:
            yield from _sliced(model, tree)
