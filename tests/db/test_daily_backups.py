import sqlite3

import pytest
from msgspec.structs import replace

from db.database import Database
from play.core import store
from play.runtime import maintenance
from play.runtime.config import Config
from rules.refusal import Refusal
from tests.db.test_upkeep import opened
from tests.play.games import raid


async def test_one_is_taken_a_day_and_only_its_own_are_deleted(services, clock, tmp_path):
    config = replace(services.config, daily_backups=2, backup_folder=str(tmp_path / "kept"))
    game = await raid(services)
    own = await maintenance.backup(config, tmp_path / "kept" / "daily" / "mine.db")
    for _ in range(3):
        latest = await maintenance.back_up_daily(config, services.db, clock())
        assert await maintenance.back_up_daily(config, services.db, clock() + 60) is None
        clock.jump(days=1)
    assert sorted(file.name for file in own.parent.iterdir()) == [
        "automatic-2027-01-16.db",
        "automatic-2027-01-17.db",
        "mine.db",
    ]
    copy = await opened(str(latest), clock)
    assert (await store.load(copy, game.id)).state == game.state
    await copy.close()


def test_they_are_on_for_sqlite_alone_unless_the_host_says():
    assert maintenance.days_kept(Config()) == 7
    assert maintenance.days_kept(Config(daily_backups=0)) == 0
    assert maintenance.days_kept(Config(database_url="postgresql://host/name")) == 0


def test_an_sqlite_with_no_returning_is_refused(monkeypatch, sqlite_url):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(Refusal, match="old_sqlite"):
        Database(sqlite_url)
