"""Where a troll can get to with each number of actions, as the terrain allows (1.4)."""

import math
from functools import lru_cache

import shapely
from PIL import Image, ImageDraw
from shapely.geometry.base import BaseGeometry

from display.raid.map.art import marks
from display.raid.map.art.plot import corners, parts
from display.raid.map.art.sketch import INK, WHITE, beads
from display.raid.map.labels import plate
from display.raid.map.scene import Scene
from display.text import say
from rules.raid.field import Field
from rules.raid.space.geometry import Point
from rules.raid.space.ground import FENCE, Ground
from rules.raid.space.outline import grown

SPECK = 8  # the radius of the spot that a walk starts from
*_SHADE, _SHARE = bytes.fromhex(marks.BEYOND_REACH[1:])
_DUSK = [round(level + (to - level) * _SHARE / 255) for to in _SHADE for level in range(256)]


def _walked(start: BaseGeometry, free: BaseGeometry, ground: Ground) -> BaseGeometry:
    """One move on, in steps too short to clear a fence, so that it flows round corners."""
    move = ground.move
    steps = min(24, math.ceil(move / (1.5 * ground.radius)))
    for _ in range(0 if start.is_empty else steps):
        start = start.buffer(move / steps, 6).simplify(2, preserve_topology=False)
        start = start.intersection(free)
    return start


@lru_cache(maxsize=32)
def _open_ground(field: Field) -> tuple[BaseGeometry, BaseGeometry]:
    """Where a troll's centre may be, and the part of that which does not slow it."""
    radius = field.troll_radius
    walls = grown(shapely.union_all([field.blocked, grown(field.fences, FENCE)]), radius - 1)
    free = shapely.box(0, 0, *field.size).difference(walls)
    return free, free.difference(grown(field.rough, radius - 1))


@lru_cache(maxsize=16)
def reaches(field: Field, start: Point, ground: Ground | None = None) -> list[BaseGeometry]:
    """The ground that its base can cover with one action, two and so on, other models aside."""
    ground, radius = ground or field.troll_ground, field.troll_radius
    free, dry = _open_ground(field)
    feet = shapely.points([foot for foot, _ in ground.climbs] or [start])

    def climbed(region: BaseGeometry, known: set[Point]) -> BaseGeometry:
        """What a climb from the region leads to, but for the tops that are `known` already."""
        shapely.prepare(region)
        reached = shapely.dwithin(region, feet, 4 * SPECK).tolist()
        tops = {top for (_, top), there in zip(ground.climbs, reached, strict=False) if there}
        if not (new := sorted(tops - known)):
            return shapely.Polygon()
        known |= tops
        return shapely.multipoints(new).buffer(radius * 0.6, 2).intersection(free)

    # A first move may go through rough ground, but then it is the only one.
    unmoved: BaseGeometry = shapely.Point(start).buffer(SPECK, 2)
    unslowed = anywhere = unmoved
    found: list[BaseGeometry] = []
    tops, dry_tops = set[Point](), set[Point]()
    for left in reversed(range(len(field.scenario.numbers.actions))):
        onward = _walked(unslowed.intersection(dry), dry, ground)
        anywhere = shapely.union_all(
            [anywhere, onward, _walked(unmoved, free, ground), climbed(anywhere, tops)]
        )
        if left:
            unslowed, unmoved = onward.union(climbed(unslowed, dry_tops)), climbed(unmoved, set())
        outline = anywhere.simplify(2, preserve_topology=False).buffer(radius, 4)
        found.append(outline.simplify(2, preserve_topology=False))
    return found


def shade_reach(scene: Scene, regions: list[BaseGeometry]) -> None:
    """A line round each, and dusk over all that is beyond the last."""
    view = scene.view
    within = Image.new("1", scene.image.size)
    lit = ImageDraw.Draw(within)
    polygons = [
        [part for part in parts(region) if isinstance(part, shapely.Polygon)] for region in regions
    ]
    for part in sorted(polygons[-1], key=lambda part: -shapely.Polygon(part.exterior).area):
        lit.polygon([view.pixel(p) for p in corners(part.exterior)], 1)
        for hole in part.interiors:
            lit.polygon([view.pixel(p) for p in corners(hole)], 0)
    day, scene.image = scene.image, scene.image.point(_DUSK)
    scene.image.paste(day, mask=within)
    draw = ImageDraw.Draw(scene.image)
    for part in (part for region in polygons for part in region):
        line = [view.pixel(p) for p in corners(part.exterior)]
        draw.line(line, INK, view.sized(7))
        draw.line(line, WHITE, view.sized(4))


def name_reach(scene: Scene, regions: list[BaseGeometry], start: Point) -> None:
    """On the farthest part of each line, towards the middle of the picture if there is a choice."""
    view, origin = scene.view, scene.view.pixel(start)
    middle = view.width / 2, view.height / 2
    for n, region in enumerate(regions, 1):
        rims = [part.exterior for part in parts(region) if isinstance(part, shapely.Polygon)]
        spots = [p for rim in rims for p in beads([view.pixel(p) for p in corners(rim)], 30)]
        spots = [(x, y) for x, y in spots if 20 < x < view.width - 20 and 20 < y < view.height - 20]
        spots.sort(key=lambda p: math.dist(p, middle) * 0.3 - math.dist(p, origin))
        text = say("map.reach", n=n)
        scene.layout.place(
            text, plate(text, view.sized(26), INK, WHITE), (0, 0, 0, 0), (), 2, spots
        )
