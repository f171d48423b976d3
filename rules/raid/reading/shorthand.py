"""The effects of a ruling as an umpire types them: "burn the shed; move B1 beside G3"."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from rules.chance import ScriptedDice
from rules.languages import quoting, read_in, reworded
from rules.raid import chair, survey, umpire
from rules.raid.field import Feature
from rules.raid.reading.pointing import Pointer, Thing, bare
from rules.raid.rulings import (
    Add,
    AddPoints,
    Build,
    Daze,
    Disguise,
    Hand,
    Haul,
    Raze,
    Remove,
    Ruling,
    SetWounds,
    Shift,
)
from rules.raid.space.geometry import Point, middle
from rules.raid.state import Raid
from rules.raid.turn.skirmish import Skirmish
from rules.raid.works import BUILDABLE
from rules.refusal import Refusal

__all__ = ["place_for", "pointer", "read_effects"]

_ELSE = re.compile(r"(?:else|otherwise|if it fails)\b[:,]? *", re.IGNORECASE)
_BEFORE_PLACE = re.compile(r" (?=(?:to|at|beside|next to|near|by|on|onto|in|into) |\(?\d)", re.I)
_POINTS = re.compile(r"(?:give )?(.+?) ([+−–-]?\d{1,2}) ?(?:points?|pts?)", re.IGNORECASE)


def pointer(
    table: Skirmish, names: Sequence[str], seat: int | None = None, languages: Sequence[str] = ()
) -> Pointer:
    """Looking from that troll, or else from the middle of them all."""
    trolls = [t.at for t in table.raiders() if seat in (None, t.seat)]
    x, y = middle(trolls or [(0, 0), table.field.size])
    return Pointer(table, names, (round(x), round(y)), languages)


def place_for(
    raid: Raid,
    names: Sequence[str],
    text: str,
    piece: str | int,
    new: bool,
    languages: Sequence[str] = (),
) -> Point:
    """Where to move a piece, or to put a `new` one of that kind."""
    eyes = pointer(Skirmish(raid, ScriptedDice([])), names, None, languages)
    placed: str | int | None = piece
    if new:
        known = piece == "gnome" or piece in raid.field.scenario.loot
        placed = eyes.table.next_label(str(piece)) if known else None
    else:
        with suppress(Refusal):  # loot that was carried off can be brought back
            eyes = eyes._replace(near=eyes.where(piece))
    return read_in(languages, "places", lambda place: eyes.place(place, placed), text)


def _piece(thing: Thing) -> str | int:
    if isinstance(thing, Feature):
        raise Refusal("chair.refused.is_terrain", place=thing.name)
    return thing


def _trolls(eyes: Pointer, text: str) -> list[int]:
    found = eyes.every(text)
    if len(seats := [thing for thing in found if isinstance(thing, int)]) < len(found):
        raise Refusal("chair.refused.not_troll", text=text)
    return seats


def _split(text: str, fits: Callable[[str], object]) -> tuple[str, str]:
    """Into what and where. A name may hold a "to" or a number, so the longest fit is taken."""
    splits = [(text[: m.start()], text[m.end() :]) for m in _BEFORE_PLACE.finditer(text)]
    if not splits:
        raise Refusal("chair.refused.where", text=text)
    return next((split for split in reversed(splits) if fits(split[0])), splits[0])


def _move(eyes: Pointer, text: str) -> Iterator[Ruling]:
    what, where = _split(text, eyes.find)
    for thing in eyes.every(what):
        seen = eyes._replace(near=eyes.where(thing))
        if isinstance(thing, Feature):
            yield Haul(thing.key, seen.place(where, None))
        else:
            yield Shift(thing, seen.place(where, thing))


def _add(eyes: Pointer, text: str) -> Iterator[Ruling]:
    scenario = eyes.table.scenario
    kinds = {bare(kind.name): key for key, kind in scenario.loot.items()}
    kinds[bare(scenario.gnome.name)] = "gnome"

    def known(name: str) -> str:
        return next((n for n in map(bare, eyes.in_english(name)) if n in (*kinds, *BUILDABLE)), "")

    what, where = _split(text, known)
    if kind := kinds.get(known(what)):
        yield Add(kind, eyes.place(where, eyes.table.next_label(kind)))
    elif known(what):
        yield Build(known(what), eyes.place(where, None))
    else:
        raise Refusal("raid.umpire.kind", kinds=[*kinds, *BUILDABLE])


def _remove(eyes: Pointer, text: str, burnt: bool = False) -> Iterator[Ruling]:
    for thing in eyes.every(text):
        yield Raze(thing.key, burnt) if isinstance(thing, Feature) else Remove(thing)


def _wound(eyes: Pointer, text: str, each: int = 1) -> Iterator[Ruling]:
    counted = None if eyes.find(text) else re.fullmatch(r"(.+?)(?: by)? (\d)", text)
    more = each * int(counted[2] if counted else 1)
    for seat in _trolls(eyes, counted[1] if counted else text):
        wounds = eyes.table.trolls[seat].wounds + more
        yield SetWounds(seat, max(0, min(wounds, eyes.table.stamina(seat))))


def _give(eyes: Pointer, text: str) -> Iterator[Ruling]:
    what, whom = _split(text, eyes.find)
    taker = _piece(eyes.every(whom.partition(" ")[2])[0])
    for thing in map(_piece, eyes.every(what)):
        if isinstance(thing, int) or survey.kind_of(eyes.table.field, thing) == "gnome":
            raise Refusal("chair.refused.not_loot", label=what)
        yield Hand(thing, taker)


_VERBS: dict[str, Callable[[Pointer, str], Iterator[Ruling]]] = {
    "move": _move,
    "add": _add,
    "remove": _remove,
    "burn": lambda eyes, text: _remove(eyes, text.removeprefix("down "), burnt=True),
    "wound": _wound,
    "heal": lambda eyes, text: _wound(eyes, text, -1),
    "daze": lambda eyes, text: (Daze(_piece(thing)) for thing in eyes.every(text)),
    "disguise": lambda eyes, text: map(Disguise, _trolls(eyes, text)),
    "give": _give,
}


def _has_verb(line: str) -> bool:
    return bool(_POINTS.fullmatch(line)) or line.partition(" ")[0].casefold() in _VERBS


def _effects(eyes: Pointer, typed: str) -> Iterator[Ruling]:
    lines = typed, *reworded(eyes.languages, "effects+places", typed)
    line = next(filter(_has_verb, lines), typed)
    if found := _POINTS.fullmatch(line):
        points = int(re.sub("[−–]", "-", found[2]))
        return (AddPoints(seat, points) for seat in _trolls(eyes, found[1]))
    verb, _, rest = line.partition(" ")
    if verb.casefold() not in _VERBS or not rest:
        raise Refusal("chair.refused.verb", text=line)
    return _VERBS[verb.casefold()](eyes, rest)


def read_effects(
    text: str, raid: Raid, names: Sequence[str], seat: int | None, languages: Sequence[str] = ()
) -> tuple[tuple[Ruling, ...], tuple[Ruling, ...]]:
    """Those without an `else`, and those with. Raises Refusal if one cannot be carried out.

    Each is read on the table that the rulings in draft and the lines before it leave.
    """
    tables = chair.rehearsed(raid, but=seat), chair.rehearsed(raid, but=seat)
    found: tuple[list[Ruling], list[Ruling]] = [], []
    for typed in re.split(r"[;\n]", text):
        line = " ".join(typed.split()).rstrip(".")
        line = next(reworded(languages, "otherwise", line), line)
        other = _ELSE.match(line)
        branch, line = (1, line[other.end() :]) if other else (0, line)
        eyes = pointer(tables[branch], names, seat, languages)
        with quoting(line):
            for effect in _effects(eyes, line) if line else ():
                found[branch].append(effect)
                if sum(map(len, found)) > chair.MOST_EFFECTS:
                    raise Refusal("chair.refused.many_effects", most=chair.MOST_EFFECTS)
                umpire.carry_out(tables[branch], effect)
    return tuple(found[0]), tuple(found[1])
