"""A piece of ground to draw on, in inches, with the strokes that keep to its true shape."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from random import Random

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from display.raid.map.art.sketch import XY, Sketch, around, beads, rounded


def corners(shape: BaseGeometry) -> list[XY]:
    return [(x, y) for x, y in shapely.get_coordinates(shape).tolist()]


def parts(shape: BaseGeometry) -> Iterator[BaseGeometry]:
    return (part for part in shapely.get_parts(shapely.get_parts(shape)) if not part.is_empty)


def _without_holes(polygon: shapely.Polygon) -> Iterator[shapely.Polygon]:
    """Pillow cannot fill round a hole, so the polygon is cut into strips through each."""
    if not polygon.interiors:
        yield polygon
        return
    x0, y0, x1, y1 = polygon.bounds
    cuts = sorted({x0, x1, *(ring.centroid.x for ring in polygon.interiors)})
    for left, right in pairwise(cuts):
        strip = polygon.intersection(shapely.box(left, y0, right, y1))
        yield from (part for part in parts(strip) if isinstance(part, shapely.Polygon))


@dataclass
class Plot:
    """`grain` thins out the detail on a large table. The dice only scatter the scenery."""

    sketch: Sketch
    shape: BaseGeometry
    rng: Random
    grain: float = 1
    fence: BaseGeometry | None = None
    across: XY = (0, 1)  # the way over a crossing

    def fill(self, colour: str, ink: str | None = None, shape: BaseGeometry | None = None) -> None:
        for part in parts(self.shape if shape is None else shape):
            if isinstance(part, shapely.Polygon):
                for piece in _without_holes(part):
                    self.sketch.add(corners(piece), colour, None)
                if ink:
                    self.trace(part.boundary, ink)

    def trace(self, lines: BaseGeometry, ink: str, width: float = 0) -> None:
        for part in parts(lines):
            self.sketch.add(corners(part), None, ink, width, closed=False)

    def shadow(self) -> None:
        moved = shapely.transform(self.shape, lambda xy: xy + np.array([0.35, -0.3]))
        self.fill("#20281038", shape=moved)

    def stripes(self, every: float, way: XY = (1, 0), inset: float = 0) -> BaseGeometry:
        """Parallel lines, cut to the shape."""
        shape = self.shape.buffer(-inset) if inset else self.shape
        if shape.is_empty:
            return shape
        x0, y0, x1, y1 = shape.bounds
        x, y, r = (x0 + x1) / 2, (y0 + y1) / 2, math.hypot(x1 - x0, y1 - y0) / 2
        (a, b), step = way, every * self.grain
        offsets = [n * step for n in range(-int(r / step), int(r / step) + 1)]
        lines = [[(x - b * d + a * t, y + a * d + b * t) for t in (-r, r)] for d in offsets]
        return shapely.MultiLineString(lines).intersection(shape)

    def scattered(self, every: float, inset: float = 0, jitter: float = 0.3) -> list[XY]:
        """Spots in staggered rows, north first so that nearer things are drawn over further."""
        shape = self.shape.buffer(-inset) if inset else self.shape
        if shape.is_empty:
            return []
        (x0, y0, x1, y1), step = shape.bounds, every * self.grain
        spots = [
            (
                x0 + step * (column + 0.25 + row % 2 / 2 + self.rng.uniform(-jitter, jitter)),
                y1 - step * 0.87 * (row + 0.3 + self.rng.uniform(-jitter, jitter)),
            )
            for row in range(int((y1 - y0) / step / 0.87) + 1)
            for column in range(int((x1 - x0) / step) + 1)
        ]
        inside = shapely.contains_xy(shape, *np.array(spots).T)
        return [spot for spot, kept in zip(spots, inside, strict=True) if kept]

    def along(self, lines: BaseGeometry, every: float) -> list[XY]:
        return [p for part in parts(lines) for p in beads(corners(part), every * self.grain)]

    def lump(self, x: float, y: float, r: float, squash: float = 1) -> list[XY]:
        radii = [r * self.rng.uniform(0.75, 1.15) for _ in range(6)]
        return rounded([(x + a, y + b * squash) for a, b in around(0, 0, radii, self.rng.random())])
