"""A notice may be delayed, but is never dropped. The clock starts on a Friday at 08:00 UTC."""

import re

import pytest

from tests.cogs.table import *


def letters(club, name):
    channel = club[name].user.dm_channel
    return channel.history() if channel else []


def pings(club, name):
    return sum(name in names for names in pinged(club))


def post_with(club, text):
    return next(post for post in reversed(posts(club)) if text in words(post))


@pytest.mark.parametrize("deadline", ["24h", "none"])
async def test_after_a_quick_turn_whoever_has_not_moved_is_called_in_minutes(club, deadline):
    await begin_splitter(club, "ann", "bob", deadline=deadline)
    for name in ("bob", "ann", "ann"):
        await place(club, name)
    before = len(pinged(club))
    await wait(club, seconds=120)
    assert pinged(club)[before:] == [["bob"]] and "your move" in posts(club)[-1].content


async def test_a_quick_raid_turn_still_sends_a_direct_message_with_a_way_to_the_board(club):
    await use(club, "bob", "notify", by="dm")
    await begin_raid(club, "ann", "bob")
    before = len(letters(club, "bob"))
    for name in ("bob", "ann"):
        await use(club, name, "raid order", order="wait")
    await wait(club, seconds=120)
    (letter,) = letters(club, "bob")[before:]
    assert "your move" in letter.content
    link = buttons(letter)["Go to the board"]["url"]
    assert link.endswith(f"/{club.guild.id}/{club.channel.id}/{board(club).id}")


async def test_a_ping_in_quiet_hours_comes_when_they_end_even_after_a_restart(club):
    await use(club, "bob", "notify", quiet="7-11am")
    await begin_splitter(club, "ann", "bob")
    await club.restart()
    await wait(club, hours=3, seconds=-1)
    assert pings(club, "bob") == 0
    await wait(club, seconds=1)
    assert pings(club, "bob") == 1 and "your move" in posts(club)[-1].content


async def test_a_turn_that_falls_wholly_in_quiet_hours_waits_for_its_player(club):
    await use(club, "bob", "notify", quiet="7-11am")
    await begin_splitter(club, "ann", "bob", deadline="1h")
    await place(club, "ann")
    await wait(club, hours=1)
    game = await stored(club)
    assert (len(game.state.rolls), game.table.seats[1].missed) == (1, 0)
    assert game.deadline == club.clock() + 3 * 3600  # an hour after they end


async def test_a_turn_held_up_until_just_before_its_deadline_has_its_whole_time(club):
    await begin_raid(club, "ann", "bob")
    await wait(club, hours=1)
    await use(club, "ann", "raid order", order="wait")
    club.env.inject_error("POST", "/channels/*/messages", status=503)
    await use(club, "bob", "raid order", order="wait")
    await wait(club, hours=24, seconds=-60)
    deadline = club.clock.now + 86400
    assert (await stored(club)).deadline == deadline and f"<t:{deadline}:f>" in board(club).content


async def test_missing_two_turns_names_and_pings_the_player_once(club):
    await begin_raid(club, "ann", "bob")
    for _ in range(2):
        await use(club, "ann", "raid order", order="wait")
        await wait(club, hours=24)
    (notice,) = [post for post in posts(club) if "missed two turns" in post.content]
    assert f"<@{club['bob'].id}> (**Papa**)" in notice.content and ["bob"] in pinged(club)
    await tap(club, "bob", notice, "I am back")
    assert (await stored(club)).table.seats[1].missed == 0


async def test_a_leaver_is_named_and_the_new_host_is_pinged(club):
    await begin_raid(club, "ann", "bob")
    before = pings(club, "bob")
    await tap(club, "ann", await use(club, "ann", "raid quit"), "Leave the game")
    assert post_with(club, "has left").content.startswith("ann has left")
    assert f"<@{club['bob'].id}>" in post_with(club, "is now the host").content
    assert pings(club, "bob") == before + 1


@pytest.mark.parametrize("by", ["ping", "dm", "none"])
async def test_a_resume_is_posted_however_the_players_are_reached(club, by):
    await use(club, "ann", "notify", by=by)
    await begin_splitter(club, "ann")
    for command in ("game pause", "game resume"):
        await use(club, "ann", command)
    assert "The game goes on" in posts(club)[-1].content


async def test_a_late_player_is_reminded_once_more_before_an_extended_deadline(club):
    await begin_splitter(club, "ann", "bob")
    await wait(club, hours=20)
    await use(club, "ann", "game extend", by="10h")
    for _ in range(13):
        await wait(club, hours=1)
    assert sum("waiting for you" in post.content for post in posts(club)) == 2


async def test_a_post_mentions_only_those_whom_it_pings(club):
    await use(club, "cat", "notify", by="none")
    await use(club, "dan", "notify", by="dm")
    await begin_raid(club, "ann", "bob", "cat", "dan")
    await use(club, "ann", "game away", player="cat", until="3 days")
    await use(club, "ann", "game host", to=club["dan"])
    await insist(club, "dan", "game remove", player="bob")
    await tap(club, "dan", await use(club, "dan", "raid end"), "End")
    sent = [r.json for r in club.env.http_requests if "/channels/" in r.path and r.json]
    mentions = 0
    for message in sent:
        allowed = {str(user) for user in message.get("allowed_mentions", {}).get("users", [])}
        mentioned = set(re.findall(r"<@(\d+)>", str(message)))
        assert mentioned <= allowed, message
        mentions += len(mentioned)
    assert mentions and f"<@{club['bob'].id}>" in post_with(club, "has been removed").content
