"""About how many actions a walk takes, other models aside. Far cheaper than finding its route."""

import math
from functools import lru_cache

from autoplay.raid.outlook import pens_at, unfenced
from rules.raid.field import Field
from rules.raid.movement.scouting import edge_spot
from rules.raid.space.geometry import INCH, Point, distance, length

SQUARE = 2 * INCH  # ways round houses are looked up between squares of this size


@lru_cache(maxsize=4096)
def _standing_in(field: Field, column: int, row: int) -> Point:
    middle = column * SQUARE + SQUARE // 2, row * SQUARE + SQUARE // 2
    return unfenced(field).nearest(middle, lambda _: True, middle, 8 * INCH) or middle


def _square(field: Field, at: Point) -> Point:
    return _standing_in(field, at[0] // SQUARE, at[1] // SQUARE)


@lru_cache(maxsize=32768)
def _detour(field: Field, start: Point, goal: Point) -> float:
    path = unfenced(field).walk(start, goal)
    return length(path) - distance(start, goal) if path else distance(start, goal)


@lru_cache(maxsize=4096)
def moves(field: Field, start: Point, goal: Point, short: float) -> int:
    """To come within `short` of the goal, with the fences on the way."""
    far = distance(start, goal) - short
    climbs = len(pens_at(field, start) ^ pens_at(field, goal))
    if far <= field.contact:
        return climbs
    far += _detour(field, *sorted((_square(field, start), _square(field, goal))))
    return climbs + max(0, math.ceil((far - climbs * field.troll_radius) / field.troll_ground.move))


@lru_cache(maxsize=4096)
def way_out(field: Field, start: Point) -> tuple[int, Point]:
    """The actions that it takes to leave, and where by."""
    feet = (edge_spot(field.troll_ground, edge, start) for edge in field.exits)
    nearest = sorted(feet, key=lambda foot: distance(foot, start))[:3]
    return min((max(1, moves(field, start, foot, 0)), foot) for foot in nearest)


def arm(field: Field, brisk: bool) -> float:
    """From how far a troll can take loot without a move."""
    return field.troll_radius + INCH * (0.5 + field.scenario.brisk.free_step * brisk)
