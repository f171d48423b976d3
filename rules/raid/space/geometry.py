"""Points in whole hundredths of an inch, east and north from the table's south-west corner."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Literal

Point = tuple[int, int]
Vector = tuple[float, float]
Edge = Literal["north", "east", "south", "west"]

INCH = 100
EDGES: tuple[Edge, ...] = ("north", "east", "south", "west")  # clockwise
COMPASS: dict[str, Point] = {
    "north": (0, 1),
    "northeast": (1, 1),
    "east": (1, 0),
    "southeast": (1, -1),
    "south": (0, -1),
    "southwest": (-1, -1),
    "west": (-1, 0),
    "northwest": (-1, 1),
}
# Rounded, so that no machine's own sine decides where a piece stands.
SPOKES = tuple(
    (round(math.cos(i * math.pi / 12), 6), round(math.sin(i * math.pi / 12), 6)) for i in range(24)
)


def hundredths(inches: float) -> int:
    return round(inches * INCH)


def point(inches: Sequence[float]) -> Point:
    return hundredths(inches[0]), hundredths(inches[1])


def distance(a: Vector, b: Vector) -> float:
    dx, dy = b[0] - a[0], b[1] - a[1]
    return math.sqrt(dx * dx + dy * dy)


def heading(a: Vector, b: Vector) -> Vector:
    """The unit vector from a to b, or north if they are the same."""
    apart = distance(a, b)
    return ((b[0] - a[0]) / apart, (b[1] - a[1]) / apart) if apart else (0.0, 1.0)


def shifted(a: Vector, direction: Vector, by: float) -> Point:
    return round(a[0] + direction[0] * by), round(a[1] + direction[1] * by)


def turned(direction: Vector, spokes: int) -> Vector:
    """Turned left by 15 degrees for each spoke."""
    cos, sin = SPOKES[spokes % len(SPOKES)]
    return direction[0] * cos - direction[1] * sin, direction[0] * sin + direction[1] * cos


def ring(centre: Point, radius: float, every: int = 1) -> list[Point]:
    return [shifted(centre, spoke, radius) for spoke in SPOKES[::every]]


def middle(points: Iterable[Point]) -> Vector:
    xs, ys = zip(*points, strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


def bearing(a: Vector, b: Vector) -> str:
    """The nearest of the eight points of the compass."""
    x, y = heading(a, b)
    return max(COMPASS, key=lambda n: (x * (c := COMPASS[n])[0] + y * c[1]) / distance((0, 0), c))


def length(path: Sequence[Point]) -> float:
    return sum(distance(a, b) for a, b in pairwise(path))


def cut(path: Sequence[Point], after: float) -> list[Point]:
    """The first part of a path."""
    kept = [path[0]]
    for a, b in pairwise(path):
        step = distance(a, b)
        if step >= after:
            end = shifted(a, heading(a, b), max(after, 0))
            return kept if end == a else [*kept, end]
        kept.append(b)
        after -= step
    return kept


def meets_circle(a: Point, b: Point, centre: Point, radius: float) -> float | None:
    """How far from a the line to b first comes within the radius, if it does.

    From inside the circle only a line that leads further in counts, at 0.
    """
    dx, dy, cx, cy = b[0] - a[0], b[1] - a[1], centre[0] - a[0], centre[1] - a[1]
    towards = dx * cx + dy * cy
    if towards <= 0:
        return None
    squared = dx * dx + dy * dy
    aside = dx * cy - dy * cx
    room = radius * radius * squared - aside * aside
    if room <= 0:
        return None
    span = math.sqrt(squared)
    found = (towards - math.sqrt(room)) / span
    return max(found, 0.0) if found <= span else None


def first_within(path: Sequence[Point], centres: Sequence[Point], radius: float) -> float | None:
    """How far along a path it first comes within the radius of any centre."""
    gone = 0.0
    for a, b in pairwise(path):
        hits = [hit for c in centres if (hit := meets_circle(a, b, c, radius)) is not None]
        if hits:
            return gone + min(hits)
        gone += distance(a, b)
    return None


def nearest_on(a: Vector, b: Vector, p: Vector) -> Vector:
    """The point between a and b that is closest to p."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    share = ((p[0] - a[0]) * dx + (p[1] - a[1]) * dy) / (dx * dx + dy * dy or 1)
    share = min(1.0, max(0.0, share))
    return a[0] + dx * share, a[1] + dy * share


def touching_both(a: Point, from_a: float, b: Point, from_b: float) -> list[Point]:
    """The points that are these distances from a and from b."""
    apart = distance(a, b)
    if not abs(from_a - from_b) < apart < from_a + from_b:
        return []
    along = (from_a * from_a - from_b * from_b + apart * apart) / (2 * apart)
    aside = math.sqrt(max(0.0, from_a * from_a - along * along))
    x, y = heading(a, b)
    foot = (a[0] + x * along, a[1] + y * along)
    return [shifted(foot, (-y, x), aside), shifted(foot, (y, -x), aside)]
