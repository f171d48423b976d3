"""The umpire takes a turn back, and nobody is surprised by what is played instead."""

import pytest

from rules.raid import survey
from tests.cogs.table import *


async def test_an_order_that_was_cancelled_after_a_ruling_does_not_come_back(club):
    await begin_raid(club, "ann", "bob")
    await use(club, "bob", "raid order", order="go to the nearest pig")
    assert (await stored(club)).awaited == [0]
    await use(club, "ann", "umpire narrate", text="It rains")
    await use(club, "bob", "raid cancel")
    for name in ("bob", "ann"):
        await use(club, name, "raid order", order="wait")
    before = len(pinged(club))
    await tap(club, "ann", await use(club, "ann", "umpire undo"), "Take")
    game = await stored(club)
    assert (game.state.round, game.awaited) == (1, [0, 1])
    assert not any(troll.order or troll.standing for troll in game.state.trolls)
    await wait(club, seconds=120)
    assert sorted(name for names in pinged(club)[before:] for name in names) == ["ann", "bob"]


async def test_the_rulings_that_will_go_are_listed_first(club):
    await begin_raid(club, "ann")
    await use(club, "ann", "umpire narrate", text="This one stays")
    await use(club, "ann", "raid order", order="wait")
    await use(club, "ann", "umpire narrate", text="This one goes")
    await insist(club, "ann", "umpire points", troll="Mama", points=5)
    question = await use(club, "ann", "umpire undo")
    assert "This one goes" in words(question) and "points by +5" in words(question)
    assert "This one stays" not in words(question)
    await tap(club, "ann", question, "Take")
    assert any("rulings made since (2)" in post.content for post in posts(club))


@pytest.mark.parametrize("piece", ["pig P1", "the pig 1"])
async def test_a_piece_is_named_as_the_story_names_it(club, piece):
    await begin_raid(club, "ann")
    await insist(club, "ann", "umpire move", piece=piece, to="2,2")
    assert survey.find((await stored(club)).state, "P1").at == (200, 200)
