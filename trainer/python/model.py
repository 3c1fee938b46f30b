"""Loads a model whose attention follows a tree of conversations, which share the tokens that they start with."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch.nn.attention.flex_attention import BlockMask, create_block_mask, flex_attention
from torch.nn.functional import scaled_dot_product_attention
from transformers import AttentionInterface, AutoModelForCausalLM

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
DTYPE = torch.bfloat16 if DEVICE == "cuda" else torch.float32

# Takes a layer's index with its new keys and values, and gives all that its queries may see.
Extend = Callable[[int, Tensor, Tensor], tuple[Tensor, Tensor]]


def tree_attention(
    module: Any,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    _causal_mask: None,
    scaling: float,
    visible: Tensor | BlockMask,
    extend: Extend | None = None,
    **_: Any,
) -> tuple[Tensor, None]:
    if extend is not None:
        key, value = extend(module.layer_idx, key, value)
    if isinstance(visible, BlockMask):
        output: Any = flex_attention(query, key, value, block_mask=visible, scale=scaling, enable_gqa=True)
    else:
        key, value = (each.repeat_interleave(query.shape[1] // key.shape[1], 1) for each in (key, value))
        output = scaled_dot_product_attention(query, key, value, visible, scale=scaling)
    return output.transpose(1, 2), None


def load_model(base: str) -> Any:
    AttentionInterface.register("tree", tree_attention)
    model: Any = AutoModelForCausalLM.from_pretrained(base, dtype=DTYPE, attn_implementation="tree")
    return model.to(DEVICE)


def dense_mask(ends: Tensor) -> Tensor:
    """For each row of trees, which tokens each token sees."""
    index = torch.arange(ends.shape[1], device=ends.device)
    return ((index[None, :] <= index[:, None]) & (index[:, None] < ends[:, None, :]))[:, None]


_block_mask = torch.compile(create_block_mask, dynamic=False)


def sparse_mask(ends: Tensor) -> BlockMask:
    """The same for one row, in the form with which a GPU skips what is not seen."""

    def sees(_row: Tensor, _head: Tensor, query: Tensor, key: Tensor) -> Tensor:
        return (key <= query) & (query < ends[key])

    return _block_mask(sees, None, None, len(ends), len(ends), device=ends.device)


def hidden_states(model: Any, tokens: Tensor, positions: Tensor, **attention: Any) -> Tensor:
    output = model.model(input_ids=tokens, position_ids=positions, use_cache=False, **attention)
    states: Tensor = output.last_hidden_state
    return states


def logits_of(model: Any, states: Tensor) -> Tensor:
    logits: Tensor = model.lm_head(states / getattr(model.config, "logits_scaling", 1))
    return logits.float()
