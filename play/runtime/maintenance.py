"""What a host does to the database from a shell."""

import os
import shutil
from datetime import UTC, datetime
from pathlib import Path

from db import copies
from db.database import Database
from db.engine import backups, migrate
from db.engine.connections import parse_url
from db.refusals import StorageRefusal
from play.runtime.config import Config

USUAL_DAILY_BACKUPS = 7
LITTLE_ROOM = 100 * 2**20


async def backup(config: Config, to: Path | None, is_folder: bool = False) -> Path:
    """`to` is a new file, unless it `is_folder` or is one that exists."""
    async with Database(config.database_url) as db:
        if to is None or is_folder or os.path.isdir(to):  # noqa: ASYNC240
            to = backups.backup_name(db, str(to or config.backup_folder), "backup")
        await backups.backup(db, to)
    return to


def days_kept(config: Config) -> int:
    """How many daily backups there are. A PostgreSQL server is taken to have its own."""
    if config.daily_backups is None:
        return USUAL_DAILY_BACKUPS if database_file(config) else 0
    return config.daily_backups


def days_remembered(config: Config) -> int:
    """For how long any backup lasts that the bot made by itself, such as before an upgrade."""
    return max(days_kept(config), USUAL_DAILY_BACKUPS)


def database_file(config: Config) -> Path | None:
    """None unless it is a SQLite file. Raises Refusal for an address that cannot be read."""
    url = parse_url(config.database_url)
    in_a_file = url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:")
    return Path(url.database or "").absolute() if in_a_file else None


def database_name(config: Config) -> str:
    """Its whole path, or its address with no password."""
    url = parse_url(config.database_url)
    return str(database_file(config) or url.set(drivername=url.get_backend_name(), query={}))


async def back_up_daily(config: Config, db: Database, now: int) -> Path | None:
    """The backup, if one was due. Old ones then go. Only the process with shard 0 does this."""
    if not config.has_first_shard:
        return None
    today, keep = datetime.fromtimestamp(now, UTC).date(), days_kept(config)
    made = await backups.daily(db, config.backup_folder, today, keep) if keep else None
    backups.expire(db, config.backup_folder, today, days_remembered(config))
    return made


async def restore(config: Config, file: Path) -> Path | None:
    async with Database(config.database_url) as db:
        await copies.check_unused(db)
        return await copies.restore(db, file, config.backup_folder)


async def copy(config: Config, source: str | None, target: str) -> dict[str, int]:
    async with Database(source or config.database_url) as old, Database(target) as new:
        return await copies.copy(old, new, config.backup_folder)


def _check_folder(path: Path) -> None:
    if not path.parent.is_dir():
        raise StorageRefusal("storage.cannot_open")
    if not all(os.access(place, os.W_OK) for place in (path.parent, path) if place.exists()):
        raise StorageRefusal("storage.read_only")
    if (free := shutil.disk_usage(path.parent).free) < LITTLE_ROOM:
        raise StorageRefusal("storage.little_room", megabytes=free // 2**20)


async def examine(config: Config) -> str:
    """ "new", "old" or "current". Raises Refusal with the mend, and changes nothing."""
    async with Database(config.database_url) as db:
        if db.path:
            _check_folder(db.path)
            if not db.path.exists():
                return "new"
        revision = await db.revision()
        await copies.check_integrity(db)
    return (
        "new" if revision is None else "current" if revision == migrate.revisions()[-1] else "old"
    )
