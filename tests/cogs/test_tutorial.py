"""The tutorial, as a newcomer taps through it."""

import random
import re

import pytest

from play.core import proof
from tests.cogs.table import *
from tests.cogs.test_first_raid import count_words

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
    told = "\n".join([*seen, words(message)])
    assert re.findall(r"Lesson (\d) of 5", told) == list("12345") and count_words(told) <= 600
    game = await stored(club)
    mama, papa = game.state.trolls
    assert [(pact.status, pact.traitor) for pact in game.state.pacts] == [("broken", papa.seat)]
    assert papa.earned == -game.state.field.scenario.brisk.forfeit  # for losing to a guard
    assert (mama.status, len(mama.carrying), mama.drunk) == ("left", 2, 1) and posts(club) == []
    assert proof.verify(await proof.export(club.bot.services, game)).fault is None

    real = await tap(club, "ann", message, "Raid against the computer")
    assert "Round 1 of" in words(real) and (await stored(club, 2)).state.brisk
    for topic, taught in (("orders", r"2d6: (.*)\."), ("ending", r"ends (at dawn, [^,]*)")):
        assert re.search(taught, await says(club, "ann", "raid rules", topic=topic))[1] in told
    await tap(club, "ann", message, "Open a table here")
    assert "Brisk rules" in words(board(club))


@pytest.mark.parametrize("seed", range(3))
async def test_after_any_first_taps_the_green_button_still_finishes_it(club, seed):
    message, chance = await use(club, "ann", "raid tutorial"), random.Random(seed)
    for _ in range(2):
        offers = [
            k
            for k, part in buttons(message).items()
            if part["custom_id"].startswith(("tb:order:", "tb:pact:"))
        ]
        message = await tap(club, "ann", message, re.escape(chance.choice(offers)))
    for _ in range(10):
        if "That is the whole game" not in words(message):
            message = await tap(club, "ann", message, green(message))
    assert "That is the whole game" in words(message)
    assert (await stored(club)).state.trolls[0].carrying
