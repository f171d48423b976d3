"""Lettering, and finding it room. No label ever covers a piece or another label."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from display.paint import TEXT, drawable, font
from display.raid.map.art.sketch import INK, WHITE, XY, Sprite

Box = tuple[int, int, int, int]
CELL = 3
TAKEN = 1e9
# Below first, then the sides, above and the corners.
WAYS = (
    *((0, 1), (1, 0), (-1, 0), (0, -1)),
    *((x, y * 0.55) for y in (1, -1) for x in (1, -1)),
    *((x * 0.55, y) for y in (1, -1) for x in (1, -1)),
    *((x, y) for y in (1, -1) for x in (1, -1)),
)


class Label(NamedTuple):
    text: str
    image: Image.Image
    box: Box
    points_at: XY | None  # if it is too far from its owner to go without a pointer


@lru_cache(maxsize=256)
def shortened(typed: str, fallback: str, size: int, width: int, face: str = TEXT) -> str:
    text = drawable(typed[:200], fallback)[:60]
    while len(text) > 2 and font(size, face).getlength(text) > width:
        text = text.removesuffix("…")[:-1].rstrip() + "…"
    return text


@lru_cache(maxsize=384)
def lettering(
    text: str, size: int, fill: str = INK, halo: str | None = None, face: str = TEXT
) -> Image.Image:
    stroke = max(2, round(size / 8)) if halo else 0
    left, top, right, bottom = font(size, face).getbbox(text, stroke_width=stroke)
    image = Image.new("RGBA", (max(1, int(right - left)), max(1, int(bottom - top))))
    ImageDraw.Draw(image).text(
        (-left, -top), text, fill, font(size, face), stroke_width=stroke, stroke_fill=halo
    )
    return image


def write(onto: Image.Image, words: Image.Image, x: float, y: float, align: float = 0.5) -> None:
    """Centred on y. `align` is the share of the words that lies left of x."""
    Sprite(words, round(words.width * align), words.height // 2).stamp(onto, (x, y))


@lru_cache(maxsize=128)
def plate(
    text: str, size: int, fill: str, ink: str, before: int = 0, after: int = 0
) -> Image.Image:
    """Words on a rounded plate, with room left on it for signs."""
    pad, height = size // 3, round(size * 1.3)
    width = round(font(size).getlength(text)) + 2 * pad + before + after
    image = Image.new("RGBA", (width * 3, height * 3))
    draw, radius = ImageDraw.Draw(image), size * 1.2
    draw.rounded_rectangle((0, 0, width * 3 - 1, height * 3 - 1), radius, fill, INK, 6)
    if after:
        tray = ((width - after - 4) * 3, 0, width * 3 - 1, height * 3 - 1)
        draw.rounded_rectangle(tray, radius, WHITE, INK, 6, corners=(False, True, True, False))
    image = image.reduce(3)
    ImageDraw.Draw(image).text((pad + before, height * 0.76), text, ink, font(size), anchor="ls")
    return image


def stacked(lines: Sequence[str], size: int) -> Image.Image:
    plates = [plate(line, size, INK, WHITE) for line in lines]
    image = Image.new("RGBA", (max(p.width for p in plates), sum(p.height for p in plates)))
    for row, each in enumerate(plates):
        image.paste(each, (0, row * each.height))
    return image


def centre(box: Box) -> XY:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def _rim(box: Box, towards: XY) -> XY:
    """Just inside a piece's outline, so that a pointer spares its face."""
    (x, y), rx, ry = centre(box), (box[2] - box[0]) * 0.3, (box[3] - box[1]) * 0.3
    return min(max(towards[0], x - rx), x + rx), min(max(towards[1], y - ry), y + ry)


def apart(box: Box, p: XY) -> float:
    return math.hypot(max(box[0] - p[0], 0, p[0] - box[2]), max(box[1] - p[1], 0, p[1] - box[3]))


class Layout:
    """Labels are given room in the order asked, each where it hides the least."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.labels: list[Label] = []
        self._worth = np.zeros((height // CELL + 1, width // CELL + 1), np.float32)

    def _cells(self, box: Box) -> tuple[slice, slice]:
        left, top, right, bottom = box
        return (
            slice(max(0, top // CELL), max(0, (bottom - 1) // CELL + 1)),
            slice(max(0, left // CELL), max(0, (right - 1) // CELL + 1)),
        )

    def avoid(self, box: Box, worth: float = 1) -> None:
        self._worth[self._cells(box)] += worth

    def hidden_by(self, box: Box) -> float:
        cells = self._worth[self._cells(box)]
        return float(cells.sum()) / max(1, cells.size)

    def place(
        self,
        text: str,
        image: Image.Image,
        owner: Box,
        gaps: Sequence[int] = (0, 14),
        tolerance: float = 0.45,
        inside: Sequence[XY] = (),
        rivals: Sequence[XY] = (),
        strict: bool = False,
    ) -> Label | None:
        """At one of the spots `inside`, or beside its owner. None if there is no fair room.

        A label that might be taken for one of the `rivals`' gets a pointer, or if `strict` is
        not put there at all.
        """
        w, h = image.size
        if w > self.width - 2 or h > self.height - 2:
            return None
        x, y = centre(owner)
        rx, ry = ((owner[2] - owner[0] + w) / 2 + CELL, (owner[3] - owner[1] + h) / 2 + CELL)
        spots = [(a, b, 0) for a, b in inside]
        spots += [(x + a * (rx + gap), y + b * (ry + gap), gap) for gap in gaps for a, b in WAYS]
        best, least = None, math.inf
        for rank, (a, b, gap) in enumerate(spots):
            cost = rank * 0.008 + gap * 0.006
            if cost >= least:
                break
            left = max(1, min(round(a - w / 2), self.width - w - 1))
            top = max(1, min(round(b - h / 2), self.height - h - 1))
            box = (left, top, left + w, top + h)
            hidden = self.hidden_by(box)
            if hidden > tolerance or cost + hidden >= least:
                continue
            own, middle = apart(box, (x, y)), centre(box)
            doubtful = any(apart(box, rival) <= own for rival in rivals)
            if strict and (
                doubtful or any(math.dist(middle, p) <= math.dist(middle, (x, y)) for p in rivals)
            ):
                continue
            if (cost := cost + hidden + 0.25 * doubtful) < least:
                tip = _rim(owner, middle) if gap or doubtful else None
                best, least = Label(text, image, box, tip), cost
        if best:
            self.labels.append(best)
            self.avoid(best.box, TAKEN)
        return best
