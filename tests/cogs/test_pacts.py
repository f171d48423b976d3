"""Guarding and pacts, as members meet them."""

import discord
from msgspec.structs import replace

from play.core import actions
from play.raid import rulings
from play.seating import lobby
from rules.raid.actions import Narrate
from rules.raid.orders import Rival, Step
from rules.raid.state import Loot
from tests.cogs.table import *
from tests.cogs.test_brisk import ann, choose


async def face_to_face(club, rival="bob"):
    """Mama has two pigs, and Papa touches her. It is the first round, and no gnome is left."""
    await use(club, "ann", "raid new", rules="brisk")
    if rival == "bob":
        await use(club, "bob", "raid join")
    else:
        await use(club, "ann", "game computer", style=rival)
    await use(club, "ann", "raid start")

    game = await stored(club)
    mama, papa = game.state.trolls
    trolls = replace(mama, at=(2400, 500), carrying=("P1", "P2")), replace(papa, at=(2604, 500))
    loot = [
        Loot(x.label, x.kind, None if x.label in ("P1", "P2") else x.at) for x in game.state.loot
    ]
    game.position = replace(game.state, trolls=trolls, gnomes=(), loot=tuple(loot))
    await rulings.rule(club.bot.services, game, ann(club), Narrate(), "They meet.")
    await delivered(club)


async def test_a_truce_is_offered_in_words_accepted_with_a_tap_broken_and_remembered(club):
    await face_to_face(club)
    assert "offers **Papa** a truce" in await says(
        club, "ann", "raid order", order="offer Papa a truce"
    )
    await wait(club, seconds=5)
    assert "**Mama** offers **Papa** a truce until the end of round 2" in words(board(club))
    assert "only Papa" in words(await tap(club, "ann", board(club), "Papa: accept"))
    panel = await tap(club, "bob", board(club), "Papa: accept")
    await wait(club, seconds=5)
    assert "have a truce" in words(board(club)) and "Papa: accept" not in str(buttons(board(club)))
    assert "breaks your word to Mama" in words(panel)
    asked = await tap(club, "bob", panel, "Steal from Mama")
    assert (await stored(club)).state.trolls[1].order is None
    await tap(club, "bob", asked, "Break my word")
    await use(club, "ann", "raid order", order="wait")
    headline = board(club).embeds[0].description.split("\n")[0]
    assert "Papa betrays Mama" in headline or "pact: Papa turns on Mama" in headline
    assert "one more die for a broken pact" in words(await tap(club, "ann", board(club), "Why"))
    await lobby.end(club.bot.services, await stored(club), ann(club))
    await delivered(club)
    assert "one pact, and kept it" in await says(club, "ann", "stats")
    assert "one pact, and broke it" in await says(club, "bob", "stats")


async def test_a_computer_answers_at_once_though_it_has_given_its_order(club):
    await face_to_face(club, "greedy")
    panel = await tap(club, "ann", board(club), "Give order")
    menu = await choose(club, "ann", panel, "Something else", "Offer a pact")
    assert "have a truce" in words(await choose(club, "ann", menu, "Choose a pact", "Offer Papa"))


async def test_points_cannot_be_offered(club):
    await face_to_face(club)
    said = await says(club, "bob", "raid order", order="offer Mama 2 points to leave me alone")
    assert "`offer Mama a truce`" in said and (await stored(club)).state.trolls[1].order is None


async def test_a_stand_in_does_not_break_its_players_word(club):
    await face_to_face(club)
    await use(club, "ann", "raid order", order="offer Papa a truce")
    await use(club, "bob", "raid order", order="accept")
    game = await stored(club)
    mama, papa = game.state.trolls
    game.position = replace(
        game.state, trolls=(mama, replace(papa, standing=(Step("steal", Rival(0)),)))
    )
    assert game.kind.choose(None, game.state, 1, 0).order[0].verb == "steal"
    assert (await actions.choose(club.bot.services, game, 1)).order[0].verb == "grab"


async def test_a_pact_goes_with_the_turn_that_is_taken_back(club):
    await face_to_face(club)
    await use(club, "ann", "raid order", order="offer Papa a truce")
    old = await tap(club, "bob", board(club), "Give order")
    await use(club, "bob", "raid order", order="accept, then wait")
    await use(club, "ann", "raid order", order="wait")
    game = await stored(club)
    assert game.state.round == 2 and game.state.pacts
    game.unrank("umpired")  # or a host who plays would need a vote
    game = await rulings.take_back(club.bot.services, game, ann(club), game.table.revision)
    await delivered(club)
    await tap(club, "bob", old, "Accept Mama")
    assert (await stored(club)).state.pacts == ()


async def test_the_offers_differ_in_kind_and_a_guard_shows_its_odds_and_then_its_sign(club):
    await face_to_face(club)
    theirs = await tap(club, "bob", board(club), "Give order")
    assert all(f"**{kind}:**" in words(theirs) for kind in ("Safe", "Greedy", "Mean"))
    assert "If Mama guards, you win the fight 37%" in words(theirs)
    steal = next(part for label, part in buttons(theirs).items() if label.startswith("Steal"))
    assert steal["style"] == discord.ButtonStyle.danger.value
    given = await tap(club, "ann", await tap(club, "ann", board(club), "Give order"), "Guard")
    assert "If Papa reaches you, Papa wins **37%**" in words(given)
    await wait(club, seconds=5)
    assert "guard" not in words(board(club))
    await use(club, "ann", "raid order", order="I guard my pigs")
    await use(club, "bob", "raid order", order="wait")
    assert "on guard" in words(board(club)) and "on guard" in board(club).attachments[0].description
