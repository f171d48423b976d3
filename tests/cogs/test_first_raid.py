"""A newcomer's way into a raid."""

import re

import discord
import pytest

from play.raid import library
from tests.cogs.table import *


def count_words(text):
    return len(re.findall(r"\S*\w\S*", re.sub(r"(?m)^\d\. ", "", text)))


async def test_with_no_option_start_begins_the_recommended_brisk_table(club):
    await use(club, "ann", "raid new")
    await tap(club, "ann", board(club), "Start")
    raid = (await here(club)).state
    assert (raid.field.scenario.name, raid.brisk, raid.phase) == ("village-feast", True, "orders")


async def test_an_admins_classic_rules_still_give_the_authors_village(club):
    admins = club.guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    club.members["ann"] = club.guild.add_member(club.env.create_user("ann"), roles=[admins])
    await use(club, "ann", "settings", rules="classic")
    await use(club, "ann", "raid new")
    assert "The gnome village" in words(board(club)) and "Classic rules" in words(board(club))


async def test_what_is_picked_in_the_form_applies_at_once_and_undoes_no_later_tap(club):
    form = await use(club, "ann", "raid new")
    await tap(club, "ann", board(club), "Use classic rules")
    form = reply(await pick(club, "ann", form, "troy"))
    await tap(club, "ann", board(club), "Start")
    raid = (await here(club)).state
    assert (raid.field.scenario.name, raid.brisk) == ("troy", False)
    assert "already started" in words(reply(await pick(club, "ann", form, "hamlet")))


@pytest.mark.parametrize("name", library.BUILT_IN[:5])
async def test_a_lobby_of_four_is_short_and_gives_the_tables_own_points(club, name):
    await use(club, "ann", "raid new", scenario=name, rules="brisk")
    for player in ("bob", "cy", "di"):
        await use(club, player, "raid join")
    lobby, scenario = words(board(club)), library.built_in(name).scenario
    assert len(buttons(board(club))) <= 5 and count_words(lobby) <= 80
    assert lobby.split("\n")[-1] == f"-# Dice seal `{(await here(club)).commitment}`"
    more = await tap(club, "bob", board(club), "More")
    assert {"Invite", "Rename", "Change the raid"} <= buttons(more).keys()
    await use(club, "ann", "raid start")
    for text in (lobby, await says(club, "ann", "raid score")):
        for kind in (scenario.loot[loot.kind] for loot in (await here(club)).state.loot):
            assert f"{kind.name} carried {kind.carried}" in text
        assert f"up to {scenario.brisk.head_start}" in text or not scenario.brisk.head_start


async def test_loot_that_these_rules_do_not_set_out_has_no_value(club):
    await begin_raid(club, "ann", "bob", scenario="village-feast")
    assert "ox" not in await says(club, "ann", "raid score")
