"""Fences, walls, bridges and ships: built things that take whatever shape they are given."""

import math
from collections.abc import Callable
from itertools import pairwise

import shapely

from display.raid.map.art.nature import flagstones
from display.raid.map.art.plot import Plot, corners, parts
from display.raid.map.art.sketch import GOLD, INK, RED, WHITE, XY, Sketch

TIMBER = "#d9a766"
STONE = "#d6c7a4"


def fence(plot: Plot) -> None:
    lines = plot.fence if plot.fence is not None else plot.shape.boundary
    plot.trace(lines, INK, 0.36)
    plot.trace(lines, TIMBER, 0.2)
    posts = shapely.segmentize(lines, 1.3 * plot.grain)
    for x, y in sorted(set(corners(posts)), key=lambda p: (-p[1], p[0])):
        post = (
            x - 0.2,
            y - 0.32,
            x - 0.2,
            y + 0.34,
            x,
            y + 0.54,
            x + 0.2,
            y + 0.34,
            x + 0.2,
            y - 0.32,
        )
        plot.sketch.poly(post, "#b87c40")


def pen(plot: Plot) -> None:
    plot.fill("#c9a06c")
    for x, y in plot.scattered(2.9, 1.2):
        plot.sketch.add(plot.lump(x, y, 1.2, 0.6), "#a87e50", None)
        plot.sketch.curve((x - 0.5, y + 0.1, x - 0.1, y + 0.3, x + 0.3, y + 0.2), "#c9a06c")
    for x, y in plot.scattered(1.3, 0.6, 0.5):
        plot.sketch.line((x - 0.2, y, x + 0.2, y + plot.rng.uniform(-0.25, 0.25)), "#f3dc84", 0.07)


def garden(plot: Plot) -> None:
    plot.fill("#94683e")
    plot.trace(plot.stripes(0.6, inset=0.4), "#7c5430", 0.14)
    for x, y in plot.scattered(1.25, 0.7, 0.03):
        plot.sketch.dot(x, y, 0.46, "#5fae58", "#27492a")
        plot.sketch.dot(x, y + 0.04, 0.25, "#c4e69c", "#3f8040")


def court(plot: Plot) -> None:
    plot.fill("#efe6d0")
    for way in ((0.7071, 0.7071), (0.7071, -0.7071)):
        plot.trace(plot.stripes(1.1, way), "#d3c3a0", 0.07)


def low_wall(plot: Plot) -> None:
    lines = plot.fence if plot.fence is not None else plot.shape.boundary
    plot.trace(lines, INK, 0.6)
    plot.trace(lines, "#b4b0a4", 0.44)
    for x, y in plot.along(lines, 0.75):
        plot.sketch.add(
            plot.lump(x, y, 0.33), plot.rng.choice(("#d0ccc0", "#bcb8ac")), "#6c665c", 0.05
        )


def wall(plot: Plot) -> None:
    plot.shadow()
    plot.fill(STONE, INK)
    walk = plot.shape.buffer(-0.42, join_style="mitre")
    plot.fill("#b8a680", shape=walk)
    rim = plot.shape.buffer(-0.24, join_style="mitre")
    for x, y in plot.along(rim.boundary, 0.95) if rim else ():
        plot.sketch.box(x - 0.24, y - 0.24, 0.48, 0.48, "#f0e6ca", "#6c5c44")


def _sides(plot: Plot) -> list[tuple[XY, XY]]:
    """Those that run the way over a crossing."""
    a, b = plot.across
    return [
        (p, q)
        for ring in parts(plot.shape.boundary)
        for p, q in pairwise(corners(ring))
        if abs((q[0] - p[0]) * a + (q[1] - p[1]) * b) > 0.8 * math.dist(p, q)
    ]


def gate(plot: Plot) -> None:
    """Paving, with a door swung back on each side."""
    flagstones(plot)
    for p, q in _sides(plot):
        plot.sketch.limb((*p, *q), "#96622f", 0.5)
        plot.sketch.dot((p[0] + q[0]) / 2, (p[1] + q[1]) / 2, 0.55, "#f0e6ca", INK)


def bridge(plot: Plot) -> None:
    (a, b), s = plot.across, plot.sketch
    plot.shadow()
    plot.fill(TIMBER, INK)
    plot.trace(plot.stripes(0.55, (-b, a)), "#96622f", 0.07)
    for p, q in _sides(plot):
        s.limb((*p, *q), "#96622f", 0.3)
        for x, y in corners(shapely.segmentize(shapely.LineString([p, q]), 1.5)):
            s.dot(x, y, 0.3, "#c48c4c", INK)


def ship(plot: Plot) -> None:
    p, q, r = corners(shapely.oriented_envelope(plot.shape))[:3]
    if math.dist(p, q) < math.dist(q, r):
        p, r = r, p
    long, beam = math.dist(p, q), math.dist(q, r)
    plot.shadow()
    plot.fill("#7a4a26", INK)
    deck = plot.shape.buffer(-beam / 7)
    plot.fill(TIMBER, INK, deck)
    plot.trace(plot.stripes(0.8, ((r[0] - q[0]) / beam, (r[1] - q[1]) / beam), beam / 7), "#96622f")
    for i, (x, y) in enumerate(plot.along(plot.shape.boundary, 0.95)):
        plot.sketch.dot(x, y, min(0.27, beam / 8), (GOLD, WHITE)[i % 2], INK)
    sail = Sketch(0.035)
    sail.limb((0, 0, 0, 1.35), "#7a4a26", 0.05)
    for i in range(5):
        x = i * 0.24 - 0.6
        cloth = (x, 1.2, x + 0.24, 1.2, x + 0.32, 0.75, x + 0.24, 0.3, x, 0.3, x + 0.08, 0.75)
        sail.poly(cloth, (RED, WHITE)[i % 2])
    sail.limb((-0.68, 1.2, 0.68, 1.2), "#7a4a26", 0.04)
    middle = plot.shape.centroid
    plot.sketch.put(sail, middle.x, middle.y - beam * 0.15, min(beam * 0.85, long / 2))


WORKS: dict[str, Callable[[Plot], None]] = {
    "pen": pen,
    "garden": garden,
    "fence": lambda plot: None,  # only its rails, which every obstacle gets
    "court": court,
    "wall": wall,
    "gate": gate,
    "bridge": bridge,
    "ship": ship,
}
