"""What an umpire's words point at: pieces, terrain and places. Nothing is mended or guessed."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rules.raid import survey, umpire
from rules.raid.field import Feature
from rules.raid.reading.glossing import names_in_english
from rules.raid.scenario.schema import GnomeProfile, LootKind
from rules.raid.space.geometry import COMPASS, Point, distance, heading, hundredths, point, shifted
from rules.raid.turn.skirmish import Skirmish
from rules.refusal import Refusal

__all__ = ["Pointer", "Thing", "bare"]

Thing = str | int | Feature  # a label, a seat or terrain
_NUMBER = r"(\d{1,3}(?:\.\d+)?) ?(?:[\"″”]|inch(?:es)?\b|in\b)?"
_INCHES = re.compile(rf"\(?\s*{_NUMBER}\s*[,; x]\s*{_NUMBER}\s*\)?")
_OFFSET = re.compile(rf"{_NUMBER} ?((?:north|south)?[ -]?(?:east|west)?)(?: of (.+))?")
_BESIDE = re.compile(r"(?:(?:beside|next to|near|by|at|on|onto|in|into|to) )*")
_LONGEST_NAME = 4  # words


def bare(text: str) -> str:
    words = re.findall(r"\w+", text.casefold().replace("_", " "))
    return " ".join(words[1:] if words[1:] and words[0] in ("the", "a", "an") else words)


class Pointer(NamedTuple):
    """Where a name fits several things, it means the one nearest to `near`."""

    table: Skirmish
    names: Sequence[str]
    near: Point
    languages: Sequence[str] = ()  # that a name may be in besides English

    def in_english(self, text: str) -> Iterator[str]:
        """A name as it was typed, and then whatever it may stand for."""
        yield text
        yield from names_in_english(text, self.table.field, self.languages)

    def where(self, thing: Thing) -> Point:
        if isinstance(thing, Feature):
            return thing.centre
        if isinstance(thing, str) and (holder := survey.carrier(self.table.trolls, thing)):
            thing = holder.seat
        if at := umpire.places(self.table).get(thing):
            return at
        raise Refusal("raid.rival_gone", seat=thing)

    def nearest(self, things: Iterable[Thing]) -> list[Thing]:
        return sorted(things, key=lambda thing: distance(self.where(thing), self.near))[:1]

    def labelled(self, text: str) -> str | None:
        """Such as "P1", and as the story writes them: "pig P1", and "the pig 1" too."""
        said, scenario = bare(text).replace(" ", ""), self.table.scenario
        kinds: list[GnomeProfile | LootKind] = [scenario.gnome, *scenario.loot.values()]
        for kind in kinds:
            name, letter = bare(kind.name).replace(" ", ""), kind.label.casefold()
            if found := re.fullmatch(rf"(?:{name}|{letter}|{name}{letter})(\d+)", said):
                if (label := kind.label + found[1]) in (*self.table.gnomes, *self.table.loot):
                    return label
        return None

    def gnomes(self, several: bool) -> list[Thing]:
        """The nearest, or its whole group."""
        first = self.nearest(self.table.gnomes)
        groups = ([gnome.label for gnome in group] for group in self.table.groups())
        return [x for g in groups if first[0] in g for x in g] if several else first

    def loot(self, kind: str | None = None) -> list[Thing]:
        """The nearest that has not been carried off."""
        gone = {
            x for troll in self.table.trolls if troll.status != "raiding" for x in troll.carrying
        }
        found = (x.label for x in self.table.loot.values() if kind in (None, x.kind))
        return self.nearest(label for label in found if label not in gone)

    def find(self, text: str) -> list[Thing]:
        """One thing, or a group of gnomes. Empty if the text names nothing on the table."""
        return next(filter(None, map(self._find, self.in_english(text))), [])

    def _find(self, text: str) -> list[Thing]:
        said, scenario = bare(text), self.table.scenario
        if label := self.labelled(text):
            return [label]
        for seat, name in enumerate(self.names[: len(self.table.trolls)]):
            if said == bare(name):
                return [seat]
        landmarks = self.table.field.landmarks.values()
        found = [f for f in landmarks if said == bare(f.name)]
        if found := found or [f for f in landmarks if said in map(bare, f.terrain.also)]:
            return self.nearest(found)
        for key, kind in scenario.loot.items():
            if said in map(bare, (kind.name, kind.plural, *kind.also)) and self.loot(key):
                return self.loot(key)
        ones = [*map(bare, (scenario.gnome.name, *scenario.gnome.also)), "guard"]
        several = said in (bare(scenario.gnome.plural), *(f"{one}s" for one in ones))
        return self.gnomes(several) if several or said in ones else []

    def every(self, text: str) -> list[Thing]:
        """Such as "G1 G2" or "Papa and the guards". Raises Refusal."""
        if found := self.find(text):
            return found
        for part in filter(bare, re.split(r",| and |&|(?<=\d) +(?=[A-Za-z]{1,2}\d)", text)):
            if not (more := self.find(part)):
                raise Refusal("chair.refused.unknown", text=part.strip())
            found += more
        if not found:
            raise Refusal("chair.refused.unknown", text=text)
        return list(dict.fromkeys(found))

    def mentioned(self, text: str) -> list[Thing]:
        """All that a sentence names, in its order."""
        words, found = bare(text).split(), list[Thing]()
        while words:
            runs = ((n, self.find(" ".join(words[:n]))) for n in range(_LONGEST_NAME, 0, -1))
            length, things = next((run for run in runs if run[1]), (1, []))
            words, found = words[length:], found + things
        # In "set fire to the shed", the fire is no other word for a bonfire.
        if named := [x for x in found if isinstance(x, Feature) and bare(x.name) in bare(text)]:
            found = [x for x in found if x in named or not isinstance(x, Feature)]
        here = umpire.places(self.table)
        return [x for x in dict.fromkeys(found) if not isinstance(x, int) or x in here]

    def place(self, text: str, piece: str | int | None) -> Point:
        """Inches are exact. Otherwise a `piece` gets the nearest room. Raises Refusal."""
        said = " ".join(text.casefold().split())
        said = _BESIDE.sub("", said, count=1)
        if found := _INCHES.fullmatch(said):
            return point((float(found[1]), float(found[2])))
        found = _OFFSET.fullmatch(said)
        way = COMPASS.get(re.sub("[ -]", "", found[2])) if found else None
        name = found[3] if found and way else said
        things = self.find(name) if name else []
        if name is not None and not things:
            raise Refusal("raid.bad_place", text=text)
        at = self.where(things[0]) if things else self.near
        if found and way:
            at = shifted(at, heading((0, 0), way), hundredths(float(found[1])))
        return at if piece is None else umpire.room_near(self.table, piece, at, self.near)
