"""The umpire's hand. Even the umpire cannot put a piece in a wall or on top of another."""

from collections.abc import Callable
from typing import assert_never

from msgspec.structs import replace

from rules.raid import survey
from rules.raid.events import Umpired
from rules.raid.rulings import (
    Add,
    AddPoints,
    Build,
    Daze,
    Disguise,
    Hand,
    Haul,
    Narrate,
    Raze,
    Remove,
    Ruling,
    SetWounds,
    Shift,
    Work,
)
from rules.raid.scenario.file import MOST_PIECES
from rules.raid.space.geometry import INCH, Point, distance
from rules.raid.space.ground import Ground
from rules.raid.state import Troll
from rules.raid.turn import fighting
from rules.raid.turn.skirmish import Skirmish
from rules.raid.works import MOST_WORKS
from rules.refusal import Refusal


def rule(table: Skirmish, ruling: Ruling) -> None:
    table.events += carry_out(table, ruling)


def carry_out(table: Skirmish, ruling: Ruling) -> list[Umpired]:
    """What was done: the ruling, and the moves of any pieces that terrain has displaced."""
    label, aside = None, []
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
        case Daze(piece):
            _daze(table, piece)
        case Disguise(seat, turns):
            table.change(_raider(table, seat).seat, disguised=turns)
        case Hand(loot, to):
            _hand(table, loot, to)
        case Raze() | Build() | Haul():
            aside = _reshape(table, ruling)
        case Narrate():
            pass
        case _:
            assert_never(ruling)
    fighting.tidy(table)
    # An order given before the ruling may no longer be one that the troll could be given.
    for troll in table.raiders():
        if troll.order and table.touching(troll.seat) and not troll.carrying:
            table.change(troll.seat, order=None)
    return [Umpired(ruling, label), *map(Umpired, aside)]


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


def _daze(table: Skirmish, piece: str | int) -> None:
    if isinstance(piece, int):
        if _raider(table, piece).acted:
            raise Refusal("chair.refused.has_acted", seat=piece)
        table.change(piece, disordered=True, order=None, standing=(), guarding=False)
    elif piece in table.gnomes:
        table.change_gnome(piece, disordered=True)
    else:
        raise Refusal("chair.refused.not_living", label=piece)


def _hand(table: Skirmish, label: str, to: str | int) -> None:
    if label not in table.loot:
        raise Refusal("chair.refused.not_loot", label=label)
    holder = survey.carrier(table.trolls, label)
    if holder and holder.status != "raiding":
        raise Refusal("raid.carried_off", label=label, seat=holder.seat)
    if isinstance(to, str):
        if to not in table.gnomes:
            raise Refusal("chair.refused.not_living", label=to)
        return _remove(table, label)
    if survey.loot_kind(table.field, label).heavy:
        raise Refusal("chair.refused.heavy", label=label)
    if holder and holder.seat == to:
        raise Refusal("chair.refused.has_it", seat=to, label=label)
    if not survey.free_hands(table.field, _raider(table, to)):
        raise Refusal("chair.refused.hands_full", seat=to)
    _take_from_hands(table, label)
    table.loot[label] = replace(table.loot[label], at=None)
    table.change(to, carrying=(*table.trolls[to].carrying, label))
    return None


def _radius(table: Skirmish, piece: str | int) -> int:
    if isinstance(piece, int):
        return table.field.troll_radius
    kind = survey.kind_of(table.field, piece) or "gnome"
    return table.field.gnome_radius if kind == "gnome" else table.field.loot_radius(kind)


def _ground(table: Skirmish, piece: str | int) -> Ground:
    if isinstance(piece, int):
        return table.field.troll_ground
    if survey.kind_of(table.field, piece) == "gnome":
        return table.field.gnome_ground
    return table.field.ground(_radius(table, piece))


def places(table: Skirmish) -> dict[str | int, Point]:
    """Of all that stands on the table."""
    found: dict[str | int, Point] = {troll.seat: troll.at for troll in table.raiders()}
    found.update((gnome.label, gnome.at) for gnome in table.gnomes.values())
    found.update((loot.label, loot.at) for loot in table.loot.values() if loot.at)
    return found


def room_near(table: Skirmish, piece: str | int, wanted: Point, towards: Point) -> Point:
    """The nearest place for this piece that is on top of nothing and starts no fight."""
    gap = _radius(table, piece) + table.field.contact + 2
    others = [(at, gap + _radius(table, p)) for p, at in places(table).items() if p != piece]

    def fits(p: Point) -> bool:
        return all(distance(p, at) >= apart for at, apart in others)

    if at := _ground(table, piece).nearest(wanted, fits, towards, sum(table.field.size)):
        return at
    raise Refusal("chair.refused.no_room")


def _reshape(table: Skirmish, work: Work) -> list[Shift]:
    """Whatever is left in a wall or a river steps out of it."""
    if len(table.raid.works) >= MOST_WORKS:
        raise Refusal("chair.refused.many_works", most=MOST_WORKS)
    table.reshape(work)
    shifts = []
    for piece, at in places(table).items():
        if _ground(table, piece).walls.contains(at):
            shifts.append(Shift(piece, room_near(table, piece, at, at)))
            _shift(table, piece, shifts[-1].to)
    return shifts
