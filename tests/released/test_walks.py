"""Walks through the buttons of 1.1.0, in which each id must still do what it did there.

A step uses a command or taps an id. `with` holds a command's options, a menu's choices, or a
form's answers. `says` is a part of the answer, `offers` the start of an id in it, `lacks` an id
that is not in it, and `public` a part of a new post.
"""

import fnmatch
import json
import tomllib
from pathlib import Path

import discord
import pytest

from tests.cogs.table import parts, posts, words

RELEASE = Path(__file__).parents[1] / "fixtures" / "release-2"
WALKS = tomllib.loads((RELEASE / "walks.toml").read_text("utf-8"))


def answers(result):
    return [message for message in (result.response, *result.followups) if message]


def ids_in(messages):
    return [part["custom_id"] for one in messages for part in parts(one) if "custom_id" in part]


async def tap_old(club, member, custom_id, chosen):
    """From a message that holds nothing but that id, as one posted long ago would."""
    if chosen is None:
        item = discord.ui.Button(label="?", custom_id=custom_id)
    elif chosen[0].startswith("@"):
        item = discord.ui.MentionableSelect(custom_id=custom_id)
        chosen = [club[name[1:]] for name in chosen]
    else:
        options = [discord.SelectOption(label="?", value=value) for value in chosen]
        item = discord.ui.Select(custom_id=custom_id, options=options, max_values=len(chosen))
    view = discord.ui.View(timeout=None).add_item(item)
    view.stop()
    message = await club.bot.get_partial_messageable(club.channel.id).send(view=view)
    if chosen is None:
        return await member.click(message, custom_id=custom_id)
    return await member.select(message, chosen, custom_id=custom_id)


async def take(club, step, last, offered):
    member, given = club[step.get("by", "Ann")], step.get("with")
    if "use" in step:
        options = {k: club[v[1:]] if str(v)[0] == "@" else v for k, v in (given or {}).items()}
        return await member.slash(club.channel, step["use"], **options)
    custom_id = step["tap"].format(guild=club.guild.id, Ann=club["Ann"].id, Bo=club["Bo"].id)
    if "?" in custom_id:  # it holds a number that the bot chose
        custom_id = fnmatch.filter(offered, custom_id.replace("?", "*"))[0]
    if isinstance(given, dict):
        assert last.modal["custom_id"] == custom_id
        return await member.submit_modal(last, given)
    return await tap_old(club, member, custom_id, given)


@pytest.mark.parametrize("name", WALKS)
async def test_each_id_of_a_walk_does_what_it_did(club, monkeypatch, name):
    monkeypatch.setattr("play.raid.balance.SHORT_RUN", 1)
    role = club.guild.create_role("Hosts", permissions=discord.Permissions(manage_guild=True))
    club.members["Ann"] = club.guild.add_member(club.env.create_user("Ann"), roles=[role])
    result, offered = None, []
    for step in WALKS[name]:
        before = len(posts(club))
        result = await take(club, step, result, offered)
        new = posts(club)[before:]
        offered = ids_in([*answers(result), *reversed(new)]) + offered
        said = "\n".join(map(words, answers(result)))
        assert result.acknowledged and step.get("says", "") in said, step
        assert step.get("public", "") in "\n".join(map(words, new)), step
        assert step.get("lacks") not in ids_in(answers(result)), step
        if "offers" in step:
            assert any(i.startswith(step["offers"]) for i in ids_in(answers(result))), step


def test_every_verb_of_the_release_is_tapped():
    first = json.loads((RELEASE.parent / "release-1" / "buttons.json").read_text("utf-8"))
    ids = [step["tap"] for walk in WALKS.values() for step in walk if "tap" in step]
    tapped = {one.split(":")[1] for one in ids + [row["id"] for row in first]}
    posted = json.loads((RELEASE / "surface.json").read_text("utf-8"))["buttons"]
    assert posted.keys() - tapped == {"demo_skip"}  # which `test_effects` taps
