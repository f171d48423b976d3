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
from db.engine.connections import Run, run_on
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

    def shelf(self, users: Table, servers: Table) -> tuple[Table, dict[str, int]]:
        """Their table of the two, and their key in it."""
        return (servers, {"guild_id": self.id}) if self.is_server else (users, {"user_id": self.id})


def _trimming(order: Column[Any], whose: ColumnElement[bool], kept: int) -> Delete:
    edge = select(order).where(whose).order_by(order.desc()).offset(kept).limit(1)
    return delete(order.table).where(whose, order <= edge.scalar_subquery())


# Built once, since every roll runs them.
_ADD_PUBLIC = rolls.insert().inline()
_TRIM_PUBLIC = _trimming(rolls.c.id, rolls.c.channel_id == bindparam("channel"), PUBLIC_KEPT)


async def expire(connection: AsyncConnection, now: int) -> None:
    await connection.execute(delete(rolls).where(rolls.c.rolled_at <= now - PUBLIC_SECONDS))
    await connection.execute(delete(private).where(private.c.rolled_at <= now - PRIVATE_SECONDS))
    await connection.execute(delete(sealed).where(sealed.c.rolled_at <= now - PUBLIC_SECONDS))


def add_public_by(run: Run, who: Roller, summary: str, at: int) -> None:
    run(_ADD_PUBLIC, who._asdict() | {"summary": summary, "rolled_at": at})
    run(_TRIM_PUBLIC, {"channel": who.channel_id})


async def add_public(connection: AsyncConnection, who: Roller, summary: str, at: int) -> None:
    await run_on(connection, lambda run: add_public_by(run, who, summary, at))


async def recent(db: Database, channel_id: int, now: int) -> list[tuple[int, str, str]]:
    query = select(rolls.c.rolled_at, rolls.c.name, rolls.c.summary).filter_by(
        channel_id=channel_id
    )
    query = query.where(rolls.c.rolled_at > now - PUBLIC_SECONDS).order_by(rolls.c.id.desc())
    return [tuple(row) for row in await db.rows(query)]


async def _add_own(
    connection: AsyncConnection, table: Table, who: Roller, kept: int, **row: Any
) -> None:
    await connection.execute(
        table.insert().values(user_id=who.user_id, guild_id=who.guild_id, **row)
    )
    await connection.execute(_trimming(table.c.id, table.c.user_id == who.user_id, kept))


async def add_private(
    connection: AsyncConnection, who: Roller, number: int, message: str, summary: str, at: int
) -> None:
    row = {"id": number, "message": message, "summary": summary, "rolled_at": at}
    await _add_own(connection, private, who, PRIVATE_KEPT, **row)


async def take_private(
    connection: AsyncConnection, user_id: int, number: int
) -> tuple[str, str, int] | None:
    """Its message, summary and time. Of two who ask at once, one gets it."""
    taken = delete(private).filter_by(user_id=user_id, id=number)
    found = await connection.execute(taken.returning(*private.c["message", "summary", "rolled_at"]))
    return next(map(tuple, found.all()), None)


async def add_sealed(
    connection: AsyncConnection, who: Roller, number: int, message: str, at: int
) -> None:
    await _add_own(connection, sealed, who, SEALED_KEPT, id=number, message=message, rolled_at=at)


async def sealed_roll(db: Database, user_id: int, number: int) -> tuple[str, int] | None:
    """The message and time of a roll that was made for one reader."""
    return await db.row(
        select(*sealed.c["message", "rolled_at"]).filter_by(user_id=user_id, id=number)
    )


async def keep_text(
    db: Database, connection: AsyncConnection, user_id: int, digest: str, text: str, used: int
) -> None:
    await connection.execute(db.upsert(texts, user_id=user_id, digest=digest, text=text, used=used))
    await connection.execute(_trimming(texts.c.used, texts.c.user_id == user_id, TEXTS_KEPT))


async def text_of(db: Database, user_id: int, digest: str) -> str | None:
    return await db.value(select(texts.c.text).filter_by(user_id=user_id, digest=digest))


async def saved(connection: AsyncConnection, owner: Owner) -> dict[str, str]:
    table, key = owner.shelf(user_saved, guild_saved)
    return dict(
        (await connection.execute(select(table.c.name, table.c.text).filter_by(**key))).all()
    )


async def save(
    db: Database, connection: AsyncConnection, owner: Owner, name: str, text: str
) -> None:
    table, key = owner.shelf(user_saved, guild_saved)
    await connection.execute(db.upsert(table, **key, name=name, text=text))


async def forget(db: Database, owner: Owner, name: str) -> bool:
    table, key = owner.shelf(user_saved, guild_saved)
    return bool(await db.change(delete(table).filter_by(**key, name=name)))


async def panel(db: Database, channel_id: int) -> tuple[int, bytes] | None:
    """Its message and its document."""
    return await db.row(
        select(*panels.c["message_id", "document"]).filter_by(channel_id=channel_id)
    )


async def following(db: Database) -> dict[int, int]:
    """The message of each panel that follows the chat, by channel."""
    return dict(
        await db.rows(select(*panels.c["channel_id", "message_id"]).where(panels.c.follows))
    )


async def put_panel(
    db: Database, channel_id: int, guild_id: int, message_id: int, follows: bool, document: bytes
) -> None:
    row = {"guild_id": guild_id, "message_id": message_id, "follows": follows, "document": document}
    await db.change(db.upsert(panels, channel_id=channel_id, **row))


async def move_panel(db: Database, channel_id: int, old: int, new: int) -> bool:
    """False if the panel was replaced or removed meanwhile."""
    same = update(panels).filter_by(channel_id=channel_id, message_id=old)
    return bool(await db.change(same.values(message_id=new)))


async def remove_panel(db: Database, channel_id: int) -> int | None:
    """Gives its message, if there was one."""
    statement = delete(panels).filter_by(channel_id=channel_id).returning(panels.c.message_id)
    return next((message for (message,) in await db.write_one(statement, {})), None)
