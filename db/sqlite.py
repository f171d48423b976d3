"""aiosqlite with fewer trips to its thread, which were the larger part of a statement's cost."""

import asyncio
import sqlite3
from collections.abc import Callable
from functools import partial
from typing import Any

import aiosqlite

PRAGMAS = ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")


class Connection(aiosqlite.Connection):
    _abandoned = False  # the thread may still be busy with a call that was cancelled

    def _is_instant(self, call: Callable[..., Any]) -> bool:
        name, owner = getattr(call, "__name__", ""), getattr(call, "__self__", None)
        if name in ("commit", "rollback"):
            return not self.in_transaction
        return name == "cursor" or (name == "close" and isinstance(owner, sqlite3.Cursor))

    async def _execute(self, fn: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        if not self._abandoned and self._is_instant(fn):
            return fn(*args, **kwargs)
        try:
            return await super()._execute(fn, *args, **kwargs)  # type: ignore[no-untyped-call]
        except asyncio.CancelledError:
            self._abandoned = True
            raise


def _open(name: str, busy_seconds: float) -> sqlite3.Connection:
    connection = sqlite3.connect(
        name, timeout=busy_seconds, isolation_level=None, check_same_thread=False
    )
    try:
        for pragma in PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


async def connect(name: str, busy_seconds: float) -> aiosqlite.Connection:
    """With no transaction of the driver's own making: `Database.write` begins them."""
    connection = Connection(partial(_open, name, busy_seconds), iter_chunk_size=64)
    connection._thread.daemon = True  # as SQLAlchemy makes it, so that it never holds up an exit
    try:
        return await connection
    except sqlite3.Error:
        # Its thread has a last word for the event loop, which must still be there to hear it.
        await asyncio.to_thread(connection._thread.join)
        raise
