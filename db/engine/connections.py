"""Connections and transactions, on SQLite or PostgreSQL."""

import asyncio
import sqlite3
import ssl
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import (
    AbstractAsyncContextManager,
    asynccontextmanager,
    contextmanager,
    nullcontext,
)
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeVar

from sqlalchemy import (
    URL,
    AsyncAdaptedQueuePool,
    Connection,
    ExceptionContext,
    Executable,
    Select,
    Table,
    event,
    exc,
    make_url,
    text,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from db.engine import migrate, postgres
from db.engine.sqlite import OLDEST, Direct, Run, Values, connect_args, try_opening
from db.refusals import Damaged, StorageRefusal

__all__ = ["BUSY_SECONDS", "Connections", "Run", "parse_url", "refusing_trouble", "run_on"]


T = TypeVar("T")
BUSY_SECONDS = 2
# Transactions handed to the thread. With no limit, their sequels crowd out first answers.
_AT_ONCE = 2
_BEGIN = text("BEGIN IMMEDIATE")
_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgres": "postgresql+asyncpg",
    "postgresql": "postgresql+asyncpg",
}
_TROUBLES = {
    "SQLITE_FULL": "full",
    "SQLITE_IOERR": "full",
    "SQLITE_BUSY": "locked",
    "SQLITE_LOCKED": "locked",
    "SQLITE_READONLY": "read_only",
    "SQLITE_CANTOPEN": "cannot_open",
    "SQLITE_NOTADB": "damaged",
    "SQLITE_CORRUPT": "damaged",
    # PostgreSQL's SQLSTATE, or its class.
    "53100": "full",
    "55P03": "locked",
    "40": "locked",
    "25006": "read_only",
    "08": "unreachable",
    "28": "unreachable",
    "3D": "unreachable",
    "53": "unreachable",
    "57": "unreachable",
}


def parse_url(url: str) -> URL:
    """Takes `sqlite:///file`, `postgresql://…` with or without the driver, or a bare path."""
    try:
        parsed = make_url(url if "://" in url else f"sqlite:///{url}")
        parsed = parsed.set(drivername=_DRIVERS[parsed.get_backend_name()])
    except (exc.ArgumentError, KeyError, ValueError):
        raise StorageRefusal("storage.bad_url") from None
    if parsed.get_backend_name() == "sqlite" and parsed.database:
        return parsed.set(database=str(Path(parsed.database).expanduser()))
    if mode := parsed.query.get("sslmode"):  # as providers write it; asyncpg calls it `ssl`
        return parsed.difference_update_query(["sslmode"]).update_query_dict({"ssl": str(mode)})
    return parsed


def _trouble(error: BaseException) -> str | None:
    if isinstance(error, exc.TimeoutError):
        return "locked"
    if isinstance(error, ssl.SSLError):
        return "untrusted"
    if isinstance(error, OSError) or getattr(error, "connection_invalidated", False):
        return "unreachable"
    cause = getattr(error, "orig", error)
    if isinstance(cause, sqlite3.Error):
        return _TROUBLES.get("_".join(getattr(cause, "sqlite_errorname", "").split("_")[:2]))
    state = getattr(cause, "sqlstate", None) or ""
    return _TROUBLES.get(state) or _TROUBLES.get(state[:2])


def _outlast_cancelling(context: ExceptionContext) -> None:
    """aiosqlite's thread finishes a cancelled statement. To end that thread can hang an exit."""
    if isinstance(context.original_exception, asyncio.CancelledError):
        context.is_disconnect = False


async def run_on(connection: AsyncConnection, work: Callable[[Run], T]) -> T:
    """Work that was written for `Connections.transact`, in a transaction that is open already."""

    def run(plain: Connection, statement: Executable, values: Values) -> Sequence[Any]:
        result = plain.execute(statement, values)
        return result.all() if result.returns_rows else []

    return await connection.run_sync(lambda plain: work(partial(run, plain)))


@contextmanager
def refusing_trouble() -> Iterator[None]:
    """Turn a full disk, a lock or a lost server into a refusal. Other errors are bugs."""
    try:
        yield
    except Exception as error:
        if trouble := _trouble(error):
            kind = Damaged if trouble == "damaged" else StorageRefusal
            raise kind(f"storage.{trouble}") from error
        raise


class Connections:
    """A database as it is, at any revision. Its troubles are raised as StorageRefusal."""

    def __init__(self, url: str) -> None:
        self.url = parse_url(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        self._turn: Callable[[], AbstractAsyncContextManager[Any]] = nullcontext
        self._reading: Callable[[], AbstractAsyncContextManager[Any]] = nullcontext
        self._lockouts = 0  # by another program
        self._pooled = False
        self._lookups: Direct | None = None
        self._writes: Direct | None = None
        self._places = asyncio.Semaphore(_AT_ONCE)
        if self.is_sqlite and sqlite3.sqlite_version_info < OLDEST:
            raise StorageRefusal(
                "storage.old_sqlite", found=sqlite3.sqlite_version, least="{}.{}".format(*OLDEST)
            )
        if self.is_sqlite:
            # One writer, first come first served: SQLite's own busy wait starves most callers.
            self._writer = self._sqlite_engine(1)
            if self.path is None:
                self._reader, lock = self._writer, asyncio.Lock()
                self._turn = self._reading = lambda: lock
            else:
                self._reader = self._sqlite_engine(3)
                self._lookups, self._writes = (Direct(self.path, BUSY_SECONDS) for _ in range(2))
                self._turn = self._writes.paused
        else:
            self._use_postgres(postgres.names_a_pooler(self.url))

    @property
    def path(self) -> Path | None:
        """The SQLite file, if that is what this is."""
        name = self.url.database
        return Path(name) if self.is_sqlite and name and name != ":memory:" else None

    def _sqlite_engine(self, size: int) -> AsyncEngine:
        engine = create_async_engine(
            self.url,
            connect_args=connect_args(BUSY_SECONDS),
            hide_parameters=True,  # they hold seeds
            # In memory too: the usual pool there would close a connection that is in use, and hang.
            poolclass=AsyncAdaptedQueuePool,
            pool_size=size,
            max_overflow=0,
            pool_reset_on_return=None,  # closing a connection ends its transaction already
        )
        event.listen(engine.sync_engine, "handle_error", _outlast_cancelling)
        return engine

    def _use_postgres(self, pooled: bool) -> None:
        self._pooled = pooled
        self._reader = self._writer = postgres.engine(self.url, pooled)
        if not pooled:  # a pooler keeps a statement's two halves together only in a transaction
            self._reader = self._writer.execution_options(isolation_level="AUTOCOMMIT")

    @asynccontextmanager
    async def read(self) -> AsyncIterator[AsyncConnection]:
        """A connection on which each statement sees the latest commit."""
        with refusing_trouble():
            async with self._reading(), self._reader.connect() as connection:
                yield connection

    async def rows(self, statement: Any, **values: Any) -> Sequence[Any]:
        """All that one statement finds."""
        async with self.read() as connection:
            return (await connection.execute(statement, values)).all()

    async def column(self, statement: Any, **values: Any) -> list[Any]:
        """The first value of each row."""
        return [row[0] for row in await self.rows(statement, **values)]

    async def value(self, statement: Select[T]) -> T | None:
        return next(iter(await self.column(statement)), None)

    async def row(self, statement: Any) -> tuple[Any, ...] | None:
        return next(map(tuple, await self.rows(statement)), None)

    async def change(self, *statements: Any) -> int:
        """Run these in one transaction. Returns how many rows the last one changed."""
        async with self.write() as connection:
            return [(await connection.execute(one)).rowcount for one in statements][-1]

    async def look_up(self, statement: Executable, values: Values) -> Sequence[Any]:
        """As `rows`, but as tuples in which a boolean may be 0 or 1. Build `statement` only once.

        It is for a few rows by their key, since on SQLite all look-ups share one connection.
        """
        if not self._lookups:
            return await self.rows(statement, **values)
        with refusing_trouble():
            return await self._lookups.do(lambda run: run(statement, values))

    def _check_no_lockout_since(self, lockouts: int) -> None:
        if self._lockouts != lockouts:  # or each in the queue would wait its own time
            raise StorageRefusal("storage.locked")

    @contextmanager
    def _unless_locked_since(self, lockouts: int) -> Iterator[None]:
        self._check_no_lockout_since(lockouts)
        try:
            yield
        except sqlite3.OperationalError as error:
            self._lockouts += _trouble(error) == "locked"
            raise

    @asynccontextmanager
    async def write(self) -> AsyncIterator[AsyncConnection]:
        """One durable transaction. Do nothing slow inside it, and open no other."""
        lockouts = self._lockouts
        with refusing_trouble():
            async with self._turn(), self._writer.begin() as connection:
                if self.is_sqlite:
                    driver: Any = (await connection.get_raw_connection()).driver_connection
                    with self._unless_locked_since(lockouts):
                        await driver.execute(_BEGIN.text)
                elif self._pooled:
                    wait = f"SET LOCAL lock_timeout = '{postgres.LOCK_TIMEOUT}'"
                    await connection.exec_driver_sql(wait)
                yield connection

    async def transact(self, work: Callable[[Run], T], one_statement: bool = False) -> T:
        """As `write`, for what most commands do. `work` may run in another thread.

        Its statements and rows are as for `look_up`.
        """
        if not self._writes:
            async with self.write() as connection:
                return await run_on(connection, work)
        lockouts = self._lockouts

        def whole(run: Run) -> T:
            with self._unless_locked_since(lockouts):
                if not one_statement:
                    run(_BEGIN, {})
                return work(run)

        with refusing_trouble():
            async with self._places:
                self._check_no_lockout_since(lockouts)
                return await self._writes.do(whole)

    async def write_one(self, statement: Executable, values: Values) -> Sequence[Any]:
        return await self.transact(lambda run: run(statement, values), one_statement=True)

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[AsyncConnection]:
        """A connection on which every statement sees the same commit."""
        with refusing_trouble():
            async with self._writer.connect() as connection:
                if self.is_sqlite:
                    await connection.exec_driver_sql("BEGIN")
                else:
                    await connection.execution_options(isolation_level="REPEATABLE READ")
                yield connection

    def insert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """An insert that has `on_conflict_do_update` and `on_conflict_do_nothing`."""
        return sqlite.insert(table) if self.is_sqlite else postgresql.insert(table)

    def upsert(self, table: Table, **values: Any) -> sqlite.Insert | postgresql.Insert:
        """Insert a row, or set the given columns of the one with its primary key."""
        keys = table.primary_key.columns.keys()
        changed = {name: value for name, value in values.items() if name not in keys}
        insert = self.insert(table).values(values)
        return insert.on_conflict_do_update(index_elements=keys, set_=changed)

    async def revision(self) -> str | None:
        """The first thing asked of any database, so it also finds out about a pooler."""
        if self.path:
            with refusing_trouble():
                await asyncio.to_thread(try_opening, self.path)
        try:
            async with self.read() as connection:
                return await connection.run_sync(migrate.revision_of)
        except StorageRefusal as refusal:
            if self._pooled or not postgres.is_poolers_refusal(refusal.__cause__ or refusal):
                raise
        await self.close()
        self._use_postgres(pooled=True)
        return await self.revision()

    async def empty_log(self) -> bool:
        """Leave no old page in SQLite's -wal file. False if a long read is in the way."""
        if not self.path:
            return True
        with refusing_trouble():
            async with self._turn(), self._writer.connect() as connection:
                done = await connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
                return not done.scalar()

    async def let_shrink(self) -> None:
        """Have SQLite give freed pages back. An older file must be rewritten once for that."""
        with refusing_trouble():
            async with self._turn(), self._writer.connect() as connection:
                if not (await connection.exec_driver_sql("PRAGMA auto_vacuum")).scalar():
                    await connection.exec_driver_sql("PRAGMA auto_vacuum=FULL")
                    await connection.exec_driver_sql("VACUUM")
                    await connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        for direct in filter(None, (self._lookups, self._writes)):
            await direct.close()
        await self._reader.dispose()
        await self._writer.dispose()
