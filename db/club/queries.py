"""The club's questions about games, and about which servers have work due."""

from sqlalchemy import or_, select, union

from db.club.books import Books
from db.club.rows import Sitting
from db.club.tables import seasons, seekers, sittings
from db.database import Database
from db.tables import games

_OVER = games.c.status == "over"
_SHARED = games.c.mode == "shared"


async def due_guilds(db: Database, now: int) -> list[int]:
    """Those with a clock that has run out, or with a finished game that is not yet counted."""
    waits = select(seasons.c.id).where(seasons.c.lost_at.is_not(None))  # for a channel
    due = [
        select(seekers.c.guild_id).where(seekers.c.due_at <= now),
        select(seasons.c.guild_id).where(seasons.c.due_at <= now, seasons.c.lost_at.is_(None)),
        select(sittings.c.guild_id).where(sittings.c.due_at <= now),
    ]
    playing = sittings.outerjoin(games, games.c.id == sittings.c.game_id)
    done = (sittings.c.closes_at > 0, or_(sittings.c.closes_at <= now, _OVER))
    going = or_(sittings.c.season_id.is_(None), sittings.c.season_id.not_in(waits))
    due.append(select(sittings.c.guild_id).select_from(playing).where(*done, going))
    due.append(select(games.c.guild_id).where(games.c.counted.is_(False), _OVER))
    return sorted(await db.column(union(*due)))


async def due_sittings(books: Books, now: int) -> list[Sitting]:
    found = select(sittings).where(sittings.c.due_at <= now, sittings.c.guild_id == books.guild_id)
    rows = await books.connection.execute(found.order_by(sittings.c.id))
    return [Sitting(**row) for row in rows.mappings()]


async def with_seasons(db: Database, statuses: list[str]) -> list[int]:
    return await db.column(
        select(seasons.c.guild_id).where(seasons.c.status.in_(statuses)).distinct()
    )


async def open_games(books: Books) -> list[tuple[int, str, str, int]]:
    """(id, kind, status, channel) of the shared ones: lobbies first, and the newest first."""
    mine = (games.c.guild_id == books.guild_id, games.c.status.in_(("lobby", "running")), _SHARED)
    found = select(games.c.id, games.c.kind, games.c.status, games.c.channel_id).where(*mine)
    rows = await books.connection.execute(found.order_by(games.c.status, games.c.id.desc()))
    return [tuple(row) for row in rows]


async def finished_games(books: Books, skip: int, most: int) -> list[int]:
    """Shared ones that were begun, the newest first."""
    mine = (games.c.guild_id == books.guild_id, _OVER, _SHARED, games.c.state.is_not(None))
    found = select(games.c.id).where(*mine).order_by(games.c.id.desc()).offset(skip).limit(most)
    return list(await books.connection.scalars(found))


async def first_game_in(books: Books, channel_id: int) -> int | None:
    """The first shared game that was begun in a channel."""
    here = (games.c.channel_id == channel_id, games.c.guild_id == books.guild_id, _SHARED)
    found = select(games.c.id).where(*here, games.c.state.is_not(None)).order_by(games.c.id)
    first: int | None = await books.connection.scalar(found.limit(1))
    return first
