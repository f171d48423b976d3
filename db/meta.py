"""Small facts about this installation."""

from sqlalchemy import select

from db.database import Database
from db.tables import meta


async def recall(db: Database, key: str) -> str | None:
    return await db.value(select(meta.c.value).where(meta.c.key == key))


async def remember(db: Database, key: str, value: str) -> None:
    await db.change(db.upsert(meta, key=key, value=value))
