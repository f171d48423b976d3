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
    async with db.write() as connection:
        await connection.execute(delete(games).where(*own, spent))
        await connection.execute(update(games).where(*own).values(ranked=False))
        hosted = update(games).where(games.c.host_id == user_id)
        await connection.execute(hosted.values(host_id=None, version=games.c.version + 1))
        # So that a copy of the game that is in hand cannot put the name back.
        held = (select(t.c.game_id).where(t.c.user_id == user_id) for t in (people, holders))
        seated = games.c.id.in_(union(*held))
        await connection.execute(update(games).where(seated).values(version=games.c.version + 1))
        named = update(games).where(games.c.named_by == user_id)
        await connection.execute(named.values(name="", named_by=None, version=games.c.version + 1))
        village = update(games).where(games.c.village_id == user_id)
        await connection.execute(village.values(village_id=None, version=games.c.version + 1))
        await connection.execute(delete(avoided).where(avoided.c.other_id == user_id))
        await connection.execute(delete(setups).where(_UNUSED))
        for table in _having("user_id"):
            theirs = table.c.user_id == user_id
            if table in _SHARED:
                blank = update(table).where(theirs).values(user_id=None, **_SHARED[table])
                await connection.execute(blank)
            else:
                await connection.execute(delete(table).where(theirs))


async def known_guilds(db: Database) -> dict[int, bool]:
    """Each server with lasting data, and whether it is marked as left."""
    tables = [
        table for table in _having("guild_id") if table not in (*_SHORT_LIVED, people, holders)
    ]
    async with db.read() as connection:
        known = await connection.scalars(union(*(select(table.c.guild_id) for table in tables)))
        marked = select(guilds.c.guild_id).where(guilds.c.left_at.is_not(None))
        left = set(await connection.scalars(marked))
        return {guild_id: guild_id in left for guild_id in known}


async def mark_left(db: Database, guild_id: int, at: int | None) -> None:
    async with db.write() as connection:
        await connection.execute(db.upsert(guilds, guild_id=guild_id, left_at=at))


async def erased_dailies(db: Database) -> list[int]:
    found = select(games.c.id).where(games.c.host_id.is_(None), games.c.day.is_not(None))
    async with db.read() as connection:
        return list(await connection.scalars(found))


async def forget(
    db: Database, left_before: int, today: int, closed: Sequence[int] | None = None
) -> None:
    """Delete the servers that left long ago, erased players' dailies, and spent daily seeds.

    The dailies are the games `closed`, or else those from before `today`.
    """
    async with db.read() as connection:
        gone = list(
            await connection.scalars(
                select(guilds.c.guild_id).where(guilds.c.left_at <= left_before)
            )
        )
    for guild_id in gone:
        async with db.write() as connection:
            for table in _having("guild_id"):
                if table not in (people, holders):  # who go with their games
                    await connection.execute(delete(table).where(table.c.guild_id == guild_id))
            await connection.execute(delete(setups).where(_UNUSED))
    async with db.write() as connection:
        past = games.c.day < today if closed is None else games.c.id.in_(closed)
        erased = (games.c.host_id.is_(None), past)
        await connection.execute(delete(games).where(*erased))
        await connection.execute(delete(dailies).where(dailies.c.day < today - 1))
        await connection.execute(delete(puzzles).where(puzzles.c.day < today - PUZZLES_KEPT))
