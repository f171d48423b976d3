"""How lively a raid is to play, measured from its events."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from rules.raid import events as ev
from rules.raid import survey
from rules.raid.actions import Action, Give, Place
from rules.raid.forecast import dangers
from rules.raid.forecast.dangers import RUN_ON
from rules.raid.state import Raid

__all__ = ["DROUGHT", "Pace", "Stopwatch"]

DROUGHT = 4  # turns running with no deed


@dataclass
class Pace:
    """One game's counts."""

    turns: int = 0  # of a troll on the table
    deeds: int = 0  # turns with one
    droughts: set[int] = field(default_factory=set)  # seats
    waits: int = 0  # for people, if all of them kept going
    points: Counter[str] = field(default_factory=Counter)  # by where they came from
    quarrels: int = 0  # fights between trolls
    first_laden: int | None = None  # the first seat to fill its hands with the best loot
    guards: int = 0  # turns on guard
    pacts: int = 0  # sworn
    betrayals: int = 0


class Stopwatch:
    """Shown each action of a game in turn, it keeps `pace` up to date."""

    def __init__(self) -> None:
        self.pace = Pace()
        self._raid: Raid | None = None
        self._dry: Counter[int] = Counter()
        self._foreseen: dict[int, list[str]] = {}
        self._asked_in = -RUN_ON
        self._on_table: set[int] = set()
        self._in_turn: set[int] = set()
        self._busy: set[int] = set()

    def watch(self, action: Action, raid: Raid, events: Sequence[ev.Event]) -> None:
        if self._raid and isinstance(action, Give | Place):
            self._ask(self._raid, action.seat)
        self._raid = raid
        for event in events:
            self._count(event)
        kinds = raid.field.scenario.loot.values()
        best = max((kind.carried for kind in kinds if len(kind.at) > 1), default=0)
        for troll in raid.trolls if self.pace.first_laden is None and events else ():
            held = [survey.loot_kind(raid.field, label).carried for label in troll.carrying]
            if held == [best] * raid.field.scenario.troll.hands:
                self.pace.first_laden = troll.seat
        if raid.phase == "over":
            self.pace.points["loot"] += sum(survey.scores(raid)) - sum(
                t.earned for t in raid.trolls
            )

    def _ask(self, raid: Raid, seat: int) -> None:
        """Count a wait if this seat's player would have had to give the order."""
        overdue = raid.round - self._asked_in >= RUN_ON
        if overdue or dangers.why_ask(raid, seat, self._foreseen.get(seat, [])):
            self._foreseen[seat] = dangers.concerns(raid, seat)
            self.pace.waits += raid.in_turn or self._asked_in != raid.round
            self._asked_in = raid.round

    def _count(self, event: ev.Event) -> None:
        if isinstance(event, ev.DEEDS):
            self._busy.add(event.seat)
        match event:
            case ev.Lifted(_, friend):
                self._busy.add(friend)
            case ev.Guarded():
                self.pace.guards += 1
            case ev.Answered(yes=yes):
                self.pace.pacts += yes
            case ev.Betrayed():
                self.pace.betrayals += 1
            case ev.Boasted(_, deed, points):
                self.pace.points["drink" if deed == "drink" else "fighting"] += points
            case ev.Forfeited(points=points):
                self.pace.points["fighting"] -= points
            case ev.Placed(seat):
                self._on_table.add(seat)
            case ev.TurnBegan(_, "trolls"):
                self._busy, self._in_turn = set(), set(self._on_table)
            case ev.TurnBegan() | ev.Ended():
                self._close_turn()
            case ev.Fell(seat):
                self._on_table.discard(seat)
            case ev.Left(seat, bonus=bonus):
                self._on_table.discard(seat)
                self.pace.points["loot"] += bonus
            case ev.Drank(points=points):
                self.pace.points["drink"] += points
            case ev.Bashed(points=points):
                self.pace.points["fighting"] += points
            case ev.Fought(_, gnomes, blows):
                self.pace.quarrels += not gnomes
                self.pace.points["fighting"] += sum(blow.points for blow in blows)
                self._busy.update(b.by for b in blows if b.felled and isinstance(b.by, int))

    def _close_turn(self) -> None:
        for seat in self._in_turn:
            self.pace.turns += 1
            self.pace.deeds += seat in self._busy
            self._dry[seat] = 0 if seat in self._busy else self._dry[seat] + 1
            if self._dry[seat] >= DROUGHT:
                self.pace.droughts.add(seat)
        self._in_turn = set()
