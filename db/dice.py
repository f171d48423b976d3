"""Recent, private and sealed rolls, saved rolls, panels, and rolls too long for a button."""

from typing import Any, NamedTuple

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Delete,
    Index,
    LargeBinary,
    Table,
    Text,
    bindparam,
    delete,
    select,
    update,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from db.database import Database
from db.engine.connections import Run, running_on
from db.tables import Serial, metadata

PUBLIC_KEPT, PUBLIC_SECONDS = 25, 30 * 86_400  # for each channel
PRIVATE_KEPT, PRIVATE_SECONDS = 20, 86_400  # for each user
SEALED_KEPT = 100  # for each user, as long as public ones
TEXTS_KEPT = 200  # for each user


def _key(name: str, kind: Any = BigInteger) -> Column[Any]:
    return Column(name, kind, primary_key=True, autoincrement=False)


rolls = Table(
    "dice_rolls",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("guild_id", BigInteger),
    Column("channel_id", BigInteger, nullable=False),
    Column("user_id", BigInteger, nullable=False),
    Column("name", Text, nullable=False),
    Column("summary", Text, nullable=False),
    Column("rolled_at", BigInteger, nullable=False),
    Index("dice_rolls_by_channel", "channel_id", "id"),
    Index("dice_rolls_by_age", "rolled_at"),
    sqlite_autoincrement=True,
)

private = Table(
    "dice_private",
    metadata,
    _key("user_id"),
    _key("id"),  # rises with time
    Column("guild_id", BigInteger),
    Column("message", Text, nullable=False),
    Column("summary", Text, nullable=False),
    Column("rolled_at", BigInteger, nullable=False),
    Index("dice_private_by_age", "rolled_at"),
)

sealed = Table(
    "dice_sealed",
    metadata,
    _key("user_id"),
    _key("id"),  # rises with time
    Column("guild_id", BigInteger),
    Column("message", Text, nullable=False),
    Column("rolled_at", BigInteger, nullable=False),
    Index("dice_sealed_by_age", "rolled_at"),
)

texts = Table(
    "dice_texts",
    metadata,
    _key("user_id"),
    _key("digest", Text),
    Column("text", Text, nullable=False),
    Column("used", BigInteger, nullable=False),  # rises with time
)

user_saved = Table(
    "dice_user_saved",
    metadata,
    _key("user_id"),
    _key("name", Text),
    Column("text", Text, nullable=False),
)

guild_saved = Table(
    "dice_guild_saved",
    metadata,
    _key("guild_id"),
    _key("name", Text),
    Column("text", Text, nullable=False),
)

panels = Table(
    "dice_panels",
    metadata,
    _key("channel_id"),
    Column("guild_id", BigInteger, nullable=False),
    Column("message_id", BigInteger, nullable=False),
    Column("follows", Boolean, nullable=False),
    Column("document", LargeBinary, nullable=False),
)


class Roller(NamedTuple):
    """Who rolls, and where."""

    user_id: int
    name: str
    guild_id: int | None
    channel_id: int


class Owner(NamedTuple):
    """A user or a server, as the owner of saved rolls."""

    id: int
    is_server: bool = False


def _trimming(order: Column[Any], whose: ColumnElement[bool], kept: int) -> Delete:
    edge = select(order).where(whose).order_by(order.desc()).offset(kept).limit(1)
    return delete(order.table).where(whose, order <= edge.scalar_subquery())


# Built once, since every roll runs them.
_ADD_PUBLIC = rolls.insert().inline()
_TRIM_PUBLIC = _trimming(rolls.c.id, rolls.c.channel_id == bindparam("channel"), PUBLIC_KEPT)


async def _trim(
    connection: AsyncConnection, order: Column[Any], whose: ColumnElement[bool], kept: int
) -> None:
    await connection.execute(_trimming(order, whose, kept))


async def expire(connection: AsyncConnection, now: int) -> None:
    await connection.execute(delete(rolls).where(rolls.c.rolled_at <= now - PUBLIC_SECONDS))
    await connection.execute(delete(private).where(private.c.rolled_at <= now - PRIVATE_SECONDS))
    await connection.execute(delete(sealed).where(sealed.c.rolled_at <= now - PUBLIC_SECONDS))


async def add_public_by(run: Run, who: Roller, summary: str, at: int) -> None:
    await run(_ADD_PUBLIC, who._asdict() | {"summary": summary, "rolled_at": at})
    await run(_TRIM_PUBLIC, {"channel": who.channel_id})


async def add_public(connection: AsyncConnection, who: Roller, summary: str, at: int) -> None:
    await add_public_by(running_on(connection), who, summary, at)


async def recent(db: Database, channel_id: int, now: int) -> list[tuple[int, str, str]]:
    query = select(rolls.c.rolled_at, rolls.c.name, rolls.c.summary).where(
        rolls.c.channel_id == channel_id, rolls.c.rolled_at > now - PUBLIC_SECONDS
    )
    async with db.read() as connection:
        rows = await connection.execute(query.order_by(rolls.c.id.desc()))
    return [(row.rolled_at, row.name, row.summary) for row in rows]


async def add_private(
    connection: AsyncConnection, who: Roller, number: int, message: str, summary: str, at: int
) -> None:
    row = {"id": number, "message": message, "summary": summary, "rolled_at": at}
    await connection.execute(
        private.insert().values(user_id=who.user_id, guild_id=who.guild_id, **row)
    )
    await _trim(connection, private.c.id, private.c.user_id == who.user_id, PRIVATE_KEPT)


async def take_private(
    connection: AsyncConnection, user_id: int, number: int
) -> tuple[str, str, int] | None:
    """Its message, summary and time. Of two who ask at once, one gets it."""
    found = await connection.execute(
        delete(private)
        .where(private.c.user_id == user_id, private.c.id == number)
        .returning(private.c.message, private.c.summary, private.c.rolled_at)
    )
    row = found.first()
    return (row.message, row.summary, row.rolled_at) if row else None


async def add_sealed(
    connection: AsyncConnection, who: Roller, number: int, message: str, at: int
) -> None:
    row = {"id": number, "message": message, "rolled_at": at}
    await connection.execute(
        sealed.insert().values(user_id=who.user_id, guild_id=who.guild_id, **row)
    )
    await _trim(connection, sealed.c.id, sealed.c.user_id == who.user_id, SEALED_KEPT)


async def sealed_roll(db: Database, user_id: int, number: int) -> tuple[str, int] | None:
    """The message and time of a roll that was made for one reader."""
    query = select(sealed.c.message, sealed.c.rolled_at).where(
        sealed.c.user_id == user_id, sealed.c.id == number
    )
    async with db.read() as connection:
        row = (await connection.execute(query)).first()
    return (row.message, row.rolled_at) if row else None


async def keep_text(
    db: Database, connection: AsyncConnection, user_id: int, digest: str, text: str, used: int
) -> None:
    await connection.execute(db.upsert(texts, user_id=user_id, digest=digest, text=text, used=used))
    await _trim(connection, texts.c.used, texts.c.user_id == user_id, TEXTS_KEPT)


async def text_of(db: Database, user_id: int, digest: str) -> str | None:
    query = select(texts.c.text).where(texts.c.user_id == user_id, texts.c.digest == digest)
    async with db.read() as connection:
        text: str | None = await connection.scalar(query)
    return text


def _shelf(owner: Owner) -> tuple[Table, Column[Any]]:
    if owner.is_server:
        return guild_saved, guild_saved.c.guild_id
    return user_saved, user_saved.c.user_id


async def saved(connection: AsyncConnection, owner: Owner) -> dict[str, str]:
    table, key = _shelf(owner)
    rows = await connection.execute(select(table.c.name, table.c.text).where(key == owner.id))
    return {row.name: row.text for row in rows}


async def save(
    db: Database, connection: AsyncConnection, owner: Owner, name: str, text: str
) -> None:
    table, key = _shelf(owner)
    await connection.execute(db.upsert(table, **{key.name: owner.id}, name=name, text=text))


async def forget(db: Database, owner: Owner, name: str) -> bool:
    table, key = _shelf(owner)
    async with db.write() as connection:
        done = await connection.execute(delete(table).where(key == owner.id, table.c.name == name))
    return bool(done.rowcount)


async def panel(db: Database, channel_id: int) -> tuple[int, bytes] | None:
    """Its message and its document."""
    query = select(panels.c.message_id, panels.c.document).where(panels.c.channel_id == channel_id)
    async with db.read() as connection:
        row = (await connection.execute(query)).first()
    return (row.message_id, row.document) if row else None


async def following(db: Database) -> dict[int, int]:
    """The message of each panel that follows the chat, by channel."""
    query = select(panels.c.channel_id, panels.c.message_id).where(panels.c.follows)
    async with db.read() as connection:
        return {row.channel_id: row.message_id for row in await connection.execute(query)}


async def put_panel(
    db: Database, channel_id: int, guild_id: int, message_id: int, follows: bool, document: bytes
) -> None:
    row = {"guild_id": guild_id, "message_id": message_id, "follows": follows, "document": document}
    async with db.write() as connection:
        await connection.execute(db.upsert(panels, channel_id=channel_id, **row))


async def move_panel(db: Database, channel_id: int, old: int, new: int) -> bool:
    """False if the panel was replaced or removed meanwhile."""
    same = (panels.c.channel_id == channel_id) & (panels.c.message_id == old)
    async with db.write() as connection:
        done = await connection.execute(update(panels).where(same).values(message_id=new))
    return bool(done.rowcount)


async def remove_panel(db: Database, channel_id: int) -> int | None:
    """Gives its message, if there was one."""
    statement = delete(panels).where(panels.c.channel_id == channel_id)
    async with db.write() as connection:
        message: int | None = await connection.scalar(statement.returning(panels.c.message_id))
    return message
