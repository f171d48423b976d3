"""Buildings seen from the south and above, each filling a plot `w` by `h` from the origin."""

import math
from collections.abc import Callable
from functools import partial
from random import Random

import shapely

from display.raid.map.art.plot import Plot, corners
from display.raid.map.art.sketch import GOLD, INK, RED, WHITE, Sketch, darker, lighter

BEAM = "#6e4526"
PLASTER = "#fbf0d6"
STONE = "#c6c0b2"
SANDSTONE = "#ecd9ac"
THATCH = "#e2b552"
DARK = "#4a3628"
ROOFS = ("#cf5a3a", THATCH, "#b8483c", "#6f86a8")


def _spread(w: float, every: float) -> list[float]:
    count = max(1, round(w / every))
    return [w * (i + 0.5) / count for i in range(count)]


def _arch(s: Sketch, x: float, y: float, w: float, h: float, colour: str) -> None:
    turns = (math.pi * i / 8 for i in range(9))
    top = [(x + w / 2 * math.cos(a), y + h - w / 2 + w / 2 * math.sin(a)) for a in turns]
    s.add([(x - w / 2, y), (x + w / 2, y), *top], colour)


def _roof(s: Sketch, w: float, low: float, high: float, colour: str, hip: float = 0.35) -> None:
    s.box(0.05, low - 0.22, w - 0.1, 0.22, "#3a2a2038", None)
    s.poly((-0.15, low, w + 0.15, low, w - hip, high, hip, high), colour)
    rows = max(2, round((high - low) / 0.55))
    rise = (high - low) / rows
    for row in range(rows):
        y, inset = low + rise * row, 0.05 + hip * (row + 0.5) / rows
        xs = _spread(w - 2 * inset, 0.62)
        half = xs[0]
        for x in (inset + x + half * (row % 2) for x in xs[: len(xs) - row % 2]):
            if colour == THATCH:
                s.line((x, y + rise * 0.2, x + (w / 2 - x) * 0.03, y + rise * 0.8), "#b4862e", 0.06)
            else:
                tile = (x - half, y + rise * 0.7, x - half / 2, y + rise * 0.25, x + half / 2,
                        y + rise * 0.25, x + half, y + rise * 0.7)  # fmt: skip
                s.line(tile, darker(colour, 0.28), 0.06)
    s.limb((hip, high - 0.06, w - hip, high - 0.06), lighter(colour, 0.25), 0.16)


def _window(s: Sketch, x: float, y: float) -> None:
    s.box(x - 0.36, y - 0.33, 0.72, 0.66, "#ffe08a")
    s.line((x, y - 0.33, x, y + 0.33, x, y, x - 0.36, y, x + 0.36, y), BEAM, 0.06)
    s.box(x - 0.44, y - 0.52, 0.88, 0.2, "#4c9444")
    for dx in (-0.26, 0, 0.26):
        s.dot(x + dx, y - 0.35, 0.08, RED)


def _masonry(s: Sketch, x: float, y: float, w: float, h: float, colour: str) -> None:
    s.box(x, y, w, h, colour)
    for row, up in enumerate(_spread(h, 0.5)):
        for along in _spread(w, 0.8)[row % 2 :: 2]:
            s.box(x + along - 0.22, y + up - 0.1, 0.44, 0.2, darker(colour, 0.14), None)


def house(s: Sketch, w: float, h: float, rng: Random) -> None:
    eaves = min(h * 0.45, 2.1)
    s.box(0, 0, w, h - 0.1, "#7c6a48", None)
    s.box(0, 0, w, eaves, PLASTER)
    xs = _spread(w, 1.7)
    for x in (0.08, *(x + xs[0] for x in xs[:-1]), w - 0.08):
        s.line((x, 0.08, x, eaves), BEAM, 0.14)
    for i, x in enumerate(xs):
        if i == len(xs) // 2:
            _arch(s, x, 0, 0.95, eaves * 0.74, rng.choice(("#3f7f6c", "#a8442c", "#3f6aa0")))
            s.dot(x + 0.24, eaves * 0.3, 0.07, GOLD)
        else:
            _window(s, x, eaves * 0.5)
    _roof(s, w, eaves, h, rng.choice((*ROOFS, THATCH)), 0.1)
    x = w * rng.choice((0.2, 0.7))
    s.box(x, h - 0.8, 0.6, 1.05, STONE)
    s.box(x - 0.08, h + 0.15, 0.76, 0.2, darker(STONE))
    for i in range(3):
        s.dot(x + 0.4 + i * i * 0.16 + i * 0.2, h + 0.65 + i * 0.36, 0.2 + i * 0.07, "#ffffffa0")


def shed(s: Sketch, w: float, h: float, _: Random) -> None:
    eaves, x = min(h * 0.48, 2.4), w / 2
    s.box(0, 0, w, eaves, "#b5432f")
    for plank in _spread(w, 0.45):
        s.line((plank, 0.05, plank, eaves), "#8a2f22", 0.05)
    top = eaves * 0.74
    s.box(x - 0.9, 0, 1.8, top, "#8a2f22")
    frame = (x - 0.8, 0.1, x + 0.8, top, x - 0.8, top, x + 0.8, 0.1, x + 0.8, top, x - 0.8, top,
             x - 0.8, 0.1, x + 0.8, 0.1)  # fmt: skip
    s.line(frame, PLASTER, 0.13)
    _roof(s, w, eaves, h, "#8c7660", 0.05)


def mill(s: Sketch, w: float, h: float, _: Random) -> None:
    eaves, r = min(h * 0.5, 2.6), min(w, h) * 0.33
    _masonry(s, 0, 0, w, eaves, STONE)
    _arch(s, w * 0.18, 0, 0.9, eaves * 0.65, BEAM)
    _roof(s, w, eaves, h, "#6f86a8", 0.1)
    x, y = w - r - 0.2, r * 0.85
    s.dot(x, y, r, "#b87c40", INK)
    s.dot(x, y, r * 0.72, DARK, INK)
    for turn in (math.pi * i / 5 + 0.2 for i in range(5)):
        a, b = r * 1.1 * math.cos(turn), r * 1.1 * math.sin(turn)
        s.limb((x - a, y - b, x + a, y + b), "#d9a766", 0.12)
    s.dot(x, y, r * 0.2, BEAM, INK)


def hut(s: Sketch, w: float, h: float, _: Random) -> None:
    eaves = min(h * 0.42, 1.8)
    _masonry(s, 0, 0, w, eaves, STONE)
    _arch(s, w / 2, 0, 0.9, eaves * 0.76, BEAM)
    _roof(s, w, eaves, h, THATCH, 0.15)


def church(s: Sketch, w: float, h: float, _: Random) -> None:
    eaves = min(h * 0.45, 2.6)
    _masonry(s, 0, 0, w, eaves, "#dcb8a0")
    for x in _spread(w - 2.2, 1.4):
        _arch(s, x + 2.2, eaves * 0.25, 0.55, eaves * 0.52, "#6fb0dc")
    _roof(s, w, eaves, h, "#77849a", 0.05)
    _masonry(s, 0, 0, 2.2, h * 0.8, "#dcb8a0")
    _arch(s, 1.1, 0, 1.1, 1.6, BEAM)
    _arch(s, 1.1, h * 0.8 - 1.15, 0.7, 0.9, DARK)
    s.dot(1.1, h * 0.8 - 0.8, 0.2, GOLD)
    s.poly((-0.15, h * 0.8, 2.35, h * 0.8, 1.1, h + 0.4), "#5d6a80")
    s.line((1.1, h + 0.4, 1.1, h + 1.2, 1.1, h + 0.92, 0.82, h + 0.92, 1.38, h + 0.92), INK, 0.12)


def villa(s: Sketch, w: float, h: float, _: Random, columns: bool = False) -> None:
    eaves = min(h * 0.52, 3)
    s.box(0, 0, w, eaves, "#9c4a34" if columns else PLASTER)
    if columns:
        for x in _spread(w, 1.05):
            s.box(x - 0.24, 0.3, 0.48, eaves - 0.3, WHITE)
        s.box(0, 0, w, 0.35, SANDSTONE)
    else:
        s.box(0, 0, w, 0.45, "#3f7fa8")
        for x in _spread(w, 1.3):
            s.box(x - 0.2, eaves * 0.45, 0.4, 0.55, DARK)
        s.box(w / 2 - 0.5, 0, 1, eaves * 0.76, BEAM)
    _roof(s, w, eaves, h, "#d9763e", 0.1)
    if columns:
        peak = min(h - 0.3, eaves + w / 4.5)
        s.poly((-0.15, eaves, w + 0.15, eaves, w / 2, peak), WHITE)
        s.dot(w / 2, eaves + (peak - eaves) * 0.42, (peak - eaves) * 0.22, GOLD, INK)


def flat_roof(s: Sketch, w: float, h: float, rng: Random) -> None:
    eaves, r = min(h * 0.45, 2.1), min(w, h) * 0.27
    _masonry(s, 0, 0, w, eaves, "#dfc490")
    xs = _spread(w, 1.5)
    for i, x in enumerate(xs):
        if i == len(xs) // 2:
            _arch(s, x, 0, 0.95, eaves * 0.78, "#2f7f9c")
        else:
            _arch(s, x, eaves * 0.35, 0.5, eaves * 0.42, DARK)
    s.box(0, eaves, w, h - eaves, "#fbf0d6")
    s.box(0.28, eaves + 0.28, w - 0.56, h - eaves - 0.56, SANDSTONE, "#a88c58")
    x = w * rng.choice((0.36, 0.64))
    _arch(s, x, eaves + 0.55, 2 * r, r * 1.25, rng.choice((WHITE, "#6fb8b8", "#d98a58")))
    s.curve(
        (x - r * 0.65, eaves + 0.9, x - r * 0.55, eaves + 0.4 + r, x, eaves + 0.55 + r), PLASTER
    )


def tower(s: Sketch, w: float, h: float, _: Random) -> None:
    top = h * 0.62
    _masonry(s, 0, 0, w, top, "#d6c7a4")
    _arch(s, w / 2, top * 0.3, 0.5, top * 0.42, DARK)
    s.box(0, top, w, h - top, "#a8966e")
    for y in (h - 0.45, top - 0.1):
        for x in _spread(w + 0.4, 1):
            s.box(x - 0.5, y, 0.6, 0.6, "#f0e6ca")
    s.line((w / 2, top + 0.6, w / 2, h + 0.9))
    s.poly((w / 2, h + 0.9, w / 2 + 1.1, h + 0.6, w / 2, h + 0.3), RED)


def stall(s: Sketch, w: float, h: float, rng: Random) -> None:
    s.box(0, 0, w, h * 0.55, DARK)
    s.box(0, 0, w, h * 0.22, "#c48c4c")
    for x in _spread(w, 0.55):
        s.dot(x, h * 0.26, 0.22, rng.choice((GOLD, "#ee7a12", "#7cae3c")), INK)
    xs, colour = _spread(w, 0.7), rng.choice(("#c4443c", "#2f8a8c", "#7a58a8"))
    for i, x in enumerate(xs):
        s.dot(x, h * 0.52, xs[0], (colour, WHITE)[i % 2], INK)
        s.box(x - xs[0], h * 0.52, 2 * xs[0], h * 0.48, (colour, WHITE)[i % 2], None)
    s.line((0, h * 0.52, 0, h, w, h, w, h * 0.52))


def well(s: Sketch, w: float, h: float, _: Random) -> None:
    art = Sketch(0.035)
    art.blob((-0.5, 0.4, -0.5, 0.4, -0.5, -0.05, 0.5, -0.05, 0.5, 0.4, 0.5, 0.4), STONE)
    art.oval(0, 0.4, 0.5, 0.2, lighter(STONE))
    art.oval(0, 0.4, 0.36, 0.12, "#3c8fc4")
    for x in (-0.42, 0.42):
        art.limb((x, 0.38, x, 0.9), BEAM, 0.05)
    art.line((0, 0.9, 0, 0.5))
    art.poly((-0.62, 0.82, 0.62, 0.82, 0.4, 1.16, -0.4, 1.16), ROOFS[0])
    s.put(art, w / 2, 0, min(w, h) * 1.1)


def horse(s: Sketch, w: float, h: float, _: Random) -> None:
    art, wood = Sketch(2), "#c48c4c"
    art.limb((-32, 58, -46, 54, -44, 32), BEAM, 5)
    art.poly((10, 64, 18, 98, 30, 102, 22, 64), BEAM)
    art.poly((-32, 12, -34, 56, -26, 64, 12, 64, 24, 94, 27, 104, 32, 95, 50, 78, 46, 70, 33, 76,
              30, 50, 28, 12, 18, 12, 16, 38, -18, 38, -22, 12), wood)  # fmt: skip
    for y in (46, 55):
        art.line((-32, y, 29, y), BEAM, 1.2)
    art.box(-12, 43, 16, 15, DARK)
    art.dot(34, 86, 2.2, INK)
    art.box(-44, 8, 86, 7, BEAM)
    for x in (-28, 26):
        art.dot(x, 8, 9, wood, INK)
        art.dot(x, 8, 2.5, INK)
    s.put(art, w / 2, h * 0.04, min(w, h) / 100)


def bonfire(s: Sketch, w: float, h: float, rng: Random) -> None:
    for turn in range(12):
        x, y = math.cos(turn * math.pi / 6), math.sin(turn * math.pi / 6)
        s.dot(w / 2 + x * w * 0.42, h * 0.42 + y * h * 0.34, w / 11, STONE, INK)
    for side in (-1, 1):
        s.limb((w / 2 - side * w * 0.3, h * 0.25, w / 2 + side * w * 0.28, h * 0.48), BEAM, w / 9)
    for size, colour in ((1, "#e8501e"), (0.66, "#f9a01e"), (0.36, "#ffe86a")):
        tongues = ((-0.3, 0), (-0.34, 0.36), (-0.16, 0.3), (-0.06, 0.82), (0.12, 0.42), (0.26, 0.6))
        flame = [(w / 2 + x * w * size, h * (0.3 + y * size)) for x, y in (*tongues, (0.32, 0.02))]
        s.add(flame, colour, INK if size == 1 else None)


def trestle(s: Sketch, w: float, h: float, rng: Random) -> None:
    """A long table, laid for a feast."""
    s.box(0, 0, w, h, "#96622f")
    s.box(0.25, 0.3, w - 0.5, h - 0.5, WHITE)
    for x in _spread(w - 0.5, 0.9):
        for y in _spread(h - 0.5, 0.9):
            s.dot(x + 0.25, y + 0.3, 0.33, "#dfe6ee", INK)
            s.dot(x + 0.25, y + 0.3, 0.2, rng.choice((RED, GOLD, "#5fae58", "#b87c40")))


def tent(s: Sketch, w: float, h: float, rng: Random) -> None:
    colour, eaves, stripes = rng.choice((RED, "#1f62a8")), h * 0.42, 6
    for i in range(stripes):
        left, right, cloth = w * i / stripes, w * (i + 1) / stripes, (colour, PLASTER)[i % 2]
        s.box(left, 0, right - left, eaves, cloth)
        s.poly((left, eaves, right, eaves, w / 2, h), cloth)
    s.poly((w * 0.38, 0, w / 2, eaves, w * 0.62, 0), DARK)
    s.poly((w / 2, h, w / 2, h + 0.7, w / 2 + 0.7, h + 0.45, w / 2, h + 0.25), GOLD)


BUILDINGS: dict[str, Callable[[Sketch, float, float, Random], None]] = {
    "house": house,
    "shed": shed,
    "mill": mill,
    "church": church,
    "hut": hut,
    "villa": villa,
    "temple": partial(villa, columns=True),
    "flat_roof": flat_roof,
    "tower": tower,
    "stall": stall,
    "well": well,
    "horse": horse,
    "bonfire": bonfire,
    "trestle": trestle,
    "tent": tent,
}


def build(art: str, plot: Plot) -> None:
    """A plot that the building cannot fill is paved, so that its true shape still shows."""
    x0, y0, x1, y1 = plot.shape.bounds
    square = plot.shape.area > 0.97 * (x1 - x0) * (y1 - y0)
    plot.shadow()
    if not square or art in ("well", "horse"):
        plot.fill("#b8b09c", INK)
    if not square:
        (x, y), edge = corners(shapely.maximum_inscribed_circle([plot.shape], 0.05)[0])
        r = math.dist((x, y), edge) * 0.74
        x0, y0, x1, y1 = x - r, y - r, x + r, y + r
    w, h = x1 - x0, y1 - y0
    size = max(min(1, min(w, h) / 3), max(w, h) / 12, min(w, h) / 7)
    if min(w, h) < 2 * size:  # a sliver, with no room for doors and windows
        plot.fill(ROOFS[0], INK)
        return
    drawing = Sketch(0.09)
    BUILDINGS[art](drawing, w / size, h / size, plot.rng)
    plot.sketch.put(drawing, x0, y0, size)
