"""Whole databases: checking, restoring and moving."""

import asyncio
import tempfile
from pathlib import Path

from sqlalchemy import text

from db.backups import ROWS_AT_ONCE as ROWS_AT_ONCE
from db.backups import backup as backup
from db.backups import backup_name as backup_name
from db.backups import (
    copy_file,
    copy_rows,
    make_folder,
    make_private,
    revision_of,
)
from db.database import Database
from db.refusals import Damaged, Empty, Foreign, Missing, Newer, StorageRefusal
from rules.refusal import Refusal


async def check_integrity(db: Database) -> None:
    if db.is_sqlite:
        async with db.read() as connection:
            if await connection.scalar(text("PRAGMA quick_check(1)")) != "ok":
                raise Damaged("storage.damaged")


def _set_aside(path: Path, to: Path) -> None:
    make_folder(to.parent)
    for suffix in ("", "-wal", "-shm"):
        if (part := Path(f"{path}{suffix}")).exists():
            part.rename(f"{to}{suffix}")


async def restore(db: Database, file: Path, folder: str) -> Path | None:
    """Returns where the database that was replaced has been kept, if there was one."""
    async with Database(str(file)) as saved:
        try:
            await revision_of(saved)
            await check_integrity(saved)
        except (Damaged, Foreign, Empty):
            raise StorageRefusal("storage.not_a_backup", path=str(file)) from None
    kept: Path | None = backup_name(db, folder, "before-restore")
    try:
        await backup(db, kept or file)
    except Refusal as refusal:
        await db.close()
        if isinstance(refusal, Damaged | Newer) and db.path and kept:
            _set_aside(db.path, kept)
        elif isinstance(refusal, Missing | Empty):
            kept = None
        else:
            raise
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
