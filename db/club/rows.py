"""One class for each of the club's tables."""

from dataclasses import dataclass
from typing import ClassVar

from sqlalchemy import Table

from db.club import tables


class Row:
    """Its fields are its table's columns."""

    table: ClassVar[Table]


@dataclass
class Follower(Row):
    """Someone who is to be told how a game ends."""

    table = tables.followers
    game_id: int
    user_id: int
    guild_id: int


@dataclass
class Seeker(Row):
    """Someone who waits for a game."""

    table = tables.seekers
    guild_id: int
    user_id: int
    kind: str
    pace: str
    name: str
    channel_id: int
    since: int
    due_at: int = 0  # when the queue must next be looked at for them
    call: int = 0  # shared by those who have been asked to one table
    until: int = 0  # when that call lapses
    computers: bool = False  # would fill that table
    offered: bool = False  # computers, which happens once
    ready: bool = False


@dataclass
class Tally(Row):
    """A player's results in one game on one server, added up. It can always be rebuilt."""

    table = tables.tallies
    guild_id: int
    kind: str
    user_id: int
    name: str = ""
    mu: float | None = None
    sigma: float | None = None
    rated: int = 0
    games: int = 0  # ranked ones
    wins: float = 0
    contests: int = 0
    stood_in: int = 0
    scored: int = 0  # games that they saw through themselves, which `points` and `best` are of
    points: int = 0
    best: int = 0
    turns: int = 0  # that they took in shared games
    covered: int = 0  # that a stand-in took for them
    quits: int = 0


@dataclass
class Change(Row):
    """What one game did to a player's rating."""

    table = tables.changes
    game_id: int
    user_id: int
    guild_id: int
    kind: str
    number: int  # of their rated games, from 1
    before: int
    after: int


@dataclass
class Season(Row):
    """Its `status` is "signup", "playing", "resting" between rounds, "over" or "cancelled"."""

    table = tables.seasons
    guild_id: int
    channel_id: int
    user_id: int | None  # who opened it
    number: int  # on its server, from 1
    kind: str
    saga: bool
    rounds: int
    timing: str  # as JSON
    opened_at: int
    due_at: int | None  # when the next round begins
    status: str = "signup"
    round: int = 0
    lost_at: int | None = None  # since when it has waited for a channel
    terms: str = "{}"  # that its founder chose, as JSON
    id: int = 0


@dataclass
class Entrant(Row):
    """A member of a season and, in a saga, what their troll owns."""

    table = tables.entrants
    season_id: int
    user_id: int
    guild_id: int
    name: str
    active: bool = True  # is to be seated in the next round
    place: int | None = None  # once the season is over
    hoard: int = 0
    knacks: str = ""  # with spaces between
    joined_at: int = 0  # last


@dataclass
class Sitting(Row):
    """A table that the bot opens, for the queue or for a round of a season."""

    table = tables.sittings
    guild_id: int
    channel_id: int  # that its thread goes under
    kind: str
    timing: str
    due_at: int | None  # the next try at opening it
    closes_at: int | None  # when it is given up. Empty once it has been scored
    season_id: int | None = None
    round: int = 0
    number: int = 0
    computers: int = 0
    attempts: int = 0
    thread_id: int | None = None
    game_id: int | None = None
    memory: str = "none"  # what the village made of it
    id: int = 0


@dataclass
class Sitter(Row):
    """A player at such a table, and what it brought them."""

    table = tables.sitters
    sitting_id: int
    user_id: int
    guild_id: int
    name: str
    seat: int
    points: int | None = None  # for the season
    score: int = 0
    scar: str | None = None
    foe: int | None = None  # the seat that a grudge is against
    channel_id: int = 0  # in which they asked for it
    walkover: bool = False  # the table could not be played, and gave even points
