"""Whole databases: backing up, restoring and moving. A backup is always a SQLite file."""

import asyncio
import os
import sqlite3
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import MetaData, delete, func, insert, select, text

from db import migrate
from db.database import Database, refusing_trouble
from rules.refusal import Refusal

ROWS_AT_ONCE = 500
_COUNTED = ("games", "posts", "dice_rolls")  # tables whose ids come from a sequence


def backup_name(db: Database, folder: str, why: str) -> Path:
    home = Path(folder).expanduser() if folder else (db.path or Path("x")).parent / "backups"
    return home / f"trollbridge-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{why}.db"


def _copy_file(source: Path, target: Path, journal: str) -> None:
    """SQLite's own backup, which is consistent while others write."""
    with (
        refusing_trouble(),
        closing(sqlite3.connect(source, timeout=10)) as old,
        closing(sqlite3.connect(target, timeout=10)) as new,
    ):
        old.backup(new)
        new.execute(f"PRAGMA journal_mode={journal}")


async def _copy_rows(source: Database, target: Database) -> dict[str, int]:
    """Replace all that the target holds, in one transaction. Both must have the same schema."""
    counts = {}
    async with source.snapshot() as old, target.write() as new:
        schema = MetaData()
        await old.run_sync(schema.reflect)
        tables = [table for table in schema.sorted_tables if table.name != "alembic_version"]
        for table in reversed(tables):
            await new.execute(delete(table))
        for table in tables:
            counts[table.name] = 0
            async for rows in (await old.stream(select(table))).mappings().partitions(ROWS_AT_ONCE):
                await new.execute(insert(table), [dict(row) for row in rows])
                counts[table.name] += len(rows)
            if table.name in _COUNTED and not target.is_sqlite:
                last = select(func.coalesce(func.max(table.c.id), 0) + 1).scalar_subquery()
                sequence = func.pg_get_serial_sequence(table.name, "id")
                await new.execute(select(func.setval(sequence, last, False)))
    return counts


def _begin_file(to: Path) -> Path:
    """An empty file that only its owner may read, since a database holds every game's seed."""
    if to.exists():
        raise Refusal("storage.backup_exists", path=str(to))
    try:
        to.parent.mkdir(parents=True, exist_ok=True)
        handle, name = tempfile.mkstemp(".partial", dir=to.parent)
    except OSError as error:
        raise Refusal("common.unwritable", path=str(to), cause=error.strerror) from None
    os.close(handle)
    return Path(name)


async def _revision(db: Database) -> str:
    """Of a database that must already exist."""
    if db.path and not db.path.is_file():
        raise Refusal("storage.missing", path=str(db.path))
    if (revision := await db.revision()) is None:
        raise Refusal("storage.empty")
    return revision


async def backup(db: Database, to: Path) -> None:
    """Safe while the bot runs. The file has its name only once it is whole."""
    revision = await _revision(db)
    partial = _begin_file(to)
    try:
        if db.path:
            await asyncio.to_thread(_copy_file, db.path, partial, "DELETE")
        else:
            async with Database(str(partial)) as copy:
                async with copy.write() as connection:
                    await connection.run_sync(migrate.upgrade, revision)
                await _copy_rows(db, copy)
        os.replace(partial, to)
    finally:
        partial.unlink(missing_ok=True)


async def check_integrity(db: Database) -> None:
    if db.is_sqlite:
        async with db.read() as connection:
            if await connection.scalar(text("PRAGMA quick_check(1)")) != "ok":
                raise Refusal("storage.damaged")


def _set_aside(path: Path, to: Path) -> None:
    to.parent.mkdir(parents=True, exist_ok=True)
    for suffix in ("", "-wal", "-shm"):
        if (part := Path(f"{path}{suffix}")).exists():
            part.rename(f"{to}{suffix}")


async def restore(db: Database, file: Path, folder: str) -> Path | None:
    """Returns where the database that was replaced has been kept, if there was one."""
    async with Database(str(file)) as saved:
        try:
            await _revision(saved)
            await check_integrity(saved)
        except Refusal as refusal:
            if refusal.reason in ("storage.damaged", "storage.foreign", "storage.empty"):
                raise Refusal("storage.not_a_backup", path=str(file)) from None
            raise
    kept: Path | None = backup_name(db, folder, "before-restore")
    try:
        await backup(db, kept or file)
    except Refusal as refusal:
        await db.close()
        if refusal.reason in ("storage.damaged", "storage.newer") and db.path and kept:
            _set_aside(db.path, kept)
        elif refusal.reason in ("storage.missing", "storage.empty"):
            kept = None
        else:
            raise
    if db.path:
        await asyncio.to_thread(_copy_file, file, db.path, "WAL")
        return kept
    with tempfile.TemporaryDirectory() as scratch:
        await asyncio.to_thread(_copy_file, file, Path(scratch, "restore.db"), "DELETE")
        async with Database(f"{scratch}/restore.db") as current:
            await current.open(scratch)
            await db.open(folder)
            await _copy_rows(current, db)
    return kept


async def copy(source: Database, target: Database, folder: str) -> dict[str, int]:
    """Into a database that holds no game. Returns the rows copied, by table."""
    await _revision(source)
    await source.open(folder)
    await target.open(folder)
    async with target.read() as connection:
        if await connection.scalar(text("SELECT count(*) FROM games")):
            raise Refusal("storage.not_empty")
    return await _copy_rows(source, target)
