"""Drawings kept as lists of shapes, so that any part can be painted smoothly at any size."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageColor, ImageDraw, ImageFilter, ImageOps

XY = tuple[float, float]
INK = "#3a2a20"
FAINT = "#7a5c3c"
PAPER = "#f8eed4"
WHITE = "#fffdf6"
GOLD = "#f6c437"
RED = "#dc2f26"
SHADOW = "#20281040"


class Shape(NamedTuple):
    points: Sequence[XY]
    fill: str | None
    ink: str | None
    width: float
    closed: bool
    bounds: tuple[float, float, float, float]


def mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=False)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def darker(colour: str, share: float = 0.25) -> str:
    return mixed(colour, "#1c1410", share)


def lighter(colour: str, share: float = 0.25) -> str:
    return mixed(colour, "#fffbe8", share)


def pairs(flat: Sequence[float]) -> list[XY]:
    return list(zip(flat[::2], flat[1::2], strict=True))


def rounded(points: Sequence[XY], closed: bool = True) -> list[XY]:
    """Corners cut twice over (Chaikin), which makes a few points into a curve."""
    curve = list(points)
    for _ in range(2):
        cut = [
            (a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share)
            for a, b in pairwise(curve + curve[:1] if closed else curve)
            for share in (0.25, 0.75)
        ]
        curve = cut if closed else [curve[0], *cut, curve[-1]]
    return curve


def around(x: float, y: float, radii: Sequence[float], turn: float = 0) -> list[XY]:
    """One point for each radius, evenly spread, the first straight up."""
    angles = (turn + i * math.tau / len(radii) for i in range(len(radii)))
    return [(x + r * math.sin(a), y + r * math.cos(a)) for r, a in zip(radii, angles, strict=True)]


_CIRCLES = {sides: around(0, 0, [1] * sides) for sides in (8, 20, 40)}


def trace(
    draw: ImageDraw.ImageDraw,
    flat: list[float],
    fill: str | None,
    ink: str | None,
    width: float,
    closed: bool,
) -> None:
    """One shape, in pixels."""
    if fill:
        draw.polygon(flat, fill)
    if ink:
        thick = max(1, round(width))
        draw.line(flat + flat[:2] if closed else flat, ink, thick)
        if thick > 4:
            r = thick / 2 - 0.5
            for x, y in pairs(flat):
                draw.ellipse((x - r, y - r, x + r, y + r), ink)


class Sketch:
    """y points up. A filled shape is outlined in `ink`, and flat lists run x, y, x, y."""

    def __init__(self, stroke: float) -> None:
        self.stroke = stroke
        self.shapes: list[Shape] = []

    def add(
        self,
        points: Iterable[XY],
        fill: str | None,
        ink: str | None = INK,
        width: float = 0,
        closed: bool = True,
    ) -> None:
        kept, width = tuple(points), width or self.stroke
        xs, ys = zip(*kept, strict=True)
        bounds = (min(xs) - width, min(ys) - width, max(xs) + width, max(ys) + width)
        self.shapes.append(Shape(kept, fill, ink, width, closed, bounds))

    def poly(self, flat: Sequence[float], fill: str, ink: str | None = INK) -> None:
        self.add(pairs(flat), fill, ink)

    def blob(self, flat: Sequence[float], fill: str, ink: str | None = INK) -> None:
        self.add(rounded(pairs(flat)), fill, ink)

    def box(self, x: float, y: float, w: float, h: float, fill: str, ink: str | None = INK) -> None:
        self.poly((x, y, x + w, y, x + w, y + h, x, y + h), fill, ink)

    def oval(
        self, x: float, y: float, rx: float, ry: float, fill: str | None, ink: str | None = INK
    ) -> None:
        sides = 8 if rx < self.stroke * 2 else 20 if rx < self.stroke * 14 else 40
        self.add([(x + a * rx, y + b * ry) for a, b in _CIRCLES[sides]], fill, ink)

    def dot(self, x: float, y: float, r: float, fill: str, ink: str | None = None) -> None:
        self.oval(x, y, r, r, fill, ink)

    def line(self, flat: Sequence[float], ink: str = INK, width: float = 0) -> None:
        self.add(pairs(flat), None, ink, width, closed=False)

    def curve(self, flat: Sequence[float], ink: str = INK, width: float = 0) -> None:
        self.add(rounded(pairs(flat), closed=False), None, ink, width, closed=False)

    def limb(self, flat: Sequence[float], colour: str, width: float) -> None:
        self.curve(flat, INK, width + 2 * self.stroke)
        self.curve(flat, colour, width)

    def put(self, other: "Sketch", x: float, y: float, size: float = 1, turn: float = 0) -> None:
        """Copy in another drawing, scaled and turned anticlockwise about its origin."""
        cos, sin = size * math.cos(turn), size * math.sin(turn)
        for shape in other.shapes:
            moved = ((x + a * cos - b * sin, y + a * sin + b * cos) for a, b in shape.points)
            self.add(moved, shape.fill, shape.ink, shape.width * size, shape.closed)

    def paint(self, image: Image.Image, left: float, top: float, scale: float) -> None:
        """`left` and `top` are in the drawing's units, and `scale` is pixels to each."""
        draw = ImageDraw.Draw(image, "RGBA")
        right, bottom = left + image.width / scale, top - image.height / scale
        for points, fill, ink, width, closed, (x0, y0, x1, y1) in self.shapes:
            if x1 < left or x0 > right or y1 < bottom or y0 > top:
                continue
            # Floored, since Pillow rounds towards zero and neighbouring tiles must agree.
            flat = [n // 1 for x, y in points for n in ((x - left) * scale, (top - y) * scale)]
            trace(draw, flat, fill, ink, width * scale, closed)

    def sprite(self, scale: float) -> "Sprite":
        x0, y0, x1, y1 = zip(*(shape.bounds for shape in self.shapes), strict=True)
        left, top = math.floor(min(x0) * scale), math.ceil(max(y1) * scale)
        size = (math.ceil(max(x1) * scale) - left, top - math.floor(min(y0) * scale))
        image = Image.new("RGBA", (size[0] * 4, size[1] * 4))
        self.paint(image, left / scale, top / scale, scale * 4)
        return Sprite(image.reduce(4), -left, top)


class Sprite(NamedTuple):
    """x and y are where the drawing's origin is in the image."""

    image: Image.Image
    x: int
    y: int

    def box(self, at: XY) -> tuple[int, int, int, int]:
        left, top = round(at[0]) - self.x, round(at[1]) - self.y
        return left, top, left + self.image.width, top + self.image.height

    def haloed(self, colour: str, width: int) -> "Sprite":
        """With a rim like a sticker's, so that it stands out from any ground."""
        padded = ImageOps.expand(self.image, width)
        spread = padded.getchannel("A").filter(ImageFilter.GaussianBlur(width * 0.6))
        image = Image.new("RGBA", padded.size, colour)
        image.putalpha(spread.point(lambda level: min(255, max(0, (level - 8) * 10))))
        image.alpha_composite(padded)
        return Sprite(image, self.x + width, self.y + width)

    def stamp(self, onto: Image.Image, at: XY) -> None:
        if onto.mode == "RGBA":
            onto.alpha_composite(self.image, self.box(at)[:2])
        else:
            onto.paste(self.image, self.box(at), self.image)


def layered(parts: Sequence[tuple[Sprite, XY]]) -> Sprite:
    """Several sprites as one, the first at the back. Each is put with its origin at its spot."""
    lefts, tops, rights, bottoms = zip(*(sprite.box(at) for sprite, at in parts), strict=True)
    left, top = min(lefts), min(tops)
    image = Image.new("RGBA", (max(rights) - left, max(bottoms) - top))
    for (sprite, _), x, y in zip(parts, lefts, tops, strict=True):
        image.alpha_composite(sprite.image, (x - left, y - top))
    return Sprite(image, -left, -top)


def beads(path: Sequence[XY], every: float) -> list[XY]:
    """Evenly spaced points along a path, from its start."""
    found, ahead = [], 0.0
    for a, b in pairwise(path):
        span = math.dist(a, b)
        while ahead < span:
            found.append((a[0] + (b[0] - a[0]) * ahead / span, a[1] + (b[1] - a[1]) * ahead / span))
            ahead += every
        ahead -= span
    return found
