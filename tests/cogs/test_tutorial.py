"""The tutorial, as a newcomer taps through it."""

import random
import re

import pytest

from play.core import proof
from tests.cogs.table import *

GREEN = 3


def green(message):
    return next(
        re.escape(label) for label, part in buttons(message).items() if part["style"] == GREEN
    )


async def test_the_green_button_teaches_every_lesson_and_brings_the_loot_home(club):
    message, seen = await use(club, "ann", "raid tutorial"), []
    while "That is the whole game" not in words(message):
        seen.append(words(message))
        assert len(seen) <= 12
        message = await tap(club, "ann", message, green(message))
    told = "\n".join(seen)
    lessons = re.findall(r"Lesson (\d) of 5", told)
    assert sorted(lessons) == lessons and set(lessons) == set("12345")
    assert "The lesson is over" in words(message) and "= **9**: a blunder" in told
    for taught in (
        "low rolls are good",
        "orders are secret",
        "Papa has a pig",
        "That was the beer",
    ):
        assert taught in told
    game = await stored(club)
    assert game.kind.scores(game.state) == [5 + 5 + 2, 0] and posts(club) == []
    assert proof.verify(await proof.export(club.bot.services, game)).fault is None

    assert "Round 1 of 10" in words(await tap(club, "ann", message, "Raid against the computer"))
    await tap(club, "ann", message, "Open a table here")
    assert "Brisk rules" in words(board(club))


@pytest.mark.parametrize("seed", range(3))
async def test_after_any_first_taps_the_green_button_still_finishes_it(club, seed):
    message, chance = await use(club, "ann", "raid tutorial"), random.Random(seed)
    for _ in range(2):
        offers = [
            k for k, part in buttons(message).items() if part["custom_id"].startswith("tb:order:")
        ]
        message = await tap(club, "ann", message, re.escape(chance.choice(offers)))
    for _ in range(10):
        if "That is the whole game" not in words(message):
            message = await tap(club, "ann", message, green(message))
    assert "That is the whole game" in words(message)
    assert (await stored(club)).state.trolls[0].carrying
