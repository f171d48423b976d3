import os
import sqlite3

import pytest
from msgspec.structs import replace

from db.database import Database
from display.admin import privacy_text
from play.core import store
from play.runtime import maintenance
from play.runtime.config import Config
from rules.refusal import Refusal
from tests.db.test_upkeep import opened, unpacked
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
        "automatic-2027-01-16.db.gz",
        "automatic-2027-01-17.db.gz",
        "mine.db",
    ]
    copy = await opened(unpacked(latest), clock)
    assert (await store.load(copy, game.id)).state == game.state
    await copy.close()


@pytest.mark.parametrize("daily", [0, 2])
async def test_what_the_bot_kept_by_itself_goes_after_a_week(services, clock, tmp_path, daily):
    home = tmp_path / "kept"
    config = replace(services.config, daily_backups=daily, backup_folder=str(home))
    stays = {"trollbridge-20270109-101010-123456-0011.db.gz", "tmpzyxwvuts.partial"}
    stays |= {"trollbridge-20200101-101010-123456-backup.db", "notes.partial"}
    goes = {f"trollbridge-20270108-101010-123456-{why}" for why in ("0009.db", "before-restore.db")}
    home.mkdir()
    for name in stays | goes | {"tmpabcdefgh.partial"}:
        (home / name).touch()
    for name in ("tmpabcdefgh.partial", "notes.partial"):
        os.utime(home / name, (0, 0))
    await maintenance.back_up_daily(config, services.db, clock())  # on 15 January 2027
    assert {file.name for file in home.iterdir()} - {"daily"} == stays
    assert "for up to 7 days" in privacy_text({}, config)


def test_they_are_on_for_sqlite_alone_unless_the_host_says():
    assert maintenance.days_kept(Config()) == 7
    assert maintenance.days_kept(Config(daily_backups=0)) == 0
    assert maintenance.days_kept(Config(database_url="postgresql://host/name")) == 0


def test_an_sqlite_with_no_returning_is_refused(monkeypatch, sqlite_url):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(Refusal, match="old_sqlite"):
        Database(sqlite_url)
