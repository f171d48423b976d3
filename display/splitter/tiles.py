"""The small pieces of a sheet's picture, each drawn large, shrunk smooth and kept."""

import math
from functools import cache, lru_cache

from PIL import Image, ImageChops, ImageColor, ImageDraw

from display.paint import font
from rules.splitter.scoring import Status
from rules.splitter.sheet import HEART, STAR

CELL = 80
PAPER, INK, FAINT, WHITE = "#f4ead5", "#22303c", "#6b6558", "#ffffff"
GOLD, ROSE, PALE, NIGHT = "#f7bd2c", "#e5486a", "#cfdae3", "#121a21"
HUES = ("#4a5d78", "#0b7a75", "#3d7a24", "#b4530c", "#7a45a8", "#1c62b9")
_TINTS = ("#e3e9f2", "#d3f1ed", "#e1f2d2", "#ffe4c9", "#eee0fa", "#d9e9fd")
_TAN, _ASH, _STRIPE, _SOOT = "#d5c6a5", "#e0dacd", "#c3bbaa", "#57524a"
_BRONZE, _WINE = "#7a5200", "#7d1630"
_FINE = 4
_INSET = 4

Joins = frozenset[tuple[int, int]]
"""The steps, diagonal ones too, that lead from a space to others of its group."""


@cache
def palette() -> Image.Image:
    """The blends of colours that meet. Finding a palette for each picture is far slower."""
    meetings = [(INK, other) for other in (WHITE, GOLD, PALE, PAPER, NIGHT)]
    meetings += [(PAPER, FAINT), (PAPER, _TAN), (_TAN, WHITE), (_ASH, _STRIPE), (_ASH, _SOOT)]
    meetings += [(GOLD, _BRONZE), (ROSE, _WINE), (WHITE, _BRONZE), (WHITE, _WINE)]
    for hue, tint in zip(HUES, _TINTS, strict=True):
        meetings += [(hue, WHITE), (hue, PAPER), (hue, tint)]
    blends = dict.fromkeys(
        tuple(a + (b - a) * step // 7 for a, b in zip(*map(ImageColor.getrgb, pair), strict=True))
        for pair in meetings
        for step in range(8)
    )
    image = Image.new("P", (1, 1))
    image.putpalette([channel for colour in blends for channel in colour])
    return image


def _canvas(size: int, mode: str = "RGBA") -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new(mode, (size * _FINE, size * _FINE))
    return image, ImageDraw.Draw(image)


@cache
def _shape(joins: Joins, inset: int) -> Image.Image:
    """A rounded square that reaches out to the rest of its group."""
    image, draw = _canvas(CELL, "L")
    side, near = CELL * _FINE, inset * _FINE
    for x, y in {(0, 0), *joins}:
        left, top = near + min(x, 0) * side, near + min(y, 0) * side
        right, bottom = side - near - 1 + max(x, 0) * side, side - near - 1 + max(y, 0) * side
        draw.rounded_rectangle((left, top, right, bottom), (19 - inset) * _FINE, 255)
    return image.reduce(_FINE)


@cache
def _stripes() -> Image.Image:
    image, draw = _canvas(CELL, "L")
    side = CELL * _FINE
    for x in range(-side, 2 * side, 16 * _FINE):
        draw.line((x - side, 2 * side, x + 2 * side, -side), 255, 3 * _FINE)
    return image.reduce(_FINE)


@cache
def emblem(mark: str, size: int) -> Image.Image:
    """A star or a heart."""
    image, draw = _canvas(size)
    if mark == STAR:
        corners = [(k * math.pi / 5, 0.48 if k % 2 else 0.96) for k in range(10)]
        outline = [(reach * math.sin(a), 0.07 - reach * math.cos(a)) for a, reach in corners]
    else:
        angles = [k * math.pi / 30 for k in range(60)]
        waves = ((1, 13), (2, -5), (3, -2), (4, -1))
        outline = [
            (0.86 * math.sin(a) ** 3, -0.12 - sum(h * math.cos(n * a) for n, h in waves) / 18)
            for a in angles
        ]
    half = size * _FINE / 2
    points = [(half + x * half * 0.94, half + y * half * 0.94) for x, y in outline]
    draw.polygon(points, GOLD if mark == STAR else ROSE)
    draw.line([*points, *points[:2]], _BRONZE if mark == STAR else _WINE, 7, "curve")
    return image.reduce(_FINE)


@cache
def ring(size: int, colour: str) -> Image.Image:
    image, draw = _canvas(size)
    draw.ellipse((0, 0, size * _FINE - 1, size * _FINE - 1), None, colour, 4 * _FINE)
    return image.reduce(_FINE)


@cache
def die(face: int, size: int) -> Image.Image:
    image, draw = _canvas(size)
    side = size * _FINE
    draw.rounded_rectangle((0, 0, side - 1, side - 1), side // 5, WHITE)
    pairs = [(-1, 1), (1, 1), (1, 0)][: face // 2]
    for x, y in [*pairs, *((-x, -y) for x, y in pairs), *[(0, 0)] * (face % 2)]:
        draw.circle((side * (0.5 + x / 4), side * (0.5 + y / 4)), side / 10, HUES[face - 1])
    return image.reduce(_FINE)


@lru_cache(maxsize=512)
def lettering(text: str, size: int) -> Image.Image:
    """A mask cropped to the ink, because setting type is the slowest part of a picture."""
    left, top, right, bottom = (int(edge) for edge in font(size).getbbox(text))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, font(size))
    return mask


def stamp(image: Image.Image, piece: Image.Image, x: int, y: int, colour: str = INK) -> None:
    """Centres a piece on a point. The colour is for lettering."""
    corner = (x - piece.width // 2, y - piece.height // 2)
    image.paste(colour if piece.mode == "L" else piece, corner, piece)


@cache
def empty_tile(mark: str) -> Image.Image:
    image = Image.new("RGB", (CELL, CELL), PAPER)
    image.paste(_TAN, mask=_shape(frozenset(), _INSET))
    image.paste(WHITE, mask=_shape(frozenset(), _INSET + 2))
    if mark in (STAR, HEART):
        stamp(image, emblem(mark, 54), CELL // 2, CELL // 2)
    return image


@lru_cache(maxsize=512)
def tile(number: int, status: Status, joins: Joins = frozenset()) -> Image.Image:
    """Solid if scoring, outlined if possible and striped if spoiled: colour is only an extra."""
    image = Image.new("RGB", (CELL, CELL), PAPER)
    shape, hue = _shape(joins, _INSET), HUES[number - 1]
    image.paste(_ASH if status == "spoiled" else hue, mask=shape)
    if status == "possible":
        image.paste(_TINTS[number - 1], mask=_shape(joins, _INSET + 4))
    elif status == "spoiled":
        image.paste(_STRIPE, mask=ImageChops.multiply(shape, _stripes()))
    ink = {"scoring": WHITE, "possible": hue, "spoiled": _SOOT}[status]
    stamp(image, lettering(str(number), 50), CELL // 2, CELL // 2, ink)
    return image
