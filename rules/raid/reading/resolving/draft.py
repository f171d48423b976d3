"""One way of reading a message: its steps so far, and where they leave the troll."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

import shapely
from shapely.ops import nearest_points

from rules.raid import survey
from rules.raid.orders import Exit, Heading, Landmark, Piece, Rival, Spot, Step
from rules.raid.reading.notes import Doubt, Note, Topic
from rules.raid.scenario import LootKind
from rules.raid.space.geometry import (
    COMPASS,
    Point,
    bearing,
    distance,
    heading,
    hundredths,
    shifted,
)
from rules.raid.state import Raid
from rules.raid.verbs import Trait, having

T = TypeVar("T")
Named = Piece | Rival | Landmark


class Fork(NamedTuple):
    """A choice that the words left open. If it is `even`, the first way is no likelier."""

    ways: int
    why: Doubt
    typed: str
    even: bool


class Draft:
    """`path` says which way to take at each fork. Past its end, the likeliest is taken."""

    def __init__(self, raid: Raid, seat: int, path: Sequence[int]) -> None:
        self.raid, self.field, self.seat = raid, raid.field, seat
        self.troll = raid.trolls[seat]
        self.path = path
        self.forks: list[Fork] = []
        self.steps: list[Step] = []
        self.notes: list[Note] = []
        self.at = self.troll.at
        self.held = list(self.troll.carrying)
        self.spent: set[str] = set()  # drunk, bashed or dropped earlier in the order
        self.barred: set[str | int] = set()  # labels and seats that were ruled out
        self.recent: list[list[Named]] = []  # what an "it" could be
        self.heeded: set[str] = set()  # as typed, the things that a deed has made use of
        self.more = False  # deeds follow this one
        self.described = False  # the last piece was named by its kind, and not its label
        self.verb = ""  # the last one, for a deed that has none
        self._set_off: Point = self.at  # where the last heading began

    def choose(self, options: Sequence[T], why: Doubt, typed: str, even: bool = True) -> T:
        if len(options) == 1:
            return options[0]
        way = self.path[len(self.forks)] if len(self.forks) < len(self.path) else 0
        self.forks.append(Fork(len(options), why, typed, even))
        return options[way]

    def guess(self, options: Sequence[T], why: Doubt, typed: str) -> T:
        """The first is likeliest, but the player must agree."""
        self.note("assumed", typed)
        return self.choose(options, why, typed, even=False)

    def note(self, topic: Topic, typed: str = "", meant: str = "") -> None:
        self.notes.append(Note(topic, typed, meant))

    @property
    def last(self) -> Step | None:
        return self.steps[-1] if self.steps else None

    def where(self, named: Named) -> Point:
        if isinstance(named, Landmark):
            return self.field.features[named.key].centre
        if isinstance(named, Rival):
            return self.raid.trolls[named.seat].at
        piece, holder = survey.find(self.raid, named.label), self.holder(named.label)
        if piece and piece.at and named.label not in self.held:
            return piece.at
        return self.at if holder is None else self.raid.trolls[holder].at

    def holder(self, label: str) -> int | None:
        """The seat of the rival on the table who carries this."""
        troll = survey.carrier(survey.on_table(self.raid.trolls), label)
        return troll.seat if troll and troll.seat != self.seat else None

    def kind(self, named: Named) -> str | None:
        return survey.kind_of(self.field, named.label) if isinstance(named, Piece) else None

    def loot_kind(self, named: Named) -> LootKind | None:
        return self.field.scenario.loot.get(self.kind(named) or "")

    def add(self, step: Step) -> None:
        """Append a step, unless the last already does it, and follow the troll to its end."""
        target, last = step.target, self.last
        if last and step.verb in having(Trait.TRAVELS) and isinstance(target, Landmark):
            if last.target == target and last.verb == "go":
                # Going to a pen already ends inside it, and a climb after that would lead out.
                if step.verb == "climb" or last.way == "to":
                    self.steps.pop()
            elif last == Step("climb", target) and step == Step("go", target):
                return
        if last and last.verb == "go" and isinstance(last.target, Exit) and step == Step("leave"):
            self.steps[-1] = Step("leave", last.target)
            return
        if step.verb == "grab" and all(s.verb in ("go", "grab") for s in self.steps):
            taken = [s.target for s in self.steps if s.verb == "grab"]
            if isinstance(target, Piece) and {Piece(target.label), target} & set(taken):
                return
        if last and last.verb == step.verb == "leave":
            self.steps[-1] = step if step.target else last
            return
        if self.steps and isinstance(target, Piece | Rival) and step.verb != "drop":
            self._stop_short(self.where(target))
        self.steps.append(step)
        if isinstance(target, Landmark):
            place = self.field.features[target.key]
            within = self.field.troll_radius if place.terrain.kind != "blocked" else 0
            near = nearest_points(place.shape, shapely.Point(self.at))[0]
            self.at = shifted((near.x, near.y), heading(self.at, place.centre), within)
        elif isinstance(target, Piece | Rival):
            self.at = self.where(target)
        elif isinstance(target, Spot):
            self.at = target.at
        elif isinstance(target, Heading):
            self._set_off, way = self.at, heading((0, 0), COMPASS[target.direction])
            turn = len(self.field.scenario.numbers.actions) * self.field.scenario.troll.move
            self.at = shifted(self.at, way, target.far or hundredths(turn))
        elif isinstance(target, Exit):
            (x, y), (width, depth) = self.at, self.field.size
            ends = {"north": (x, depth), "south": (x, 0), "east": (width, y), "west": (0, y)}
            self.at = ends[target.edge]

    def first_met(self, spots: dict[str, Point]) -> list[str]:
        """After a heading with no distance, those that lie that way, the nearest first."""
        aim = self.last and self.last.target
        if not isinstance(aim, Heading) or aim.far:
            return []
        ahead = [x for x, at in spots.items() if bearing(self._set_off, at) == aim.direction]
        return sorted(ahead, key=lambda label: distance(self._set_off, spots[label]))

    def take_back_heading(self) -> None:
        self.at = self._set_off
        self.steps.pop()

    def _stop_short(self, goal: Point) -> None:
        """A heading with no distance must not spend a whole turn running past the next target."""
        last = self.steps[-1].target
        if isinstance(last, Heading) and last.far is None and goal != self.at:
            if bearing(self._set_off, goal) == last.direction:
                far = round(distance(self._set_off, goal)) - 4 * self.field.troll_radius
                if far <= 0:
                    self.steps.pop()
                elif far < distance(self._set_off, self.at):
                    self.steps[-1] = Step("go", Heading(last.direction, far))
