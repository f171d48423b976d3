"""A small network that foretells a sheet's final score.

Two layers look at each group alone. Their outputs are summed over the sheet, and two more layers
turn that sum and the facts about the whole sheet into the points still to be won or lost.
"""

from functools import cache
from importlib.resources import files

import numpy as np

from autoplay.splitter.boards import Bits, Floats
from autoplay.splitter.features import Features, describe

Weights = dict[str, Floats]

# Few enough boards at a time to stay in the processor's cache.
_BATCH = 1024
_STRIP = 32


@cache
def trained() -> Weights:
    with (files("autoplay.splitter") / "weights.npz").open("rb") as file:
        return dict(np.load(file))


def _product(matrix: Floats, inputs: Floats) -> Floats:
    """`matrix @ inputs`, in strips too small for BLAS to share among threads.

    Its threads spin while they wait for each other, which is ruinous on a busy machine.
    """
    out = np.empty((len(matrix), inputs.shape[1]), matrix.dtype)
    whole = inputs.shape[1] // _STRIP * _STRIP

    def strips(array: Floats) -> Floats:
        return array[:, :whole].reshape(len(array), whole // _STRIP, _STRIP).swapaxes(0, 1)

    np.matmul(matrix, strips(inputs), out=strips(out))
    out[:, whole:] = matrix @ inputs[:, whole:]
    return out


def _layer(weights: Weights, name: str, inputs: Floats) -> Floats:
    out = _product(weights[name], inputs)
    out += weights[f"{name}_bias"]
    np.maximum(out, 0, out=out)
    return out


def forward(weights: Weights, seen: Features) -> tuple[Floats, list[Floats]]:
    """The expected final scores, and each layer's output for the trainer."""
    first = _layer(weights, "first", seen.groups)
    second = _layer(weights, "second", first)
    pooled = np.zeros((len(second), len(seen.points)), np.float32)
    if len(seen.owner):
        starts = np.flatnonzero(np.diff(seen.owner, prepend=-1))
        pooled[:, seen.owner[starts]] = np.add.reduceat(second, starts, axis=1)
    joined = np.vstack([pooled, seen.sheets])
    third = _layer(weights, "third", joined)
    to_come = _product(weights["out"], third) + _product(weights["direct"], joined)
    return seen.points + to_come[0] * seen.unfinished, [first, second, joined, third]


def expected(weights: Weights, boards: Bits) -> Floats:
    """Exact for a full sheet, and an estimate for any other."""
    batches = range(0, boards.shape[1], _BATCH)
    return np.concatenate(
        [forward(weights, describe(boards[:, at : at + _BATCH]))[0] for at in batches]
    )
