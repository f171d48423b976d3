"""Whole databases: checking, restoring and moving."""

import asyncio
import gzip
import shutil
import sqlite3
import tempfile
import zlib
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import text

from db.database import Database
from db.engine.backups import ROWS_AT_ONCE as ROWS_AT_ONCE
from db.engine.backups import backup as backup
from db.engine.backups import backup_name as backup_name
from db.engine.backups import (
    copy_file,
    copy_rows,
    home_of,
    make_folder,
    make_private,
    revision_of,
)
from db.refusals import Damaged, Empty, Foreign, Missing, Newer, StorageRefusal
from rules.refusal import Refusal

# A running bot sweeps every 15 seconds. A pooler's connections outlast the bot, but fall silent.
_OTHERS_AT_WORK = text(
    "SELECT pid FROM pg_stat_activity WHERE datname = current_database()"
    " AND usename = current_user AND pid != pg_backend_pid()"
    " AND state_change > now() - interval '30 seconds'"
)


async def check_integrity(db: Database) -> None:
    if db.is_sqlite:
        async with db.read() as connection:
            if await connection.scalar(text("PRAGMA quick_check(1)")) != "ok":
                raise Damaged("storage.damaged")


def _set_aside(path: Path, to: Path) -> None:
    make_folder(to.parent)
    for suffix in ("", "-wal", "-shm"):
        if (part := Path(f"{path}{suffix}")).exists():
            shutil.move(part, f"{to}{suffix}")


def _is_open_elsewhere(path: Path) -> bool:
    """Every connection to a database in WAL mode holds a shared lock for as long as it lasts."""
    try:
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=rw", 0, uri=True)) as probe:
            probe.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
    except sqlite3.Error as error:
        return error.sqlite_errorname.startswith("SQLITE_BUSY")
    return False


async def check_unused(db: Database) -> None:
    """Refuses while a bot runs on it. Ask before anything else, or our own connections count."""
    in_use = False
    if db.path:
        in_use = await asyncio.to_thread(_is_open_elsewhere, db.path)
    elif not db.is_sqlite:
        with suppress(Newer):
            await db.revision()
        in_use = bool(await db.rows(_OTHERS_AT_WORK))
    if in_use:
        raise StorageRefusal("storage.in_use")


def _decompress(file: Path, to: Path) -> None:
    try:
        with gzip.open(file) as packed, to.open("wb") as plain:
            shutil.copyfileobj(packed, plain)
    except FileNotFoundError:
        raise Missing("storage.missing", path=str(file)) from None
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise StorageRefusal("storage.not_a_backup", path=str(file)) from None


async def restore(db: Database, file: Path, folder: str) -> Path | None:
    """Returns where the database that was replaced has been kept, if there was one."""
    if file.suffix != ".gz":
        return await _restore(db, file, file, folder)
    home = home_of(db, folder)  # the system's temporary folder may be in memory
    try:
        make_folder(home)
        with tempfile.TemporaryDirectory(".partial", dir=home) as scratch:
            await asyncio.to_thread(_decompress, file, plain := Path(scratch, "restore.db"))
            return await _restore(db, plain, file, folder)
    except OSError as error:
        raise Refusal("common.unwritable", path=str(home), cause=error.strerror) from None


async def _keep_replaced(db: Database, folder: str) -> Path | None:
    """As a backup or, if it cannot be read, as it is. None if there is nothing to keep."""
    kept = backup_name(db, folder, "before-restore")
    try:
        await backup(db, kept)
    except Refusal as refusal:
        await db.close()
        if isinstance(refusal, Missing | Empty):
            return None
        if not (isinstance(refusal, Damaged | Newer) and db.path):
            raise
        _set_aside(db.path, kept := kept.with_suffix(""))
    return kept


async def _restore(db: Database, file: Path, named: Path, folder: str) -> Path | None:
    async with Database(str(file)) as saved:
        try:
            await revision_of(saved)
            await check_integrity(saved)
        except (Damaged, Foreign, Empty):
            raise StorageRefusal("storage.not_a_backup", path=str(named)) from None
    kept = await _keep_replaced(db, folder)
    if db.path:
        make_private(db.path)
        await asyncio.to_thread(copy_file, file, db.path, "WAL")
        return kept
    with tempfile.TemporaryDirectory() as scratch:
        await asyncio.to_thread(copy_file, file, Path(scratch, "restore.db"), "DELETE")
        async with Database(f"{scratch}/restore.db") as current:
            await current.open(scratch)
            await db.open(folder)
            await copy_rows(current, db)
    return kept


async def copy(source: Database, target: Database, folder: str) -> dict[str, int]:
    """Into a database that holds no game. Returns the rows copied, by table."""
    await revision_of(source)
    await source.open(folder)
    await target.open(folder)
    async with target.read() as connection:
        if await connection.scalar(text("SELECT count(*) FROM games")):
            raise StorageRefusal("storage.not_empty")
    return await copy_rows(source, target)
