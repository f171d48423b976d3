"""Polygon outlines, tested against one line at a time or against many at once."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from rules.raid.space.geometry import Point, Vector, distance

Floats = NDArray[np.float64]
Box = tuple[float, float, float, float]

MANY_PAIRS = 30_000  # of a side and a point, above which it pays to sort them by direction


def grown(shape: BaseGeometry, by: float) -> BaseGeometry:
    """Where the centre of a base may not be. Mitred corners keep the routes few and straight."""
    return shape.buffer(by, join_style="mitre", cap_style="square", mitre_limit=1.5).simplify(0.1)


def rings_of(shape: BaseGeometry) -> list[list[Vector]]:
    """Closed rings, each with the inside on its left."""
    polygons = [part for part in shapely.get_parts(shape) if isinstance(part, shapely.Polygon)]
    oriented = [shapely.orient_polygons(part) for part in polygons if not part.is_empty]
    return (
        [
            [(round(x, 2), round(y, 2)) for x, y in shapely.get_coordinates(ring).tolist()]
            for ring in shapely.get_rings(oriented)
        ]
        if oriented
        else []
    )


class Outline:
    def __init__(self, shape: BaseGeometry) -> None:
        self._rings: list[tuple[Box, list[Box]]] = []
        for ring in rings_of(shape):
            xs, ys = zip(*ring, strict=True)
            sides = [(a[0], a[1], b[0], b[1]) for a, b in pairwise(ring)]
            self._rings.append(((min(xs), min(ys), max(xs), max(ys)), sides))
        every = [side for _, sides in self._rings for side in sides]
        self._sides: Floats = np.array(every, dtype=float).reshape(-1, 4).T

    def contains(self, p: Point) -> bool:
        x, y = p
        inside = False
        for (west, south, east, north), sides in self._rings:
            if west <= x <= east and south <= y <= north:
                for ax, ay, bx, by in sides:
                    if (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay):
                        inside = not inside
        return inside

    def entered(self, a: Point, b: Point) -> float | None:
        """How far from a the line to b first goes in from outside."""
        x, y = a
        dx, dy = b[0] - x, b[1] - y
        low_x, high_x = (x, b[0]) if dx > 0 else (b[0], x)
        low_y, high_y = (y, b[1]) if dy > 0 else (b[1], y)
        first = 2.0
        for (west, south, east, north), sides in self._rings:
            if high_x < west or low_x > east or high_y < south or low_y > north:
                continue
            for ax, ay, bx, by in sides:
                if dx * (ay - y) > dy * (ax - x) and dx * (by - y) <= dy * (bx - x):
                    ex, ey = bx - ax, by - ay
                    share = ((ax - x) * ey - (ay - y) * ex) / (dx * ey - dy * ex or 1e-9)
                    if 0 <= share < first:
                        first = share
        return first * distance(a, b) if first <= 1 else None

    def entered_along(self, path: Sequence[Point]) -> float | None:
        """The same for a path, and 0 if it starts inside."""
        if len(path) > 1 and self.contains(path[0]):
            return 0.0
        gone = 0.0
        for a, b in pairwise(path):
            if (hit := self.entered(a, b)) is not None:
                return gone + hit
            gone += distance(a, b)
        return None

    def behind(self, points: Floats) -> NDArray[np.bool_]:
        """For each side, which points are on its inner hand. `sight` needs this, made once."""
        ax, ay, bx, by = self._sides[:, :, None]
        return np.asarray((bx - ax) * (points[1] - ay) >= (by - ay) * (points[0] - ax))

    def sight(self, p: Point, points: Floats, behind: NDArray[np.bool_]) -> Floats:
        """The distance from p to each point, infinite where the outline is in the way."""
        ax, ay, bx, by = self._sides
        facing = (bx - ax) * (p[1] - ay) <= (by - ay) * (p[0] - ax)
        sides = self._sides[:, facing] - np.array([*p, *p])[:, None]
        dx, dy = points[0] - p[0], points[1] - p[1]
        far: Floats = np.sqrt(dx * dx + dy * dy)
        if sides.shape[1] * len(far) < MANY_PAIRS:
            ax, ay, bx, by = sides[:, :, None]
            far[((dx * ay > dy * ax) & (dx * by <= dy * bx) & behind[facing]).any(axis=0)] = np.inf
        else:
            side, point = _in_line(sides, dx, dy)
            (ax, ay, bx, by), dx, dy = sides[:, side], dx[point], dy[point]
            beyond = behind[np.flatnonzero(facing)[side], point]
            far[point[(dx * ay > dy * ax) & (dx * by <= dy * bx) & beyond]] = np.inf
        return far


def _in_line(sides: Floats, dx: Floats, dy: Floats) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Each side paired with the points in its direction. It errs only by giving too many."""
    ax, ay, bx, by = sides
    angles = np.arctan2(dy, dx)
    order = angles.argsort()
    laps = np.concatenate([angles[order] + lap * math.tau for lap in (-1, 0, 1)])
    start = np.arctan2(by, bx)
    span = np.where((bx == 0) & (by == 0), math.tau, (np.arctan2(ay, ax) - start) % math.tau)
    first = laps.searchsorted(start - 1e-6)
    counts = laps.searchsorted(start + span + 1e-6) - first
    side = np.arange(len(counts)).repeat(counts)
    return side, order[(np.arange(len(side)) + (first + counts - counts.cumsum())[side]) % len(dx)]
