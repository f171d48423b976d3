"""How a connection to SQLite is set up. Every statement runs in aiosqlite's thread."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, closing, suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

import aiosqlite
from sqlalchemy import Executable, Select
from sqlalchemy.dialects.sqlite import dialect
from sqlalchemy.ext.asyncio import AsyncEngine

# Without fullfsync, a commit on macOS stops at the drive's cache.
PRAGMAS = ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON", "fullfsync=ON")
OLDEST = (3, 35)  # which brought RETURNING

Run = Callable[[Executable, Mapping[str, Any]], Awaitable[Sequence[Any]]]


class _Prepared(sqlite3.Connection):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        try:
            for pragma in PRAGMAS:
                self.execute(f"PRAGMA {pragma}")
        except sqlite3.Error:
            self.close()
            raise


def connect_args(busy_seconds: float) -> dict[str, Any]:
    """With no transaction of the driver's own making: `Database.write` begins them."""
    return {"timeout": busy_seconds, "isolation_level": None, "factory": _Prepared}


@lru_cache(maxsize=128)
def _compiled(statement: Any, names: tuple[str, ...]) -> Any:
    return statement.compile(dialect=dialect(paramstyle="named"), column_keys=list(names))


async def _run(connection: Any, statement: Executable, values: Mapping[str, Any]) -> Sequence[Any]:
    query = _compiled(statement, tuple(values))
    return list(await connection.execute_fetchall(query.string, query.construct_params(values)))


class Direct:
    """A connection used through aiosqlite alone: one trip to its thread for each statement.

    SQLAlchemy takes three or four, and more time than that to lend a connection.
    """

    def __init__(self, engine: AsyncEngine) -> None:
        self._engine, self._opening = engine, asyncio.Lock()
        self._open: Any = None

    async def _connection(self) -> Any:
        async with self._opening:
            if self._open is None:
                lent = await self._engine.raw_connection()
                self._open = lent.driver_connection
                lent.detach()
        return self._open

    async def run(self, statement: Executable, values: Mapping[str, Any]) -> Sequence[Any]:
        return await _run(await self._connection(), statement, values)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Run]:
        connection = await self._connection()
        try:
            await connection.execute_fetchall("BEGIN IMMEDIATE")
            yield partial(_run, connection)
            await connection.commit()
        except BaseException:
            with suppress(ValueError):  # it has been closed meanwhile, which rolls back too
                await connection.rollback()
            raise

    async def close(self) -> None:
        async with self._opening:
            connection, self._open = self._open, None
        if connection:
            await connection.close()


def try_opening(path: Path) -> None:
    """Where aiosqlite fails to connect, its thread can outlive the loop and print a traceback."""
    sqlite3.connect(path, factory=_Prepared).close()


# Earlier releases offered these. The bot uses none of them.
Connection = aiosqlite.Connection
QUICK = 0.001


async def connect(name: str, busy_seconds: float) -> aiosqlite.Connection:
    return await aiosqlite.connect(name, **connect_args(busy_seconds))


class Lookups:
    def __init__(self, name: str) -> None:
        self._name = name

    def rows(self, statement: Select[Any], values: Mapping[str, Any]) -> list[Any]:
        query = _compiled(statement, ())
        with closing(sqlite3.connect(self._name, timeout=0)) as connection:
            return connection.execute(str(query), query.construct_params(values)).fetchall()

    def close(self) -> None:
        """It keeps nothing open."""
