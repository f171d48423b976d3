"""The table as one size of base finds it: where it can stand, and its ways round and over."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from rules.raid.space.geometry import Point, Vector, distance, heading, nearest_on, ring, shifted
from rules.raid.space.outline import Floats, Outline, grown, rings_of

FENCE = 10  # half a fence's thickness, which keeps bases on its two sides out of contact (1.5)
MARGIN = 3  # routes keep this far off, so that rounding never puts a base in a wall
SLACK = 6  # this close to where a move would end counts as there: it is still contact
MOST_CLIMBS = 120
ACTION = 1e6  # a route's cost is actions * ACTION + length, so that length only settles ties

Climb = tuple[Point, Point]
Fence = tuple[Vector, Vector]


class Ground:
    def __init__(
        self, size: Point, radius: int, move: int, blocked: BaseGeometry, fences: Sequence[Fence]
    ) -> None:
        self.size = size
        self.radius = radius
        self.move = move
        self.fences = fences
        self._blocked = blocked
        lines = shapely.line_merge(shapely.MultiLineString(list(fences)))
        self._solid = shapely.union_all([blocked, grown(lines, FENCE)])
        self.walls = Outline(grown(self._solid, radius - 0.5))
        self.sight = lru_cache(256)(self._sight)
        self._spread = lru_cache(128)(self._spread_from)

    def on_table(self, p: Point) -> bool:
        r = self.radius
        return r <= p[0] <= self.size[0] - r and r <= p[1] <= self.size[1] - r

    def clamped(self, p: Point) -> Point:
        r = self.radius
        return min(max(p[0], r), self.size[0] - r), min(max(p[1], r), self.size[1] - r)

    def allows(self, p: Point) -> bool:
        """Whether a base may stand here, other models aside."""
        return self.on_table(p) and not self.walls.contains(p)

    def clear(self, a: Point, b: Point) -> bool:
        return self.walls.entered(a, b) is None

    def to_edge(self, a: Point, direction: Vector) -> float:
        limits = [
            ((self.size[i] - self.radius if direction[i] > 0 else self.radius) - a[i])
            / direction[i]
            for i in (0, 1)
            if abs(direction[i]) > 1e-9
        ]
        return max(0.0, min(limits))

    def straight(self, a: Point, direction: Vector, far: float) -> Point:
        """Where a straight move ends: at its full length, a wall or the table's edge."""
        far = min(far, self.to_edge(a, direction))
        if (hit := self.walls.entered(a, shifted(a, direction, far))) is not None:
            far = hit - MARGIN
        while far > 0 and not self.allows(shifted(a, direction, far)):
            far -= MARGIN
        return shifted(a, direction, max(far, 0))

    def nearest(
        self, p: Point, fits: Callable[[Point], bool], towards: Point, within: int
    ) -> Point | None:
        """The closest place to p that a base may stand and that fits; of equals, `towards`."""
        p = self.clamped(p)
        if self.allows(p) and fits(p):
            return p
        for radius in range(25, within + 1, 25):
            found = [q for q in ring(p, radius) if self.allows(q) and fits(q)]
            if found:
                return min(found, key=lambda q: distance(q, towards))
        return None

    @cached_property
    def corners(self) -> list[Point]:
        """Only outward corners: no shortest way bends anywhere else."""
        found = []
        for points in rings_of(grown(self._solid, self.radius + MARGIN)):
            for a, b, c in zip([points[-2], *points], points, points[1:], strict=False):
                if (b[0] - a[0]) * (c[1] - b[1]) > (b[1] - a[1]) * (c[0] - b[0]):
                    found.append((round(b[0]), round(b[1])))
        return sorted({p for p in found if self.allows(p)})

    @cached_property
    def _houses(self) -> Outline:
        return Outline(grown(self._blocked, self.radius - 0.5))

    def only_fences(self, a: Point, b: Point) -> bool:
        """Whether the line keeps out of all blocked terrain."""
        return self._houses.entered(a, b) is None

    def climb_at(self, fence: Fence, near: Vector) -> Climb | None:
        """The climb over a fence, from the side that `near` is on."""
        x, y = heading(*fence)
        foot = nearest_on(*fence, near)
        a, b = (shifted(foot, (-y, x), side * (FENCE + self.radius + MARGIN)) for side in (1, -1))
        if self.allows(a) and self.allows(b) and self.only_fences(a, b):
            return (a, b) if distance(a, near) <= distance(b, near) else (b, a)
        return None

    def climbs_near(self, p: Point, within: float) -> list[Climb]:
        """The climbs straight ahead of p, nearest first."""
        close = [f for f in self.fences if distance(nearest_on(*f, p), p) <= within]
        found = [climb for fence in close if (climb := self.climb_at(fence, p))]
        return sorted(found, key=lambda climb: distance(climb[0], p))

    @cached_property
    def climbs(self) -> list[Climb]:
        """Places to climb, about an inch apart, each in both directions."""
        apart = max(100.0, sum(distance(*fence) for fence in self.fences) / MOST_CLIMBS)
        found: list[Climb] = []
        for a, b in self.fences:
            count = max(1, round(distance(a, b) / apart))
            for i in range(count):
                spot = shifted(a, heading(a, b), distance(a, b) * (i + 0.5) / count)
                if climb := self.climb_at((a, b), spot):
                    found += [climb, (climb[1], climb[0])]
        return found

    @cached_property
    def _nodes(self) -> tuple[Floats, NDArray[np.bool_]]:
        places = self.corners + [entry for entry, _ in self.climbs]
        points = np.array(places, dtype=float).reshape(-1, 2).T.copy()
        return points, self.walls.behind(points)

    def _sight(self, p: Point) -> Floats:
        """Straight distances to every corner, then to the foot of every climb."""
        return self.walls.sight(p, *self._nodes)

    @cached_property
    def _ways(self) -> tuple[Floats, NDArray[np.uint16]]:
        """Walking distances from each corner to each node, and the next node on the way."""
        count, width = len(self.corners), self._nodes[0].shape[1]
        far = np.array([self._sight(p) for p in self.corners]).reshape(count, width)
        return far, _shorten(far, 1e-6)

    def _spread_from(self, p: Point) -> Floats:
        """Walking distances from p to each node."""
        direct = self.sight(p)
        seen = np.flatnonzero(direct[: len(self.corners)] < np.inf)
        if not seen.size:
            return direct
        round_corners: Floats = (direct[seen, None] + self._ways[0][seen]).min(axis=0)
        return np.minimum(direct, round_corners)

    def walk(self, a: Point, b: Point) -> list[Point] | None:
        """The shortest way with no climb, other models aside."""
        if self.clear(a, b):
            return [a, b]
        count = len(self.corners)
        far, following = self._ways
        total = self._spread(b)[:count] + self.sight(a)[:count]
        if not count or total.min() == np.inf:
            return None
        here = int(total.argmin())
        last = int((far[here, :count] + self.sight(b)[:count]).argmin())
        path = [a, self.corners[here]]
        while here != last:
            here = int(following[here, last])
            path.append(self.corners[here])
        return [*path, b]

    def moves(self, far: float) -> int:
        return max(0, math.ceil((far - SLACK) / self.move))

    def _cost(self, far: Floats, spare: float = 0) -> Floats:
        return np.maximum(np.ceil((far - spare - SLACK) / self.move), 0) * ACTION + far

    @cached_property
    def _hops(self) -> tuple[Floats, NDArray[np.uint16]]:
        """The cost from the top of one climb to the top of another, and the next climb."""
        count = len(self.climbs)
        # Climbs come in pairs, so one ends where its twin starts.
        walks = [
            self._spread_from(self.climbs[i ^ 1][0])[len(self.corners) :] for i in range(count)
        ]
        cost = self._cost(np.array(walks)) + ACTION + 2 * (FENCE + self.radius)
        np.fill_diagonal(cost, 0)
        return cost, _shorten(cost, 0)

    def best_climbs(
        self, a: Point, b: Point, short: float, spare: float, usable: Callable[[Climb], bool]
    ) -> list[Climb]:
        """The climbs on the cheapest way that has any, stopping `short` of b."""
        if not self.climbs:
            return []
        start = len(self.corners)
        hops, following = self._hops
        before = self._cost(self._spread(a)[start:], spare)
        after = self._cost(self._spread(b)[start:][np.arange(len(self.climbs)) ^ 1], short)
        total = before[:, None] + hops + after
        while total.min() < np.inf:
            first, last = divmod(int(total.argmin()), len(self.climbs))
            chain = [first]
            while chain[-1] != last:
                chain.append(int(following[chain[-1], last]))
            taken = [i for i in chain if not usable(self.climbs[i])]
            if not taken:
                return [self.climbs[i] for i in chain]
            total[first, last] = np.inf
            total[taken, :] = total[:, taken] = np.inf
        return []


def _shorten(costs: Floats, by: float) -> NDArray[np.uint16]:
    """Floyd and Warshall's shortest ways, in place. Returns the next node on each way."""
    count, width = costs.shape
    following = np.tile(np.arange(width, dtype=np.uint16), (count, 1))
    to_beat, through = costs - by, np.empty_like(costs)
    for k in range(count):
        np.add(costs[:, k, None], costs[k], out=through)
        better = np.flatnonzero(through < to_beat)
        costs.flat[better] = found = through.ravel()[better]
        to_beat.flat[better] = found - by
        following.flat[better] = following[better // width, k]
    return following


def fence_segments(shape: BaseGeometry) -> list[Fence]:
    lines = [part for part in shapely.get_parts(shape) if isinstance(part, shapely.LineString)]
    return [
        (a, b)
        for line in lines
        for a, b in pairwise(
            (round(x), round(y)) for x, y in shapely.get_coordinates(line).tolist()
        )
        if a != b
    ]
