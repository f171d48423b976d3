"""The effects that a ruling's form offers to tick. Each is a line that could have been typed."""

from collections.abc import Iterator, Sequence

from display.raid.cast import kind_noun, place_noun
from display.text import say
from play.runtime.language import ENGLISH, speaking, understood
from rules.chance import ScriptedDice
from rules.raid import survey
from rules.raid.field import Feature
from rules.raid.reading.pointing import Pointer, Thing
from rules.raid.reading.shorthand import pointer
from rules.raid.state import Raid
from rules.raid.turn.skirmish import Skirmish

MOST = 25
MOST_OF_A_KIND = 2


Line = tuple[str, str]  # in English, which is what is carried out, and as the umpire reads it


def _line(eyes: Pointer, key: str, *things: Thing, labels: str = "") -> Line:
    def name(thing: Thing) -> str:
        if isinstance(thing, Feature):
            return place_noun(thing.name, str)
        if isinstance(thing, int):
            return eyes.names[thing]
        loot = eyes.table.loot.get(thing)
        kinds = eyes.table.scenario.loot
        return f"{kind_noun(kinds[loot.kind], 1, str)} {thing}" if loot else thing

    def worded() -> str:
        first, *_, last = [name(thing) for thing in things or [labels]] * 2
        return say(f"chair.suggest.{key}", piece=first, other=last, place=last, labels=labels)

    with speaking(ENGLISH):
        english = worded()
    return english, worded()


def _about(eyes: Pointer, seat: int, things: Sequence[Thing]) -> Iterator[Line]:
    """What could be done with these things, by or to this troll."""
    table, troll = eyes.table, eyes.table.trolls[seat]
    gnomes = [x for x in things if isinstance(x, str) and x in table.gnomes][:6]
    loot = [x for x in things if isinstance(x, str) and x in table.loot][:MOST_OF_A_KIND]
    for place in [x for x in things if isinstance(x, Feature)][:MOST_OF_A_KIND]:
        yield from (_line(eyes, key, place) for key in ("burn", "raze"))
        yield _line(eyes, "move_to", seat, place)
    for label in loot:
        for gnome in gnomes[:1]:
            yield from (_line(eyes, key, label, gnome) for key in ("move_beside", "give"))
        heavy = survey.loot_kind(table.field, label).heavy
        if survey.free_hands(table.field, troll) and not (heavy or label in troll.carrying):
            yield _line(eyes, "give", label, seat)
        yield _line(eyes, "remove", label)
    if gnomes:
        yield from (
            _line(eyes, f"{key}_all", labels=" ".join(gnomes)) for key in ("daze", "remove")
        )
        yield _line(eyes, "move_beside", seat, gnomes[0])
    for rival in [x for x in things if isinstance(x, int) and x != seat][:MOST_OF_A_KIND]:
        yield from (_line(eyes, key, rival) for key in ("wound", "daze"))
        yield _line(eyes, "move_beside", seat, rival)


def suggestions(
    raid: Raid, names: Sequence[str], seat: int | None, question: str, rolled: bool
) -> dict[str, str]:
    """For what the question names, then for its troll, and then for what is nearest."""
    table, found = Skirmish(raid, ScriptedDice([])), list[Line]()
    eyes = pointer(table, names, seat, understood())
    if seat is None:
        for troll in table.raiders():
            found += [_line(eyes, key, troll.seat) for key in ("wound", "daze", "points")]
        found += [
            _line(eyes, "burn", place) for place in raid.field.landmarks.values() if _burns(place)
        ]
    else:
        found += _about(eyes, seat, eyes.mentioned(question))
        own = ("disguise", "wound", "daze", "points", "penalty")
        found += [_line(eyes, key, seat) for key in own + ("else_wound", "else_daze") * rolled]
        loot = raid.trolls[seat].carrying or eyes.loot()
        places = eyes.nearest(place for place in raid.field.landmarks.values() if _burns(place))
        found += _about(eyes, seat, [*loot, *eyes.gnomes(several=True), *places])
    # A form's answers have commas between.
    lines = {line.replace(",", ""): shown for line, shown in found if len(line) <= 100}
    return dict(list(lines.items())[:MOST])


def _burns(place: Feature) -> bool:
    return place.terrain.art not in ("water", "ford", "rocks", "bonfire", "road", "dunes")
