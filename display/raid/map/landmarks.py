"""Where the names of landmarks go."""

from functools import lru_cache

import shapely
from PIL import Image

from display.paint import TITLE
from display.raid.cast import place_noun
from display.raid.map.art import marks
from display.raid.map.art.buildings import BUILDINGS
from display.raid.map.art.sketch import WHITE, Sprite, layered
from display.raid.map.labels import Box, Layout, lettering, shortened
from display.raid.map.view import View
from rules.raid.field import Feature
from rules.raid.space.geometry import INCH

EFFECTS = {"obstacle": "climb", "area": "slow", "blocked": "blocked"}


def _box_of(view: View, shape: shapely.Geometry) -> Box:
    x0, y0, x1, y1 = shapely.bounds(shape).tolist()
    (left, top), (right, bottom) = view.pixel((x0, y1)), view.pixel((x1, y0))
    return round(left), round(top), round(right), round(bottom)


def spare_buildings(view: View, layout: Layout) -> None:
    for found in view.field.features.values():
        if found.terrain.art in BUILDINGS or found.terrain.art == "ship":
            layout.avoid(_box_of(view, found.shape), 0.12)


def _window(view: View) -> shapely.Polygon:
    return shapely.box(*view.point((0, view.height)), *view.point((view.width, 0)))


def _effect(feature: Feature) -> str | None:
    """Nobody needs telling that a house is in the way."""
    return None if feature.terrain.art in BUILDINGS else EFFECTS.get(feature.terrain.kind)


def effects_in(view: View) -> set[str]:
    """The signs of the kinds of terrain that can be seen."""
    window, features = _window(view), view.field.features.values()
    return {sign for f in features if (sign := _effect(f)) and window.intersects(f.shape)}


@lru_cache(maxsize=128)
def _signpost(name: str, effect: str | None, size: int) -> Image.Image:
    words = lettering(name, size, WHITE, "#4a3a26", TITLE)
    if effect is None:
        return words
    beside = Sprite(words, 0, words.height // 2)
    return layered([(marks.sign(effect, size), (0, 0)), (beside, (size * 0.55, 0))]).image


def name_landmarks(view: View, layout: Layout) -> None:
    """Each in view that there is room to name, with the sign of what it does to a move."""
    window = _window(view)
    for feature in view.field.landmarks.values():
        seen = feature.shape
        if not window.contains(seen):
            seen = seen.intersection(window)
        if not seen.is_empty and seen.area >= min(feature.shape.area / 3, 12 * INCH * INCH):
            _name(view, layout, feature, seen)


def _name(view: View, layout: Layout, feature: Feature, seen: shapely.Geometry) -> None:
    size = view.sized(26)
    name = shortened(place_noun(feature.name, str), "", size, size * 8, TITLE)
    owner = left, top, right, bottom = _box_of(view, seen)
    middle, terrain = (left + right) / 2, feature.terrain
    if terrain.line:
        along = shapely.LineString([(x * INCH, y * INCH) for x, y in terrain.line])
        on = (along.interpolate(n / 20, normalized=True) for n in (4, 15, 6, 13, 2, 18, 8, 10))
        ways = [f.shape for f in view.field.features.values() if f.terrain.kind == "crossing"]
        clear = (p for p in on if all(p.distance(way) > 2 * INCH for way in ways))
        spots = [view.pixel((p.x, p.y)) for p in clear if view.shows((p.x, p.y))]
    elif terrain.kind in ("area", "open") or terrain.art in ("water", "rocks", "gate"):
        x, y = shapely.get_coordinates(shapely.point_on_surface(seen))[0].tolist()
        step = size * INCH / view.scale
        nearby = [(x + 2 * a * step, y + b * step) for a in (0, 1, -1) for b in (0, 1, -1, 2, -2)]
        spots = [view.pixel(p) for p in nearby if shapely.contains_xy(seen, *p)]
    else:
        ys = (bottom + size * 0.5, top + size * 0.8, top, (top + bottom) / 2)
        spots = [(middle, y) for y in ys]
    gaps = (0,) if right - left < 12 * view.scale > bottom - top else ()
    if name:
        layout.place(name, _signpost(name, _effect(feature), size), owner, gaps, 0.4, spots)
