"""Migrations, backups and copies, on both databases."""

import errno
import gzip
import os
import sqlite3
import threading
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from msgspec.structs import replace

from db.database import Database
from db.engine import migrate
from db.tables import metadata
from play.core import preferences, proof, store
from play.people import privacy
from play.raid import raids, rulings
from play.runtime import maintenance
from play.runtime.config import Config
from play.runtime.services import Services
from play.seating import lobby, seats
from play.splitter import moves
from rules.raid.actions import Narrate
from rules.refusal import Refusal
from rules.splitter.sheet import A
from tests.play.games import GUILD, STROLL, drain, raid, sheets, who


async def opened(url, clock):
    services = Services(Config(database_url=url, workers=0), clock)
    await services.open()
    return services


def unpacked(backup):
    backup.with_suffix("").write_bytes(gzip.decompress(backup.read_bytes()))
    return str(backup.with_suffix(""))


async def test_the_migrations_make_the_tables_that_the_code_describes(services):
    async with services.db.read() as connection:
        drift = await connection.run_sync(
            lambda c: compare_metadata(MigrationContext.configure(c), metadata)
        )
    assert drift == [] and "dice_rolls" in metadata.tables


@pytest.fixture(params=["sqlite", "postgres"])
def blank_url(request, tmp_path):
    on_postgres = request.param == "postgres"
    return request.getfixturevalue("postgres_url") if on_postgres else str(tmp_path / "blank.db")


async def test_a_backup_is_taken_before_a_migration(blank_url, tmp_path):
    async with Database(blank_url) as db:
        async with db.write() as connection:
            await connection.run_sync(migrate.upgrade, "0001")
        await db.open(str(tmp_path / "backups"))
        assert await db.revision() == migrate.revisions()[-1]
    (backup,) = (tmp_path / "backups").iterdir()
    async with Database(unpacked(backup)) as saved:
        assert await saved.revision() == "0001"


@pytest.mark.parametrize(
    ("statements", "reason"),
    [
        (
            "CREATE TABLE alembic_version AS SELECT '9999' AS version_num",
            "newer",
        ),
        ("CREATE TABLE recipes (name)", "foreign"),
        (None, "damaged"),
    ],
)
async def test_a_database_that_is_not_ours_to_open_is_refused_untouched(
    tmp_path, statements, reason
):
    path = tmp_path / "other.db"
    if statements:
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(statements)
    else:
        path.write_text("a shopping list\n" * 100)
    before = path.read_bytes()
    with pytest.raises(Refusal, match=reason):
        await Database(str(path)).open()
    assert path.read_bytes() == before


async def test_a_live_backup_is_restored_and_what_it_replaces_is_kept(services, tmp_path, clock):
    config = replace(services.config, backup_folder=str(tmp_path / "backups"))
    game = await raid(services)
    backup = await maintenance.backup(config, None)
    await raids.give(services, game, who(0), STROLL)
    with pytest.raises(Refusal, match="in_use"):
        await maintenance.restore(config, backup)
    assert (await store.load(services, game.id)).awaited == [1]
    await services.db.close()
    kept = await maintenance.restore(config, backup)
    assert (await store.load(services, game.id)).awaited == [0, 1]
    assert (await sheets(services, channel=2)).id == game.id + 1
    replaced = await opened(unpacked(kept), clock)
    assert (await store.load(replaced, game.id)).awaited == [1]
    await replaced.close()


async def test_a_damaged_database_can_be_restored_but_a_damaged_backup_is_refused(
    sqlite_url, tmp_path, monkeypatch
):
    def across_disks(*_):
        raise OSError(errno.EXDEV, "Invalid cross-device link")

    monkeypatch.setattr(os, "rename", across_disks)
    config = Config(database_url=sqlite_url)
    backup = await maintenance.backup(config, tmp_path / "copy.db")
    with pytest.raises(Refusal, match="backup_exists"):
        await maintenance.backup(config, backup)
    junk, cut_short = b"junk" * 500, gzip.compress(backup.read_bytes())[:-99]
    for name, data in {"junk": junk, "junk.gz": junk, "short.gz": cut_short}.items():
        (tmp_path / name).write_bytes(data)
        with pytest.raises(Refusal, match="not_a_backup"):
            await maintenance.restore(config, tmp_path / name)
    (tmp_path / "test.db").write_text("junk" * 500)
    assert (await maintenance.restore(config, backup)).read_text().startswith("junk")
    assert await maintenance.examine(config) == "current"


async def test_a_copy_to_postgres_has_every_game_intact_and_plays_on(
    sqlite_url, postgres_url, clock
):
    old = await opened(sqlite_url, clock)
    games = [await raid(old), await sheets(old, channel=2)]
    assert (await maintenance.copy(old.config, None, postgres_url))["games"] == 2
    new = await opened(postgres_url, clock)
    for game in games:
        assert await store.load(new, game.id) == await store.load(old, game.id)
        assert await store.read_log(new, game) == await store.read_log(old, game)
        assert await drain(new, game) == await drain(old, game)
    assert (await raid(new, channel=3)).id == 3
    with pytest.raises(Refusal, match="not_empty"):
        await maintenance.copy(old.config, None, postgres_url)
    await old.close()
    await new.close()


async def everything(services):
    async with services.db.read() as connection:
        return repr(
            [(await connection.execute(table.select())).all() for table in metadata.sorted_tables]
        )


async def test_erasing_a_person_leaves_no_trace_and_other_peoples_games_whole(services, clock):
    finished = await rulings.rule(services, await raid(services), who(0), Narrate(), "My own words")
    finished = await lobby.end(services, finished, who(0))
    running = await sheets(services)
    await moves.open_solo(services, who(0), 1, A)
    await moves.open_daily(services, who(0), 1)
    await preferences.choose(services, who(0).user_id, "dm")
    await privacy.erase(services, who(0).user_id)
    with pytest.raises(Refusal, match="daily_erased"):
        await moves.open_daily(services, who(0), 1)
    clock.jump(days=1)
    await privacy.tidy(services)

    stored = await everything(services)
    assert not any(trace in stored for trace in (str(who(0).user_id), "player 0", "My own words"))
    assert "player 1" in stored and await privacy.held_about(services, who(0).user_id) == {}
    running = await store.load(services, running.id)
    assert (running.status, running.host_id) == ("running", who(1).user_id)
    export = await proof.export(services, await store.load(services, finished.id))
    assert proof.verify(export, finished.table.digest).fault is None


async def test_a_servers_data_goes_thirty_days_after_it_removes_the_bot(services, clock):
    await raid(services)
    await privacy.take_roll(services, [], lambda _: True)
    clock.jump(days=29)
    await privacy.take_roll(services, [GUILD], lambda _: True)
    await privacy.take_roll(services, [], lambda _: False)
    clock.jump(days=31)
    await privacy.tidy(services)
    await privacy.note_presence(services, GUILD, present=False)
    clock.jump(days=29)
    await privacy.tidy(services)
    assert "player 0" in await everything(services)
    clock.jump(days=1)
    await privacy.tidy(services)
    assert await everything(services) == repr([[]] * len(metadata.tables))


async def test_whoever_leaves_a_game_keeps_their_name_on_its_result_until_they_erase_it(services):
    await seats.leave(services, await sheets(services), who(1))
    assert "player 1" in await everything(services)
    await privacy.erase(services, who(1).user_id)
    assert "player 1" not in await everything(services)


async def test_a_providers_sslmode_is_understood(postgres_url):
    async with Database(f"{postgres_url}?sslmode=prefer") as db:
        assert await db.revision() is None


async def test_no_statement_runs_on_the_event_loop_however_often_it_was_quick(sqlite_url):
    threads = set()
    async with Database(sqlite_url) as db:
        for opening in (db.read, db.write):
            async with opening() as connection:
                driver = (await connection.get_raw_connection()).driver_connection
                await driver.set_trace_callback(lambda _: threads.add(threading.get_ident()))
                for _ in range(3):
                    await connection.exec_driver_sql("SELECT count(*) FROM games")
        for connection in (db._lookups, db._writes):
            threads.add(await connection.do(lambda _: threading.get_ident()))
    assert len(threads) == 4 and threading.get_ident() not in threads
