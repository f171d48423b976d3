"""Finished games, as the tallies read them, and questions to the tallies."""

from collections import defaultdict
from typing import Any, NamedTuple

from sqlalchemy import Select, bindparam, case, func, select, update

from db.club.books import Books
from db.club.rows import Change, Tally
from db.club.tables import changes, tallies
from db.database import Database
from db.tables import games, holders, people


class Finished(NamedTuple):
    """`holders` are its rows of that table."""

    id: int
    kind: str
    mode: str
    ranked: bool
    channel_id: int
    finished_at: int
    document: bytes
    holders: list[Any]


def _uncounted(guild_id: int) -> tuple[Any, ...]:
    return games.c.counted.is_(False), games.c.status == "over", games.c.guild_id == guild_id


async def any_uncounted(db: Database, guild_id: int) -> bool:
    return bool(await db.rows(select(games.c.id).where(*_uncounted(guild_id)).limit(1)))


async def take_uncounted(books: Books, most: int) -> list[Finished]:
    """The earliest to finish, which this transaction must then count: they are marked as done."""
    found = select(*games.c[Finished._fields[:-1]]).where(*_uncounted(books.guild_id))
    found = found.order_by(games.c.finished_at, games.c.id).limit(most)
    rows = (await books.connection.execute(found)).all()
    ids, held = [row.id for row in rows], defaultdict(list)
    if ids:
        # Marked first: that waits for an erasure in hand, so that its person is not brought back.
        await books.connection.execute(
            update(games).where(games.c.id.in_(ids)).values(counted=True)
        )
        theirs = select(holders).where(holders.c.game_id.in_(ids)).order_by(holders.c.number)
        for holder in await books.connection.execute(theirs):
            held[holder.game_id].append(holder)
    return [Finished._make([*row, held[row.id]]) for row in rows]


async def uncount(books: Books) -> None:
    """Forget a server's tallies, so that all of its games are counted again."""
    await books.drop(Tally)
    await books.drop(Change)
    theirs = update(games).where(games.c.guild_id == books.guild_id, games.c.counted)
    await books.connection.execute(theirs.values(counted=False))


async def best(books: Books, kind: str, settled_after: int | None, most: int) -> list[Tally]:
    """By rating, settled ones first, and then by wins. With no `settled_after`, by wins alone."""
    t = tallies.c
    mean = t.points * 1.0 / case((t.scored > 0, t.scored), else_=1)
    order: list[Any] = [t.wins.desc(), mean.desc(), t.user_id]
    if settled_after is not None:
        order[:0] = [(t.rated >= settled_after).desc(), t.mu.desc().nulls_last()]
    found = select(tallies).where(t.guild_id == books.guild_id, t.kind == kind, t.games > 0)
    rows = await books.connection.execute(found.order_by(*order).limit(most))
    return [Tally(**row) for row in rows.mappings()]


async def top_score(books: Books, kind: str) -> int | None:
    theirs = (tallies.c.guild_id == books.guild_id, tallies.c.kind == kind, tallies.c.scored > 0)
    top: int | None = await books.connection.scalar(select(func.max(tallies.c.best)).where(*theirs))
    return top


class Meeting(NamedTuple):
    """A player and one opponent, in one rated game."""

    game_id: int
    kind: str
    win: float | None
    place: int
    rating: int  # before the game
    other: int
    other_place: int
    other_rating: int


def _meetings() -> Select[Any]:
    mine, theirs = changes.alias(), changes.alias()
    seat, other = holders.alias(), holders.alias()

    def holds(holder: Any, change: Any) -> Any:
        same = (holder.c.game_id == change.c.game_id) & (holder.c.user_id == change.c.user_id)
        return same & holder.c.counts

    def place(holder: Any) -> Any:
        return holder.c.place + case((holder.c.departure == "quit", 1), else_=0)

    met = (theirs.c.game_id == mine.c.game_id) & (theirs.c.user_id != mine.c.user_id)
    joined = mine.join(theirs, met).join(seat, holds(seat, mine)).join(other, holds(other, theirs))
    found = select(
        *(mine.c.game_id, mine.c.kind, seat.c.win, place(seat), mine.c.before),
        *(theirs.c.user_id, place(other), theirs.c.before),
    ).select_from(joined)
    found = found.where(mine.c.user_id == bindparam("user"), mine.c.guild_id == bindparam("guild"))
    return found.order_by(mine.c.number)


_MEETINGS = _meetings()


async def meetings(books: Books, user_id: int) -> list[Meeting]:
    """In the order that the games were rated. Whoever quit is placed behind everyone else."""
    found = await books.connection.execute(_MEETINGS, {"user": user_id, "guild": books.guild_id})
    return list(map(Meeting._make, found.all()))


async def holders_of(books: Books, game_id: int) -> list[Any]:
    """A game's rows of `holders`."""
    theirs = select(holders).where(holders.c.game_id == game_id).order_by(holders.c.number)
    return list(await books.connection.execute(theirs))


async def quitters(books: Books, game_ids: list[int]) -> dict[int, int]:
    """When each user quit one of these games."""
    quit_ = (holders.c.game_id.in_(game_ids), holders.c.departure == "quit")
    rows = await books.connection.execute(select(*holders.c["user_id", "left_at"]).where(*quit_))
    return dict(rows.all())


async def last_piece(books: Books, user_id: int) -> str:
    """What a player's piece was last called, if they have had one."""
    theirs = (
        people.c.user_id == user_id,
        people.c.guild_id == books.guild_id,
        people.c.piece != "",
    )
    newest = select(people.c.piece).where(*theirs).order_by(people.c.game_id.desc()).limit(1)
    return str(await books.connection.scalar(newest) or "")
