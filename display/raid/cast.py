"""One raid's own words: its trolls' names, and what its scenario calls things."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from copy import copy
from fractions import Fraction
from functools import lru_cache
from typing import Any

from display.raid.livery import livery_of
from display.text import clip, listed, lookup, plain
from rules.raid import survey
from rules.raid.field import Field
from rules.raid.space.geometry import INCH, Point

MOST_LABELS = 5


@lru_cache(maxsize=64)
def scenario_words(field: Field) -> dict[str, str]:
    """As typed in the scenario, so not yet safe for a message."""
    scenario = field.scenario
    troll, gnome = scenario.troll, scenario.gnome
    own = {"troll": troll.name, "trolls": troll.plural, "gnome": gnome.name, "gnomes": gnome.plural}
    return scenario.words | own


def inches(far: float) -> str:
    return f"{round(far / INCH, 1 if far < 3 * INCH else None):g}″"


def spot(at: Point) -> str:
    return f"({round(at[0] / INCH, 1):g}, {round(at[1] / INCH, 1):g})"


def percent(chance: Fraction | float) -> str:
    if 0 < chance < 0.005 or 0.995 <= chance < 1:
        return "under 1%" if chance < 0.5 else "over 99%"
    return f"{float(chance):.0%}"


def faces(roll: Iterable[int], between: str = "+") -> str:
    return between.join(map(str, roll))


class Cast:
    """`players` says who plays each troll, if that is known. None is the computer."""

    def __init__(
        self, field: Field, names: Sequence[str], players: Sequence[str | None] = ()
    ) -> None:
        self.field = field
        self._players = players
        self.names = [plain(name) for name in names]
        self._words = {key: plain(word) for key, word in scenario_words(field).items()}

    def say(self, key: str, pick: int = 0, /, **facts: Any) -> str:
        """`pick` chooses among phrasings. Pass something from the dice, so a retelling agrees."""
        return self._fill(f"raid.{key}", pick, facts)

    def tell(self, key: str, pick: int = 0, /, **facts: Any) -> str:
        """The same, from the tale's words."""
        return self._fill(f"tale.{key}", pick, facts)

    def special(self, key: str, pick: int = 0, /, **facts: Any) -> str:
        """The same, from the words for tables' own rules, goals and cravings."""
        return self._fill(f"special.{key}", pick, facts)

    def pact(self, key: str, /, **facts: Any) -> str:
        """The same, from the words for pacts."""
        return self._fill(f"pacts.{key}", 0, facts)

    def chair(self, key: str, pick: int = 0, /, **facts: Any) -> str:
        """The same, from the words for the umpire's chair."""
        return self._fill(f"chair.{key}", pick, facts)

    def on(self, field: Field) -> "Cast":
        """The same raid at another time, when its terrain may have been different."""
        other = copy(self)
        other.field = field
        return other

    def _fill(self, key: str, pick: int, facts: dict[str, Any]) -> str:
        entry = lookup(key)
        template = entry[pick % len(entry)] if isinstance(entry, list) else entry
        return str(template).format(**self._words | facts)

    def count(self, key: str, n: int) -> str:
        return self.say(key, int(n != 1), n=n)

    def bold(self, seat: int) -> str:
        return f"**{self.names[seat]}**"

    def marked(self, seat: int) -> str:
        """With the mark that it has on the map."""
        return f"{livery_of(seat).emoji} {self.bold(seat)}"

    def billed(self, seat: int, stand_in: bool = False) -> str:
        """With its mark and its player."""
        player = self._players[seat] if seat < len(self._players) else ""
        who = self.tell("computer") if player is None else plain(clip(player, 20))
        if stand_in:
            who = self.tell("stand_in_for", player=who) if who else self.tell("stand_in")
        return (
            self.tell("billed", troll=self.marked(seat), player=who) if who else self.marked(seat)
        )

    def some(self, n: int, one: str, many: str) -> str:
        """Such as "a pig", "an amphora" or "3 gnomes"."""
        vowel = re.match(lookup("tale.some.vowel"), one.lower())
        key = "many" if n != 1 else "one_vowel" if vowel else "one"
        return self.tell(f"some.{key}", n=n, one=plain(one), many=plain(many))

    def things(self, labels: Sequence[str]) -> str:
        """Loot by its kinds, such as "2 pigs and a barrel"."""
        kinds = Counter(survey.loot_kind(self.field, label) for label in labels)
        return listed(self.some(n, kind.name, kind.plural) for kind, n in kinds.items())

    def gnomes(self, n: int) -> str:
        return self.some(n, self.field.scenario.gnome.name, self.field.scenario.gnome.plural)

    def piece(self, label: str) -> str:
        """Such as "pig P2"."""
        if survey.kind_of(self.field, label) in ("gnome", None):
            return label
        kind = plain(survey.loot_kind(self.field, label).name)
        return self.say("order.piece", kind=kind, label=label)

    def pieces(self, labels: Sequence[str]) -> str:
        return listed(map(self.piece, labels))

    def side(self, who: int | Sequence[str]) -> str:
        """A troll, or gnomes by label until there are too many to list."""
        if isinstance(who, int):
            return self.bold(who)
        return " ".join(who) if len(who) <= MOST_LABELS else f"{len(who)} {self._words['gnomes']}"
