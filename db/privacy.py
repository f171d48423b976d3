"""All that is held about one person or one server. Any table with such an id column is covered."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Table, delete, exists, select, union, update

from db import decks as decks  # whose tables must be known here
from db import dice
from db.club.tables import seasons
from db.database import Database
from db.tables import (
    avoided,
    dailies,
    games,
    guilds,
    holders,
    metadata,
    people,
    puzzles,
    scenarios,
    setups,
)

# These outlive their maker, and lose only the person.
_SHARED: dict[Table, dict[str, Any]] = {
    people: {"name": "", "piece": ""},
    holders: {"name": ""},
    scenarios: {},
    seasons: {},
}
_SHORT_LIVED = (dice.rolls, dice.private, dice.sealed)  # a user's own install makes them anywhere
_UNUSED = ~exists().where(games.c.setup == setups.c.digest)
PUZZLES_KEPT = 8  # days. An older one is worked out again if anyone looks


def _having(column: str) -> list[Table]:
    return [table for table in reversed(metadata.sorted_tables) if column in table.c]


async def held_about(db: Database, user_id: int) -> dict[str, list[dict[str, Any]]]:
    """Rows by table. Of a hosted game only the outline is given, never its seed or state."""
    outline = (games.c.id, games.c.guild_id, games.c.channel_id, games.c.kind, games.c.mode)
    queries: dict[str, Any] = {
        t.name: select(t).where(t.c.user_id == user_id) for t in _having("user_id")
    }
    queries["hosted"] = select(*outline, *games.c["status", "name", "day"]).where(
        games.c.host_id == user_id
    )
    queries["named"] = select(games.c.id, games.c.name).where(games.c.named_by == user_id)
    queries["villages"] = select(games.c.id).where(games.c.village_id == user_id)
    async with db.read() as connection:
        return {
            name: [dict(row) for row in (await connection.execute(query)).mappings()]
            for name, query in queries.items()
        }


async def erase(db: Database, user_id: int, today: int, kept: Sequence[int] | None = None) -> None:
    """The user's own games go whole, but for today's dailies, which must stay their one try.

    Those are the games `kept`, or else those of the day `today`.
    """
    spent = games.c.day.is_distinct_from(today) if kept is None else games.c.id.not_in(kept)
    own = (games.c.host_id == user_id, games.c.mode != "shared")
    held = (select(t.c.game_id).where(t.c.user_id == user_id) for t in (people, holders))
    # So that a copy of a game that is in hand cannot put them back.
    revised = update(games).values(version=games.c.version + 1)
    await db.change(
        delete(games).where(*own, spent),
        update(games).where(*own).values(ranked=False),
        revised.filter_by(host_id=user_id).values(host_id=None),
        revised.where(games.c.id.in_(union(*held))),
        revised.filter_by(named_by=user_id).values(name="", named_by=None),
        revised.filter_by(village_id=user_id).values(village_id=None),
        delete(avoided).filter_by(other_id=user_id),
        delete(setups).where(_UNUSED),
        *(delete(t).filter_by(user_id=user_id) for t in _having("user_id") if t not in _SHARED),
        *(update(t).filter_by(user_id=user_id).values(user_id=None, **_SHARED[t]) for t in _SHARED),
    )


async def known_guilds(db: Database) -> dict[int, bool]:
    """Each server with lasting data, and whether it is marked as left."""
    tables = [t for t in _having("guild_id") if t not in (*_SHORT_LIVED, people, holders)]
    known = await db.column(union(*(select(table.c.guild_id) for table in tables)))
    left = set(await db.column(select(guilds.c.guild_id).where(guilds.c.left_at.is_not(None))))
    return {guild_id: guild_id in left for guild_id in known}


async def mark_left(db: Database, guild_id: int, at: int | None) -> None:
    await db.change(db.upsert(guilds, guild_id=guild_id, left_at=at))


async def erased_dailies(db: Database) -> list[int]:
    return await db.column(
        select(games.c.id).filter_by(host_id=None).where(games.c.day.is_not(None))
    )


async def forget(
    db: Database, left_before: int, today: int, closed: Sequence[int] | None = None
) -> None:
    """Delete the servers that left long ago, erased players' dailies, and spent daily seeds.

    The dailies are the games `closed`, or else those from before `today`.
    """
    tables = [t for t in _having("guild_id") if t not in (people, holders)]  # they go with games
    for guild_id in await db.column(
        select(guilds.c.guild_id).where(guilds.c.left_at <= left_before)
    ):
        theirs = (delete(table).filter_by(guild_id=guild_id) for table in tables)
        await db.change(*theirs, delete(setups).where(_UNUSED))
    past = games.c.day < today if closed is None else games.c.id.in_(closed)
    await db.change(
        delete(games).where(games.c.host_id.is_(None), past),
        delete(dailies).where(dailies.c.day < today - 1),
        delete(puzzles).where(puzzles.c.day < today - PUZZLES_KEPT),
    )
