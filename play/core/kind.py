"""What the table needs to know of a game's rules. A new game implements this, and is listed."""

import importlib
from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Mapping, Sequence
from functools import cache
from typing import Any, Generic, TypeVar

from play.core.log import Entry
from rules.chance import Dice

State = TypeVar("State")
Options = dict[str, str | bool]

# The one list of games. Discord's five rows of buttons have room for three in the queue.
KINDS = {"raid": "play.raid.kind", "splitter": "play.splitter.kind"}


class Daily(ABC, Generic[State]):
    """A game's daily puzzle: one try for each player, with the same dice for all."""

    solvable = False  # whether `solve` can search for the best game

    def setup(self, day: int) -> bytes | None:
        """None if it takes `puzzle` to make it."""
        return None

    def options(self, par: int | None) -> Options:
        """There is a `par` if the setup came from `puzzle`."""
        return {}

    @abstractmethod
    def puzzle(self, day: int, seed: bytes) -> tuple[int, bytes | None]:
        """What the computer scores, and the setup if it is made here. Runs in a worker."""

    def solve(self, day: int, seed: bytes) -> bytes:
        """The best game that hindsight finds. Runs in a worker."""
        raise NotImplementedError

    def best(self, solution: bytes, winner: State) -> tuple[int, Any]:
        """The better of that and the winner's: its score, and what the game's presenter draws."""
        raise NotImplementedError


class Kind(ABC, Generic[State]):
    """A `setup` is the game's own copy of its scenario or sheet, as JSON.

    What players call the game is under `game` in the file of words that has its name.
    """

    name: str
    rules_version: int
    older_rules: tuple[int, ...] = ()  # versions that `new_under` can still play by
    computers: tuple[str, ...]
    stand_in: str  # the computer player that takes over a seat
    run_on = 1  # rounds that may be played between two waits for people
    action_type: Any
    begin: Any
    end: Any
    cogs: tuple[str, ...] = ()  # the modules whose `setup` adds its commands
    daily: Daily[State] | None = None
    party = 2  # players for whom the queue opens a table
    fillers: tuple[str, ...] = ()  # the computers that make that up. With none, stand-ins do
    several: tuple[str, ...] = ()  # the terms of a season of which more than one can be chosen

    @abstractmethod
    def seats(self, setup: bytes) -> int: ...

    @abstractmethod
    def new(self, setup: bytes, options: Options, wishes: Sequence[str]) -> State:
        """The state before `begin`. There is one wish for each seat, such as a troll's edge."""

    @abstractmethod
    def encode(self, state: State) -> bytes: ...

    @abstractmethod
    def decode(self, document: bytes, setup: bytes) -> State: ...

    @abstractmethod
    def apply(self, state: State, action: Any, dice: Dice) -> tuple[State, Sequence[Any]]: ...

    @abstractmethod
    def awaited(self, state: State) -> Sequence[int]: ...

    @abstractmethod
    def is_over(self, state: State) -> bool: ...

    @abstractmethod
    def scores(self, state: State) -> Sequence[int]: ...

    @abstractmethod
    def turn(self, state: State, seat: int | None = None) -> Hashable:
        """Changes when a new deadline is due, or with `seat` when that seat has had its go."""

    @abstractmethod
    def is_news(self, events: Sequence[Any]) -> bool:
        """Whether these events get a post of their own, and a snapshot."""

    @abstractmethod
    def choose(self, style: str | None, state: State, seat: int, seed: int) -> Any:
        """A computer player's action for an awaited seat. With no style, a stand-in's."""

    def club_table(
        self, number: int, live: bool, terms: Mapping[str, str]
    ) -> tuple[bytes, Options]:
        """For the queue, or a season's round from 0. At a `live` table turns take minutes.

        `terms` are a founder's choices from `game-terms` in its words, with commas between.
        """
        return b"{}", {}

    def most_deadlines(self, live: bool) -> int:
        """More than the longest game at such a table has."""
        return 25

    def with_decimals(self, setup: dict[str, Any]) -> dict[str, Any]:
        """A setup as it was exported, after a tool such as jq has written `48.0` as `48`."""
        return setup

    def new_under(self, rules: int, setup: bytes, options: Options, wishes: Sequence[str]) -> State:
        """`new`, for a game that began under this version of the rules."""
        return self.new(setup, options, wishes)

    def rules_of(self, state: State) -> int:
        """The version that this game is played by, which its log records."""
        return self.rules_version

    def bargain(self, style: str, state: State, seat: int, seed: int) -> Any:
        """What a computer offers or answers before it chooses, if anything. No stand-in does."""
        return None

    def addressed(self, state: State) -> Sequence[int]:
        """The seats that have an offer to answer, awaited or not. `bargain` must answer it."""
        return ()

    def waits_for(self, state: State) -> Sequence[str]:
        """The offices that a turn waits for beside its seats: "umpire" and "village"."""
        return ()

    def release(self, state: State, has_village: bool) -> Any:
        """The action that goes on without them."""
        raise NotImplementedError

    def untold(self, entries: Sequence[Entry]) -> Collection[int]:
        """The entries whose notes were private and never told, and so are not exported."""
        return ()

    def keep_faith(self, state: State, seat: int, action: Any) -> Any:
        """A stand-in's action, or another if it would break its player's word."""
        return action

    def places(self, state: State) -> Sequence[int]:
        """Each seat's place, from 1. Equal scores share one, unless the game breaks ties."""
        scores = self.scores(state)
        return [1 + sum(other > score for other in scores) for score in scores]

    def side(self, options: Options, seat: int) -> int | None:
        """A number that partners share. None in a co-operative game, which is not rated."""
        return seat

    def forced(self, state: State) -> Any:
        """An action that leaves its player no choice at all, and so is taken for them."""
        return None

    def keeps_going(self, options: Options) -> bool:
        """Whether players who have made no choice of their own keep going."""
        return False

    def round_of(self, state: State) -> int:
        return 0

    def foresee(self, state: State, seat: int) -> list[str]:
        """What a player who acts now can see coming, and so need not be asked about again."""
        return []

    def why_ask(self, state: State, seat: int, foreseen: list[str]) -> str | None:
        """Why a player who keeps going must be asked. None if `unasked` will serve."""
        return ""

    def is_placing(self, state: State, seat: int) -> bool:
        """Whether this seat is awaited for a choice that its player may waive in the lobby."""
        return False

    def unasked(self, state: State, seat: int) -> Any:
        """The action of a seat that keeps going, or that is placed automatically."""
        raise NotImplementedError

    def sized_to(self, setup: bytes, options: Options, party: int) -> bytes:
        """The setup to start with, for a game whose `sized` option is on. Runs in a worker."""
        return setup

    def thinks_hard(self, style: str | None) -> bool:
        """Whether `choose` belongs in a worker."""
        return True

    def is_heavy(self, state: State) -> bool:
        """Whether even `apply` belongs in a worker."""
        return False

    def is_playing(self, state: State, seat: int) -> bool:
        return True

    def has_finished(self, state: State, seat: int) -> bool:
        """Whether this seat has nothing left to play, though the game goes on."""
        return not self.is_playing(state, seat)

    def has_plan(self, state: State, seat: int) -> bool:
        """Whether its player has left instructions, which any stand-in follows first."""
        return False

    def may_return(self, state: State, seat: int) -> bool:
        """Whether this seat is out of the game in a way that `arrival` can mend."""
        return False

    def check_piece_name(self, setup: bytes, name: str) -> None:
        """Raises Refusal if the name would be taken for something else in the game."""
        return

    def piece_names(self, setup: bytes) -> Sequence[str]:
        """Names for the seats' pieces, if they have any."""
        return ()

    def usual_wish(self, seat: int) -> str:
        return ""

    def nearest_wish(self, setup: bytes, wish: str) -> str:
        """What a wish comes to with this setup."""
        return wish

    def arrival(self, seat: int, wish: str) -> Any:
        """The action that brings in a latecomer, or None if nobody can join late."""
        return None


@cache
def kind_named(name: str) -> Kind[Any]:
    kind: Kind[Any] = importlib.import_module(KINDS[name]).KIND
    return kind


def dailies() -> dict[str, Daily[Any]]:
    """Of the games that have one, the last listed first."""
    return {name: daily for name in reversed(KINDS) if (daily := kind_named(name).daily)}
