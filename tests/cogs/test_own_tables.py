"""The editor, the form that opens a raid, and goals and cravings as players meet them."""

import json

import discord

from play.core import proof
from play.raid import library
from rules.raid import survey
from tests.cogs.table import *


async def fill(club, editor, form, **answers):
    return reply(await club["ann"].submit_modal(await pick(club, "ann", editor, form), answers))


async def blank_with_a_pig(club):
    editor = reply(await pick(club, "ann", await use(club, "ann", "scenario edit"), "blank"))
    assert "An empty table" in words(editor) and "Save" not in buttons(editor)
    return await fill(club, editor, "piece.1", where="E5 e5")


async def test_a_table_is_made_with_taps_outlives_a_restart_and_is_played(club):
    editor = await blank_with_a_pig(club)
    editor = await fill(club, editor, "piece.0", where="D4, F6")
    editor = await fill(club, editor, "terrain.wood", where="A8 B9", name="dark wood")
    await club.restart()
    table = {"title": "Pig @everyone farm", "rounds": "5", "size": "36 x 36", "ground": ["snow"]}
    editor = await fill(club, editor, "table", **table)
    editor = await fill(club, editor, "points", **{"pig.carried": "8", "gnome.points": "−1"})
    event = {
        "effect": ["add.0"],
        "on": ["round"],
        "round": "1",
        "where": "E9",
        "title": "Help comes",
    }
    editor = await fill(club, editor, "event", **event)
    assert "After round 1: **Help comes**: a gnome appears" in words(editor) and editor.attachments
    saved = await tap(club, "ann", editor, "Save")
    assert "`pig-everyone-farm`" in words(saved) and "Approve" not in "".join(buttons(saved))
    await tap(club, "ann", await tap(club, "ann", saved, "Play on it"), "Open the table")
    await tap(club, "ann", board(club), "Start")
    game = await here(club)
    scenario = game.state.field.scenario
    assert (scenario.rounds, scenario.loot["pig"].carried, scenario.gnome.points) == (5, 8, -1)
    assert game.table.unranked == ["custom"] and "After this round: **Help comes**" in words(
        board(club)
    )
    assert "dark wood" in await says(
        club, "ann", "raid order", order="go to the dark wood", preview=True
    )
    file = await use(club, "ann", "scenario download", name="pig-everyone-farm", as_uploaded=True)
    assert library.from_file(await file.attachments[0].read(), "x.toml").scenario == scenario


async def test_a_slip_loses_nothing_and_undo_goes_back_a_step(club):
    editor = await blank_with_a_pig(club)
    refused = await fill(club, editor, "piece.0", where="A1 Z9")
    assert "`Z9` is off the table" in words(refused)
    again = await club["ann"].click(refused, custom_id=buttons(refused)["Try again"]["custom_id"])
    assert "A1 Z9" in json.dumps(again.modal)
    editor = await fill(club, editor, "paste", text="loot.pig.carried = 9", how=["lines"])
    assert "pig carried 9" in words(editor)
    assert "nothing was done" in words(
        reply(await club["ann"].submit_modal(again, {"where": "A1"}))
    )
    assert "pig carried 5" in words(await tap(club, "ann", editor, "Undo"))
    assert "The hamlet" in await says(club, "ann", "scenario edit", name="hamlet")
    assert "My table" in words(
        await tap(club, "ann", await use(club, "ann", "scenario edit"), "Undo")
    )
    assert "Make a table" in await says(club, "bob", "scenario edit")


async def test_a_table_that_cannot_be_played_says_why_by_its_squares(club):
    editor = await fill(club, await blank_with_a_pig(club), "terrain.stream", where="A2 I2")
    assert "from I1 on the east edge. Add a bridge" in words(editor) and "Save" not in buttons(
        editor
    )
    editor = await fill(club, editor, "ways", edges=["north"], rules=["must_leave"])
    assert "The only way in or out is by the north edge" in words(editor) and "Save" in buttons(
        editor
    )


async def test_an_admin_approves_one_version_of_a_table(club):
    admins = club.guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    club.members["eve"] = club.guild.add_member(club.env.create_user("eve"), roles=[admins])

    async def ranked():
        await use(club, "ann", "raid new", scenario="my-table", stones=True)
        game = await here(club)
        await tap(club, "ann", await use(club, "ann", "raid end"), "End")
        return not game.table.unranked

    saved = await tap(club, "ann", await blank_with_a_pig(club), "Save")
    seen = await use(club, "eve", "scenario preview", name="my-table")
    assert not await ranked()
    await tap(club, "eve", seen, "Approve")
    assert await ranked()
    editor = await fill(club, await tap(club, "ann", saved, "Back"), "piece.1", where="A1")
    assert "`my-table`" in words(await tap(club, "ann", editor, "Save")) and not await ranked()
    assert "has been changed" in words(await tap(club, "eve", seen, "Approve"))


async def test_the_form_changes_a_lobby_and_everyone_keeps_their_seat(club):
    form = await use(club, "ann", "raid new")
    assert form.attachments[0].filename == "tables.png" and "Brisk rules" in words(board(club))
    await use(club, "bob", "raid join", name="Bosse")
    for value in ("troy-gates", "teams", "48h"):
        form = reply(await pick(club, "ann", form, value))
    await club.restart()
    await pick(club, "ann", form, "brisk", "stones")
    game = await here(club)
    assert game.names == ["Ajax", "Bosse"] and game.table.timing.seconds == 48 * 3600
    assert game.table.options == {"rules": "brisk", "goal": "teams"}
    for told in ("The gates of Troy", "Trojans throw stones", "Ajax and Bosse."):
        assert told in words(board(club))
    assert "host" in words(await in_lobby(club, "bob", "Change the raid"))


async def test_partners_are_chosen_and_win_together(club):
    await pick(club, "ann", await use(club, "ann", "raid new"), "teams")
    for name in ("bob", "cy", "di"):
        await use(club, name, "raid join")
    await pick(club, "ann", board(club), "Stump")
    assert "Mama and Stump. Grum and Papa." in words(board(club))
    await use(club, "ann", "raid start")
    await insist(club, "ann", "umpire points", troll="Stump", points=3)
    await tap(club, "ann", await use(club, "ann", "raid end"), "End")
    assert "**Mama and Stump** win with 3 points between them" in "".join(map(words, posts(club)))


async def test_a_craving_is_seen_by_its_player_alone_until_the_end(club):
    form = reply(await pick(club, "ann", await use(club, "ann", "raid new"), "hard"))
    await pick(club, "ann", form, "brisk", "cravings")
    await use(club, "bob", "raid join")
    await use(club, "ann", "raid start")
    panel, count = await use(club, "ann", "raid order"), len(posts(club))
    kept = reply(await pick(club, "ann", panel, "1", hint="🤫"))
    craving = words(kept).partition("Your secret craving: ")[2].partition(" (")[0]
    assert craving and len(posts(club)) == count and 0 in (await here(club)).awaited
    for name in ("ann", "bob"):
        await use(club, name, "raid order", order="wait", preview=False)
    public = [*map(words, posts(club)), await says(club, "eve", "raid status")]
    public.append(words(await tap(club, "eve", board(club), "Why")))
    assert craving not in "".join(public) and "The clan has **0** of the" in "".join(public)
    await tap(club, "ann", await use(club, "ann", "raid end"), "End")
    ending = "".join(map(words, posts(club)))
    assert f"craved in vain to {craving}" in ending and "Nobody wins" in ending
    assert proof.verify(await proof.export(club.bot.services, await stored(club))).fault is None


async def test_a_lobby_names_only_ways_in_and_the_first_post_tells_of_the_table(club):
    await use(club, "ann", "raid new", scenario="lindisfarne-tide")
    await use(club, "bob", "raid join")
    assert "bob · south" in words(board(club))
    await use(club, "ann", "raid start")
    assert "before the tide counts" in words(board(club))


async def test_more_rounds_move_dawn_and_an_event_that_is_never_reached_is_named(club):
    editor = await blank_with_a_pig(club)
    last = survey.longest(library.built_in().scenario, brisk=True)
    assert f"dawn ends it by round {last}" in words(editor)
    event = {"effect": ["fog"], "on": ["round"], "round": "15", "title": "Mist"}
    assert f"from 1 to {last - 1}" in words(await fill(club, editor, "event", **event))
    table = {"title": "Long", "rounds": "20", "size": "36", "ground": ["snow"]}
    editor = await fill(club, await fill(club, editor, "table", **table), "event", **event)
    assert "dawn" not in words(editor) and "⚠️" not in words(editor)
    editor = await fill(club, editor, "paste", text="rounds = 15", how=["lines"])
    assert "**Mist** comes after round 15, and the raid is over by round 15" in words(editor)
    refused = await fill(club, editor, "paste", text='extends = "village"', how=["lines"])
    assert "A whole file" in words(refused) and "Did you mean" not in words(refused)


async def test_every_value_can_be_set_and_a_table_saved_as_new_is_listed_by_title(club):
    editor = await use(club, "ann", "scenario edit", name="village-feast")
    forms = [await pick(club, "ann", editor, page) for page in ("points", "points.1")]
    asked = "".join(json.dumps(form.modal) for form in forms)
    assert all(
        key in asked for key in ("sow.carried", "ox.carried", "barrel.drunk", "gnome.points")
    )
    editor = await tap(club, "ann", await tap(club, "ann", await blank(club), "Save"), "Back")
    assert "`my-table-2`" in words(await tap(club, "ann", editor, "Save as new"))
    listed = await says(club, "ann", "scenario list")
    assert "`my-table` My table, by ann" in listed and "`my-table-2` My table" in listed
    starts = menus(await use(club, "bob", "scenario edit"))[0]["options"]
    assert [one["label"] for one in starts[-2:]] == ["My table"] * 2


async def blank(club):
    editor = await use(club, "ann", "scenario edit", name="blank")
    return await fill(club, editor, "piece.1", where="E5")


async def test_whoever_only_types_is_shown_their_cravings_and_undo_keeps_the_choice(club):
    await pick(club, "ann", await use(club, "ann", "raid new"), "cravings")
    await use(club, "bob", "raid join")
    await use(club, "ann", "raid start")
    for name in ("ann", "bob"):
        await use(club, name, "raid place")
    dealt = (await here(club)).state.trolls[1].cravings
    assert "Keep one secret craving" in await says(club, "ann", "raid order", order="wait")
    await pick(club, "bob", await use(club, "bob", "raid order", order="wait"), "1", hint="🤫")
    await insist(club, "ann", "umpire points", troll="Mama", points=1)
    await tap(club, "ann", await use(club, "ann", "umpire undo"), "Take")
    raid = (await here(club)).state
    assert raid.round == 1 and raid.trolls[1].cravings == dealt[1:]
    assert len(raid.trolls[0].cravings) == 2
