"""Packs the trees that src/tree.ts writes into rows of one length."""

import json
import random
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Tree = dict[str, Any]


@dataclass
class Batch:
    tokens: NDArray[np.int64]
    positions: NDArray[np.int64]
    ends: NDArray[np.int64]
    # For each token to predict: the token before it, itself, its weight, and its branch.
    at: NDArray[np.int64]
    targets: NDArray[np.int64]
    weights: NDArray[np.float32]
    branches: NDArray[np.int64]
    tasks: list[str]
    # How many of the tokens are not padding.
    used: int


def read_trees(files: list[Path]) -> list[Tree]:
    return [json.loads(line) for file in files for line in file.read_text().splitlines()]


def batch_of(trees: list[Tree], length: int = 0) -> Batch:
    """The trees one after another, padded to `length` with tokens that see only themselves."""
    tokens: list[int] = []
    positions: list[int] = []
    ends: list[int] = []
    at: list[int] = []
    for tree in trees:
        start = len(tokens)
        tokens += tree["tokens"]
        positions += tree["positions"]
        ends += [start + end for end in tree["ends"]]
        at += [start + index for branch in tree["branches"] for index in branch["at"]]
    branches = [branch for tree in trees for branch in tree["branches"]]
    padding = [0] * (length - len(tokens))
    return Batch(
        tokens=np.array(tokens + padding),
        positions=np.array(positions + padding),
        ends=np.array(ends + list(range(len(tokens) + 1, length + 1))),
        at=np.array(at),
        targets=np.array([token for branch in branches for token in branch["output"]]),
        weights=np.array([weight for branch in branches for weight in branch["weights"]], np.float32),
        branches=np.repeat(np.arange(len(branches)), [len(branch["at"]) for branch in branches]),
        tasks=[branch["task"] for branch in branches],
        used=len(tokens),
    )


def pack(trees: list[Tree], length: int, seed: int) -> list[list[Tree]]:
    """Groups of at most `length` tokens, in a random order. Each tree goes into the first group that has room."""
    rng = random.Random(seed)
    groups: list[list[Tree]] = []
    room: list[int] = []
    for tree in rng.sample(trees, len(trees)):
        size = len(tree["tokens"])
        index = next((at for at, left in enumerate(room) if left >= size), len(groups))
        if index == len(groups):
            groups.append([])
            room.append(length)
        groups[index].append(tree)
        room[index] -= size
    return rng.sample(groups, len(groups))


def slices_of(tree: Tree, length: int) -> tuple[list[int], list[Tree]]:
    """The tokens that all branches start with, and the rest as trees of about `length` tokens."""
    ends, size = tree["ends"], len(tree["tokens"])
    fork = next((at for at, end in enumerate(ends) if end < size), size)
    shared = min(fork, *(branch["at"][0] for branch in tree["branches"]))
    count = max(1, round((size - shared) / length))
    slices: list[Tree] = []
    start = stop = shared
    while stop < size:
        stop = ends[stop]
        if stop == size or stop - shared >= (len(slices) + 1) * (size - shared) / count:
            own = [branch for branch in tree["branches"] if start <= branch["at"][0] < stop]
            slices.append(
                {
                    "tokens": tree["tokens"][start:stop],
                    "positions": tree["positions"][start:stop],
                    "ends": [end - start for end in ends[start:stop]],
                    "branches": [{**branch, "at": [at - start for at in branch["at"]]} for branch in own],
                }
            )
            start = stop
    return tree["tokens"][:shared], slices
