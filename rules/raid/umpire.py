"""The umpire's hand. Even the umpire cannot put a piece in a wall or on top of another."""

from collections.abc import Callable
from typing import assert_never

from msgspec.structs import replace

from rules.raid import survey
from rules.raid.actions import Add, AddPoints, Narrate, Remove, Ruling, SetWounds, Shift
from rules.raid.events import Umpired
from rules.raid.scenario.file import MOST_PIECES
from rules.raid.space.geometry import INCH, Point, distance
from rules.raid.space.ground import Ground
from rules.raid.state import Troll
from rules.raid.turn import fighting
from rules.raid.turn.skirmish import Skirmish
from rules.refusal import Refusal


def rule(table: Skirmish, ruling: Ruling) -> None:
    label = None
    match ruling:
        case Shift(piece, to):
            _shift(table, piece, to)
        case Add(kind, at):
            label = _add(table, kind, at)
        case Remove(piece):
            _remove(table, piece)
        case SetWounds(seat, wounds):
            if not 0 <= wounds <= table.stamina(seat):
                raise Refusal("raid.umpire.wounds", most=table.stamina(seat))
            table.change(_raider(table, seat).seat, wounds=wounds)
        case AddPoints(seat, points):
            table.earn(seat, points)
        case Narrate():
            pass
        case _:
            assert_never(ruling)
    fighting.tidy(table)
    # An order given before the ruling may no longer be one that the troll could be given.
    for troll in table.raiders():
        if troll.order and table.touching(troll.seat) and not troll.carrying:
            table.change(troll.seat, order=None)
    table.tell(Umpired(ruling, label))


def _raider(table: Skirmish, seat: int) -> Troll:
    if table.trolls[seat].status != "raiding":
        raise Refusal("raid.rival_gone", seat=seat)
    return table.trolls[seat]


def _room_for(table: Skirmish, radius: int, piece: str | int) -> Callable[[Point], bool]:
    field = table.field
    bases = [(t.at, field.troll_radius) for t in table.raiders() if t.seat != piece]
    bases += [(g.at, field.gnome_radius) for g in table.gnomes.values() if g.label != piece]
    return lambda p: all(distance(p, at) >= radius + other for at, other in bases)


def _check(ground: Ground, at: Point, fits: Callable[[Point], bool]) -> None:
    if not (ground.allows(at) and fits(at)):
        x, y = ground.nearest(at, fits, at, sum(ground.size)) or at
        raise Refusal("raid.umpire.no_room", x=x / INCH, y=y / INCH)


def _check_piece(table: Skirmish, kind: str, at: Point, label: str) -> None:
    field = table.field
    if kind == "gnome":
        _check(field.gnome_ground, at, _room_for(table, field.gnome_radius, label))
    else:
        _check(field.ground(field.loot_radius(kind)), at, lambda _: True)


def _take_from_hands(table: Skirmish, label: str) -> None:
    while holder := survey.carrier(table.trolls, label):
        table.change(holder.seat, carrying=tuple(x for x in holder.carrying if x != label))


def _shift(table: Skirmish, piece: str | int, to: Point) -> None:
    if isinstance(piece, int):
        _raider(table, piece)
        _check(table.field.troll_ground, to, _room_for(table, table.field.troll_radius, piece))
        table.change(piece, at=to)
    elif piece in table.gnomes:
        _check_piece(table, "gnome", to, piece)
        table.change_gnome(piece, at=to)
    elif piece in table.loot:
        _check_piece(table, table.loot[piece].kind, to, piece)
        _take_from_hands(table, piece)
        table.loot[piece] = replace(table.loot[piece], at=to)
    else:
        raise Refusal("raid.no_piece", label=piece)


def _add(table: Skirmish, kind: str, at: Point) -> str:
    scenario = table.scenario
    if kind != "gnome" and kind not in scenario.loot:
        names = [scenario.gnome.name, *(loot.name for loot in scenario.loot.values())]
        raise Refusal("raid.umpire.kind", kinds=names)
    if len(table.gnomes) + len(table.loot) >= MOST_PIECES:
        raise Refusal("raid.umpire.crowded", most=MOST_PIECES)
    _check_piece(table, kind, at, table.next_label(kind))
    return table.add(kind, at)


def _remove(table: Skirmish, piece: str | int) -> None:
    if isinstance(piece, int):
        table.put_down(piece, _raider(table, piece).carrying)
        table.take_off(piece, "left")
    elif table.gnomes.pop(piece, None) or table.loot.pop(piece, None):
        _take_from_hands(table, piece)
    else:
        raise Refusal("raid.no_piece", label=piece)
