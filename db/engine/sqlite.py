"""How a connection to SQLite is set up. No statement runs on the event loop."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing
from functools import lru_cache, partial
from pathlib import Path
from threading import Event
from typing import Any, TypeVar

import aiosqlite
from sqlalchemy import Executable, Select
from sqlalchemy.dialects.sqlite import dialect

# Without fullfsync, a commit on macOS stops at the drive's cache.
PRAGMAS = ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON", "fullfsync=ON")
OLDEST = (3, 35)  # which brought RETURNING

T = TypeVar("T")
Values = Mapping[str, Any]
Run = Callable[[Executable, Values], Sequence[Any]]  # a statement, for its rows as tuples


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


def _run(connection: sqlite3.Connection, statement: Executable, values: Values) -> Sequence[Any]:
    query = _compiled(statement, tuple(values))
    return connection.execute(query.string, query.construct_params(values)).fetchall()


class Direct:
    """A connection in a thread of its own, which does each piece of work whole and in turn.

    Through SQLAlchemy every statement takes several trips, and each waits for a busy event loop.
    """

    def __init__(self, path: Path, busy_seconds: float) -> None:
        self._connect = partial(sqlite3.connect, path, **connect_args(busy_seconds))
        self._thread = ThreadPoolExecutor(1)
        self._open: sqlite3.Connection | None = None

    def _do(self, work: Callable[[Run], T]) -> T:
        self._open = self._open or self._connect()
        with self._open:  # which commits or rolls back whatever `work` has begun
            return work(partial(_run, self._open))

    async def do(self, work: Callable[[Run], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._do, work)

    @asynccontextmanager
    async def paused(self) -> AsyncIterator[None]:
        """A turn in the thread's queue, for another connection to write in."""
        reached, over = asyncio.get_running_loop().run_in_executor(self._thread, int), Event()
        self._thread.submit(over.wait)
        try:
            await reached
            yield
        finally:
            over.set()

    def _close(self) -> None:
        if self._open:
            self._open.close()
            self._open = None

    async def close(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self._close)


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
