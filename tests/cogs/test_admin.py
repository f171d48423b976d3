"""Settings, privacy, limits, health, and the bot's starting and stopping."""

import asyncio
import base64
import json
import logging
import re

import aiohttp
import discord
import pytest
from msgspec.structs import replace

from cogs.app import process
from play.core import store
from rules.refusal import Refusal
from tests.cogs.table import *

TOKEN = base64.b64encode(b"123456789012345678").decode() + ".abcdef.not-a-real-token"


@pytest.fixture
def admin(club):
    role = club.guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    club.members["admin"] = club.guild.add_member(club.env.create_user("admin"), roles=[role])
    return role


async def test_settings_choose_who_hosts_where_and_how(club, admin):
    games = club.guild.create_text_channel("games")
    await use(club, "admin", "settings", hosts=admin, allow=games, deadline="2 days", threads=True)
    assert games.mention in await says(club, "admin", "raid new")
    assert games.mention in await says(club, "ann", "splitter daily")
    assert admin.mention in await says(club, "ann", "raid new", channel=games)
    await use(club, "admin", "splitter new", channel=games)
    assert "2 days a turn" in posts(club, games.threads[0])[0].content
    await use(
        club, "admin", "settings", hosts=club.guild.default_role, disallow=games, threads=False
    )
    assert "table is open" in await says(club, "ann", "raid new")


async def test_privacy_shows_exports_and_erases(club):
    await begin_raid(club, "ann", "bob")
    await use(club, "ann", "dice save", name="sword", roll="1d8+2")
    shown = await use(club, "ann", "privacy")
    assert "seats in games: 1" in shown.content and "saved rolls: 1" in shown.content
    data = await (await tap(club, "ann", shown, "Export")).attachments[0].read()
    assert json.loads(data)["people"][0]["name"] == "ann"
    assert (await stored(club)).seed.hex().encode() not in data and b"bob" not in data
    await tap(club, "ann", await tap(club, "ann", shown, "Erase"), "Erase everything")
    assert "Nothing." in await says(club, "ann", "privacy")
    await use(club, "bob", "raid order", order="wait")
    assert "Round 2" in words(posts(club)[-1])


async def test_another_server_cannot_reach_a_game(club):
    await begin_raid(club, "ann")
    elsewhere = club.env.create_guild()
    ann, club.channel = club["ann"].user, elsewhere.create_text_channel("table")
    club.members["ann"] = elsewhere.add_member(ann)
    assert "not on this server" in await says(club, "ann", "export", game=1)
    assert "not on this server" in await says(club, "ann", "game move", game="1")
    assert "no open games" in await says(club, "ann", "games")


class TestWithLowLimits:
    @pytest.fixture
    def config(self, config):
        return replace(config, user_commands_a_minute=3, user_open_games=1, server_open_games=2)

    async def test_too_many_commands_or_games_are_politely_refused(self, club):
        await use(club, "ann", "raid new")
        assert "more than 1 open games" in await says(club, "ann", "splitter solo")
        await use(club, "bob", "splitter solo")
        assert "2 open games" in await says(club, "cat", "splitter solo")
        await use(club, "ann", "help")
        assert "in 60 seconds" in words(await tap(club, "ann", board(club), "Start"))
        club.clock.jump(seconds=60)
        assert "begun" in words(await tap(club, "ann", board(club), "Start"))


class TestWithAPort:
    @pytest.fixture
    def config(self, config):
        return replace(config, metrics_port=0)

    async def test_health_and_metrics_are_served_on_loopback(self, club):
        await begin_raid(club, "ann")
        club.clock.jump(days=2)
        health = club.bot.get_cog("Health")
        ((host, port),) = health.runner.addresses
        async with aiohttp.ClientSession(f"http://{host}:{port}") as http:
            status, metrics = (
                await (await http.get("/health")).json(),
                await (await http.get("/metrics")).text(),
            )
        await health.runner.cleanup()
        assert host == "127.0.0.1" and status["ok"] and status["overdue_turns"] == 1
        assert "trollbridge_answer_seconds_count 3.0" in metrics
        assert "trollbridge_queued_posts 0.0" in metrics and "loop_lag_seconds_count" in metrics


class TestOnShards:
    @pytest.fixture
    def config(self, config):
        return replace(config, shard_count=2)

    async def test_a_sharded_bot_plays(self, club):
        await begin_raid(club, "ann")
        assert club.bot.shard_count == 2 and "Round 1" in words(posts(club)[-1])


async def test_commands_are_synced_only_when_they_change_and_fit_discords_limits(club):
    await club.restart()
    assert (
        len([r for r in club.env.http_requests if r.method == "PUT" and "commands" in r.path]) == 1
    )

    def size(part):
        assert len(part.get("options", [])) <= 25 and len(part.get("description", "")) <= 100
        own = sum(len(str(part.get(key, ""))) for key in ("name", "description", "value"))
        return own + sum(map(size, part.get("options", []) + part.get("choices", [])))

    assert all(size(c.to_dict(club.bot.tree)) <= 8000 for c in club.bot.tree.get_commands())
    assert not (
        club.bot.intents.members or club.bot.intents.message_content or club.bot.intents.presences
    )


async def test_stopping_refuses_new_commands_and_finishes_those_in_hand(club, monkeypatch):
    await begin_raid(club, "ann")
    gate, change = asyncio.Event(), store.playing

    async def held(*arguments):
        await club.env.external_wait(gate.wait(), reason="until the bot is stopping")
        return await change(*arguments)

    monkeypatch.setattr(store, "playing", held)
    in_hand = await club["ann"].slash(club.channel, "raid order", order="wait")
    finishing = asyncio.create_task(club.bot.finish_work())
    await asyncio.sleep(0)
    assert "restarting" in await says(club, "ann", "raid status") and not finishing.done()
    gate.set()
    await finishing
    assert "**wait**" in words(reply(in_hand)) and "Round 2" in words(posts(club)[-1])


def test_the_invite_link_asks_for_the_least():
    link = process.invite_link(TOKEN)
    view, send, embed, attach, make_threads, in_threads = (
        1 << bit for bit in (10, 11, 14, 15, 35, 38)
    )
    assert "client_id=123456789012345678" in link
    assert (
        f"permissions={view + send + embed + attach + (1 << 16) + make_threads + in_threads}"
        in link
    )
    with pytest.raises(Refusal, match="token_form"):
        process.invite_link("hunter2")


def test_the_token_never_reaches_the_log():
    error = ValueError(f"bad header {TOKEN}")
    record = logging.LogRecord(
        "any", logging.ERROR, "", 0, "sent %s", (TOKEN,), (ValueError, error, None)
    )
    assert process.Redacting(TOKEN).format(record).count("[token]") == 2


async def test_a_crash_loop_backs_off(services, clock):
    assert [await process.wait_before_login(services) for _ in range(6)] == [0, 0, 0, 0, 120, 120]
    clock.jump(seconds=600)
    assert await process.wait_before_login(services) == 0


async def test_the_self_test_says_what_failed_and_tidies_up(club, admin):
    told = words(await tap(club, "admin", await use(club, "admin", "settings"), "Test this"))
    assert told.count("✅") == 7 and "Games can be played" in told
    assert [post.type for post in posts(club)] == [discord.MessageType.thread_created]
    denied = {club.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
    strict = club.guild.create_text_channel("strict", overwrites=denied)
    settings = await use(club, "admin", "settings", channel=strict)
    (failed,) = re.findall("❌.*", words(await tap(club, "admin", settings, "Test this")))
    assert "Make a thread" in failed and "Create Public Threads" in failed


async def test_privacy_shows_the_hosts_policy_and_contact(club):
    club.config = replace(club.config, privacy_policy="https://example.org/p", contact="@everyone")
    await club.restart()
    told = await says(club, "ann", "privacy")
    assert "<https://example.org/p>" in told and "everyone" in told and "up to 7 days" in told
