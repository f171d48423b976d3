"""Answers that the live Discord gives and the simulator never would by itself."""

from concurrent.futures.process import BrokenProcessPool

import discord
import pytest
from msgspec.structs import replace

from cogs.app import process
from cogs.posts.game_posts import Sending
from play.core import store
from play.posts import outbox
from play.runtime.services import Services
from tests.cogs.table import *

SEND = ("POST", "/channels/*/messages")
EDIT = ("PATCH", "/channels/*/messages/*")


def fail(monkeypatch, owner, name, error, times=1):
    real, errors = getattr(owner, name), [error] * times

    def failing(*arguments, **options):
        if errors:
            raise errors.pop()
        return real(*arguments, **options)

    monkeypatch.setattr(owner, name, failing)


async def test_a_board_that_may_not_be_edited_again_is_posted_afresh(club):
    await use(club, "ann", "raid new")
    club.env.inject_error(*EDIT, status=429, code=30046, times=None)
    await use(club, "bob", "raid join")
    assert len(posts(club)) == 2 and await outbox.backlog(club.bot.services) == (0, 0)


async def test_a_long_rate_limit_is_not_slept_through_under_a_lease(club, monkeypatch):
    assert club.new_bot().http.max_ratelimit_timeout < outbox.LEASE  # before the simulator has it
    await use(club, "ann", "raid new")
    fail(monkeypatch, club.bot.http, "edit_message", discord.RateLimited(3000))
    await use(club, "bob", "raid join")
    assert len(posts(club)) == 2 and await outbox.backlog(club.bot.services) == (0, 0)


async def test_a_rate_limit_on_retiring_the_old_board_does_not_repeat_the_post(club, monkeypatch):
    await begin_raid(club, "ann")
    fail(monkeypatch, club.bot.http, "edit_message", discord.RateLimited(3000))
    await use(club, "ann", "raid order", order="wait")
    assert "Round 2" in words(posts(club)[-1])
    assert await outbox.backlog(club.bot.services) == (0, 0)


async def test_a_retry_of_a_post_that_was_since_deleted_parks_nothing(club):
    await begin_raid(club, "ann")
    count = len(posts(club))
    club.env.inject_error(*SEND, status=404, code=10008)
    await use(club, "ann", "umpire narrate", text="Then it rained")
    assert (await stored(club)).table.hold is None and len(posts(club)) == count
    assert await outbox.backlog(club.bot.services) == (0, 0)


async def test_a_thread_that_will_not_reopen_parks_the_game_and_keeps_the_post(club):
    await begin_raid(club, "ann")
    club.env.inject_error(*SEND, status=400, code=50083)
    await use(club, "ann", "umpire narrate", text="Then it rained")
    assert (await stored(club)).table.hold == "parked"
    await use(club, "ann", "game resume")
    assert any("Then it rained" in words(post) for post in posts(club))


@pytest.mark.parametrize("code", [20009, 240000])
async def test_a_filter_blocks_one_post_and_not_the_game(club, caplog, code):
    await begin_raid(club, "ann")
    club.env.inject_error(*SEND, status=403, code=code)
    await use(club, "ann", "umpire narrate", text="A bad link")
    assert (await stored(club)).table.hold is None
    assert "could not be posted" in posts(club)[-1].content
    caplog.clear()


@pytest.mark.parametrize("error", [BrokenProcessPool(), OSError(12, "No memory"), MemoryError()])
async def test_a_turn_is_drawn_later_if_the_machine_is_short_of_memory(club, monkeypatch, error):
    await begin_raid(club, "ann")
    fail(monkeypatch, club.bot.services.painter, "run", error)
    await use(club, "ann", "umpire narrate", text="Then it rained")
    await wait(club, seconds=5)
    assert "Then it rained" in words(posts(club)[-1])


async def test_a_post_that_always_kills_the_painter_is_given_up(club, monkeypatch, caplog):
    await begin_raid(club, "ann")
    fail(monkeypatch, club.bot.services.painter, "run", BrokenProcessPool(), times=100)
    await use(club, "ann", "umpire narrate", text="Then it rained")
    for _ in range(5):
        await wait(club, seconds=100)
    assert "could not be posted" in posts(club)[-1].content
    caplog.clear()


async def test_a_post_that_the_library_refuses_does_not_dam_the_rest(club, monkeypatch, caplog):
    await begin_raid(club, "ann")
    fail(monkeypatch, club.bot.http, "send_message", ValueError("too many embeds"))
    await use(club, "ann", "umpire narrate", text="Then it rained")
    assert "could not be posted" in posts(club)[-1].content
    assert await outbox.backlog(club.bot.services) == (0, 0)
    caplog.clear()


async def test_a_board_sent_by_two_processes_does_not_retire_itself(club, monkeypatch):
    await begin_raid(club, "ann")
    services, shown = club.bot.services, board(club)
    monkeypatch.setattr(services, "on_work", lambda *_: None)
    await use(club, "ann", "umpire narrate", text="Then it rained")

    async def as_for_a_nonce_seen_before(*_, **__):
        return await club.bot.http.get_message(club.channel.id, shown.id)

    monkeypatch.setattr(club.bot.http, "send_message", as_for_a_nonce_seen_before)
    sending = Sending(club.bot, await outbox.claim(services, 1))
    assert await sending.deliver(await sending.write())
    assert board(club).content == shown.content


async def test_a_rate_limit_on_the_command_list_does_not_stop_a_start(club, monkeypatch):
    fail(monkeypatch, discord.app_commands.CommandTree, "fetch_commands", discord.RateLimited(60))
    await club.restart()
    assert "table is open" in await says(club, "ann", "raid new")


@pytest.mark.parametrize("odd", ["\0", "\ud83d"], ids=["nul", "half a pair"])
async def test_text_that_no_database_holds_does_not_set_a_game_aside(club, odd):
    await begin_raid(club, "ann")
    await use(club, "ann", "umpire narrate", text=f"Then{odd}rain")
    logged = await store.read_log(club.bot.services, await stored(club))
    assert logged[-1].note == "Then rain"


@pytest.mark.parametrize("shards", [16, 64])
async def test_a_days_crash_loop_stays_under_discords_logins(config, clock, shards):
    services = Services(replace(config, shard_count=shards), clock)
    await services.open()
    until, logins = clock.now + 86400, 0
    while clock.now < until and logins < 1000:
        clock.jump(seconds=1 + await process.wait_before_login(services))
        logins += shards * (clock.now < until)
    await services.close()
    assert 500 <= logins < 1000
