"""What earlier releases stored must still open. Never regenerate these fixtures."""

import shutil
from pathlib import Path

import pytest

from play.club import careers
from play.core import preferences, proof, settings, store, which_game
from play.core.settings import Settings
from play.daily import standings
from play.dice import saved
from play.people import privacy
from play.raid import history, library, raids
from play.runtime.config import Config
from play.runtime.services import Services
from play.seating import lobby
from play.splitter import moves
from play.time.calendar import Calendar
from tests.play.daily.test_days import finish
from tests.play.games import GUILD, STROLL, drain, sweep, who, write

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1"


@pytest.fixture
async def old(tmp_path, clock):
    path = shutil.copy(FORMAT_1 / "trollbridge.sqlite", tmp_path)
    services = Services(Config(database_url=str(path), workers=0), clock)
    await services.open()
    yield services
    await services.close()


@pytest.mark.parametrize(
    ("game_id", "name", "scores"), [(1, "raid", [10, 7, 6, 0]), (2, "splitter", [19, 19])]
)
async def test_finished_games_and_their_exports_are_whole(old, game_id, name, scores):
    exported, game = (FORMAT_1 / f"{name}.json").read_bytes(), await store.load(old, game_id)
    assert list(game.kind.scores(game.state)) == scores
    for export in (exported, await proof.export(old, game)):
        assert proof.verify(export, game.table.digest).fault is None


async def test_a_finished_raids_story_can_be_read(old):
    turns = await history.turns(old, await store.load(old, 1))
    assert "It begins to rain." in [turn.note for turn in turns]
    assert sum(turn.taken_back for turn in turns) == 1


async def test_games_in_progress_play_on(old, clock):
    raid, sheets, waiting = [await which_game.shared(old, who(0), channel) for channel in (3, 4, 5)]
    assert (raid.state.round, raid.awaited) == (3, [2]) and await drain(old, raid)
    assert (await raids.give(old, raid, who(raid.awaited[0]), STROLL)).state.round > 3
    assert [len(moves) for moves in (await write(old, sheets, 1)).state.moves] == [0, 3]
    assert (await lobby.start(old, waiting, who(1))).state.field.scenario.name == "troy"
    daily = await which_game.own(old, who(2), "splitter", "daily")
    clock.jump(days=1)
    assert (await sweep(old, daily)).status == "over"


async def test_a_daily_from_the_release_counts_in_a_streak_through_a_change_of_zone(old, clock):
    await finish(old, await which_game.own(old, who(2), "splitter", "daily"), who(2))
    await settings.save(old, GUILD, Settings(calendar=Calendar().moved_to("Asia/Tokyo", clock.now)))
    clock.jump(days=1)
    await finish(old, await moves.open_daily(old, who(2), 1), who(2))
    assert (await standings.form_of(old, GUILD, who(2).user_id))["splitter"].streak == 2


async def test_what_people_chose_is_kept(old):
    chosen = await preferences.preferences_of(old, who(1).user_id)
    assert (chosen.notify, chosen.zone, chosen.quiet) == ("dm", "Europe/Stockholm", (1320, 420))
    assert (await settings.settings_of(old, GUILD)).timing.minute == 1200
    assert (await saved.shelves(old, saved.Roller(who(0).user_id, "", None, 1)))[0] == {
        "sword": "1d8+2"
    }
    from_file = library.named_or_file(str(FORMAT_1 / "short.toml"))
    for field in (from_file, await raids.field_named(old, GUILD, "short")):
        assert (field.scenario.rounds, field.scenario.loot["pig"].carried) == (8, 6)


async def test_older_results_are_kept_with_their_places_and_times(old):
    held = await privacy.held_about(old, who(0).user_id)
    results = {row["game_id"]: (row["score"], row["place"]) for row in held["holders"]}
    assert (results[1], results[2]) == ((10, 1), (19, 1))
    raid = await store.load(old, 1)
    assert raid.finished_at == raid.touched_at and (await store.load(old, 3)).finished_at is None


async def test_older_results_are_rated(old):
    career = await careers.career_of(old, GUILD, who(0).user_id)
    assert career.ratings["splitter"] == [1500, 1500]  # a tie between newcomers
    assert (await store.load(old, 1)).table.unranked and "raid" not in career.ratings
