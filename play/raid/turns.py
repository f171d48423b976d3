"""One turn of a raid, as it is told. Workers load this, so it imports nothing of the database."""

from collections.abc import Mapping
from typing import NamedTuple

from play.core import log
from rules.raid import survey
from rules.raid.events import Event
from rules.raid.state import Raid

__all__ = ["Speeches", "Turn", "bearers_in", "typed_for"]

_ACTING = ("Commanded", "Blundered", "Waited", "Held", "Dropped", "Ruled")


class Turn(NamedTuple):
    """What was posted for one entry. The orders in `raid` are still secret."""

    number: int
    raid: Raid
    events: list[Event]
    stand_ins: frozenset[int]
    note: str | None
    taken_back: bool
    speech: Mapping[int, str] = {}  # what each seat's troll said with its order
    bearers: Mapping[int, int] = {}  # before it: see `bearers_in`
    game: int = 0  # its number, so that two raids are not told in the same words
    typed: Mapping[int, str] = {}  # the words of its questions and rulings, by their numbers


def bearers_in(raid: Raid) -> dict[int, int]:
    """The partner of each troll that carries heavy loot, whom no event names when it is dropped."""
    pairs = ((t, survey.fellow_bearer(raid.field, raid.trolls, t)) for t in raid.trolls)
    return {troll.seat: friend.seat for troll, friend in pairs if friend}


def typed_for(entry: log.Entry) -> list[int]:
    """The earlier entries whose notes are the questions and rulings that this one tells."""
    verdicts = (event["verdict"] for event in entry.events if event["type"] == "Ruled")
    return [one[key] for one in verdicts for key in ("question", "number") if key in one]


class Speeches:
    """Shown a log in order, it keeps what trolls say until their orders are carried out."""

    def __init__(self) -> None:
        self._unsaid: dict[int, str] = {}
        self._notes: dict[int, str] = {}

    def typed(self, entry: log.Entry) -> dict[int, str]:
        """As `Turn.typed`."""
        return {n: self._notes[n] for n in typed_for(entry) if n in self._notes}

    def heard(self, entry: log.Entry, note: str | None) -> tuple[str | None, dict[int, str]]:
        """The umpire's note for this entry, and what is said aloud in it."""
        action = entry.action or {}
        if action.get("type") in ("Ask", "Draft"):
            self._notes[entry.number], note = note or "", None
        if action.get("type") in ("Give", "Cancel", "Ask"):
            self._unsaid[action["seat"]], note = note or "", None
        acted = any(e["type"] in _ACTING or e.get("side") == "trolls" for e in entry.events)
        said = {seat: text for seat, text in self._unsaid.items() if text and acted}
        if acted or not action:
            self._unsaid = {}
        return note, said
