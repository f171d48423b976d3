"""Reading and changing one server's rows. Its changes happen one at a time, and whole."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any, TypeVar

from sqlalchemy import ColumnElement, delete, insert, select, update

from db import queue
from db.club.rows import Row, Season, Sitting
from db.database import Database
from db.tables import guilds

R = TypeVar("R", bound=Row)


class Books:
    """Rows are picked by `column=value`, or `column=[values]`, and only ever from one server."""

    def __init__(self, db: Database, connection: Any, guild_id: int) -> None:
        self.db, self.connection, self.guild_id = db, connection, guild_id
        self.lines: list[str] = []  # of the outbox, which have new posts

    def _where(self, kind: type[Row], wanted: dict[str, Any]) -> list[ColumnElement[bool]]:
        columns = kind.table.c
        return [
            columns[name].in_(value) if isinstance(value, list) else columns[name] == value
            for name, value in {**wanted, "guild_id": self.guild_id}.items()
        ]

    async def all(self, row: type[R], /, **wanted: Any) -> list[R]:
        """In the order of the table's key."""
        found = select(row.table).where(*self._where(row, wanted)).order_by(*row.table.primary_key)
        names, result = row.table.c.keys(), await self.connection.execute(found)
        return [row(**dict(zip(names, values, strict=True))) for values in result.all()]

    async def one(self, row: type[R], /, **wanted: Any) -> R | None:
        """The last that fits."""
        return next(reversed(await self.all(row, **wanted)), None)

    async def add(self, row: Season | Sitting) -> None:
        """Store a new row, and give it its id."""
        values = {name: value for name, value in vars(row).items() if name != "id"}
        row.id = await self.connection.scalar(insert(row.table).returning(row.table.c.id), values)

    async def post(self, channel_id: int, kind: str, about: int = 0, **more: Any) -> None:
        """Queue a notice, which is sent once this transaction is saved."""
        notice = queue.Notice(self.guild_id, channel_id, kind, about, **more)
        self.lines += await queue.add(self.connection, [notice])

    async def put(self, rows: Sequence[Row]) -> None:
        """Store rows of one table, in place of any with the same keys."""
        if rows:
            table = rows[0].table
            new = self.db.insert(table)
            rest = {c.name: new.excluded[c.name] for c in table.c if not c.primary_key}
            either = new.on_conflict_do_update(index_elements=list(table.primary_key), set_=rest)
            await self.connection.execute(either, [dict(vars(row)) for row in rows])

    async def change(self, row: type[Row], values: dict[str, Any], /, **wanted: Any) -> None:
        """Change only these columns, of whichever rows fit."""
        changed = update(row.table).where(*self._where(row, wanted))
        await self.connection.execute(changed.values(values))

    async def drop(self, row: type[Row], /, **wanted: Any) -> None:
        await self.connection.execute(delete(row.table).where(*self._where(row, wanted)))


@asynccontextmanager
async def reading(db: Database, guild_id: int) -> AsyncIterator[Books]:
    """Open no other connection inside it."""
    async with db.read() as connection:
        yield Books(db, connection, guild_id)


@asynccontextmanager
async def writing(db: Database, guild_id: int) -> AsyncIterator[Books]:
    """One transaction, which any other for this server waits for, in whichever process."""
    async with db.write() as connection:
        if not db.is_sqlite:  # which has one writer anyway
            row = db.insert(guilds).values(guild_id=guild_id)
            same = {"guild_id": guild_id}
            await connection.execute(row.on_conflict_do_update(index_elements=same, set_=same))
        yield (book := Books(db, connection, guild_id))
    db.on_posts(book.lines)
