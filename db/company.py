"""Who is welcome at a table, and who will not sit with whom."""

from collections.abc import Collection

from sqlalchemy import delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from db.database import Database
from db.tables import avoided, guests

__all__ = ["avoid", "avoided_by", "feuds", "guests_of"]


async def guests_of(db: Database, game_id: int) -> dict[int, bool]:
    """Whether each member or role is welcome."""
    return dict(
        await db.rows(select(guests.c.user_id, guests.c.welcome).filter_by(game_id=game_id))
    )


async def avoided_by(db: Database, user_id: int) -> list[int]:
    return sorted(await db.column(select(avoided.c.other_id).filter_by(user_id=user_id)))


async def avoid(db: Database, user_id: int, others: Collection[int]) -> None:
    """In place of those that they avoided before."""
    added = (insert(avoided).values(user_id=user_id, other_id=other) for other in others)
    await db.change(delete(avoided).filter_by(user_id=user_id), *added)


async def feuds(connection: AsyncConnection, among: Collection[int]) -> set[tuple[int, int]]:
    """(who asked, whom they avoid)"""
    found = select(avoided).where(avoided.c.user_id.in_(among), avoided.c.other_id.in_(among))
    return {(asker, other) for asker, other in await connection.execute(found)}
