"""Moving a group of gnomes so that it stays in contact (5.6)."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules.raid.movement.marching import March
from rules.raid.movement.routes import TOUCH, Mover, detour
from rules.raid.space.geometry import Point, distance, first_within, length, ring, touching_both
from rules.raid.space.ground import SLACK
from rules.raid.state import Gnome

Paths = dict[str, list[Point]]
MOST_DETOURS = 4  # for each gnome: a spot that needs one is seldom in reach


def as_one(mover: Mover, group: Sequence[Gnome], by: Point, one_move: bool) -> Paths | None:
    """Everyone takes the same straight step, if nothing is in anyone's way."""
    ground = mover.ground
    areas = mover.field.areas(ground.radius)
    paths = {g.label: [g.at, (g.at[0] + by[0], g.at[1] + by[1])] for g in group}
    for path in paths.values():
        if not (ground.allows(path[1]) and ground.clear(*path) and mover.has_room(path[1])):
            return None
        if first_within(path, mover.enemies, mover.berth) is not None:
            return None
        if not one_move and areas.entered_along(path) is not None:
            return None
    return paths


def follow(
    mover: Mover,
    group: Sequence[Gnome],
    leader: Gnome,
    lead: March,
    far: float,
    round_troll: Point | None = None,
) -> Paths | None:
    """Set the others down in contact with the leader, or None if one of them cannot keep up.

    Each goes at most `far`. When the leader climbs, the whole group is over the fence.
    """
    by = (lead.end[0] - leader.at[0], lead.end[1] - leader.at[1])
    if round_troll is None and not lead.climbs:
        paths = as_one(mover, group, by, far <= mover.ground.move)
        if paths:
            return paths | {leader.label: lead.path}
    paths = {leader.label: lead.path}
    waiting = sorted((g for g in group if g is not leader), key=lambda g: distance(g.at, leader.at))
    for gnome in waiting:
        placed = [path[-1] for path in paths.values()]
        wanted = (gnome.at[0] + by[0], gnome.at[1] + by[1])
        path = join(mover, gnome, placed, wanted, far, round_troll, lead)
        if path is None:
            return None
        paths[gnome.label] = path
    return paths


def join(
    mover: Mover,
    gnome: Gnome,
    placed: Sequence[Point],
    wanted: Point,
    far: float,
    round_troll: Point | None,
    lead: March | None = None,
) -> list[Point] | None:
    """A way to stand against the troll if there is room, or else against a gnome already placed."""
    ground = mover.ground
    crowd = replace(mover, friends=[*mover.friends, *placed])
    body = mover.field.troll_radius + ground.radius
    climbing = bool(lead and lead.climbs)
    detours = 0
    for spot in _spots(mover, gnome.at, placed, wanted, round_troll):
        if not climbing and distance(gnome.at, spot) > far + SLACK:
            continue
        if not (ground.allows(spot) and crowd.fits(spot)):
            continue
        if round_troll and distance(spot, round_troll) < body:
            continue
        if lead and climbing:
            return _over_behind(mover, gnome, lead, spot, far)
        path: list[Point] | None = [gnome.at, spot]
        # The troll that is being surrounded is in the way too, though it may be touched.
        bodies = replace(mover, enemies=[*mover.enemies, *filter(None, [round_troll])], berth=body)
        if not ground.clear(gnome.at, spot) or _bumps(bodies, [gnome.at, spot]):
            if (detours := detours + 1) > MOST_DETOURS:
                continue
            path = ground.walk(gnome.at, spot)
            if path and length(path) <= far + SLACK and _bumps(bodies, path):
                path = detour(bodies, ground, path, spot)
        if path and length(path) <= min(far, _allowed(mover, path)) + SLACK:
            return path
    return None


def _over_behind(
    mover: Mover, gnome: Gnome, lead: March, spot: Point, far: float
) -> list[Point] | None:
    foot = lead.path.index(lead.climbs[0]) - 1
    before, after = mover.ground.walk(gnome.at, lead.path[foot]), mover.ground.walk(lead.end, spot)
    if before is None or after is None or length(before) > far + SLACK:
        return None
    return [*before, *lead.path[foot + 1 :], *after[1:]]


def _bumps(mover: Mover, path: list[Point]) -> bool:
    return first_within(path, mover.enemies, mover.berth) is not None


def _allowed(mover: Mover, path: list[Point]) -> float:
    """Area terrain allows one move, or as far as its edge."""
    area = mover.field.areas(mover.ground.radius).entered_along(path)
    return float("inf") if area is None else max(mover.ground.move, area)


def _spots(
    mover: Mover, start: Point, placed: Sequence[Point], wanted: Point, troll: Point | None
) -> Iterator[Point]:
    beside = 2 * mover.ground.radius + TOUCH
    if troll:
        against = mover.field.troll_radius + mover.ground.radius + TOUCH
        front = [p for other in placed for p in touching_both(troll, against, other, beside)]
        yield from sorted(
            front if placed else ring(troll, against), key=lambda p: distance(p, start)
        )
        # Supports must touch a gnome that touches the troll.
        wanted = troll
    closest = sorted(placed, key=lambda p: distance(p, wanted))[:4]
    closest += [p for p in sorted(placed, key=lambda p: distance(p, start))[:2] if p not in closest]
    spots = [p for other in closest for p in ring(other, beside, 2)]
    yield from sorted(spots, key=lambda p: distance(p, wanted) + distance(p, start) / 2)
    if any(distance(start, other) <= beside + SLACK for other in placed):
        yield start
