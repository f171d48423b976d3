"""Taking a backup, which is always a SQLite file, compressed if its name ends in .gz."""

import asyncio
import gzip
import os
import re
import shutil
import sqlite3
import tempfile
import time
from contextlib import closing, suppress
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from sqlalchemy import MetaData, delete, func, insert, select

from db.engine import migrate
from db.engine.connections import Connections, refusing_trouble
from db.refusals import Empty, Missing, StorageRefusal
from rules.refusal import Refusal

__all__ = [
    "ROWS_AT_ONCE",
    "backup",
    "backup_name",
    "copy_file",
    "copy_rows",
    "daily",
    "expire",
    "hand_over",
    "home_of",
    "make_folder",
    "make_private",
    "revision_of",
]

ROWS_AT_ONCE = 500
_DAILY = re.compile(r"automatic-(\d{4}-\d\d-\d\d)\.db(\.gz)?")
_BEFORE_A_CHANGE = re.compile(
    r"trollbridge-(\d{8})-\d{6}-\d{6}-(\d{4}|before-restore)\.db(\.gz|-wal|-shm)?"
)
_PARTIAL = re.compile(r"tmp\w{8}\.partial(-journal|-wal|-shm)?")
_ABANDONED = 6 * 3600  # seconds, after which a partial copy is taken to be a killed process's
# Tables whose ids come from a sequence.
_COUNTED = ("games", "posts", "readings", "dice_rolls", "notices", "seasons", "sittings")


def home_of(db: Connections, folder: str) -> Path:
    """Where backups go: the host's `folder`, or else one beside the database."""
    return Path(folder).expanduser() if folder else (db.path or Path("x")).parent / "backups"


def backup_name(db: Connections, folder: str, why: str) -> Path:
    return home_of(db, folder) / f"trollbridge-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{why}.db.gz"


def hand_over(path: Path) -> None:
    """What root makes in the bot's folder must be the bot's, or it could not write there."""
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        owner = path.absolute().parent.stat()
        with suppress(OSError):  # not every file system has owners
            os.chown(path, owner.st_uid, owner.st_gid)


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        make_folder(folder.absolute().parent)
        folder.mkdir(0o700, exist_ok=True)
        hand_over(folder)


def make_private(path: Path) -> None:
    """Make a database's file, if it is not there, so that only its owner may read its seeds."""
    with suppress(OSError):  # it is there already, or SQLite will say what is wrong
        path.touch(0o600, exist_ok=False)
        hand_over(path)


async def daily(db: Connections, folder: str, today: date, keep: int) -> Path | None:
    """Take today's backup if it is not there yet, and keep only those of the last `keep` days."""
    home = home_of(db, folder) / "daily"
    made = None if any(home.glob(f"automatic-{today}.db*")) else home / f"automatic-{today}.db.gz"
    if made:
        await backup(db, made)
    _delete_dated(home, _DAILY, today - timedelta(keep))
    return made


def expire(db: Connections, folder: str, today: date, days: int) -> None:
    """Delete what the bot kept by itself, after so many days. A host's own backups stay."""
    home = home_of(db, folder)
    _delete_dated(home, _BEFORE_A_CHANGE, today - timedelta(days))
    _delete_dated(home / "daily", _DAILY, today - timedelta(days))
    _clear_partials(home)


def _delete_dated(home: Path, name: re.Pattern[str], last: date) -> None:
    for old in home.glob("*.db*"):
        if (found := name.fullmatch(old.name)) and date.fromisoformat(found[1]) <= last:
            old.unlink(missing_ok=True)


def _clear_partials(home: Path) -> None:
    for old in home.glob("tmp*.partial*"):
        with suppress(OSError):  # it has gone, or is another user's
            if _PARTIAL.fullmatch(old.name) and old.stat().st_mtime < time.time() - _ABANDONED:
                shutil.rmtree(old) if old.is_dir() else old.unlink()


def copy_file(source: Path, target: Path, journal: str) -> None:
    """SQLite's own backup, which is consistent while others write."""
    with (
        refusing_trouble(),
        closing(sqlite3.connect(source, timeout=10)) as old,
        closing(sqlite3.connect(target, timeout=10)) as new,
    ):
        old.backup(new)
        new.execute(f"PRAGMA journal_mode={journal}")


async def copy_rows(source: Connections, target: Connections) -> dict[str, int]:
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


def _compress(source: Path, target: Path) -> None:
    with source.open("rb") as plain, gzip.open(target, "wb", compresslevel=3) as packed:
        shutil.copyfileobj(plain, packed)


async def revision_of(db: Connections) -> str:
    """Of a database that must already exist."""
    if db.path and not db.path.is_file():
        raise Missing("storage.missing", path=str(db.path))
    if (revision := await db.revision()) is None:
        raise Empty("storage.empty")
    return revision


async def backup(db: Connections, to: Path) -> None:
    """Safe while the bot runs. The file has its name only once it is whole."""
    revision = await revision_of(db)
    try:
        with _workshop(to) as folder:
            make_private(whole := Path(folder, "copy.db"))
            await _copy_into(db, whole, revision)
            if to.suffix == ".gz":
                make_private(packed := Path(folder, "copy.db.gz"))
                await asyncio.to_thread(_compress, whole, packed)
                whole = packed
            os.replace(whole, to)
    except OSError as error:
        raise Refusal("common.unwritable", path=str(to), cause=error.strerror) from None
    hand_over(to)


def _workshop(to: Path) -> tempfile.TemporaryDirectory[str]:
    if to.exists():
        raise StorageRefusal("storage.backup_exists", path=str(to))
    make_folder(to.parent)
    _clear_partials(to.parent)
    return tempfile.TemporaryDirectory(".partial", dir=to.parent, ignore_cleanup_errors=True)


async def _copy_into(db: Connections, file: Path, revision: str) -> None:
    if db.path:
        await asyncio.to_thread(copy_file, db.path, file, "DELETE")
        return
    async with Connections(str(file)) as copy:
        async with copy.write() as connection:
            await connection.run_sync(migrate.upgrade, revision)
        await copy_rows(db, copy)
