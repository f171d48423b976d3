"""Open tables, threads, forums, invitations, following and the queue."""

import discord

from play.club import queue
from tests.cogs.club.test_door import make_admin, taps, through_door
from tests.cogs.table import *


async def seek(club, label, *names):
    for name in names:
        await through_door(club, name, "Find me a game", label)


async def end(club, name, channel=None):
    await tap(club, name, await use(club, name, "splitter end", channel=channel), "End the game")


def players(game):
    return [s.computer or p.name for s, p in zip(game.table.seats, game.people, strict=True)]


async def test_a_busy_channel_offers_a_thread_and_join_finds_the_lobbies_under_it(club):
    await begin_splitter(club, "ann")
    refused = await use(club, "bob", "raid new", scenario="hamlet", deadline="2 days")
    await tap(club, "bob", refused, "Open mine in a thread")
    (thread,) = club.channel.threads
    lobby = posts(club, thread)[-1].content
    assert "2 days a turn" in lobby and f"**{thread.name.split(' · ')[0]}**" in lobby
    assert thread.mention in await says(club, "cat", "raid join")
    await tap(club, "dan", await use(club, "dan", "raid new", scenario="town"), "Open mine")
    choice = await use(club, "eve", "raid join")
    assert len(buttons(choice)) == 2
    await tap(club, "eve", choice, thread.name.split(" · ")[0])
    assert players(await stored(club, 2)) == ["bob", "cat", "eve"]


async def test_tables_lists_only_what_the_member_can_see(club):
    make_admin(club)
    hidden = {club["cat"]: discord.PermissionOverwrite(view_channel=False)}
    secret = club.guild.create_text_channel("secret", overwrites=hidden)
    await use(club, "boss", "splitter new", channel=secret)
    await begin_splitter(club, "ann", "bob")
    listed = await says(club, "cat", "tables")
    assert f"/{club.channel.id}/" in listed and "ann, bob" in listed and "boss" not in listed
    assert "1 of 25 seats" in await says(club, "ann", "tables")


async def test_a_host_invites_members_and_roles_that_they_could_ping(club):
    fans, staff = club.guild.create_role("Fans", mentionable=True), club.guild.create_role("Staff")
    await club.guild.me.guild.default_role.edit(
        permissions=discord.Permissions(
            club.guild.me.guild.default_role.permissions.value & ~(2**17)
        )
    )
    await use(club, "cat", "notify", by="none")
    await use(club, "ann", "splitter new")
    assert "Only the host" in words(await in_lobby(club, "bob", "Invite"))
    picker = await in_lobby(club, "ann", "Invite")
    result = await club["ann"].select(picker, [staff], custom_id="tb:invited:1")
    assert "cannot ping Staff" in words(reply(result))
    await club["ann"].select(picker, [club["bob"], club["cat"], fans], custom_id="tb:invited:1")
    invitation = posts(club)[-1]
    assert f"{club['bob'].mention}, cat and {fans.mention}: ann invites" in invitation.content
    assert pinged(club)[-1] == ["bob"]
    await tap(club, "bob", invitation, "Take a seat")
    assert players(await stored(club)) == ["ann", "bob"]


async def test_a_follower_hears_the_result_and_a_rematch_invites_the_same_players(club):
    await begin_splitter(club, "ann", "bob", "cat")
    card = reply(await pick(club, "eve", await use(club, "eve", "tables"), "1"))
    await tap(club, "eve", card, "Follow")
    assert "You follow" in await says(club, "eve", "play")
    await end(club, "ann")
    for _ in range(2):
        await wait(club, seconds=15)
    (told,) = club["eve"].user.dm_channel.history()
    assert "is over" in told.content and "bob" in told.content
    assert "You follow" not in await says(club, "eve", "play")
    past = await tap(club, "eve", await use(club, "eve", "tables"), "Past games")
    assert reply(await pick(club, "eve", past, "1")).attachments
    await tap(club, "bob", posts(club)[-1], "Rematch")
    assert ["ann", "cat"] in pinged(club)[-2:]


async def test_in_a_forum_each_game_is_a_named_post_whose_tags_follow_it(club):
    make_admin(club)
    forum = club.guild.create_forum_channel("games")
    await club.env.settle()
    tags = [discord.ForumTag(name=n) for n in ("Raid", "Splitter", "Open", "Playing", "Finished")]
    await club.bot.get_channel(forum.id).edit(available_tags=tags)
    await use(club, "boss", "settings", forum=forum)
    await use(club, "ann", "splitter new")
    (post,) = forum.threads

    def tagged():
        return [tag.name for tag in club.bot.get_channel(post.id).applied_tags]

    assert tagged() == ["Splitter", "Open"]
    form = await club["ann"].click(posts(club, post)[-1], custom_id="tb:rename:1")
    await club["ann"].submit_modal(form, {"name": "@everyone **Friday**"})
    assert post.name == "@everyone **Friday** · Splitter"
    assert "@\u200beveryone \\*\\*Friday" in posts(club, post)[-1].content
    await use(club, "ann", "splitter start", channel=post)
    assert tagged() == ["Splitter", "Playing"]
    await end(club, "ann", post)
    await wait(club, seconds=15)
    assert tagged() == ["Splitter", "Finished"]
    for _ in range(2):  # the second is opened before the club has heard of the last one's end
        await tap(club, "ann", posts(club, post)[-1], "Rematch")
        await wait(club, seconds=15)
        assert tagged() == ["Splitter", "Open"]
        await use(club, "ann", "splitter start", channel=post)
        await end(club, "ann", post)


async def test_a_table_opens_itself_once_enough_have_waited_and_confirmed(club):
    await seek(club, "Raid, daily", "ann", "bob")
    await seek(club, "Raid, slow", "eve")
    assert posts(club) == []
    await seek(club, r"Raid, daily \(2 waiting", "cat")
    call = posts(club)[-1]
    assert pinged(club) == [["ann", "bob", "cat"]]
    assert "made to others" in words(await tap(club, "eve", call, "I am in"))
    await tap(club, "ann", call, "I am in")
    await tap(club, "bob", call, "Not now")
    await seek(club, "Raid, daily", "dan")
    assert "has ended" in words(await tap(club, "ann", call, "I am in"))
    await club.restart()
    call = posts(club)[-1]
    for name in ("ann", "cat", "dan"):
        assert club.channel.threads == []
        await tap(club, name, call, "I am in")
    game, (thread,) = await stored(club), club.channel.threads
    assert (game.status, game.channel_id, game.table.timing.seconds) == (
        "running",
        thread.id,
        86400,
    )
    assert players(game) == ["ann", "cat", "dan"] and thread.mention in posts(club)[-1].content
    assert [s.name for s in await queue.waiting(club.bot.services, club.guild.id)] == ["eve"]


async def test_computers_are_offered_after_a_while_and_entries_lapse(club):
    await seek(club, "Raid, live", "ann", "bob")
    await wait(club, seconds=299)
    assert posts(club) == []
    await wait(club, seconds=1)
    offer = posts(club)[-1]
    await tap(club, "ann", offer, "I am in")
    await tap(club, "bob", offer, "Wait for people")
    assert players(await stored(club)) == ["ann", "greedy", "bully"]
    await wait(club, hours=1)
    assert f"{club['bob'].mention}: no table came together" in posts(club)[-1].content
    assert await queue.waiting(club.bot.services, club.guild.id) == []


async def test_whoever_does_not_confirm_is_never_seated(club):
    await seek(club, "Splitter, daily", "ann", "bob")
    await tap(club, "ann", posts(club)[-1], "I am in")
    await wait(club, hours=12)
    said = "\n".join(post.content for post in posts(club))
    assert f"{club['bob'].mention}: a table was ready" in said and club.channel.threads == []
    assert [s.name for s in await queue.waiting(club.bot.services, club.guild.id)] == ["ann"]


async def test_a_second_tap_on_the_queue_keeps_the_call_and_pings_nobody_again(club):
    await seek(club, "Splitter, daily", "ann", "bob")
    assert "once the others" in words(await tap(club, "ann", posts(club)[-1], "I am in"))
    assert not any("I am in" in label for label in buttons(await use(club, "ann", "play")))
    screen = await through_door(club, "bob", "Find me a game", "Splitter, daily")
    assert pinged(club) == [["ann", "bob"]]
    assert "is opening" in words(await tap(club, "bob", screen, "I am in"))
    assert players(await stored(club)) == ["ann", "bob"]


def hidden_from(club, name):
    hidden = {club[name]: discord.PermissionOverwrite(view_channel=False)}
    return club.guild.create_text_channel(f"not-{name}", overwrites=hidden)


async def seek_in(club, name, channel):
    menu = await use(club, name, "play", channel=channel)
    return await taps(club, name, menu, "Find me a game", "Splitter, daily")


async def test_a_table_from_the_queue_opens_where_all_of_its_players_can_see(club):
    anns, bobs = hidden_from(club, "bob"), hidden_from(club, "ann")
    await seek_in(club, "ann", anns)
    screen = await seek_in(club, "bob", bobs)
    assert "none of those is open" in words(await tap(club, "bob", screen, "I am in"))
    await tap(club, "bob", await seek_in(club, "bob", club.channel), "I am in")
    await tap(club, "ann", posts(club, anns)[-1], "I am in")
    assert [len(channel.threads) for channel in (anns, bobs, club.channel)] == [0, 0, 1]


async def test_nobody_joins_a_season_whose_tables_they_could_not_see(club):
    await use(club, "ann", "season new", channel=hidden_from(club, "bob"))
    assert "cannot see" in words(await through_door(club, "bob", "Season", "Join the season"))
    assert "ann and cat" in words(await through_door(club, "cat", "Season", "Join the season"))


async def test_a_lobby_loses_its_buttons_when_the_game_begins_and_a_turn_keeps_its_own(club):
    await begin_raid(club, "ann")
    lobby, entering, _ = posts(club)
    assert "goes on below" in lobby.content and parts(lobby) == []
    assert "goes on below" in entering.content and "Why?" in buttons(entering)
    other = club.guild.create_text_channel("other")
    for command in ("splitter new", "splitter start"):
        await use(club, "bob", command, channel=other)
    assert "Start" not in buttons(posts(club, other)[0])
