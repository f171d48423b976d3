"""Random tables, watched for unfairness. `benchmarks.by_post` plays many more."""

import pytest

from play.core import stakes
from play.core.clock import calls, deadlines
from play.core.game import Game
from tests.play.by_post import watch

SEEDS = range(8)


@pytest.mark.parametrize("seed", SEEDS)
async def test_nobody_is_passed_over_blamed_or_robbed(seed):
    assert (await watch(seed))["calls"]


@pytest.mark.parametrize(
    ("owner", "name", "fault", "seed", "caught"),
    [
        (Game, "owe", lambda *_: None, 3, "told"),
        (calls, "to_new_turn", lambda *_, **__: None, 0, "told"),
        (deadlines, "waited_for", lambda *_: [], 0, "early"),
        (stakes, "is_interested", lambda *_: False, 2, "hostile"),
    ],
)
async def test_the_watcher_catches_a_planted_fault(monkeypatch, owner, name, fault, seed, caught):
    monkeypatch.setattr(owner, name, fault)
    with pytest.raises(AssertionError, match=caught):
        await watch(SEEDS[seed])
