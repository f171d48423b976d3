"""Routes past the other models: fewest actions first, then shortest (7.5)."""

import heapq
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from dataclasses import field as attribute
from functools import lru_cache
from itertools import pairwise

import numpy as np

from rules.raid.field import Field
from rules.raid.space.geometry import (
    Point,
    cut,
    distance,
    first_within,
    length,
    meets_circle,
    ring,
)
from rules.raid.space.ground import FENCE, MARGIN, SLACK, Climb, Ground

Leg = list[Point]
Route = list[Leg]  # with a climb between each leg and the next

AREA_COST = 2  # the rest of a turn
TOUCH = 4  # the gap that a model aims for when it moves into contact


@dataclass
class Effort:
    """What is left for all the detours of one step. Counted, not timed, so that games replay."""

    lines: int = 900


@dataclass(frozen=True)
class Mover:
    """Who moves, among whom. It passes through friends, and keeps out of contact with enemies."""

    field: Field
    ground: Ground
    friends: Sequence[Point]
    enemies: Sequence[Point]
    berth: int  # from centre to centre, just out of contact with an enemy
    quarry: Sequence[Point] = ()  # enemies that it means to touch
    effort: Effort = attribute(default_factory=Effort)

    def has_room(self, p: Point) -> bool:
        x, y = p
        apart = 2 * self.ground.radius
        return not any(
            (x - a) * (x - a) + (y - b) * (y - b) < apart * apart for a, b in self.friends
        )

    def fits(self, p: Point) -> bool:
        return self.has_room(p) and not self.too_near(p)

    def _enemies_by(self, a: Point, b: Point) -> list[Point]:
        """Those that could be in the way of a line, to spare testing a whole crowd."""
        west, east = min(a[0], b[0]) - self.berth, max(a[0], b[0]) + self.berth
        south, north = min(a[1], b[1]) - self.berth, max(a[1], b[1]) + self.berth
        return [e for e in self.enemies if west < e[0] < east and south < e[1] < north]

    def too_near(self, p: Point) -> bool:
        return any(distance(p, enemy) < self.berth for enemy in self._enemies_by(p, p))

    def first_met(self, a: Point, b: Point) -> Point | None:
        hits = ((meets_circle(a, b, e, self.berth), e) for e in self._enemies_by(a, b))
        return min((hit for hit in hits if hit[0] is not None), default=(0, None))[1]

    def can_climb(self, climb: Climb) -> bool:
        bodies = self.field.troll_radius + self.field.gnome_radius
        if any(meets_circle(*climb, enemy, bodies) is not None for enemy in self.quarry):
            return False
        # A turn may end at the foot, so that needs room as much as the far side does.
        return all(map(self.fits, climb)) and not self.first_met(*climb)


def actions_for(ground: Ground, route: Route, spare: float = 0) -> int:
    first, *rest = route
    return ground.moves(length(first) - spare) + sum(1 + ground.moves(length(leg)) for leg in rest)


def plan(
    mover: Mover,
    start: Point,
    goal: Point,
    until: Sequence[Point] = (),
    reach: float = 0,
    spare: float = 0,
    round_areas: bool = False,
) -> Route | None:
    """The best route to `goal`, cut short where it comes within `reach` of any of `until`.

    `spare` is what is left of a move already paid for. With no way past the enemies, the route
    goes as far as it can. None means that the terrain allows no route at all.
    """
    models = tuple(mover.friends), tuple(mover.enemies), tuple(mover.quarry)
    among = (mover.field, mover.ground, *models, mover.berth, mover.effort.lines)
    route, mover.effort.lines = _planned(
        among, start, goal, tuple(until), reach, spare, round_areas
    )
    return route and [list(leg) for leg in route]


_Among = tuple[Field, Ground, tuple[Point, ...], tuple[Point, ...], tuple[Point, ...], int, int]


@lru_cache(maxsize=512)  # a preview asks for the same route with each number of actions
def _planned(
    among: _Among,
    start: Point,
    goal: Point,
    until: tuple[Point, ...],
    reach: float,
    spare: float,
    round_areas: bool,
) -> tuple[Route | None, int]:
    """The route, and the effort that is left."""
    field, ground, friends, enemies, quarry, berth, lines = among
    mover = Mover(field, ground, friends, enemies, berth, quarry, Effort(lines))
    return _best(mover, start, goal, until, reach, spare, round_areas), mover.effort.lines


def _best(
    mover: Mover,
    start: Point,
    goal: Point,
    until: Sequence[Point],
    reach: float,
    spare: float,
    round_areas: bool,
) -> Route | None:
    ground = mover.ground
    areas = mover.field.areas(ground.radius)
    found = _plan_on(mover, ground, start, goal, until, reach, spare)
    if found is None:
        return None
    route, complete = found
    cost = actions_for(ground, route, spare)
    slowed = any(areas.entered_along(leg) is not None for leg in route)
    if slowed and (cost > 1 or round_areas) and not areas.contains(start):
        dry = mover.field.ground(ground.radius, ground.move, round_areas=True)
        other = dry.allows(goal) and _plan_on(mover, dry, start, goal, until, reach, spare)
        if other and other[1] >= complete:
            if round_areas or actions_for(ground, other[0], spare) < cost + AREA_COST:
                return other[0]
    return route


def _plan_on(
    mover: Mover,
    ground: Ground,
    start: Point,
    goal: Point,
    until: Sequence[Point],
    reach: float,
    spare: float,
) -> tuple[Route, bool] | None:
    def cost(route: Route) -> tuple[int, float]:
        return actions_for(ground, route, spare), sum(length(leg) for leg in route)

    choices: list[list[Climb]] = [[]]
    if ground.fences and not ground.clear(start, goal):
        choices += _climbing(mover, ground, start, goal, reach, spare)
    routes = [route for climbs in choices if (route := _through(ground, start, climbs, goal))]
    routes = sorted((_stop_within(route, until, reach) for route in routes), key=cost)
    best: Route | None = None
    for route in routes:
        if best and cost(best) <= cost(route):
            break
        if dodged := _dodge(mover, ground, route, goal, until, reach):
            best = min(best or dodged, dodged, key=cost)
    if best:
        return best, True
    return (_stop_within(routes[0], mover.enemies, mover.berth + 1), False) if routes else None


def _climbing(
    mover: Mover, ground: Ground, start: Point, goal: Point, reach: float, spare: float
) -> list[list[Climb]]:
    """The best of the ready-made climbs, and those exactly at the start and the goal."""
    found = []
    if chain := ground.best_climbs(start, goal, reach, spare, mover.can_climb):
        found.append(chain)
    beside = ground.radius + FENCE + MARGIN + SLACK + 1
    for climb in ground.climbs_near(start, beside)[:1]:
        if mover.can_climb(climb):
            found.append([climb])
            if len(chain) > 1:
                found.append([climb, *chain[1:]])
    for top, foot in ground.climbs_near(goal, beside + reach)[:1]:
        if mover.can_climb((foot, top)):
            found.append([*chain[:-1], (foot, top)])
    return found


def _through(ground: Ground, start: Point, climbs: list[Climb], goal: Point) -> Route | None:
    ends = [start, *(p for climb in climbs for p in climb), goal]
    route = []
    for a, b in zip(ends[::2], ends[1::2], strict=True):
        if (leg := ground.walk(a, b)) is None:
            return None
        route.append(leg)
    return route


def _stop_within(route: Route, centres: Sequence[Point], reach: float) -> Route:
    for i, leg in enumerate(route if centres else ()):
        if any(distance(leg[0], centre) <= reach for centre in centres):
            return [*route[:i], leg[:1]]
        if (far := first_within(leg, centres, reach)) is not None:
            return [*route[:i], cut(leg, far)]
    return route


def _dodge(
    mover: Mover, ground: Ground, route: Route, goal: Point, until: Sequence[Point], reach: float
) -> Route | None:
    """The same route with each leg bent round the enemies on it."""
    legs = []
    for leg in route:
        if any(mover.first_met(a, b) for a, b in pairwise(leg)):
            end = leg[-1]
            if leg is route[-1] and not mover.fits(end):
                end = goal
            if (bent := detour(mover, ground, leg, end)) is None:
                return None
            leg = bent
        legs.append(leg)
    return _stop_within(legs, until, reach)


def detour(mover: Mover, ground: Ground, leg: Leg, goal: Point) -> Leg | None:
    """A* over the terrain's corners and points round each enemy that proves to be in the way.

    A crowd that is too thick to find a way through in the lines allowed counts as a wall.
    """
    if mover.too_near(goal):
        return None
    start, corners = leg[0], ground.corners
    came_from: dict[Point, Point] = {}
    gone_to = {start: 0.0}
    skirted: set[tuple[Point, Point]] = set()
    rings: dict[Point, list[Point]] = {}
    heap = [(0.0, 0.0, start, start)]

    def offer(here: Point, onwards: Iterable[Point]) -> None:
        for p in onwards:
            if p not in came_from:
                far = gone_to[here] + distance(here, p)
                heapq.heappush(heap, (far + distance(p, goal), far, p, here))

    # A line is tested only when it is taken from the heap, which most never are.
    while heap and mover.effort.lines > 0:
        _, gone, here, before = heapq.heappop(heap)
        if here in came_from:
            continue
        mover.effort.lines -= 1
        if not ground.clear(before, here):
            continue
        if enemy := mover.first_met(before, here):
            if enemy not in rings:
                # An octagon's sides come in to 0.92 of its corners' distance.
                around = ring(enemy, mover.berth * 1.09 + 1, 3)
                rings[enemy] = [p for p in around if ground.allows(p)]
            for corner in (before, came_from[before]):
                if (corner, enemy) not in skirted:
                    skirted.add((corner, enemy))
                    offer(corner, rings[enemy])
            continue
        came_from[here], gone_to[here] = before, gone
        if here == goal:
            path = [goal]
            while path[-1] != start:
                path.append(came_from[path[-1]])
            return _pulled_tight(mover, ground, path[::-1])
        seen = np.flatnonzero(ground.sight(here)[: len(corners)] < np.inf).tolist()
        offer(here, (goal, *(corners[i] for i in seen)))
        # Where a wall hides the goal, the way on may still lead round an enemy close by.
        for enemy, around in rings.items():
            if here in around:
                skirted.add((here, enemy))
                offer(here, around)
    return None


def _pulled_tight(mover: Mover, ground: Ground, path: Leg) -> Leg:
    kept = path[:1]
    for here, onward in pairwise(path[1:]):
        if not ground.clear(kept[-1], onward) or mover.first_met(kept[-1], onward):
            kept.append(here)
    return [*kept, path[-1]]
