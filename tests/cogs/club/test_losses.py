"""Channels, forums, roles and members vanish, also while the bot is down."""

import discord
import pytest

from cogs.posts.notices import _writers
from cogs.ui.presenter import Letter
from play.club import queue
from play.posts import outbox
from tests.cogs.club.test_door import through_door
from tests.cogs.club.test_finding import players, seek
from tests.cogs.club.test_seasons import begin_season, overview
from tests.cogs.table import *
from tests.cogs.test_admin import admin  # noqa: F401

THREE = ["ann", "bob", "cat"]
pytestmark = pytest.mark.usefixtures("admin")


async def delete(club, channel):
    """With its threads, as Discord does."""
    for one in (*channel.threads, channel):
        await club.bot.http.delete_channel(one.id)
    await club.env.settle()


def direct(club, name):
    return [words(message) for message in club[name].user.dm_channel.history()]


async def clear(club, shown, label):
    (value,) = (o["value"] for o in menus(shown)[0]["options"] if o["label"].startswith(label))
    return reply(await pick(club, "admin", shown, value))


async def test_without_its_forum_a_game_opens_in_the_channel(club):
    await use(club, "admin", "settings", forum=(forum := club.guild.create_forum_channel("games")))
    await delete(club, forum)
    assert club.channel.mention in await says(club, "ann", "splitter new")
    shown = await use(club, "admin", "settings")
    assert "forum has been deleted" in words(shown)
    assert "deleted" not in words(await clear(club, shown, "Stop using the forum"))


async def test_a_deleted_channel_is_never_advised_and_can_be_taken_off(club):
    first, second = (club.guild.create_text_channel(name) for name in "xy")
    for channel in (first, second):
        await use(club, "admin", "settings", allow=channel)
    await delete(club, first)
    assert f"Try {second.mention}" in await says(club, "ann", "splitter new")
    shown = await clear(club, await use(club, "admin", "settings"), "Take a deleted")
    assert f"Where: {second.mention}\n" in words(shown)
    await delete(club, second)
    assert "have been deleted" in await says(club, "ann", "splitter new")


async def test_every_setting_can_be_cleared_by_a_tap(club):
    usual, role = await says(club, "admin", "settings"), club.guild.create_role("Hosts")
    options = {"deadline": "2h", "threads": True, "rules": "brisk", "dice": True, "ratings": False}
    options |= {"hosts": role, "allow": club.channel, "daily": club.channel, "hour": 23}
    options |= {"zone": "Stockholm", "forum": club.guild.create_forum_channel("games")}
    shown = await use(club, "admin", "settings", **options)
    await club.bot.http.delete_role(club.guild.id, role.id)
    assert "role that may open games has been deleted" in await says(club, "ann", "splitter new")
    for _ in options:
        shown = reply(await pick(club, "admin", shown, menus(shown)[0]["options"][0]["value"]))
    assert words(shown) == usual and not menus(shown)


async def test_a_season_waits_for_a_channel_and_its_games_move_with_it(club):
    await begin_season(club, THREE, game="splitter", rounds=1)
    old, club.channel = club.channel, club.guild.create_text_channel("new")
    await delete(club, old)
    await club.restart()
    await wait(club, days=10)
    assert sum("so the season waits" in text for text in direct(club, "ann")) == 1
    assert (await overview(club)).season.status == "playing"
    assert "Move it here" not in buttons(await use(club, "bob", "season standings"))
    await tap(club, "ann", await use(club, "ann", "season standings"), "Move it here")
    await wait(club, seconds=15)
    game, (thread,) = await stored(club), club.channel.threads
    assert (game.status, game.table.hold, game.channel_id) == ("running", None, thread.id)
    assert "has moved to this channel" in words(posts(club)[0])
    assert any("Open my sheet" in buttons(post) for post in posts(club, thread))


async def test_a_seasons_table_whose_thread_is_deleted_gets_another(club):
    await begin_season(club, THREE, game="splitter")
    await delete(club, club.channel.threads[0])
    (thread,) = club.channel.threads
    assert (await stored(club)).channel_id == thread.id and posts(club, thread)


async def test_no_title_without_a_game(club):
    club.env.inject_error("POST", "/channels/*/threads", status=403, code=50013, times=None)
    await begin_season(club, THREE, game="splitter", rounds=1)
    assert "Create Public Threads" in words(posts(club)[-1])
    await wait(club, days=5)
    assert "no champion" in words(posts(club)[-1]) and "👑" not in words(posts(club)[-1])


async def test_a_table_opens_under_the_others_channel(club):
    kept, club.channel = club.channel, club.guild.create_text_channel("doomed")
    await seek(club, "Splitter, daily", "ann")
    doomed, club.channel = club.channel, kept
    await delete(club, doomed)
    await seek(club, "Splitter, daily", "bob")
    assert "Use `/play`" in direct(club, "ann")[0]
    await tap(club, "bob", posts(club)[-1], "I am in")
    await through_door(club, "ann", "I am in")
    assert (await stored(club)).channel_id == kept.threads[0].id


async def test_whoever_has_left_the_server_is_neither_called_nor_seated(club):
    await seek(club, "Splitter, daily", "dan")
    await use(club, "ann", "season new", game="splitter")
    for name in ("bob", "cat", "dan"):
        await tap(club, name, posts(club)[0], "Join the season")
    club.guild.remove_member(club["dan"])
    await seek(club, "Splitter, daily", "eve")
    assert [s.name for s in await queue.waiting(club.bot.services, club.guild.id)] == ["eve"]
    await through_door(club, "ann", "Season", "Begin the round")
    assert sorted(players(await stored(club))) == THREE


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (404, 10003)])
async def test_a_refused_daily_post_comes_at_once_in_a_new_channel(club, status, code):
    route = f"/channels/{club.channel.id}/messages"
    club.env.inject_error("POST", route, status=status, code=code, times=None)
    await use(club, "admin", "settings", daily=club.channel, hour=8)
    await wait(club)
    await use(club, "admin", "settings", daily=(new := club.guild.create_text_channel("new")))
    await wait(club)
    assert len(posts(club, new)) == 1 and await outbox.backlog(club.bot.services) == (0, 0)


@pytest.mark.parametrize(
    ("status", "code", "advice"),
    [
        (403, 50013, "Send Messages there"),
        (400, 40067, "need a tag"),
        (400, 160007, "announcement"),
        (400, 200001, "AutoMod"),
    ],
)
async def test_each_refusal_of_a_forum_has_its_own_advice(club, status, code, advice):
    await use(club, "admin", "settings", forum=club.guild.create_forum_channel("games"))
    club.env.inject_error("POST", "/channels/*/threads", status=status, code=code)
    assert advice in await says(club, "ann", "splitter new")


async def test_a_role_that_the_bot_cannot_ping_is_not_invited(club):
    staff, everyone = club.guild.create_role("Staff"), club.guild.default_role
    denied = {
        everyone: discord.PermissionOverwrite(mention_everyone=False),
        club["ann"]: discord.PermissionOverwrite(mention_everyone=True),
    }
    club.channel = club.guild.create_text_channel("quiet", overwrites=denied)
    await use(club, "ann", "splitter new")
    picker = await in_lobby(club, "ann", "Invite")
    said = words(reply(await club["ann"].select(picker, [staff], custom_id="tb:invited:1")))
    assert "I lack the Mention Everyone" in said and len(posts(club)) == 1


async def test_a_new_kind_of_scheduled_post_needs_only_its_words_and_its_time(club, monkeypatch):
    async def write(bot, notice):
        return Letter(notice.kind)

    for kind, at in (("later", club.clock() + 3600), ("now", 0)):
        monkeypatch.setitem(_writers, kind, write)
        await outbox.add(
            club.bot.services, outbox.Notice(club.guild.id, club.channel.id, kind, at=at)
        )
    await delivered(club)
    await club.restart()
    await wait(club, seconds=3599)
    assert [post.content for post in posts(club)] == ["now"]
    await wait(club, seconds=1)
    assert [post.content for post in posts(club)] == ["now", "later"]
