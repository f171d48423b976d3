"""The daily raid as members play it."""

from db import daily
from play.core import proof
from tests.cogs.daily.days import *
from tests.cogs.table import *


async def test_it_is_the_same_for_all_once_each_and_verifies_the_next_day(club):
    door = await tap(club, "ann", await use(club, "ann", "play"), "The dailies")
    panel = await tap(club, "ann", door, "Play the raid")
    await use(club, "bob", "raid daily")
    start = (await stored(club, 1)).state
    assert start == (await stored(club, 2)).state
    totals = sorted(map(sum, start.rolls))
    assert len(totals) == 6 and " · ".join(map(str, totals)) in words(panel)
    assert "which is par" in words(panel) and "no umpire" in await says(
        club, "bob", "umpire narrate", text="x"
    )

    panel = await tap(club, "ann", panel, f"{totals[-1]}: ")
    assert f"This round: the **{totals[-1]}**" in words(panel)
    panel = await tap(club, "ann", panel, "Wait")
    assert sorted(map(sum, (await stored(club)).state.rolls)) == totals[:-1]
    done = await play_raid(club, "ann", panel)
    game = await stored(club)
    assert f"You scored **{total(game)}**" in words(done) and game.seed.hex() not in words(done)
    assert await daily.puzzle(club.bot.services.db, club.guild.id, game.day + 1, "raid")
    assert "Done for today" in await says(club, "ann", "raid daily")
    assert "stays secret" in await says(club, "ann", "export", game=1)
    card = reply(await club["ann"].click(done, label="Share"), private=False)
    assert "Rolls left" in words(await tap(club, "cy", card, "Play"))

    await wait(club, days=1)
    verdict = proof.verify(await proof.export(club.bot.services, await stored(club)))
    assert verdict.fault is None and verdict.replayed
    past = await use(club, "bob", "raid daily", yesterday=True)
    assert "🥇 ann" in words(past) and past.attachments[0].filename == "replay.gif"
    assert len((await use(club, "ann", "export", game=1)).attachments) == 3


async def test_typed_orders_and_the_menus_spend_the_chosen_roll_too(club):
    panel = await use(club, "ann", "raid daily")
    panel = reply(await pick(club, "ann", panel, "go"))
    await pick(club, "ann", panel, menus(panel)[-1]["options"][0]["value"])
    await use(club, "ann", "raid order", order="wait")
    assert len((await stored(club)).state.rolls) == 4


async def test_it_is_offered_while_a_shared_raid_waits_for_the_others(club):
    await begin_raid(club, "ann", "bob")
    given = await use(club, "ann", "raid order", order="wait")
    assert "Rolls left" in words(await tap(club, "ann", given, "Meanwhile"))


async def test_the_panel_explains_the_rolls_once_and_counts_the_last_rounds_truly(club):
    panel = await use(club, "ann", "raid daily")
    assert "× is a blunder" in words(panel)
    for _ in range(4):
        panel = await use(club, "ann", "raid order", order="wait")
        assert "Your order was: **wait**" in words(panel) and "× is" not in words(panel)
    assert "Round 5 of 6 is next" in words(panel) and "Two rounds are left" in words(panel)
