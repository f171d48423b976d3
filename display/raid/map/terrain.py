"""A scenario's terrain as one drawing, in inches."""

from functools import lru_cache
from typing import NamedTuple

import shapely

from display.raid.map.sketch import Sketch
from rules.raid.field import Field


class Ground(NamedTuple):
    colour: str


GROUNDS = {"meadow": Ground("#a9cd6e")}
FILLS = {"open": "#e3cc96", "area": "#5f9a4a", "blocked": "#b5653f", "crossing": "#c99a5b"}


@lru_cache(maxsize=4)
def landscape(field: Field) -> Sketch:
    s = Sketch(0.1)
    for kind in ("open", "area", "obstacle", "blocked", "crossing"):
        for found in field.features.values():
            if found.terrain.kind == kind:
                points = [(x / 100, y / 100) for x, y in shapely.get_coordinates(found.shape)]
                s.add(points, FILLS.get(kind), closed=False)
    return s
