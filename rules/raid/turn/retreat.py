"""Giving ground (6.7) and closing up (6.5)."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from rules.raid.movement import groups
from rules.raid.space.geometry import (
    Point,
    Vector,
    distance,
    first_within,
    heading,
    middle,
    shifted,
)
from rules.raid.space.ground import Ground
from rules.raid.survey import gnomes_touch
from rules.raid.turn.skirmish import Skirmish

STEP = 5


def _farthest(
    ground: Ground, start: Point, end: Point, fits: Callable[[Point], bool]
) -> Point | None:
    away, far = heading(start, end), distance(start, end)
    while far > 0:
        if ground.allows(spot := shifted(start, away, far)) and fits(spot):
            return spot
        far -= STEP
    return None


def troll_gives_ground(table: Skirmish, seat: int, enemies: Sequence[Point]) -> bool:
    """One move straight back, pushing through gnomes. False if it cannot get out of contact."""
    troll, mover = table.trolls[seat], table.troll_mover(seat)
    centre = middle(enemies)
    rear = heading(troll.facing, (0, 0))
    away = heading(centre, troll.at) if distance(centre, troll.at) > 1 else rear
    clear_of = 2 * table.field.troll_radius + table.field.contact
    rivals = [p for p in enemies if p in mover.friends]

    def fits(p: Point) -> bool:
        return mover.fits(p) and all(distance(p, rival) > clear_of for rival in rivals)

    end = mover.ground.straight(troll.at, away, mover.ground.move)
    if spot := _farthest(mover.ground, troll.at, end, fits):
        table.move_troll(seat, [troll.at, spot])
        table.change(seat, engaged=False, won=False)
    return spot is not None


def gnomes_give_ground(
    table: Skirmish, labels: Sequence[str], trolls: Sequence[Point]
) -> list[str]:
    """Together if there is room, or else each for itself. Returns those left in contact."""
    ground = table.field.gnome_ground
    group = [table.gnomes[label] for label in labels]
    mover = table.gnome_mover(group, ground.move)
    away: Vector = heading(middle(trolls), middle(gnome.at for gnome in group))
    paths = groups.as_one(mover, group, shifted((0, 0), away, ground.move), one_move=True)
    if paths:
        for label, path in paths.items():
            table.move_gnome(label, path)
        return []
    for gnome in sorted(group, key=lambda g: -min(distance(g.at, troll) for troll in trolls)):
        mover = table.gnome_mover([gnome], ground.move)
        closest = min(trolls, key=lambda troll: distance(troll, gnome.at))
        end = ground.straight(gnome.at, heading(closest, gnome.at), ground.move)
        if (met := first_within([gnome.at, end], mover.enemies, mover.berth)) is not None:
            end = shifted(gnome.at, heading(gnome.at, end), met)
        if spot := _farthest(ground, gnome.at, end, mover.fits):
            table.move_gnome(gnome.label, [gnome.at, spot])
    stuck = {gnome.label for troll in table.raiders() for gnome in table.touching(troll.seat)}
    return [label for label in labels if label in stuck]


def close_up(table: Skirmish, labels: Sequence[str], seats: Sequence[int]) -> None:
    """Survivors step into the gaps, a move at most, and the rest close up behind them."""
    ground = table.field.gnome_ground
    front = {gnome.label for seat in seats for gnome in table.touching(seat)}
    trolls = [table.trolls[seat] for seat in seats]
    placed = [table.gnomes[label].at for label in labels if label in front]
    behind = [table.gnomes[label] for label in labels if label not in front]
    for gnome in sorted(behind, key=lambda g: min(distance(g.at, t.at) for t in trolls)):
        troll = min(trolls, key=lambda t: distance(t.at, gnome.at))
        mover = table.gnome_mover([gnome], ground.move, [troll.seat])
        mover = replace(mover, friends=[p for p in mover.friends if p not in placed])
        path = groups.join(mover, gnome, placed, troll.at, ground.move, troll.at)
        if path:
            table.move_gnome(gnome.label, path)
            placed.append(path[-1])
        elif any(gnomes_touch(table.field, gnome.at, other) for other in placed):
            placed.append(gnome.at)
