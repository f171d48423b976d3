"""A scenario's ground and terrain as one drawing, in inches."""

import math
from collections.abc import Callable
from functools import lru_cache, partial
from random import Random
from typing import NamedTuple

import shapely
from PIL import Image
from shapely.geometry.base import BaseGeometry

from display.raid.map.art import works
from display.raid.map.art.buildings import BUILDINGS, build
from display.raid.map.art.nature import NATURE
from display.raid.map.art.packed import Packed
from display.raid.map.art.plot import Plot
from display.raid.map.art.sketch import GOLD, INK, WHITE, XY, Sketch
from rules.raid.field import Feature, Field
from rules.raid.space.geometry import INCH


class Ground(NamedTuple):
    colour: str
    patch: str
    tuft: str
    flowers: tuple[str, ...]


GROUNDS = {
    "meadow": Ground("#a8cc6c", "#b6d67a", "#7fae50", (WHITE, WHITE, "#fbe36a", "#f6c4dc")),
    "shore": Ground("#acc88c", "#bcd49a", "#82a46c", (WHITE, "#eaa8cc")),
    "sand": Ground("#dcc488", "#e6d29a", "#a8a45c", ("#d8583c", "#bca468")),
    "paving": Ground("#dcbc8c", "#e6ca9c", "#b49c64", ("#c4a070",)),
    "night": Ground("#7f8cb4", "#8b98be", "#66739c", ("#dfe6ff",)),
    "snow": Ground("#e4eef6", "#f8fbfe", "#a8bccc", ()),
}
PAINTERS: dict[str, Callable[[Plot], None]] = {
    **NATURE,
    **works.WORKS,
    **{art: partial(build, art) for art in BUILDINGS},
}
# Whatever affects play must be seen, even if the scenario chose no art for it.
PLAIN = {"area": "bushes", "blocked": "rocks", "crossing": "bridge", "obstacle": "fence"}
LAYERS = ("open", "water", "area", "obstacle", "blocked", "crossing")
JOINED = ("road", "water", "wall")  # pieces of these that touch are drawn as one


def ground_of(field: Field) -> Ground:
    return GROUNDS.get(field.scenario.table.art, GROUNDS["meadow"])


def _inches(shape: BaseGeometry) -> BaseGeometry:
    return shapely.transform(shape, lambda xy: xy / INCH)


def _art(feature: Feature) -> str:
    terrain = feature.terrain
    return terrain.art if terrain.art in PAINTERS else PLAIN.get(terrain.kind, "none")


def _grass(plot: Plot, ground: Ground) -> None:
    s, rng = plot.sketch, plot.rng
    for x, y in plot.scattered(7, jitter=0.45):
        s.add(plot.lump(x, y, rng.uniform(2, 4) * plot.grain, 0.62), ground.patch, None)
    for x, y in plot.scattered(2.5, jitter=0.5):
        if ground.flowers and rng.random() < 0.22:
            colour = rng.choice(ground.flowers)
            for a, b in ((0, 0), (0.5, 0.22), (0.2, -0.4)):
                s.dot(x + a, y + b, 0.14, colour)
                s.dot(x + a, y + b, 0.04, GOLD)
        else:
            blades = (x - 0.28, y + 0.28, x - 0.1, y, x, y + 0.4, x + 0.1, y, x + 0.3, y + 0.28)
            s.line(blades, ground.tuft, 0.07)


def _way_over(crossing: BaseGeometry, barriers: BaseGeometry) -> XY:
    """Along whichever of its sides has the less of water or wall beside the other two."""
    p, q, r, t = shapely.get_coordinates(shapely.oriented_envelope(crossing)).tolist()[:4]

    def wet(*sides: list[list[float]]) -> float:
        lines = shapely.MultiLineString(sides)
        return float(lines.intersection(barriers).length / lines.length)

    a, b = (p, q) if wet([p, q], [r, t]) >= wet([q, r], [t, p]) else (q, r)
    return (b[0] - a[0]) / math.dist(a, b), (b[1] - a[1]) / math.dist(a, b)


def _edge_rough_ground(plot: Plot) -> None:
    """Dots where slow going truly begins, which leaves and reeds would blur."""
    for x, y in plot.along(plot.shape.boundary, 0.7) if plot.shape.area else ():
        plot.sketch.dot(x, y, 0.17 * plot.grain, "#e08a3c", INK)


@lru_cache(maxsize=16)
def _lawn(size: tuple[int, int], ground: Ground) -> Packed:
    sketch, table = Sketch(0.09), _inches(shapely.box(0, 0, *size))
    _grass(Plot(sketch, table, Random(1), max(1, math.sqrt(table.area) / 60)), ground)
    return Packed(sketch)


def painted(field: Field, side: int, left: float, top: float, scale: float) -> Image.Image:
    """A square of the table, from this corner in inches, with `scale` pixels to each."""
    ground = ground_of(field)
    image = Image.new("RGB", (side, side), ground.colour)
    for layer in (_lawn(field.size, ground), _packed(field)):
        layer.paint(image, left, top, scale)
    return image


@lru_cache(maxsize=64)
def _packed(field: Field) -> Packed:
    return Packed(_features(field))


def _features(field: Field) -> Sketch:
    sketch, table = Sketch(0.09), _inches(shapely.box(0, 0, *field.size))
    beyond = table.buffer(3, join_style="mitre")
    groups: dict[tuple[int, str, str], list[BaseGeometry]] = {}
    for found in field.features.values():
        art, kind = _art(found), found.terrain.kind
        layer = LAYERS.index("water" if art == "water" and kind == "blocked" else kind)
        key = "" if art in JOINED else found.key
        if shape := shapely.make_valid(_inches(found.shape)).intersection(beyond):
            groups.setdefault((layer, art, key), []).append(shape)
    plots = [(*group, shapely.union_all(shapes)) for group, shapes in groups.items()]
    grain = max(1, math.sqrt(sum(plot[3].area for plot in plots) / 1500))
    solid = ("water", "blocked", "obstacle")
    barriers = shapely.union_all([shape for layer, *_, shape in plots if LAYERS[layer] in solid])
    rails = _inches(field.fences).buffer(0.01)
    for layer, art, key, shape in sorted(plots, key=lambda p: (p[0], -p[3].bounds[1], p[1:3])):
        plot = Plot(sketch, shape, Random(key), grain)
        if LAYERS[layer] == "crossing" and shape.area:
            plot.across = _way_over(shape, barriers)
        fenced = LAYERS[layer] == "obstacle"
        if shape.area and art in PAINTERS and not (fenced and art == "wall"):
            PAINTERS[art](plot)
        if fenced:
            line = shape.boundary if shape.geom_type.endswith("Polygon") else shape
            plot.fence = line.intersection(rails)
            (works.low_wall if art in ("court", "wall") else works.fence)(plot)
        elif art == "fence" and shape.geom_type.endswith("Polygon"):
            works.fence(plot)
    _edge_rough_ground(Plot(sketch, _inches(field.rough), Random(0), grain))
    return sketch
