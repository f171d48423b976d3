"""One stored game while it is in hand: its table, its people, its state and what is to be saved."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple

import msgspec

from play import log
from play.kind import Kind, Options, State, kind_named
from play.log import By, Entry
from play.timing import MINUTE, Timing
from rules.chance import SeededDice, commitment
from rules.refusal import Refusal

if TYPE_CHECKING:
    from play.preferences import Preferences

FORMAT = 1
ABSENT_AFTER = 2  # missed turns
BY_POST = 10 * MINUTE  # after a quicker turn the players are still looking, and need no nudge

Mode = Literal["shared", "solo", "tutorial", "daily"]
Status = Literal["lobby", "running", "over"]
Hold = Literal["paused", "idle", "parked", "broken"]


class Who(NamedTuple):
    user_id: int
    guild_id: int
    name: str = ""
    manager: bool = False  # may manage the channel
    roles: tuple[int, ...] = ()


class Seat(msgspec.Struct, omit_defaults=True):
    computer: str | None = None
    wish: str = ""
    missed: int = 0
    reminded: bool = False
    stood_in: bool = False  # in this turn
    acted: int = 0  # the entry of its player's own last action


class Table(msgspec.Struct, omit_defaults=True):
    """All that is kept about a game beside its rules' state. It holds no id and no name."""

    format: int
    options: Options
    timing: Timing
    seats: list[Seat] = []
    founders: int = 0  # seats at the start
    returns: bool = False  # a player whose troll fell may come back with a new one
    hold: Hold | None = None
    error_id: str = ""
    unranked: list[str] = []  # the reasons
    revision: int = 0  # goes up with each turn, even one taken back, and is in every button
    turn_began: int = 0
    turns: list[int] = []  # the entries that began a turn
    news: int = 0  # the last entry that had a post of its own
    entries: int = 0
    dice: int = 0  # thrown so far, which nothing rewinds
    digest: str = ""


class Post(msgspec.Struct, frozen=True, omit_defaults=True):
    """A reference to what must be said. The words are found when it is sent."""

    kind: Literal["board", "news", "notice", "call", "direct", "report"]
    entry: int = 0
    key: str = ""
    seats: tuple[int, ...] = ()
    facts: dict[str, int | str] = {}


@dataclass
class Person:
    user_id: int | None
    name: str
    piece: str
    preferences: "Preferences"


class Outcome(NamedTuple):
    state: Any
    events: Sequence[Any]
    dice: list[tuple[int, int]]


def work_out(kind: str, state: Any, action: Any, seed: bytes, index: int) -> Outcome:
    dice = SeededDice(seed, kind, index)
    return Outcome(*kind_named(kind).apply(state, action, dice), dice.thrown)


@dataclass
class Game(Generic[State]):
    kind: Kind[State]
    mode: Mode
    guild_id: int
    channel_id: int
    host_id: int | None
    setup: bytes = field(repr=False)
    seed: bytes = field(repr=False)
    table: Table
    id: int = 0
    version: int = 0
    status: Status = "lobby"
    slot: str | None = None
    people: list[Person] = field(default_factory=list)
    position: State | None = field(default=None, repr=False)
    deadline: int | None = None
    wake_at: int | None = None
    touched_at: int = 0
    day: int | None = None
    board_id: int | None = None
    # Not yet saved.
    new_entries: list[tuple[Entry, bytes | None]] = field(default_factory=list, repr=False)
    new_posts: list[Post] = field(default_factory=list)
    new_notes: list[tuple[int, int, str]] = field(default_factory=list, repr=False)
    new_setup: bool = False
    reseated: bool = False
    moved: bool = False
    shelved: int | None = None  # a post that waits, with those behind it, until `moved`

    @property
    def state(self) -> State:
        if self.position is None:
            if self.table.hold == "broken":
                raise Refusal("table.held.broken", error_id=self.table.error_id)
            raise Refusal("table.closed" if self.status == "over" else "table.not_started")
        return self.position

    @property
    def commitment(self) -> str:
        return commitment(self.seed)

    @property
    def names(self) -> list[str]:
        return [person.piece or person.name for person in self.people]

    @property
    def awaited(self) -> list[int]:
        running = self.status == "running" and self.position is not None
        return list(self.kind.awaited(self.state)) if running else []

    @property
    def awaited_computers(self) -> list[int]:
        return [seat for seat in self.awaited if self.table.seats[seat].computer]

    @property
    def humans(self) -> list[int]:
        return [number for number, seat in enumerate(self.table.seats) if not seat.computer]

    def seat_of(self, user_id: int) -> int | None:
        return next((i for i, person in enumerate(self.people) if person.user_id == user_id), None)

    def my_seat(self, who: Who) -> int:
        seat = self.seat_of(who.user_id)
        if seat is None:
            late = self.status == "lobby" or self.kind.arrival(0, self.kind.usual_wish(0))
            joinable = self.mode == "shared" and self.status != "over" and late
            raise Refusal("table.stranger" if joinable else "table.onlooker", kind=self.kind.name)
        return seat

    def is_absent(self, seat: int, now: int) -> bool:
        missed = self.table.seats[seat].missed >= ABSENT_AFTER
        return self.mode == "shared" and (missed or self.people[seat].preferences.is_away(now))

    def check_host(self, who: Who) -> None:
        if who.user_id != self.host_id and not (who.manager and self.mode == "shared"):
            raise Refusal("table.not_host")

    def check_open(self) -> None:
        if self.status == "over":
            raise Refusal("table.over", kind=self.kind.name)

    def check_running(self) -> None:
        self.check_open()
        if self.status == "lobby":
            raise Refusal("table.not_started")

    def check_unheld(self) -> None:
        self.check_running()
        if self.table.hold and self.table.hold != "idle":
            raise Refusal(f"table.held.{self.table.hold}", error_id=self.table.error_id)

    def check_revision(self, revision: int | None) -> None:
        self.check_open()
        if revision is not None and revision != self.table.revision:
            raise Refusal("table.stale")

    def unrank(self, reason: str) -> None:
        if reason not in self.table.unranked:
            self.table.unranked.append(reason)

    def post(self, post: Post) -> None:
        if self.mode == "shared" and (post.kind != "board" or post not in self.new_posts):
            self.new_posts.append(post)

    def notice(self, key: str, *seats: int, **facts: int | str) -> None:
        self.post(Post("notice", key=key, seats=seats, facts=facts))

    def redraw(self) -> None:
        self.post(Post("board"))

    def call(self, key: str, seats: Sequence[int], in_channel: bool = True) -> None:
        """Reach these players in the way that each has chosen."""
        wishes = {seat: self.people[seat].preferences for seat in seats}
        pinged = tuple(seat for seat, wish in wishes.items() if wish.notify == "ping")
        if pinged and in_channel:
            self.post(Post("call", self.table.revision, key, pinged))
        for seat, wish in wishes.items():
            if wish.notify == "dm":
                self.post(Post("direct", self.table.revision, key, (seat,)))

    def to_call(self, now: int) -> list[int]:
        return [s for s in self.awaited if s in self.humans and not self.is_absent(s, now)]

    def start_clock(self, now: int) -> None:
        self.table.turn_began = now
        for seat in self.table.seats:
            seat.reminded = False
        if self.mode != "daily":
            self.deadline = None if self.table.hold else self.table.timing.deadline(now)

    def begin(self) -> None:
        """Make the first state. The `begin` action comes next."""
        wishes = [seat.wish for seat in self.table.seats]
        options = self.table.options
        self.position = self.kind.new(self.setup, options, wishes)
        self.table.digest = log.opening(
            self.commitment, self.kind.name, self.setup, options, wishes
        )
        self.table.founders = len(wishes)
        self.status = "running"

    def work_out(self, action: Any) -> Outcome:
        return work_out(self.kind.name, self.state, action, self.seed, self.table.dice)

    def record(
        self, action: Any, outcome: Outcome, by: By, now: int, back_to: int | None = None
    ) -> None:
        """Log an action and take on its outcome. Every change of state passes here."""
        table, kind = self.table, self.kind
        fresh = not table.entries or back_to is not None
        new_turn = fresh or kind.turn(outcome.state) != kind.turn(self.state)
        self.position = outcome.state
        action, events = msgspec.to_builtins((action, list(outcome.events)))
        entry = Entry(
            table.entries, now, kind.rules_version, by, action, events, outcome.dice, back_to
        )
        entry.stand_ins.extend(i for i, seat in enumerate(table.seats) if seat.stood_in)
        entry = log.sealed(table.digest, entry)
        table.entries, table.digest = table.entries + 1, entry.digest
        table.dice += len(outcome.dice)

        news = back_to is not None or kind.is_news(outcome.events)
        self.new_entries.append((entry, kind.encode(self.state) if news or new_turn else None))
        table.news = entry.number if news else table.news
        self.post(Post("news", entry.number) if news else Post("board"))
        if kind.is_over(self.state):
            self.close()
            self.post(Post("report"))
            self.call("over", self.humans, in_channel=False)
        elif new_turn:
            slow = now - table.turn_began >= BY_POST
            for seat in table.seats:
                seat.stood_in = False
            table.revision += 1
            table.turns.append(entry.number)
            self.start_clock(now)
            if slow or fresh:
                self.call("turn", self.to_call(now), in_channel=not news)

    def close(self) -> None:
        self.status, self.deadline, self.reseated = "over", None, True
        self.table.revision += 1
        if self.mode != "daily":  # whose slot is its player's one try
            self.slot = None
