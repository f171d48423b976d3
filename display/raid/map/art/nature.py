"""Water, roads, fields and growing things."""

import math
from collections.abc import Callable
from functools import cache, partial

from display.raid.map.art.plot import Plot
from display.raid.map.art.sketch import RED, WHITE, XY, Sketch, around, darker, lighter

LEAF_INK = "#27492a"
TRUNK = "#7a5230"


def _cloud(x: float, y: float, r: float, lobes: int) -> list[XY]:
    radii = [r * (0.86 + 0.16 * abs(math.sin(math.pi * i / 4))) for i in range(4 * lobes)]
    return around(x, y, radii, 0.3)


@cache
def _leafy(colour: str, trunk: bool = False, fruit: str | None = None) -> Sketch:
    s = Sketch(0.07)
    if trunk:
        s.oval(0.2, -1.15, 0.8, 0.28, "#20281040", None)
        s.poly((-0.24, -1.25, -0.13, -0.5, 0.13, -0.5, 0.24, -1.25), TRUNK)
    s.add(_cloud(0, 0.1, 1, 8), darker(colour, 0.18), LEAF_INK)
    s.add(_cloud(-0.1, 0.25, 0.76, 7), colour, None)
    s.add(_cloud(-0.26, 0.46, 0.36, 4), lighter(colour, 0.22), None)
    for x, y in ((0.4, 0.4), (-0.45, -0.1), (0.15, -0.2)) if fruit else ():
        s.dot(x, y, 0.11, fruit or RED)
    return s


@cache
def _fir() -> Sketch:
    s = Sketch(0.07)
    s.box(-0.13, -1.25, 0.26, 0.5, TRUNK)
    for y, r in ((-0.9, 0.9), (-0.3, 0.72), (0.3, 0.52)):
        s.poly((-r, y, 0, y - 0.12, r, y, 0, y + 1.1), "#2f7250", LEAF_INK)
        s.poly((-r + 0.2, y + 0.08, -0.08, y + 0.02, -0.03, y + 0.9), "#4a9064", None)
    return s


@cache
def _palm() -> Sketch:
    s, frond = Sketch(0.06), Sketch(0.06)
    s.limb((0.2, -1.2, 0.22, -0.4, 0, 0.4), "#a87a48", 0.18)
    frond.blob((0, 0, 0, 0, 0.5, 0.4, 1.1, 0, 1.1, 0, 0.5, -0.1), "#4f9c48", LEAF_INK)
    for turn in (-0.7, 3.7, 0, 3.0, 0.9, 2.0):
        s.put(frond, 0, 0.4, turn=turn)
    return s


@cache
def _reed() -> Sketch:
    s = Sketch(0.09)
    for x, top in ((-0.4, 0.4), (0, 0.7), (0.4, 0.3)):
        s.line((x / 3, -0.5, x, top), "#4c7434")
        s.line((x * 0.8, top - 0.3, x, top), "#6b4426", 0.2)
    return s


@cache
def _rock() -> Sketch:
    s = Sketch(0.07)
    s.poly((-1, -0.5, -0.8, 0.3, -0.2, 0.8, 0.6, 0.5, 1, -0.3, 0.4, -0.7), "#8f8d88")
    s.poly((-0.85, -0.3, -0.72, 0.27, -0.2, 0.7, 0.45, 0.45, 0, -0.1), "#bdbab0", None)
    return s


def _grove(
    floor: str, kinds: Callable[[], list[Sketch]], size: float, every: float, plot: Plot
) -> None:
    plot.fill(floor, darker(floor, 0.2))
    size = min(size * plot.grain, math.sqrt(plot.shape.area) / 2)
    inner = plot.shape.buffer(-size * 0.55)
    rim = plot.along(inner.boundary, every) if inner else []
    spots = rim + plot.scattered(every, size * 0.55 + every * 0.55, 0.2)
    if not spots or plot.shape.area < 4 * size * size * 1.6:
        middle = plot.shape.representative_point()
        spots, size = [(middle.x, middle.y)], math.sqrt(plot.shape.area) / 1.9
    for x, y in sorted(spots, key=lambda p: -p[1]):
        plot.sketch.put(plot.rng.choice(kinds()), x, y, size * plot.rng.uniform(0.88, 1.1))


def _bushes() -> list[Sketch]:
    return [_leafy("#58a443"), _leafy("#6cb047", fruit=RED), _leafy("#4c9848", fruit=WHITE)]


def _trees() -> list[Sketch]:
    return [_fir(), _fir(), _leafy("#4c9444", True), _leafy("#7cae3c", True, RED)]


def water(plot: Plot) -> None:
    plot.fill("#e2d6a0", shape=plot.shape.buffer(0.3))
    plot.fill("#8fd0ea", "#3c7fa6")
    plot.fill("#5bb0de", shape=plot.shape.buffer(-0.55).buffer(0.2))
    for x, y in plot.scattered(1.9, 0.6):
        wave = (x - 0.5, y, x - 0.25, y + 0.2, x, y - 0.08, x + 0.25, y + 0.2, x + 0.5, y)
        plot.sketch.curve(wave, "#dff4fb", 0.08)


def road(plot: Plot) -> None:
    plot.fill("#e9d5a2", "#c8b078", plot.shape.buffer(0.9).buffer(-1.5).buffer(0.6) or plot.shape)
    for x, y in plot.scattered(1.3, 0.35, 0.5):
        r = plot.rng.uniform(0.08, 0.2)
        plot.sketch.oval(x, y, r * 1.4, r, plot.rng.choice(("#d0b880", "#f8ecc8")), None)


def flagstones(plot: Plot) -> None:
    plot.fill("#d3c6a8")
    for x, y in plot.scattered(1.25, 0.5, 0.06):
        plot.sketch.box(
            x - 0.52, y - 0.44, 1.04, 0.88, plot.rng.choice(("#e8dec6", "#f1e8d4")), None
        )


def crops(plot: Plot) -> None:
    plot.fill("#ebcb66", "#b99a40")
    plot.trace(plot.stripes(0.87, inset=0.2), "#d6ae48", 0.16)
    for x, y in plot.scattered(1, 0.45, 0.08):
        ear = (x - 0.2, y + 0.2, x, y - 0.2, x, y + 0.32, x, y - 0.2, x + 0.2, y + 0.2)
        plot.sketch.line(ear, "#a8822c", 0.06)


def dunes(plot: Plot) -> None:
    plot.fill("#e0c684", "#b99c58")
    for x, y in plot.scattered(1.9, 0.8):
        plot.sketch.blob((x - 1.2, y - 0.3, x - 0.1, y + 0.7, x + 1.2, y - 0.3), "#f6e6b4", None)
        plot.sketch.line(
            (x - 0.3, y + 0.7, x, y + 0.2, x, y + 0.9, x, y + 0.2, x + 0.3, y + 0.7), "#6c8a3c"
        )


def ashes(plot: Plot) -> None:
    plot.fill("#8a8478", shape=plot.shape.buffer(-0.5).buffer(0.6) or plot.shape)
    for x, y in plot.scattered(1.1, 0.4, 0.4):
        plot.sketch.add(plot.lump(x, y, 0.55, 0.7), "#5a544c", None)
        plot.sketch.dot(x + plot.rng.uniform(-0.3, 0.3), y, 0.13, "#f08a30")


def ford(plot: Plot) -> None:
    plot.fill("#c4e2e0", shape=plot.shape.buffer(-0.4).buffer(0.4))
    for x, y in plot.scattered(1.15, 0.45, 0.15):
        plot.sketch.add(plot.lump(x, y, 0.5, 0.8), "#cfc8b4", "#7c7868", 0.06)


NATURE: dict[str, Callable[[Plot], None]] = {
    "water": water,
    "road": road,
    "flagstones": flagstones,
    "crops": crops,
    "dunes": dunes,
    "ashes": ashes,
    "ford": ford,
    "bushes": partial(_grove, "#6fa450", _bushes, 1, 1.45),
    "wood": partial(_grove, "#5f9448", _trees, 1.45, 2.2),
    "olives": partial(_grove, "#bcc07c", lambda: [_leafy("#8aa868", True, "#43384c")], 1.15, 2.4),
    "palms": partial(_grove, "#b4c474", lambda: [_palm()], 1.4, 2.4),
    "reeds": partial(_grove, "#7fb09c", lambda: [_reed()], 0.9, 1.3),
    "rocks": partial(_grove, "#a8a494", lambda: [_rock()], 1.25, 2.1),
}
