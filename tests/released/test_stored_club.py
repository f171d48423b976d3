"""What was stored at schema 0009, with the club, the dailies and the raid's second rules."""

import shutil
from pathlib import Path

import pytest

from play.club import careers, queue, seasons
from play.core import proof, settings, store, which_game
from play.daily import reminders, standings
from play.raid import drafts, library, raids
from play.runtime.config import Config
from play.runtime.services import Services
from tests.play.games import GUILD, STROLL, who

FORMAT_2 = Path(__file__).parents[1] / "fixtures" / "format-2"


@pytest.fixture
async def old(tmp_path, clock):
    path = shutil.copy(FORMAT_2 / "trollbridge.sqlite", tmp_path)
    clock.jump(days=2)
    services = Services(Config(database_url=str(path), workers=0), clock)
    await services.open()
    yield services
    await services.close()


async def test_a_finished_raid_verifies_and_is_rated(old):
    game = await store.load(old, 2)
    for export in ((FORMAT_2 / "raid.json").read_bytes(), await proof.export(old, game)):
        assert proof.verify(export, game.table.digest).fault is None
    assert game.state.brisk and all(troll.cravings for troll in game.state.trolls)
    scores = game.kind.scores(game.state)
    winner = game.people[scores.index(max(scores))].user_id
    start, now = (await careers.career_of(old, GUILD, winner)).ratings["raid"]
    assert now > start == 1500


async def test_a_clans_raid_plays_on(old):
    game = await which_game.shared(old, who(0), 3)
    assert (game.state.goal, game.state.field.scenario.name) == ("clan", "jerusalem-night")
    before = game.state.round
    for seat in game.awaited:
        game = await raids.give(old, game, who(seat), STROLL)
    assert game.state.round > before


async def test_the_saga_the_queue_and_a_draft_are_kept(old):
    (table,) = (await seasons.look(old, GUILD)).tables
    assert len((await store.load(old, table.sitting.game_id)).state.trolls) == 3
    assert [(s.user_id, s.pace) for s in await queue.waiting(old, GUILD)] == [
        (who(4).user_id, "slow")
    ]
    assert (await drafts.draft_of(old, who(0))).scenario.rounds == 7


async def test_the_dailies_are_kept(old):
    chosen, today = await settings.settings_of(old, GUILD), await settings.today(old, GUILD)
    assert (chosen.daily, chosen.hour, chosen.calendar.zone) == (5, 9, "Europe/Stockholm")
    (result,) = await standings.results(old, GUILD, today, today)
    assert (result.kind, result.user_id) == ("splitter", who(1).user_id)
    assert (await which_game.own(old, who(1), "raid", "daily")).status == "running"
    assert await reminders.is_on(old, who(1).user_id, GUILD)


def test_a_file_with_events_means_the_same():
    found = library.named_or_file(str(FORMAT_2 / "market.toml")).scenario
    assert (found.gnome.asleep, found.exits.edges) == (True, ("north", "south"))
    assert (found.events["market"].round, found.events["market"].add) == (3, "pig")
