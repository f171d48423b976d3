"""In direct messages, and on a server where only a member has the app."""

import pytest
from simcord import interactions

from tests.cogs.daily.days import *
from tests.cogs.table import *


class InDirect:
    """A member's user, in their direct messages with the bot."""

    def __init__(self, user):
        self.id, self.click, self.select = user.id, user.click, user.select
        self.slash = lambda _, command, **options: user.slash(command, **options)


@pytest.fixture(params=["direct", "own install"])
async def away(request, club, monkeypatch):
    """Adds "roaming", who is Ann away from the club's server."""
    user = club["ann"].user
    if request.param == "direct":
        club.members["roaming"] = InDirect(user)
        return request.param
    guild, usual = club.env.create_guild(), interactions.base_payload
    channel, member = guild.create_text_channel("elsewhere"), guild.add_member(user)
    await club.env.settle()
    club.bot._connection._remove_guild(club.bot.get_guild(guild.id))

    def installed(*arguments, **options):
        record, payload = usual(*arguments, **options)
        if payload.get("guild_id") == str(guild.id):
            payload["authorizing_integration_owners"] = {"1": str(user.id)}
        return record, payload

    monkeypatch.setattr(interactions, "base_payload", installed)
    club.members["roaming"] = roaming = InDirect(member)
    roaming.slash = lambda _, command, **options: member.slash(channel, command, **options)
    return request.param


async def test_games_of_ones_own_work_and_shared_ones_say_why_not(club, away):
    for command in ("raid new", "splitter new", "raid join", "splitter start"):
        assert "needs a server" in await says(club, "roaming", command)
    await tap(club, "roaming", await use(club, "roaming", "raid tutorial"), "Grab")
    door = await use(club, "roaming", "play")
    await tap(club, "roaming", await tap(club, "roaming", door, "Raid alone"), "Grab")
    await use(club, "roaming", "splitter solo")
    assert "Roll 2 of 22" in await says(club, "roaming", "splitter place", space="c3")
    await begin_splitter(club, "ann", "bob")
    games = await use(club, "roaming", "games")
    assert f"discord.com/channels/{club.guild.id}/{club.channel.id}" in words(games)
    assert len(words(games).split("\n")) == 5 and len(buttons(games)) == 3
    for label in buttons(games):
        await tap(club, "roaming", games, label)
    for label in ("Learn", "My record", "Settings"):
        await tap(club, "roaming", await use(club, "roaming", "play"), label)


async def test_the_dailies_work_and_show_no_strangers_name(club, away):
    await play_sheet(club, "stranger", 3, guild_id=0)
    await play_sheet(club, "ann", guild_id=0)
    done = await use(club, "roaming", "splitter daily")
    assert "of 2** so far" in words(done)
    assert reply(await club["roaming"].click(done, label="Share"), private=False).attachments
    today = await tap(club, "roaming", done, "Today's scores")
    await play_raid(club, "roaming", await tap(club, "roaming", today, "Play the raid"))
    stats = await use(club, "roaming", "stats")
    assert "Daily raid: streak 1" in words(stats) and "Daily Splitter: streak 1" in words(stats)
    assert "Roll 1 of 22" in await says(club, "ann", "splitter daily")
    await use(club, "roaming", "splitter daily")
    standings = await use(club, "roaming", "splitter standings")
    await wait(club, days=1)
    past = await use(club, "roaming", "splitter daily", yesterday=True)
    for shown in (today, stats, standings, past):
        alts = [one.description for one in shown.attachments]
        assert "stranger" not in str([words(shown), parts(shown), alts])
