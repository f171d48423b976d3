"""Readings of typed orders, kept until their player taps one."""

from sqlalchemy import delete, insert, select

from db.database import Database
from db.tables import readings

__all__ = ["KEPT", "find", "keep"]

KEPT = 5  # for each player of each game


async def keep(db: Database, game_id: int, user_id: int, document: bytes) -> int:
    """The new row's id. The player's oldest rows make way."""
    own = (readings.c.user_id == user_id, readings.c.game_id == game_id)
    row = insert(readings).values(game_id=game_id, user_id=user_id, document=document)
    latest = select(readings.c.id).where(*own).order_by(readings.c.id.desc()).limit(KEPT)
    async with db.write() as connection:
        number = (await connection.execute(row.returning(readings.c.id))).scalar_one()
        await connection.execute(delete(readings).where(*own, readings.c.id.not_in(latest)))
    return int(number)


async def find(db: Database, game_id: int, user_id: int, number: int) -> bytes | None:
    """None unless it is this player's, in this game."""
    own = select(readings.c.document).filter_by(user_id=user_id, game_id=game_id, id=number)
    return await db.value(own)
