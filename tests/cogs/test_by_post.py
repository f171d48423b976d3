"""Weeks of play, and Discord failing in each of its ways."""

from types import SimpleNamespace

import discord
import pytest

from cogs.raid.presenter import RaidPresenter
from play.posts import outbox
from play.seating import host_powers
from rules.refusal import Refusal
from tests.cogs.table import *

SEND = ("POST", "/channels/*/messages")


@pytest.mark.usefixtures("unpainted")
async def test_three_weeks_with_an_absent_player_a_pause_and_an_outage(club):
    async def rolls():
        return len((await stored(club)).state.rolls)

    started = club.clock.now
    await begin_splitter(club, "ann", "bob", "cat")
    for day in (1, 2):
        await place(club, "ann")
        await place(club, "bob")
        await wait(club, hours=20)
        assert "waiting for you" in posts(club)[-1].content and pinged(club)[-1] == ["cat"]
        await wait(club, hours=4)
        assert await rolls() == day + 1
    assert any("missed two turns" in post.content for post in posts(club))

    async def a_day():
        await place(club, "ann")
        await wait(club, hours=15)
        await place(club, "bob")

    for _ in range(6):
        await a_day()
    assert await rolls() == 9 and pinged(club)[-1] == ["ann", "bob"]

    await use(club, "ann", "game pause")
    await wait(club, days=5)
    assert "paused" in await says(club, "bob", "splitter place", space="d4")
    await use(club, "ann", "game resume")
    assert await rolls() == 9

    club.clock.jump(days=4)
    await club.restart()
    assert await rolls() == 9
    assert f"<t:{club.clock.now + 86400}:R>" in board(club).content

    await use(club, "cat", "game back")
    await a_day()
    assert (await stored(club)).awaited == [2] and "your move" in await says(club, "cat", "games")
    await place(club, "cat")
    while (game := await stored(club)).status == "running":
        await wait(club, hours=5)
        await place(club, game.people[game.awaited[0]].name)
    assert club.clock.now - started > 21 * 86400
    assert game.table.unranked == [] and pinged(club)[-2] == ["ann", "bob", "cat"]


async def test_players_are_reached_as_they_chose(club):
    await use(club, "bob", "notify", by="dm")
    await use(club, "cat", "notify", by="none")
    assert "Europe/Stockholm" in await says(
        club, "dan", "notify", zone="stockholm", quiet="8:30-10"
    )
    await begin_raid(club, "ann", "bob", "cat", "dan")
    assert {name for names in pinged(club) for name in names} == {"ann"}
    assert "your move" in club["bob"].user.dm_channel.history()[0].content


async def test_closed_direct_messages_fall_back_to_a_ping(club):
    await use(club, "ann", "notify", by="dm")
    club.env.inject_error("POST", "/users/@me/channels", status=403, code=50007, times=None)
    await begin_raid(club, "ann")
    assert ["ann"] in pinged(club) and (await stored(club)).table.hold is None


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_posts_wait_out_passing_errors_and_go_out_in_order_with_one_nonce(club, status):
    await begin_raid(club, "ann")
    count = len(posts(club))
    club.env.inject_error(*SEND, status=status, times=3)
    await use(club, "ann", "raid order", order="wait")
    await use(club, "ann", "umpire narrate", text="Then it rained")
    for seconds in (5, 10, 19):
        await wait(club, seconds=seconds)
        assert len(posts(club)) == count
    await wait(club, seconds=1)
    turn, call, narration = posts(club)[count:]
    assert "your move" in call.content and pinged(club)[-2] == ["ann"]
    assert "**Mama** (ann) " in words(turn) and "Then it rained" in words(narration)
    sent = [r.json["nonce"] for r in club.env.http_requests if r.json and "nonce" in r.json]
    assert len(set(sent[-6:-2])) == 1 and len(set(sent[-3:])) == 3 and len(sent[-1]) <= 25


@pytest.mark.parametrize(
    ("status", "code"), [(403, 50013), (403, 50001), (404, 10003), (403, 160005)]
)
async def test_a_lost_channel_parks_the_game_and_the_host_moves_it(club, status, code):
    await begin_raid(club, "ann", "bob")
    club.env.inject_error(
        "*", f"/channels/{club.channel.id}/*", status=status, code=code, times=None
    )
    for name in ("ann", "bob"):
        if (await stored(club)).table.hold is None:
            await use(club, name, "raid order", order="wait")
    await wait(club, days=9)
    game = await stored(club)
    assert (game.table.hold, game.state.round, game.awaited) == ("parked", 1, [1])
    assert "/game move" in club["ann"].user.dm_channel.history()[0].content
    assert "parked" in await says(club, "bob", "raid order", order="wait")

    club.channel = club.guild.create_text_channel("new")
    assert "host" in await says(club, "bob", "game move", game="1")
    await use(club, "ann", "game move")
    await use(club, "bob", "raid order", order="wait")
    assert "Round 2" in words(posts(club)[-1])


async def test_a_deleted_board_is_posted_afresh(club):
    await begin_splitter(club, "ann", "bob")
    club.env.inject_error("PATCH", "/channels/*/messages/*", status=404, code=10008)
    await place(club, "ann")
    await place(club, "bob")
    assert "roll 2 of 22" in posts(club)[-1].content


async def test_a_post_that_is_blocked_or_cannot_be_drawn_does_not_dam_the_rest(
    club, monkeypatch, caplog
):
    await begin_raid(club, "ann")
    club.env.inject_error(*SEND, status=400, code=200000)
    await use(club, "ann", "umpire narrate", text="Something rude")
    assert "could not be posted" in posts(club)[-1].content
    monkeypatch.setattr(RaidPresenter, "news", None)
    await use(club, "ann", "raid order", order="wait")
    assert posts(club)[-2].content.split("`")[1] in caplog.text
    assert "your move" in posts(club)[-1].content and pinged(club)[-1] == ["ann"]
    assert await outbox.backlog(club.bot.services) == (0, 0)
    caplog.clear()


async def test_missing_permissions_are_named_before_a_game_opens(club):
    denied = {club.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    club.channel = club.guild.create_text_channel("bare", overwrites=denied)
    club.env.backend.guilds[club.guild.id].members[club.bot.user.id].role_ids.clear()
    assert "Attach Files" in await says(club, "ann", "raid new")


async def test_seats_change_hands(club):
    await begin_raid(club, "ann", "bob")
    await use(club, "bob", "game handover", to=club["cat"])
    assert pinged(club)[-1] == ["cat"] and "no longer have a seat" in await says(
        club, "bob", "raid order", order="wait"
    )
    await use(club, "dan", "raid join")
    assert "**Grum**" in words(posts(club)[-1])
    await use(club, "ann", "game host", to=club["dan"])
    await insist(club, "dan", "game remove", player="Mama")
    await tap(club, "cat", await use(club, "cat", "raid quit"), "Leave the game")
    await use(club, "dan", "raid place")
    await use(club, "dan", "raid order", order="wait")
    assert (await stored(club)).state.round == 2


async def test_games_lists_those_that_await_me_first(club):
    await begin_splitter(club, "ann", "bob")
    await place(club, "ann")
    club.channel = club.guild.create_text_channel("other")
    await begin_raid(club, "ann")
    _, first, second = (await says(club, "ann", "games")).split("\n")
    assert "your move" in first and str(board(club).id) in first and "Splitter" in second


async def test_buttons_still_work_after_a_private_reply_has_timed_out(club):
    await begin_raid(club, "ann")
    await use(club, "ann", "raid order")
    await club.env.advance_time(16 * 60)
    assert "What does" in words(await tap(club, "ann", board(club), "Give order"))


async def test_a_paused_raid_offers_no_place_to_take(club):
    for command in ("raid new", "raid start", "game pause"):
        await use(club, "ann", command)
    assert "paused" in await says(club, "ann", "raid order")


async def test_days_without_discord_cost_no_turn_and_nobody_is_blamed(club):
    await begin_splitter(club, "ann", "bob")
    await club.bot.get_cog("Delivery").on_disconnect()
    for _ in range(3):
        await wait(club, days=1)
    club.clock.jump(hours=1)
    await club.bot.get_cog("Delivery").on_return()
    await wait(club)
    game = await stored(club)
    assert (len(game.state.rolls), [seat.missed for seat in game.table.seats]) == (1, [0, 0])
    assert game.deadline == club.clock.now + 86400


async def test_a_post_is_held_back_only_together_with_the_parking(club, monkeypatch):
    async def locked(*_):
        raise Refusal("storage.locked")

    await begin_splitter(club, "ann", "bob")
    club.env.inject_error(*SEND, status=403, code=50013)
    with monkeypatch.context() as patch:
        await wait(club, hours=19)
        patch.setattr(host_powers, "store", SimpleNamespace(change=locked))
        await wait(club, hours=1)
    await wait(club, seconds=outbox.LEASE)
    assert "waiting for you" in posts(club)[-1].content


async def test_naming_someone_who_is_not_on_the_server_is_explained(club):
    await begin_raid(club, "ann")
    visitor = club.env.create_user("visitor")
    assert "not a member" in await says(club, "ann", "game handover", to=visitor)
    assert "no ranked games" in await says(club, "ann", "stats", player=visitor)
