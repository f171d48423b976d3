"""Whole games that 1.1.0 played and stored, and a draft. Never regenerate these fixtures."""

import gzip
from pathlib import Path

import msgspec
import pytest

from play.core import proof, store
from play.core.game import work_out
from play.core.kind import kind_named
from play.raid import drafts
from play.runtime.config import Config
from play.runtime.services import Services
from tests.play.games import who

RELEASE = Path(__file__).parents[1] / "fixtures" / "release-2"
# Each game's id in the database, its scores, its places, and how many dice it threw.
GAMES = {
    "classic": (1, [10, 7, 8, 10], [1, 4, 3, 1], 266),
    "teams": (2, [2, 2, 1, 2], [1, 1, 2, 2], 162),  # brisk, and the ox is lifted
    "clan": (3, [14, 7, 7], [2, 3, 4], 140),  # brisk, with cravings
    "saga": (5, [14, 22, 16], [3, 1, 2], 262),  # with a knack, a bounty and a wound
    "daily-raid": (6, [14], [1], 28),
    "daily-splitter": (7, [9], [1], 44),
}


def exported(name):
    return gzip.decompress((RELEASE / "games" / f"{name}.json.gz").read_bytes())


@pytest.fixture
async def old(tmp_path, clock):
    path = tmp_path / "trollbridge.sqlite"
    path.write_bytes(gzip.decompress((RELEASE / "trollbridge.sqlite.gz").read_bytes()))
    clock.jump(days=6)
    services = Services(Config(database_url=str(path), workers=0), clock)
    await services.open()
    yield services
    await services.close()


@pytest.mark.parametrize("name", GAMES)
def test_the_same_actions_and_seed_give_the_same_game(name):
    """Whatever the rules version, since a game in progress goes on by the terms it began with."""
    export = msgspec.json.decode(exported(name), type=proof.Export)
    kind, seed, thrown = kind_named(export.kind), bytes.fromhex(export.seed), 0
    state = kind.new_under(
        export.log[0].rules, msgspec.json.encode(export.setup), export.options, export.wishes
    )
    for entry in export.log:
        action = msgspec.convert(entry.action, kind.action_type)
        outcome = work_out(kind.name, state, action, seed, thrown)
        assert outcome.dice == entry.dice, entry.number
        state, thrown = outcome.state, thrown + len(entry.dice)
    assert kind.is_over(state)
    assert (list(kind.scores(state)), list(kind.places(state)), thrown) == GAMES[name][1:]


async def test_the_stored_games_open_with_their_results_and_verify(old):
    for name, (game_id, scores, places, _) in GAMES.items():
        game = await store.load(old, game_id)
        assert list(game.kind.scores(game.state)) == scores
        assert list(game.kind.places(game.state)) == places
        export = await proof.export(old, game)
        was, now = (msgspec.json.decode(one) for one in (exported(name), export))
        assert [now[part] for part in ("log", "seed")] == [was[part] for part in ("log", "seed")]
        verdict = proof.verify(exported(name), game.table.digest)
        assert verdict.fault is None and verdict.replayed


async def test_a_draft_opens_with_the_steps_that_undo_goes_back_through(old):
    draft, seen = await drafts.draft_of(old, who(2)), []
    for _ in range(2):
        seen.append((draft.scenario.title, draft.scenario.rounds))
        draft = await drafts.undo(old, who(2), draft)
    assert seen == [("Åkerby", 5), ("Åkerby", 9)]
    assert (draft.scenario.title, draft.scenario.table.width) == ("The hamlet", 24)
