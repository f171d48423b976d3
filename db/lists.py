"""Questions across many games."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, bindparam, case, func, or_, select

from db.database import Database
from db.tables import games, holders, people


class Listed(NamedTuple):
    id: int
    kind: str
    mode: str
    status: str
    channel_id: int
    board_id: int | None
    deadline: int | None
    awaits_me: bool


class Record(NamedTuple):
    user_id: int
    name: str
    games: int
    wins: float
    best: int
    mean: float
    contests: int = 0  # games against other people
    stood_in: int = 0  # games that a stand-in mostly played
    scored: bool = True  # they saw a game through, or else `best` and `mean` mean nothing


class DailyResult(NamedTuple):
    day: int
    user_id: int
    name: str
    score: int


OFFICE_BITS = {"umpire": 60, "village": 61}  # in `games.awaited`, above those of the seats
_NEWEST = 25  # of a channel's games, among which the last to end is looked for
_OPEN = games.c.status.in_(("lobby", "running"))
_RESULTS = games.join(holders, (holders.c.game_id == games.c.id) & holders.c.counts)


async def open_games_of(db: Database, guild_id: int, user_id: int) -> list[Listed]:
    """Those that the user plays in, hosts, or has the village of."""
    mine = games.outerjoin(people, (people.c.game_id == games.c.id) & (people.c.user_id == user_id))
    columns = [games.c[name] for name in Listed._fields[:-1]]
    hosts, keeps = games.c.host_id == user_id, games.c.village_id == user_id
    statement = select(*columns, games.c.awaited, people.c.seat, hosts, keeps).select_from(mine)
    involved = or_(people.c.seat.is_not(None), hosts, keeps)
    rows = await db.rows(statement.where(games.c.guild_id == guild_id, _OPEN, involved))

    def awaits(awaited: int, seat: int | None, *holds: bool | None) -> bool:
        bits = [seat, *(bit for bit, held in zip(OFFICE_BITS.values(), holds, strict=True) if held)]
        return any(bit is not None and awaited >> bit & 1 for bit in bits)

    return [Listed._make([*row[:-4], awaits(*row[-4:])]) for row in rows]


async def shared_games(db: Database, guild_id: int, host_id: int | None) -> list[Listed]:
    """A server's open ones, or one host's. Those that are on hold come first."""
    statement = select(*(games.c[name] for name in Listed._fields[:-1]))
    statement = statement.where(games.c.guild_id == guild_id, _OPEN, games.c.mode == "shared")
    if host_id is not None:
        statement = statement.where(games.c.host_id == host_id)
    rows = await db.rows(statement.order_by(games.c.wake_at.is_not(None), games.c.id))
    return [Listed._make([*row, False]) for row in rows]


async def count_open(db: Database, guild_id: int) -> int:
    return await db.value(select(func.count()).where(games.c.guild_id == guild_id, _OPEN)) or 0


async def latest(
    db: Database, guild_id: int, channel_id: int, user_id: int, kind: str | None, status: str | None
) -> int | None:
    """The last game in a channel that was shared, or that was this user's own."""
    statement = _begun_in(guild_id, channel_id).order_by(games.c.id.desc()).limit(1)
    if kind:
        statement = statement.where(games.c.kind == kind)
    if status:
        statement = statement.where(_unindexed(games.c.status) == status)
    whose = (games.c.mode == "shared", games.c.host_id == user_id)  # each has its own index
    return max([await db.value(statement.where(one)) or 0 for one in whose]) or None


def _begun_in(guild_id: int, channel_id: int) -> Select[Any]:
    here = (games.c.channel_id == channel_id, games.c.guild_id == guild_id)
    return select(games.c.id).where(*here, games.c.state.is_not(None))


def _unindexed(column: ColumnElement[str]) -> ColumnElement[str]:
    """Or SQLite may read all of a server's finished games by it."""
    return column + ""


async def last_over(db: Database, guild_id: int, channel_id: int, host_id: int | None) -> list[int]:
    """The last few to finish in a channel, latest first: a player's own, or else shared ones."""
    found = _begun_in(guild_id, channel_id)
    if host_id:
        found = found.where(games.c.mode != "shared").filter_by(host_id=host_id, status="over")
    else:  # a channel has one at a time, so only one that was moved there ends out of its order
        over = found.where(games.c.mode == "shared", _unindexed(games.c.status) == "over")
        newest = over.order_by(games.c.id.desc()).limit(_NEWEST).correlate(None)
        found = select(games.c.id).where(games.c.id.in_(newest))
    return await db.column(found.order_by(games.c.finished_at.desc(), games.c.id.desc()).limit(2))


async def _latest_names(db: Database, guild_id: int, user_ids: Sequence[int]) -> dict[int, str]:
    """As each was called in the newest game in which they still have a seat."""
    theirs = (people.c.guild_id == guild_id, people.c.user_id.in_(user_ids))
    newest = select(func.max(people.c.game_id)).where(*theirs).group_by(people.c.user_id)
    statement = select(people.c.user_id, people.c.name).where(*theirs, people.c.game_id.in_(newest))
    return dict(await db.rows(statement.order_by(people.c.game_id)))


async def records(
    db: Database, guild_id: int, kind: str, user_id: int | None = None
) -> list[Record]:
    """Ranked games only, most wins first. Daily games have a board of their own.

    The best and the average are of games that the player saw through themselves. The name is
    empty for someone who has left every seat that they had.
    """
    left_to_others = holders.c.stand_in | (func.coalesce(holders.c.departure, "") == "quit")
    score = case((left_to_others, None), else_=holders.c.score)
    wins, mean = func.coalesce(func.sum(holders.c.win), 0), func.coalesce(func.avg(score), 0)
    totals = (func.count(), wins, func.coalesce(func.max(score), 0), mean)
    counts = (func.count(holders.c.win), func.count(case((holders.c.stand_in, 1))))
    statement = (
        select(holders.c.user_id, *totals, *counts, func.count(score) > 0)
        .select_from(_RESULTS)
        .where(games.c.guild_id == guild_id, games.c.status == "over", games.c.kind == kind)
        .where(games.c.ranked, games.c.mode != "daily")
        .where(holders.c.user_id == user_id if user_id else holders.c.user_id.is_not(None))
        .group_by(holders.c.user_id)
        .order_by(wins.desc(), mean.desc(), holders.c.user_id)
        .limit(15)
    )
    rows = await db.rows(statement)
    names = await _latest_names(db, guild_id, [row[0] for row in rows])
    return [
        Record(user, names.get(user, ""), count, float(won), best, float(average), *more)
        for user, count, won, best, average, *more in rows
    ]


async def daily_results(
    db: Database, guild_id: int, first_day: int, kind: str = "splitter"
) -> list[DailyResult]:
    statement = (
        select(games.c.day, holders.c.user_id, holders.c.name, holders.c.score)
        .select_from(_RESULTS)
        .where(games.c.guild_id == guild_id, games.c.status == "over", games.c.ranked)
        .where(games.c.day >= first_day, games.c.kind == kind)
        .order_by(holders.c.score.desc(), games.c.finished_at)
    )
    return [DailyResult(*row) for row in await db.rows(statement)]


async def days_played(
    db: Database, guild_id: int, user_ids: Sequence[int], kind: str = "splitter"
) -> set[tuple[int, int]]:
    """(user, day) for each daily game that these users finished."""
    statement = (
        select(holders.c.user_id, games.c.day)
        .select_from(_RESULTS)
        .where(holders.c.guild_id == guild_id, holders.c.user_id.in_(user_ids))
        .where(games.c.ranked, games.c.day.is_not(None), games.c.kind == kind)
    )
    return {(user, day) for user, day in await db.rows(statement)}


def _runs() -> Select[Any]:
    last, first, before = (games.alias() for _ in range(3))

    def same(one: Any) -> list[Any]:
        return [one.c[name] == last.c[name] for name in ("host_id", "guild_id", "kind", "ranked")]

    goes_on = select(before.c.day).where(*same(before), before.c.day == first.c.day - 1)
    began = select(first.c.day).where(*same(first), first.c.day <= last.c.day)
    began = began.where(~goes_on.correlate(last, first).exists()).order_by(first.c.day.desc())
    theirs = last.c.host_id.in_(bindparam("users")), last.c.guild_id == bindparam("guild")
    played = last.c.kind == bindparam("kind"), last.c.ranked, last.c.day == bindparam("day")
    length = last.c.day + 1 - began.limit(1).scalar_subquery()
    return select(last.c.host_id, length).where(*theirs, *played)


_RUNS = _runs()


async def runs_to(
    db: Database, guild_id: int, user_ids: Sequence[int], kind: str, day: int
) -> dict[int, int]:
    """For those who finished this day's daily, how many days in a row that makes."""
    return dict(await db.rows(_RUNS, users=user_ids, guild=guild_id, kind=kind, day=day))


async def guilds_of(db: Database, user_id: int) -> list[int]:
    """The servers on which this user has a seat in an open game."""
    seated = games.join(people, people.c.game_id == games.c.id)
    found = select(games.c.guild_id).select_from(seated).where(people.c.user_id == user_id, _OPEN)
    return [row[0] for row in await db.rows(found.distinct())]


def _final_states() -> Select[Any]:
    other = holders.alias()
    shared = (other.c.game_id == holders.c.game_id) & (other.c.seat == holders.c.seat)
    earlier = other.c.number < holders.c.number
    successor = (other.c.number > holders.c.number) & other.c.user_id.is_not(None)
    theirs = (
        select(holders.c.seat, games.c.id)
        .join_from(holders, games)
        .where(holders.c.user_id == bindparam("user"), holders.c.guild_id == bindparam("guild"))
        .where(
            games.c.kind == bindparam("kind"), games.c.mode == "shared", games.c.status == "over"
        )
        .where(~select(other).where(shared, earlier | successor).exists())
    )
    newest = theirs.order_by(games.c.id.desc()).limit(bindparam("most")).subquery()
    found = select(newest.c.seat, games.c.state).join_from(newest, games, games.c.id == newest.c.id)
    return found.where(games.c.state.is_not(None))


_FINAL_STATES = _final_states()


async def final_states(
    db: Database, guild_id: int, kind: str, user_id: int, most: int
) -> Sequence[tuple[int, bytes]]:
    """Their seat and the last state, in shared games where at most a stand-in followed them."""
    return await db.rows(_FINAL_STATES, user=user_id, guild=guild_id, kind=kind, most=most)
