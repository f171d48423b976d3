"""Brisk raids, keeping going and the offers, as members meet them."""

import discord

from play.core.game import Who
from play.raid import raids, rulings
from play.seating import lobby
from rules.raid import legality
from rules.raid.actions import AddPoints
from rules.raid.orders import Piece, Spot, Step
from tests.cogs.table import *


def ann(club):
    return Who(club["ann"].id, club.guild.id)


async def choose(club, name, message, menu_name, label):
    found = next(m for m in menus(message) if m["placeholder"].startswith(menu_name))
    value = next(o["value"] for o in found["options"] if o["label"].startswith(label))
    return reply(await club[name].select(message, [value], custom_id=found["custom_id"]))


async def test_one_tap_makes_a_lobby_brisk_and_then_nobody_is_placed(club):
    await use(club, "ann", "raid new", scenario="village")
    assert "Classic rules" in words(board(club))
    assert "host" in words(await tap(club, "bob", board(club), "Use brisk rules"))
    await tap(club, "ann", board(club), "Use brisk rules")
    await tap(club, "ann", board(club), "Start")
    assert "Round 1 of 10" in words(board(club)) and "Give order" in buttons(board(club))


async def test_a_server_can_make_brisk_and_the_dice_its_default(club):
    admins = club.guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    club.members["ann"] = club.guild.add_member(club.env.create_user("ann"), roles=[admins])
    assert "brisk rules" in await says(club, "ann", "settings", rules="brisk", dice=True)
    await use(club, "ann", "raid new")
    await use(club, "ann", "raid start")
    assert (await stored(club)).state.brisk and "🎲" in words(board(club))
    assert "1 of 12" not in await says(club, "bob", "raid solo", rules="classic")
    assert not (await stored(club, 2)).state.brisk


async def test_those_who_ask_are_placed_and_if_all_do_no_turn_is_spent_on_it(club):
    await use(club, "ann", "raid new", rules="classic")
    await use(club, "bob", "raid join")
    for name in ("ann", "bob"):
        await in_lobby(club, name, "Place me automatically")
    count = len(posts(club))
    await tap(club, "ann", board(club), "Start")
    (post,) = posts(club)[count:]
    assert "Round 1 of 12" in words(post) and "(bob)" in words(post)
    assert (await stored(club)).commitment in post.embeds[0].footer.text


async def far_from_everything(club, *names):
    """A long walk along the south edge, with the gnomes asleep."""
    game = await raids.new_raid(club.bot.services, ann(club), club.channel.id, rules="brisk")
    game.setup = game.setup.replace(b'"alert":18.0', b'"alert":0.0').replace(
        b'"blunder":10', b'"blunder":13'
    )
    await lobby.open_shared(club.bot.services, game, ann(club))
    await wait(club, seconds=1)
    for name in names:
        await use(club, name, "raid join")
    await use(club, "ann", "raid start")
    await wait(club, seconds=1)
    return tuple(Step("go", Spot((x, 100))) for x in (200, 4600) * 4)


async def test_who_keeps_going_is_not_asked_and_one_post_tells_two_rounds(club):
    walk = await far_from_everything(club)
    count = len(posts(club))
    await raids.give(club.bot.services, await stored(club), ann(club), walk)
    await delivered(club)
    await wait(club, seconds=1)
    (post,) = posts(club)[count:]
    assert "Round 3 of 10" in words(post) and pinged(club)[-1] == ["ann"]
    assert "two rounds have gone by" in words(await tap(club, "ann", post, "Give order"))
    assert words(await tap(club, "ann", post, "Why")).count("**Mama**:") == 2


async def test_a_round_in_which_nobody_can_act_makes_no_post_of_three(club, monkeypatch):
    walk, may_order = await far_from_everything(club), legality.may_order
    monkeypatch.setattr(
        legality, "may_order", lambda raid, t: raid.round != 3 and may_order(raid, t)
    )
    count = len(posts(club))
    await raids.give(club.bot.services, await stored(club), ann(club), walk)
    await delivered(club)
    await wait(club, seconds=1)
    assert [post.embeds[0].title[:7] for post in posts(club)[count:]] == ["Round 2", "Round 4"]


async def test_while_others_are_asked_they_may_still_change_their_order(club):
    await far_from_everything(club, "bob")
    await insist(club, "ann", "umpire move", piece="Papa", to="24, 47")
    await insist(club, "ann", "umpire move", piece="Mama", to="24, 1")
    await use(club, "ann", "raid order", order="go to 2,1 then go to 46,1 then go to 2,1")
    await use(club, "bob", "raid order", order="wait")
    assert (await stored(club)).awaited == [1] and pinged(club)[-1] == ["bob"]
    assert "Keeping going with the last order, and free to change it: Mama" in words(board(club))
    panel = await tap(club, "ann", board(club), "Give order")
    panel = await tap(club, "ann", panel, "Ask me every turn")
    assert "Keep going without asking" in buttons(panel)
    await tap(club, "ann", panel, "Carry on|Grab")
    await use(club, "bob", "raid order", order="wait")
    assert (await stored(club)).awaited == [0, 1]


async def test_a_plan_is_built_step_by_step_and_given_only_at_the_end(club):
    await begin_raid(club, "ann", "bob")
    panel = await tap(club, "ann", board(club), "Give order")
    panel = await choose(club, "ann", panel, "Something else", "Drink")
    panel = await choose(club, "ann", panel, "And then", "Drink")
    assert "So far: **drink barrel" in words(panel)
    assert (await stored(club)).state.trolls[0].order is None
    await tap(club, "ann", panel, "…then grab")
    assert [step.verb for step in (await stored(club)).state.trolls[0].order] == ["drink", "grab"]


async def test_leaving_with_empty_hands_is_asked_about(club):
    await begin_raid(club, "ann", "bob")
    panel = await tap(club, "ann", board(club), "Give order")
    panel = await choose(club, "ann", panel, "Something else", "Leave")
    asked = await choose(club, "ann", panel, "Leave", "Leave the table")
    assert "empty hands" in words(asked) and (await stored(club)).state.trolls[0].order is None
    await tap(club, "ann", asked, "Leave anyway")
    assert (await stored(club)).state.trolls[0].order == (Step("leave"),)


async def test_what_a_troll_says_is_quoted_as_text_once_the_turn_resolves(club):
    await begin_raid(club, "ann", "bob")
    services, grab = club.bot.services, (Step("grab", Piece("P1")),)
    game = await raids.give(services, await stored(club), ann(club), grab, speech="Unsaid")
    await raids.give(services, game, ann(club), grab, speech="**Bacon** @everyone <@1>")
    await wait(club, seconds=1)
    assert "Bacon" not in words(board(club))
    await use(club, "bob", "raid order", order="wait")
    told = words(board(club))
    assert r"“\*\*Bacon\*\* @\u200beveryone".replace(r"\u200b", "\u200b") in told
    assert "Unsaid" not in told and "<@1>" not in told


async def test_narration_alone_does_not_unrank(club):
    await begin_raid(club, "ann", "bob")
    assert "unranked" not in await says(club, "ann", "umpire narrate", text="It rains.")
    assert (await stored(club)).table.unranked == []
    game = await rulings.rule(club.bot.services, await stored(club), ann(club), AddPoints(0, 1))
    assert game.table.unranked == ["umpired"]


async def test_the_rules_speak_of_the_table_being_played(club):
    await use(club, "ann", "raid new", scenario="troy", rules="brisk")
    text = await says(club, "ann", "raid rules", topic="chest")
    assert "amphorae and chests" in text and "pig" not in text
    assert "**6 or less** 3 actions" in await says(club, "ann", "raid rules", topic="orders")
