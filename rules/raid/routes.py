"""Routes past the other models: fewest actions first, then shortest (7.5)."""

import heapq
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rules.raid.field import Field
from rules.raid.geometry import (
    Point,
    cut,
    distance,
    first_within,
    length,
    meets_circle,
    ring,
)
from rules.raid.ground import FENCE, MARGIN, SLACK, Climb, Ground

Leg = list[Point]
Route = list[Leg]  # with a climb between each leg and the next

AREA_COST = 2  # the rest of a turn
TOUCH = 4  # the gap that a model aims for when it moves into contact


@dataclass(frozen=True)
class Mover:
    """Who moves, among whom. It passes through friends, and keeps out of contact with enemies."""

    field: Field
    ground: Ground
    friends: Sequence[Point]
    enemies: Sequence[Point]
    berth: int  # from centre to centre, just out of contact with an enemy
    quarry: Sequence[Point] = ()  # enemies that it means to touch

    def has_room(self, p: Point) -> bool:
        x, y = p
        apart = 2 * self.ground.radius
        return not any(
            (x - a) * (x - a) + (y - b) * (y - b) < apart * apart for a, b in self.friends
        )

    def fits(self, p: Point) -> bool:
        return self.has_room(p) and all(distance(p, enemy) >= self.berth for enemy in self.enemies)

    def can_climb(self, climb: Climb) -> bool:
        bodies = self.field.troll_radius + self.field.gnome_radius
        if any(meets_circle(*climb, enemy, bodies) is not None for enemy in self.quarry):
            return False
        # A turn may end at the foot, so that needs room as much as the far side does.
        return all(map(self.fits, climb)) and all(
            meets_circle(*climb, enemy, self.berth) is None for enemy in self.enemies
        )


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
        if first_within(leg, mover.enemies, mover.berth) is not None:
            end = leg[-1]
            if leg is route[-1] and not mover.fits(end):
                end = goal
            if (bent := detour(mover, ground, leg, end)) is None:
                return None
            leg = bent
        legs.append(leg)
    return _stop_within(legs, until, reach)


def detour(mover: Mover, ground: Ground, leg: Leg, goal: Point) -> Leg | None:
    """A* over the terrain's corners and points round each enemy that proves to be in the way."""
    if any(distance(goal, enemy) < mover.berth for enemy in mover.enemies):
        return None
    met = {e for e in mover.enemies if first_within(leg, [e], mover.berth) is not None}
    while True:
        # An octagon's sides come in to 0.92 of its corners' distance.
        extra = [p for e in sorted(met) for p in ring(e, mover.berth * 1.09 + 1, 3)]
        extra = [p for p in extra if ground.allows(p)]
        path, more = _search(mover, ground, leg[0], goal, extra)
        if path or more <= met:
            return path
        met |= more


def _search(
    mover: Mover, ground: Ground, start: Point, goal: Point, extra: list[Point]
) -> tuple[Leg | None, set[Point]]:
    corners = ground.corners
    came_from: dict[Point, Point] = {}
    in_the_way: set[Point] = set()
    # A line is tested only when it is taken from the heap, which most never are.
    heap = [(0.0, 0.0, start, start)]
    while heap:
        _, gone, here, before = heapq.heappop(heap)
        if here in came_from or not ground.clear(before, here):
            continue
        hit = [e for e in mover.enemies if meets_circle(before, here, e, mover.berth) is not None]
        if hit:
            in_the_way.update(hit)
            continue
        came_from[here] = before
        if here == goal:
            path = [goal]
            while path[-1] != start:
                path.append(came_from[path[-1]])
            return path[::-1], in_the_way
        seen = np.flatnonzero(ground.sight(here)[: len(corners)] < np.inf).tolist()
        for p in (goal, *extra, *(corners[i] for i in seen)):
            if p not in came_from:
                far = gone + distance(here, p)
                heapq.heappush(heap, (far + distance(p, goal), far, p, here))
    return None, in_the_way
