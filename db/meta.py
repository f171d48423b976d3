"""Small facts about this installation."""

from sqlalchemy import select

from db.database import Database
from db.tables import meta


async def recall(db: Database, key: str) -> str | None:
    async with db.read() as connection:
        value: str | None = await connection.scalar(select(meta.c.value).where(meta.c.key == key))
    return value


async def remember(db: Database, key: str, value: str) -> None:
    async with db.write() as connection:
        await connection.execute(db.upsert(meta, key=key, value=value))
