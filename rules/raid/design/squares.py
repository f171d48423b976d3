"""The grid by which a host names places in the editor: letters go east, and numbers north."""

import math
import re
from string import ascii_uppercase
from typing import NamedTuple

from rules.raid.scenario import Size
from rules.refusal import Refusal

USUAL_SQUARE = 4  # inches
MOST_SQUARES = 15  # along a side, which a phone can still read
MOST_PLACES = 40
_NUMBER = r"\d{1,3}(?:\.\d+)?"
_PLACE = re.compile(
    rf"\b([A-Z]) ?(\d{{1,2}})\b|\b(\d{{1,2}})([A-Z])\b|({_NUMBER})[ ,]+({_NUMBER})\b"
)
_TIMES = re.compile(r"\b([A-Z] ?\d{1,2}) ?[X×*] ?([1-9]\d?)\b")  # no grid has a column X
_BETWEEN = re.compile(r"(?:[\s,;.()\[\]\-–—&]|\b(?:TO|AND|AT|FROM)\b)*")


class Place(NamedTuple):
    """A square by its middle, or with no `side` an exact spot. Inches."""

    x: float
    y: float
    side: float = 0


class Grid(NamedTuple):
    width: float
    depth: float
    side: int

    @property
    def columns(self) -> str:
        return ascii_uppercase[: math.ceil(self.width / self.side)]

    @property
    def rows(self) -> int:
        return math.ceil(self.depth / self.side)

    def name(self, x: float, y: float) -> str:
        column = min(max(int(x // self.side), 0), len(self.columns) - 1)
        return f"{self.columns[column]}{min(max(int(y // self.side), 0), self.rows - 1) + 1}"

    def read(self, typed: str) -> list[Place]:
        """Squares such as "C4, D5 x2", or spots in inches such as "24, 18". Raises Refusal."""
        text = _TIMES.sub(lambda found: f"{found[1]} " * int(found[2]), typed.upper())
        found = list(_PLACE.finditer(text))
        if not found or not _BETWEEN.fullmatch(_PLACE.sub(" ", text)):
            raise Refusal("editor.no_place", text=typed[:60])
        if len(found) > MOST_PLACES:
            raise Refusal("editor.many_places", most=MOST_PLACES)
        return [self._place(match) for match in found]

    def _place(self, match: re.Match[str]) -> Place:
        if match[5]:
            place = Place(float(match[5]), float(match[6]))
            on_table = place.x <= self.width and place.y <= self.depth
        else:
            column, row = ascii_uppercase.index(match[1] or match[4]), int(match[2] or match[3]) - 1
            x, y = (column + 0.5) * self.side, (row + 0.5) * self.side
            place = Place(min(x, self.width), min(y, self.depth), self.side)
            on_table = column < len(self.columns) and 0 <= row < self.rows
        if not on_table:
            raise Refusal("editor.off_grid", text=match[0], last=f"{self.columns[-1]}{self.rows}")
        return place


def grid_of(size: Size) -> Grid:
    side = max(USUAL_SQUARE, math.ceil(max(size.width, size.depth) / MOST_SQUARES))
    return Grid(size.width, size.depth, side)
