"""Room for figures that are drawn larger than life: each steps aside as little as it can."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

import numpy as np
import shapely
from numpy.typing import NDArray

from display.raid.map.art.sketch import XY, Sprite
from display.raid.map.labels import Box
from display.raid.map.view import View
from rules.raid.field import Field

TRIES = 40  # free spots that are tried for one on the right side of every fence


@lru_cache(maxsize=8)
def _steps(farthest: int) -> NDArray[np.int64]:
    """Every small step aside, the shortest first."""
    stride = max(2, farthest // 18)
    line = np.arange(-18, 19) * stride
    grid = np.array(np.meshgrid(line, line)).reshape(2, -1).T
    steps: NDArray[np.int64] = grid[np.argsort((grid**2).sum(axis=1), kind="stable")]
    return steps


@lru_cache(maxsize=64)
def _barriers(field: Field) -> shapely.Geometry:
    barriers = shapely.union_all([field.fences, field.blocked.boundary or field.blocked])
    shapely.prepare(barriers)
    return barriers


def shrunk(box: Box, share: float) -> Box:
    """Less this share of its width and height on each side."""
    left, top, right, bottom = box
    x, y = round((right - left) * share), round((bottom - top) * share)
    return left + x, top + y, right - x, bottom - y


def parted(spots: Sequence[XY], apart: float) -> list[XY]:
    """The spots, with any two that are too close pushed apart by equal steps."""
    moved = [complex(*spot) for spot in spots]
    for _ in range(8):
        for i, j in combinations(range(len(moved)), 2):
            way = moved[j] - moved[i] or 1
            if (short := apart - max(abs(way.real), abs(way.imag))) > 0:
                push = way / abs(way) * short / 2
                moved[i], moved[j] = moved[i] - push, moved[j] + push
    return [(spot.real, spot.imag) for spot in moved]


def room_for(view: View, sprite: Sprite, wanted: XY, taken: Sequence[Box], give: float) -> XY:
    """The nearest spot in the picture where the sprite is clear of all that is taken.

    `give` is the share of each side that may overlap. It keeps to its own side of fences and
    walls if it can, and stays where it is wanted if there is no room anywhere near.
    """
    left, top, right, bottom = sprite.box((0, 0))
    low, high = (-left, -top), (view.width - right, view.height - bottom)
    x, y = (max(low[i], min(round(wanted[i]), high[i])) for i in (0, 1))
    left, top, right, bottom = shrunk((left, top, right, bottom), give)
    farthest = view.sized(162)
    close = [
        (a - right, b - bottom, c - left, d - top)
        for a, b, c, d in taken
        if abs(a + c - 2 * x) < 4 * farthest > abs(b + d - 2 * y)
    ]
    if not any(a < x < c and b < y < d for a, b, c, d in close):
        return x, y
    spots = _steps(farthest) + np.array([x, y])
    (xs, ys), (a, b, c, d) = spots.T, np.array(close).T[:, :, None]
    free = ~((a < xs) & (xs < c) & (b < ys) & (ys < d)).any(axis=0)
    free &= (low[0] <= xs) & (xs <= high[0]) & (low[1] <= ys) & (ys <= high[1])
    found: list[XY] = [(a, b) for a, b in spots[free][:TRIES].tolist()]
    if not found:
        return x, y
    lines = shapely.linestrings([[view.point(wanted), view.point(spot)] for spot in found])
    crosses = shapely.intersects(_barriers(view.field), lines).tolist()
    costs = [
        math.dist(p, wanted) + over * farthest / 6 for p, over in zip(found, crosses, strict=True)
    ]
    return found[costs.index(min(costs))]
