"""One raid's own words: its trolls' names, and what its scenario calls things."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from fractions import Fraction
from typing import Any

from display.figures import decimal, per_cent
from display.messages import per_language, phrase, phrasings
from display.nouns import noun, translated
from display.phrases import Phrase, inflected
from display.raid.livery import livery_of
from display.text import clip, listed, plain, say
from rules.raid import survey
from rules.raid.field import Field
from rules.raid.scenario import GnomeProfile, Kind, Scenario, TrollProfile
from rules.raid.space.geometry import INCH, Point

MOST_LABELS = 5
_GENERATED = re.compile(r"A village that no troll has seen before: (\d+)\D+(\d+)\D+(\d+) gnomes\.")
Escape = Callable[[str], str]  # `plain` for a message, and `str` for a picture or a label


def kind_noun(kind: Kind, n: int = 1, safe: Escape = plain) -> Phrase:
    """What so many of this kind are called."""
    role = {TrollProfile: "troll", GnomeProfile: "gnome"}.get(type(kind), "piece")
    return noun(safe(kind.name), role) if n == 1 else noun(safe(kind.plural), f"{role}s")


def place_noun(name: str, safe: Escape = plain) -> Phrase:
    """The editor numbers a second house, and the number stays behind it."""
    stem, _, number = name.rpartition(" ")
    if not (stem and number.isdigit()):
        return noun(safe(name), "place")
    one = noun(safe(stem), "place")
    return Phrase(lambda form: f"{inflected(one, form)} {number}", f"{one} {number}", one.gender)


def counted(kind: Kind, n: int, safe: Escape = plain) -> str:
    """Such as "1 pig"."""
    return say("grammar.counted", n=n, noun=kind_noun(kind, n, safe))


def about_of(scenario: Scenario) -> str:
    """As typed, so not yet safe for a message."""
    if made := _GENERATED.fullmatch(scenario.about):
        pigs, barrels, gnomes = map(int, made.groups())
        return say("tables.random.about", pigs=pigs, barrels=barrels, gnomes=gnomes)
    return translated(scenario.about)


@per_language(64)
def scenario_words(field: Field, safe: Escape = str) -> dict[str, str]:
    """As typed in the scenario, so safe for a message only with `plain`."""
    scenario, roles = field.scenario, {"place": "place", "drink": "thing"}
    words = {
        key: noun(safe(word), roles[key]) if key in roles else safe(translated(word))
        for key, word in scenario.words.items()
    }
    for key, kind in (("troll", scenario.troll), ("gnome", scenario.gnome)):
        words |= {key: kind_noun(kind, 1, safe), f"{key}s": kind_noun(kind, 2, safe)}
    return words


def inches(far: float) -> str:
    return f"{decimal(round(far / INCH, 1 if far < 3 * INCH else None))}″"


def spot(at: Point) -> str:
    return f"({round(at[0] / INCH, 1):g}, {round(at[1] / INCH, 1):g})"


def percent(chance: Fraction | float) -> str:
    if 0 < chance < 0.005:
        return say("common.under", chance=per_cent(0.01))
    if 0.995 <= chance < 1:
        return say("common.over", chance=per_cent(0.99))
    return per_cent(round(float(chance), 2))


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
        self._words = scenario_words(field, plain)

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
        keys = phrasings(key) or [key]
        return say(keys[pick % len(keys)], **self._words | facts)

    def count(self, key: str, n: int) -> str:
        return self.say(key, n=n)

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
        """Such as "a pig", "an amphora" or "3 barrels"."""
        name = noun(plain(one), "piece") if n == 1 else noun(plain(many), "pieces")
        return phrase("grammar.some", n=n, noun=name)

    def of_kind(self, n: int, kind: Kind) -> str:
        """The same, of any kind of piece."""
        return phrase("grammar.some", n=n, noun=kind_noun(kind, n))

    def things(self, labels: Sequence[str]) -> str:
        """Loot by its kinds, such as "2 pigs and a barrel"."""
        kinds = Counter(survey.loot_kind(self.field, label) for label in labels)
        return listed(self.some(n, kind.name, kind.plural) for kind, n in kinds.items())

    def gnomes(self, n: int) -> str:
        return self.of_kind(n, self.field.scenario.gnome)

    def piece(self, label: str) -> str:
        """Such as "pig P2"."""
        if survey.kind_of(self.field, label) in ("gnome", None):
            return label
        kind = kind_noun(survey.loot_kind(self.field, label))
        return self.say("order.piece", kind=kind, label=label)

    def pieces(self, labels: Sequence[str]) -> str:
        return listed(map(self.piece, labels))

    def side(self, who: int | Sequence[str]) -> str:
        """A troll, or gnomes by label until there are too many to list."""
        if isinstance(who, int):
            return self.bold(who)
        return " ".join(who) if len(who) <= MOST_LABELS else self.gnomes(len(who))
