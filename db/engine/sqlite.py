"""How a connection to SQLite is set up. Every statement runs in aiosqlite's thread."""

import sqlite3
from collections.abc import Mapping
from contextlib import closing
from functools import lru_cache
from pathlib import Path
from typing import Any

import aiosqlite
from sqlalchemy import Select
from sqlalchemy.dialects.sqlite import dialect
from sqlalchemy.sql.compiler import SQLCompiler

# Without fullfsync, a commit on macOS stops at the drive's cache.
PRAGMAS = ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON", "fullfsync=ON")
OLDEST = (3, 35)  # which brought RETURNING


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


@lru_cache(maxsize=64)
def compiled(statement: Select[Any]) -> SQLCompiler:
    return statement.compile(dialect=dialect(paramstyle="named"))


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
        query = compiled(statement)
        with closing(sqlite3.connect(self._name, timeout=0)) as connection:
            return connection.execute(str(query), query.construct_params(values)).fetchall()

    def close(self) -> None:
        """It keeps nothing open."""
