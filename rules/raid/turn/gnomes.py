"""The gnomes' movement (5)."""

import math
from collections.abc import Sequence
from typing import TypeVar

from rules.raid.events import GnomesRolled, Marched
from rules.raid.movement import groups
from rules.raid.movement.marching import Budget, March, march
from rules.raid.movement.routes import TOUCH, Mover, Route, plan
from rules.raid.rulings import Muster
from rules.raid.scenario import BlunderRow, BreakRow, GnomeRow
from rules.raid.space.geometry import (
    Point,
    cut,
    distance,
    heading,
    hundredths,
    length,
    shifted,
    turned,
)
from rules.raid.state import Gnome, Raid, Troll
from rules.raid.survey import gap, gnomes_touch, in_plain_sight, uproar
from rules.raid.turn.skirmish import Skirmish

Row = TypeVar("Row", GnomeRow, BreakRow, BlunderRow)


def row_for(rows: Sequence[Row], total: int) -> Row:
    """The highest row that the total reaches; the lowest row also takes anything below it."""
    reached = [row for row in rows if row.total <= total]
    return max(reached, key=lambda r: r.total) if reached else min(rows, key=lambda r: r.total)


def move_gnomes(table: Skirmish) -> set[str]:
    """Roll for each active group, nearest the trolls first. Returns those who ran away."""
    trolls = table.raiders()
    fighting = {gnome.label for troll in trolls for gnome in table.touching(troll.seat)}
    alert = hundredths(table.scenario.gnome.alert)
    seen = in_plain_sight(trolls)
    waiting = [
        (min((gap(table.field, t, g) for t in seen for g in group), default=math.inf), group)
        for group in table.groups()
    ]
    reach = 2 * table.field.gnome_radius + table.field.contact
    done: set[str] = set()
    fled: set[str] = set()
    for nearest, group in sorted(waiting, key=lambda pair: pair[0]):
        if any(
            gnome.label in fighting or gnome.label in done or gnome.disordered for gnome in group
        ):
            continue
        rolled: GnomesRolled | Marched
        if order := march_of(table.frozen() if table.raid.marches else table.raid, group):
            rolled, go = _obey(table, group, order), order.go
        elif not seen or (nearest > alert and len(group) == 1):
            continue
        else:
            rolled = _activate(table, group)
            go = rolled.go
        if go == "away":
            fled.update(rolled.group)
        if rolled.moved:
            # Whoever they came into contact with has moved too, and so has that one's group (5.4).
            for end in (table.gnomes[gnome.label].at for gnome in group):
                done.update(
                    other.label
                    for other in table.gnomes.values()
                    if abs(other.at[0] - end[0]) <= reach
                    and gnomes_touch(table.field, other.at, end)
                )
    return fled


def march_of(raid: Raid, group: Sequence[Gnome]) -> Muster | None:
    """The group's order, if it has one that can still be followed."""
    labels = {gnome.label for gnome in group}
    order = next((order for label, order in raid.marches if label in labels), None)
    return order if order and can_march(raid, order) else None


def can_march(raid: Raid, order: Muster) -> bool:
    seen = [troll.seat for troll in in_plain_sight(raid.trolls)]
    possible = {
        "enemy": order.seat in seen,
        "away": seen,
        "place": order.key in raid.field.landmarks,
    }
    return bool(possible.get(order.go, True))


def _obey(table: Skirmish, group: list[Gnome], order: Muster) -> Marched:
    """They go as far as their best roll would take them."""
    moves = max(row.moves for row in table.scenario.tables.gnomes)
    place, charged = len(table.events), False
    if order.go == "enemy":
        charged = _attack(table, group, table.trolls[order.seat], moves)
    elif order.go == "friend":
        _rally(table, group, moves)
    elif order.go == "away":
        _flee(table, group, _enemy(table, group, matters=False).at, moves)
    elif order.go == "place":
        _make_for(table, group, table.field.landmarks[order.key].centre, moves)
    event = Marched(
        tuple(gnome.label for gnome in group), order, len(table.events) > place, charged
    )
    table.events.insert(place, event)
    return event


def _make_for(table: Skirmish, group: list[Gnome], place: Point, moves: int) -> None:
    ground = table.field.gnome_ground
    leader = min(group, key=lambda gnome: distance(gnome.at, place))
    mover = table.gnome_mover(group, moves * ground.move)
    if goal := ground.nearest(place, mover.fits, leader.at, max(ground.size)):
        _advance(table, mover, group, leader, plan(mover, leader.at, goal), moves)


def _activate(table: Skirmish, group: list[Gnome]) -> GnomesRolled:
    roll = table.dice_for("gnomes", group[0].label).roll()
    more = uproar(table.raid, table.trolls)
    row = row_for(table.scenario.tables.gnomes, roll + len(group) - 1 + more)
    enemy = _enemy(table, group, matters=row.go in ("away", "enemy"))
    place = len(table.events)
    charged = False
    if row.moves and row.go == "enemy":
        charged = _attack(table, group, enemy, row.moves)
    elif row.moves and row.go == "friend":
        _rally(table, group, row.moves)
    elif row.moves and row.go == "away":
        _flee(table, group, enemy.at, row.moves)
    labels = tuple(gnome.label for gnome in group)
    moved = len(table.events) > place
    rolled = GnomesRolled(labels, roll, row.go, row.moves, enemy.seat, moved, charged, more)
    table.events.insert(place, rolled)
    return rolled


def _enemy(table: Skirmish, group: list[Gnome], matters: bool) -> Troll:
    """The closest troll, diced for if there are several (5.5)."""
    seen = in_plain_sight(table.trolls)
    apart = {t.seat: round(min(distance(t.at, g.at) for g in group)) for t in seen}
    closest = [seat for seat in apart if apart[seat] == min(apart.values())]
    return table.trolls[(table.roll_off(closest, "enemy") if matters else closest)[0]]


def _attack(table: Skirmish, group: list[Gnome], troll: Troll, moves: int) -> bool:
    field = table.field
    leader = min(group, key=lambda gnome: distance(gnome.at, troll.at))
    mover = table.gnome_mover(group, moves * field.gnome_ground.move, [troll.seat])
    reach = field.troll_radius + field.gnome_radius + TOUCH
    goal = _beside(mover, troll.at, leader.at, reach)
    route = plan(mover, leader.at, goal, [troll.at], reach)
    if route and not mover.has_room(route[-1][-1]):
        # Others got there first: make for the nearest free place round the troll.
        spot = groups.join(mover, leader, [], troll.at, float("inf"), troll.at)
        route = (spot and plan(mover, leader.at, spot[-1], [troll.at], reach - 2)) or route
    _advance(table, mover, group, leader, route, moves, troll)
    labels = {gnome.label for gnome in group}
    charged = any(gnome.label in labels for gnome in table.touching(troll.seat))
    if charged:
        table.charging |= labels
    return charged


def _beside(mover: Mover, target: Point, start: Point, reach: float) -> Point:
    """The target's centre, unless this size of base could not stand there."""
    if mover.ground.allows(target):
        return target
    return mover.ground.nearest(target, lambda _: True, start, int(reach)) or start


def _rally(table: Skirmish, group: list[Gnome], moves: int) -> None:
    labels = {gnome.label for gnome in group}
    others = [gnome for gnome in table.gnomes.values() if gnome.label not in labels]
    if not others:
        return
    pairs = ((friend, gnome) for friend in others for gnome in group)
    friend, leader = min(pairs, key=lambda pair: distance(pair[0].at, pair[1].at))
    mover = table.gnome_mover(group, moves * table.field.gnome_ground.move)
    reach = 2 * table.field.gnome_radius + TOUCH
    _advance(
        table, mover, group, leader, plan(mover, leader.at, friend.at, [friend.at], reach), moves
    )


def _flee(table: Skirmish, group: list[Gnome], troll: Point, moves: int) -> None:
    """Straight away, stopping at the table's edge; round terrain by the way that ends farthest."""
    ground = table.field.gnome_ground
    leader = max(group, key=lambda gnome: distance(gnome.at, troll))
    mover = table.gnome_mover(group, moves * ground.move)
    away = heading(troll, leader.at)
    far = min(moves * ground.move, ground.to_edge(leader.at, away))
    goal = ground.clamped(shifted(leader.at, away, far))
    goals = [goal] if ground.allows(goal) and mover.fits(goal) else []
    if not goals or not ground.clear(leader.at, goal):
        for spokes in (0, 2, -2, 4, -4, 6, -6):
            end = ground.straight(leader.at, turned(away, spokes), far)
            goals += [end] if all(distance(end, e) >= mover.berth for e in mover.enemies) else []
    routes = [route for end in goals if (route := plan(mover, leader.at, end))]
    if routes:
        best = max(routes, key=lambda r: distance(march(mover, r, Budget(moves)).end, troll))
        _advance(table, mover, group, leader, best, moves)


def _advance(
    table: Skirmish,
    mover: Mover,
    group: list[Gnome],
    leader: Gnome,
    route: Route | None,
    moves: int,
    troll: Troll | None = None,
) -> None:
    """The leader goes as far as it can with the others keeping up."""
    if route is None:
        return
    lead = march(mover, route, Budget(moves))
    everyone = table.gnome_mover(group, moves * mover.ground.move)
    for _ in range(4):
        if len(lead.path) < 2:
            return
        arrived = troll is not None and distance(lead.end, troll.at) < table.berth
        paths = mover.has_room(lead.end) and groups.follow(
            mover if arrived else everyone,
            group,
            leader,
            lead,
            moves * mover.ground.move,
            troll.at if troll and arrived else None,
        )
        if paths:
            for label, path in paths.items():
                table.move_gnome(label, path, lead.climbs if label == leader.label else ())
            return
        shorter = cut(route[0], min(length(route[0]), length(lead.path) * 0.7))
        lead = March(shorter) if mover.ground.allows(shorter[-1]) else March(shorter[:-1])
