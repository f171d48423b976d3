"""One stored game while it is in hand: its table, its people, its state and what is to be saved."""

from collections.abc import Sequence
from dataclasses import InitVar, dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple

import msgspec

from play.core import log
from play.core.kind import Kind, Options, State, kind_named
from play.core.log import By, Entry
from play.time.turn_lengths import MINUTE, Timing, next_time
from rules.chance import SeededDice, commitment
from rules.refusal import Refusal

if TYPE_CHECKING:  # workers load this module, and have no need of the database
    from db.queue import Notice
    from play.core.preferences import Preferences

FORMAT = 1
ABSENT_AFTER = 2  # missed turns
BY_POST = 10 * MINUTE  # after a quicker turn the players may still be looking, and are called later
TO_MOVE = ("turn", "reminder", "resumed", "woke", "timing")  # calls that say "it is your move"

Mode = Literal["shared", "solo", "tutorial", "daily"]
Status = Literal["lobby", "running", "over"]
Hold = Literal["paused", "idle", "parked", "broken"]


class Who(NamedTuple):
    """The member who is asking."""

    user_id: int
    guild_id: int  # 0 in direct messages, and on a server that has not added the bot
    name: str = ""
    manager: bool = False  # may manage the channel
    roles: tuple[int, ...] = ()
    sure: bool = True  # has been asked already, if what they do needs that


class Seat(msgspec.Struct, omit_defaults=True):
    """A place in a game, whoever holds it."""

    computer: str | None = None
    wish: str = ""
    missed: int = 0
    reminded: bool = False
    stood_in: bool = False  # in this turn
    acted: int = 0  # the entry of its player's own last action
    placed_for: bool = False  # its player chose to be placed automatically
    # For a player who keeps going:
    foreseen: list[str] = []  # what they could see coming when they last acted
    asked: str | None = ""  # why they are asked in this turn. None if they are not
    # Calls that are kept back:
    owed: list[str] = []  # until quiet hours or an absence are over
    call_at: int | None = None  # after a quick turn
    # With a time bank:
    bank: int | None = None
    due: int | None = None
    # Absences:
    away_until: int | None = None  # by the host's word
    away_holds: bool = False  # and whether the table is held meanwhile
    back_at: int | None = None  # as the table was last told
    held: int = 0  # seconds used of the allowance
    holding: bool = False  # in this turn
    swapped: int = 0  # the Splitter roll, from 1, whose dice its player has turned round
    # For the result:
    turns: int = 0  # that its present player took
    last_turn: str = ""  # so that changing a move is not another turn
    covered: int = 0  # turns that the computer took
    given: bool = False  # its player was handed it, and did not ask for it
    rushed: bool = False  # the pace was quickened after its player joined the lobby
    silent: bool = False  # it was awaited for a week with no deadline, and has not moved since
    proposed_at: int = 0  # a vote, last


class Motion(msgspec.Struct, frozen=True, array_like=True):
    """What a table can vote for."""

    kind: Literal["pause", "resume", "extend", "pace", "replace", "call_off", "unrank"]
    number: int = 0  # the seconds to extend by, or the seat to replace
    timing: Timing | None = None


class Vote(msgspec.Struct):
    motion: Motion
    number: int  # which is in its buttons
    ayes: list[int]  # seats, beginning with its proposer's
    until: int


class Table(msgspec.Struct, omit_defaults=True):
    """All that is kept about a game beside its rules' state. It holds no id and no name."""

    format: int
    options: Options
    timing: Timing
    seats: list[Seat] = []
    founders: int = 0  # seats at the start
    returns: bool = False  # a player whose troll fell may come back with a new one
    hold: Hold | None = None  # the weightiest. Only `holds` changes it
    error_id: str = ""
    unranked: list[str] = []  # the reasons
    revision: int = 0  # goes up with each turn, even one taken back, and is in every button
    turn_began: int = 0
    turns: list[int] = []  # the entries that began a turn
    news: int = 0  # the last entry that had a post of its own
    entries: int = 0
    dice: int = 0  # thrown so far, which nothing rewinds
    digest: str = ""
    lesser_holds: list[Hold] = []  # those that come back when `hold` is lifted
    departures: int = 0  # how many have given up a seat in play
    news_since: int | None = None  # the first entry that the post of `news` tells, if an earlier
    asked_in: int = 0  # the last round in which a person was waited for
    stopped: tuple[int, int] | None = None  # when the clock was, and the deadline that it had
    still_since: int = 0  # the last sign of life, or the last nudge
    nudges: int = 0  # since that sign of life
    reserved: bool = False  # for the players that a season seated
    invited: int = 0  # members and roles so far
    made_up_to: int = 0  # the end of the last outage whose time was given back
    to_tell: Literal["", "host", "all"] = ""  # who has yet to hear that the game is parked
    closes: int = 0  # a daily, for everyone who has the same dice; or a season's table
    shown_off: bool = False  # a daily's card has been posted
    matched: bool = False  # the queue seated it
    private: bool = False  # only those who were invited may join
    vote: Vote | None = None
    overruled: bool = False  # the table has ended a pause of its host's
    vacant: list[int] = []  # seats that the table has opened to anyone
    chair: bool = False  # its host has chosen to umpire, with no seat
    village_missed: int = 0  # turns in a row, by whoever plays the village


class Post(msgspec.Struct, frozen=True, omit_defaults=True):
    """A reference to what must be said. The words are found when it is sent."""

    kind: Literal["board", "news", "notice", "call", "direct", "report"]
    entry: int = 0
    key: str = ""
    seats: tuple[int, ...] = ()
    facts: dict[str, int | str] = {}
    pings: bool = False  # a notice that also calls its seats
    opens: int = 0  # the revision of the turn that it brings, whose clock waits for it


@dataclass
class Person:
    """Who holds a seat now. A computer, or someone erased, has no id."""

    user_id: int | None
    name: str
    piece: str
    preferences: "Preferences"
    score: int | None = None  # once the game is over
    win: float | None = None
    spare: bool = field(default=False, compare=False)  # the piece was just given any free name


Departure = Literal["quit", "removed", "handed", "finished"]


class Holder(NamedTuple):
    """Someone who has held a seat in play. `results` says what each part means."""

    seat: int
    user_id: int | None
    name: str
    departure: Departure | None = None  # None for whoever held it at the end
    left_at: int | None = None
    score: int | None = None
    place: int | None = None
    win: float | None = None  # a tie splits it. None if there was no other human to beat
    turns: int = 0  # that they took themselves
    counts: bool = False  # whether this is a result of theirs, for records and ratings
    stand_in: bool = False  # the computer took most of the seat's turns


class Outcome(NamedTuple):
    state: Any
    events: Sequence[Any]
    dice: list[tuple[int, int]]


def choice_of(name: str, style: str | None, state: Any, seat: int, seed: int, own: bool) -> Any:
    kind = kind_named(name)
    if style and own:
        return kind.bargain(style, state, seat, seed) or kind.choose(style, state, seat, seed)
    return kind.keep_faith(state, seat, kind.choose(style, state, seat, seed))


def work_out(kind: str, state: Any, action: Any, seed: bytes, index: int) -> Outcome:
    dice = SeededDice(seed, kind, index)
    return Outcome(*kind_named(kind).apply(state, action, dice), dice.thrown)


@dataclass
class GameRecord(Generic[State]):
    """All that is stored of one game, but for its log and its posts."""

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
    finished_at: int | None = field(default=None, kw_only=True)
    name: str = field(default="", kw_only=True)  # if its host or its season gave it one
    named_by: int | None = field(default=None, kw_only=True)
    village_id: int | None = field(default=None, kw_only=True)  # who plays a raid's gnomes
    # Those who have given up a seat in play, in the order that they did.
    former: list[Holder] = field(default_factory=list, kw_only=True)


@dataclass
class Unsaved:
    """What the next transaction must write beside the record, and what it need not."""

    entries: list[tuple[Entry, bytes | None]] = field(default_factory=list)  # with their snapshots
    posts: list[Post] = field(default_factory=list)
    notes: list[tuple[int, int, str]] = field(default_factory=list)  # entry, user and text
    notices: list["Notice"] = field(default_factory=list, kw_only=True)  # outside its own line
    guests: dict[int, bool] = field(default_factory=dict, kw_only=True)  # and whether welcome
    unsaid: list[tuple[int, int]] = field(default_factory=list, kw_only=True)  # as in `Changes`
    results: list[Holder] | None = None
    release_posts: bool = False  # and the board, if the game has moved
    shelved: int | None = None  # a post that waits, with those behind it, until they are released
    # As they are in the database, so that nobody has to say that they have changed.
    people: list[tuple[int | None, str, str]] | None = None
    former: list[Holder] = field(default_factory=list)
    setup: bytes | None = None


def _unsaved(name: str) -> Any:
    return property(
        lambda game: getattr(game.unsaved, name), lambda game, to: setattr(game.unsaved, name, to)
    )


@dataclass
class _FirstRelease(GameRecord[State]):
    """The arguments and methods that a `Game` had in release 1.0.0. We use none of them."""

    if not TYPE_CHECKING:  # which would take `Game`'s properties of these names for fields
        new_entries: InitVar[Any] = None
        new_posts: InitVar[Any] = None
        new_notes: InitVar[Any] = None
        new_setup: InitVar[Any] = None
        reseated: InitVar[Any] = None
        moved: InitVar[Any] = None
        shelved: InitVar[Any] = None

    def __post_init__(self, *given: Any) -> None:
        for name, value in zip(_FirstRelease.__annotations__, given, strict=True):
            if value is not None:
                setattr(self, name, value)

    def record(
        self, action: Any, outcome: Outcome, by: By, now: int, back_to: int | None = None
    ) -> None:
        import_module("play.core.actions").record(self, action, outcome, by, now, back_to)

    def close(self) -> None:
        import_module("play.core.results").finish(self)

    def start_clock(self, now: int) -> None:
        import_module("play.core.clock.deadlines").start(self, now)


@dataclass
class Game(_FirstRelease[State]):
    """A game in hand: its record, and the work on it that is not yet saved.

    Change one only inside `store.change`, and go on with the game that it returns.
    """

    unsaved: Unsaved = field(default_factory=Unsaved, kw_only=True, repr=False)
    new_entries, new_posts, new_notes = map(_unsaved, ("entries", "posts", "notes"))
    moved, shelved = _unsaved("release_posts"), _unsaved("shelved")

    def mark_saved(self) -> None:
        self.unsaved = Unsaved(people=self._seated(), former=list(self.former), setup=self.setup)

    def _seated(self) -> list[tuple[int | None, str, str]]:
        return [(person.user_id, person.name, person.piece) for person in self.people]

    @property
    def reseated(self) -> bool:
        """Whether the seats' people differ from those that are stored."""
        return self._seated() != self.unsaved.people

    @reseated.setter
    def reseated(self, changed: bool) -> None:
        self.unsaved.people = None if changed else self._seated()

    @property
    def new_setup(self) -> bool:
        return self.setup != self.unsaved.setup

    @new_setup.setter
    def new_setup(self, changed: bool) -> None:
        self.unsaved.setup = None if changed else self.setup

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
    def umpire_id(self) -> int | None:
        """The host, if they took the chair and have had no seat since."""
        seated = [one.user_id for one in self.people] + [one.user_id for one in self.former]
        return self.host_id if self.table.chair and self.host_id not in seated else None

    @property
    def awaited_officials(self) -> dict[str, int]:
        """Whom the turn waits for beside its seats, by their office."""
        running = self.status == "running" and self.position is not None
        holders = {"umpire": self.host_id, "village": self.village_id}
        offices = self.kind.waits_for(self.state) if running else ()
        return {office: user_id for office in offices if (user_id := holders[office])}

    def check_no_office(self, who: Who) -> None:
        if who.user_id in (self.umpire_id, self.village_id):
            raise Refusal("chair.refused.no_seat", name=who.name)

    @property
    def humans(self) -> list[int]:
        return [number for number, seat in enumerate(self.table.seats) if not seat.computer]

    def seat_of(self, user_id: int) -> int | None:
        return next((i for i, person in enumerate(self.people) if person.user_id == user_id), None)

    def my_seat(self, who: Who) -> int:
        seat = self.seat_of(who.user_id)
        if seat is None:
            raise Refusal(self._why_no_seat(who), kind=self.kind.name)
        return seat

    def _why_no_seat(self, who: Who) -> str:
        """It advises joining only where that would work."""
        past = next((one for one in self.former if one.user_id == who.user_id), None)
        if self.status == "over" or self.mode != "shared":
            return "table.onlooker"
        if who.user_id in (self.umpire_id, self.village_id):
            return "chair.refused.official"
        if past:
            free = past.departure != "removed" and self.table.seats[past.seat].computer
            return "table.stranger" if free else "table.unseated"
        late = self.status == "lobby" or self.kind.arrival(0, self.kind.usual_wish(0))
        room = len(self.people) < self.kind.seats(self.setup)
        is_open = late and room and not (self.is_hostless or self.table.private)
        return "table.stranger" if is_open else "table.onlooker"

    @property
    def is_hostless(self) -> bool:
        """Whether the bot seated it, so that its players are strangers and equals."""
        return self.table.reserved or self.table.matched

    @property
    def expected(self) -> list[int]:
        """The awaited players, but for those who have stopped moving without a word."""
        seats = self.table.seats
        return [s for s in self.awaited if not seats[s].computer and seats[s].missed < ABSENT_AFTER]

    def is_away(self, seat: int, now: int) -> bool:
        """By their own word or the host's."""
        marked = now < (self.table.seats[seat].away_until or 0)
        return self.mode == "shared" and (marked or self.people[seat].preferences.is_away(now))

    def back_at(self, seat: int, now: int) -> int | None:
        """The first moment from now on that they are not away. None if there is none."""
        marked = self.table.seats[seat].away_until or 0
        return self.people[seat].preferences.back_at(max(now, marked))

    def holds_table(self, seat: int, now: int) -> bool:
        """Whether the deadline is to wait for an absence of theirs at this moment."""
        place = self.table.seats[seat]
        marked = place.away_holds and now < (place.away_until or 0)
        return marked or self.people[seat].preferences.cover == "hold"

    def is_absent(self, seat: int, now: int) -> bool:
        missed = self.table.seats[seat].missed >= ABSENT_AFTER
        return self.mode == "shared" and (missed or self.is_away(seat, now))

    def reachable_at(self, seat: int, key: str, now: int) -> int | None:
        """When they may next get this call: not in quiet hours, nor to a turn while away."""
        chosen = self.people[seat].preferences
        moment = self.back_at(seat, now) if key in TO_MOVE else now
        if moment and chosen.quiet and chosen.is_quiet(moment):
            return next_time(chosen.quiet[1], chosen.zone, moment)
        return moment

    def check_host(self, who: Who) -> None:
        if who.user_id != self.host_id and not (who.manager and self.mode == "shared"):
            raise Refusal("table.no_host" if self.is_hostless else "table.not_host")

    def check_open(self) -> None:
        if self.status == "over":
            cut_off = self.day is not None and "ended" in self.table.unranked
            key = "daily_closed" if cut_off else "daily_over" if self.day else "over"
            raise Refusal(f"table.{key}", kind=self.kind.name)

    def check_shared(self) -> None:
        self.check_open()
        if self.mode != "shared":
            raise Refusal("table.own_game")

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
        if self.mode == "shared" and (post.kind != "board" or post not in self.unsaved.posts):
            self.unsaved.posts.append(post)

    def notice(self, key: str, *seats: int, **facts: int | str) -> None:
        self.post(Post("notice", key=key, seats=seats, facts=facts))

    def redraw(self) -> None:
        self.post(Post("board"))

    def announce(self, key: str, seats: Sequence[int], **facts: int | str) -> None:
        """A notice for the table that these players must not miss."""
        self.post(Post("notice", self.table.revision, key, tuple(seats), facts, pings=True))
        self.call(key, seats)

    def owe(self, key: str, seat: int) -> None:
        """Keep a call back, for `clock.calls` to make later."""
        key = "turn" if key in TO_MOVE and key != "reminder" else key
        if key not in (owed := self.table.seats[seat].owed):
            owed.append(key)

    def call(self, key: str, seats: Sequence[int], in_channel: bool = True) -> None:
        """Reach these players in the way that each has chosen, now or as soon as they allow.

        The sender leaves a call out if the post before it has pinged the same players.
        """
        ways, now = {}, self.touched_at
        for number in seats if self.mode == "shared" else ():
            seat, way = self.table.seats[number], self.people[number].preferences.notify
            if key in TO_MOVE:
                seat.owed, seat.call_at = [k for k in seat.owed if k not in TO_MOVE], None
            if way != "none" and self.reachable_at(number, key, now) != now:
                self.owe(key, number)
            else:
                ways[number] = way
        pinged = tuple(number for number, way in ways.items() if way == "ping")
        if pinged and in_channel:
            self.post(Post("call", self.table.revision, key, pinged))
        for number, way in ways.items():
            if way == "dm":
                self.post(Post("direct", self.table.revision, key, (number,)))

    def to_call(self, now: int) -> list[int]:
        return [s for s in self.awaited if s in self.humans and not self.is_absent(s, now)]

    def begin(self) -> None:
        """Make the first state. The `begin` action comes next."""
        wishes = [seat.wish for seat in self.table.seats]
        options = self.table.options
        self.position = self.kind.new(self.setup, options, wishes)
        self.table.digest = log.opening(
            self.commitment, self.kind.name, self.setup, options, wishes
        )
        self.table.founders = len(wishes)
        if self.umpire_id:
            self.unrank("chair")
        self.status = "running"

    def work_out(self, action: Any) -> Outcome:
        return work_out(self.kind.name, self.state, action, self.seed, self.table.dice)
