"""A list of entries, which serves as a table to roll on, a die with its own faces, or a deck."""

import re
from collections.abc import Sequence

from msgspec import Struct

from rules.chance import Dice
from rules.dice.notation import MAX_REPEATS, Roll
from rules.dice.parser import parse, sound
from rules.dice.roller import Result, throw
from rules.dice.saved import key
from rules.dice.scanner import fold
from rules.refusal import Refusal

__all__ = ["Call", "DiceList", "Entry", "call_of", "deal", "name_in", "roll_on"]

_CALL = re.compile(
    r"(?:([0-9]{1,9})(?: *[x#*] +| +|[x#*]))?([^\W\d]\w*)((?: *[-+] *[0-9]{1,6}\b)*)"
)


class Entry(Struct, frozen=True):
    """For totals from `low` to `high`. A `natural` one is for the dice before any modifier."""

    low: int
    high: int
    text: str
    natural: bool = False


class DiceList(Struct, frozen=True):
    """Stored as it stands, so a new field needs a default. `source` is the text that was pasted."""

    dice: str
    entries: tuple[Entry, ...]  # in rising order
    ranged: bool  # or else each entry has as many faces as it has copies
    under: bool = False  # low is good, so a bonus is taken off the dice
    source: str = ""
    format: int = 1

    @property
    def cards(self) -> list[str]:
        """A table has one for each of its lines."""
        return [
            entry.text
            for entry in self.entries
            for _ in range(1 if self.ranged else entry.high - entry.low + 1)
        ]

    def entry(self, natural: int, total: int) -> Entry:
        """A total beyond either end has the entry at that end."""
        for entry in self.entries:
            if entry.natural and entry.low <= natural <= entry.high:
                return entry
        usual = [entry for entry in self.entries if not entry.natural]
        return next((entry for entry in usual if total <= entry.high), usual[-1])


class Call(Struct, frozen=True):
    """A list as it was asked for. `roll` has its dice, with the repeats and any comment."""

    name: str
    of: DiceList
    bonus: int
    roll: Roll
    owner: int = 0  # the user whose list it is, or 0 for a server's or one that is built in

    @property
    def shift(self) -> int:
        return -self.bonus if self.of.under else self.bonus

    @property
    def text(self) -> str:
        repeats = self.roll.parts[0].repeats
        return f"{repeats}x " * (repeats > 1) + self.name + f"{self.bonus:+}" * bool(self.bonus)


def name_in(typed: str) -> str | None:
    """The word that would be a list's name, if this asks for a list."""
    found = _CALL.match(fold(typed))
    return key(found[2]) if found and not sound(found[2]) else None


def call_of(typed: str, listed: DiceList, owner: int = 0) -> Call:
    """Reads `3x morale+1 left flank`. Raises Refusal for whatever else would change the dice."""
    found = _CALL.match(fold(typed))
    assert found
    name, repeats = key(found[2]), int(found[1] or 1)
    bonus = sum(map(int, re.findall("[-+][0-9]+", found[3].replace(" ", ""))))
    if bonus and not listed.ranged:
        raise Refusal("dice.lists.no_modifier", name=name)
    if not 1 <= repeats <= MAX_REPEATS:
        raise Refusal("dice.limit.repeats", limit=MAX_REPEATS)
    shift = -bonus if listed.under else bonus
    source = listed.dice + f"{shift:+}" * bool(shift)
    text = f"{repeats}x {source} {typed[found.end() :]}"
    if not sound(text):
        raise Refusal("dice.lists.alone", name=name)
    roll = parse(text)
    if [(part.source, part.difficulty) for part in roll.parts] != [(source, None)]:
        raise Refusal("dice.lists.alone", name=name)
    notes = tuple(note._replace(offers=()) for note in roll.notes)  # which would roll bare dice
    return Call(name, listed, bonus, Roll(roll.text, roll.parts, notes=notes), owner)


def roll_on(call: Call, dice: Dice) -> list[tuple[Result, Entry]]:
    results = throw(call.roll, dice)
    return [(one, call.of.entry(one.total - call.shift, one.total)) for one in results]


def deal(left: Sequence[int], count: int, dice: Dice) -> tuple[list[int], list[int]]:
    """Those drawn, and those still left. Each is chosen only now, so no order is ever stored."""
    rest = list(left)
    return [rest.pop(dice.roll(len(rest)) - 1) for _ in range(count)], rest
