"""The real bot in a simulated Discord, served to a browser on this machine."""

import asyncio
import signal
from collections.abc import Awaitable, Callable
from contextlib import suppress
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlsplit

import discord
import simcord
from discord.ext import tasks

from cogs.app.client import Trollbridge
from cogs.app.process import start_logging
from cogs.posts.scheduler import SWEEP_SECONDS
from cogs.raid.form import RECOMMENDED
from cogs.ui.context import asker
from cogs.ui.replies import Interaction, acknowledge, answer, slash
from cogs.ui.taps import button, chosen, menu, on_tap, view_of
from display.text import say
from play.core import which_game
from play.raid import terms
from play.runtime.config import Config
from play.seating import lobby, seats
from play.time.turn_lengths import HOUR
from rules.refusal import Refusal

__all__ = ["serve"]

SKIPS = (1, 24)  # hours
OPENS_AT = 10  # o'clock, when yesterday has closed and a daily post is due
LOOK_EVERY = 0.2  # seconds
PATIENCE = 600  # looks


@slash(description="About this simulation, with buttons that move its clock")
async def demo(interaction: Interaction) -> None:
    """The first use also starts the raid."""
    await acknowledge(interaction, private=False)
    skips = (button(say(f"demo.skip.{hours}"), "demo_skip", hours) for hours in SKIPS)
    channels: list[Any] = (
        [*interaction.guild.text_channels, *interaction.guild.threads] if interaction.guild else []
    )
    places = {str(one.id): one.name for one in channels if one.id != interaction.channel_id}
    going = menu(say("demo.go"), places, "demo_go") if places else None
    await answer(interaction, say("demo.welcome"), view=view_of(*skips, going))
    services, who, here = interaction.client.services, asker(interaction), interaction.channel_id
    if "demo_skips" not in services.scratch and not await which_game.shared(
        services, who, here or 0
    ):
        game = await terms.new_raid(services, who, here or 0, RECOMMENDED)
        game.table.timing = terms.Terms(pace="24h").timing or game.table.timing
        seats.seat_player(game, who)
        for style in ("greedy", "bully", "drunkard"):
            seats.seat_computer(game, style)
        await lobby.start(services, await lobby.open_shared(services, game, who), who)
    services.scratch.setdefault("demo_skips", [])


@on_tap("demo_skip")
async def _on_skip(interaction: Interaction, hours: str) -> None:
    """The simulator lets no work of the bot's own move its clock, so this only asks."""
    interaction.client.services.scratch["demo_skips"].append(int(hours))
    await answer(interaction, say(f"demo.skipped.{hours}"))


@on_tap("demo_go")
async def _on_go(interaction: Interaction) -> None:
    interaction.client.services.scratch["demo_go"] = int(chosen(interaction))
    await answer(interaction, say("demo.going"))


async def _when_free(step: Callable[..., Awaitable[None]], *arguments: int) -> None:
    """The simulator does one thing at a time, and refuses while a tap is in hand."""
    for _ in range(PATIENCE):
        with suppress(simcord.SetupError):
            await step(*arguments)
            return
        await asyncio.sleep(LOOK_EVERY)


async def _skip(env: simcord.Env, bot: Trollbridge, hours: int) -> None:
    """With the bot's rounds made hourly, since the simulator runs every one on the way."""
    await _when_free(env.settle)
    rounds = [loop for cog in bot.cogs.values() for loop in vars(cog).values()]
    quick = {loop: loop.seconds for loop in rounds if isinstance(loop, tasks.Loop) and loop.seconds}
    for loop in quick:
        loop.change_interval(hours=1)
    await _when_free(env.advance_time, hours * HOUR)
    for loop, seconds in quick.items():
        loop.change_interval(seconds=seconds)
    await _when_free(env.advance_time, SWEEP_SECONDS)


def _queue_taps(page: Any) -> asyncio.Lock:
    """Taps wait while this is held. One that met a moving clock would freeze the browser's page."""
    turn, act = asyncio.Lock(), page._action  # simcord has no public hook, and so is pinned

    async def in_turn(*arguments: Any) -> Any:
        async with turn:
            return await act(*arguments)

    page._action = in_turn
    return turn


async def _show(env: simcord.Env, bot: Trollbridge, port: int, stop: asyncio.Event) -> None:
    guild = env.create_guild(say("demo.server"))
    channel = guild.create_text_channel(say("demo.channel"))
    admins = guild.create_role("Admins", permissions=discord.Permissions(administrator=True))
    names = say("demo.members").split(", ")
    members = [
        guild.add_member(env.create_user(name), roles=[admins] if name == names[-1] else [])
        for name in names
    ]
    await _skip(env, bot, OPENS_AT)
    await members[0].slash(channel, "demo")
    scratch, here, key = bot.services.scratch, channel, ""
    while not stop.is_set():
        # A page shows one channel, so another takes its place at the same address.
        page = env.preview(here, viewers=members, layout="channel", port=port or None)
        page.capability = key or page.capability
        async with page:
            if not key:
                print(say("demo.serving", url=page.url), flush=True)
            key, port = page.capability, urlsplit(page.url).port or 0
            await _follow(env, bot, page, stop)
        if (wanted := scratch.pop("demo_go", None)) is None:
            return
        here = next(one for one in (channel, *channel.threads) if one.id == wanted)


async def _follow(env: simcord.Env, bot: Trollbridge, page: Any, stop: asyncio.Event) -> None:
    turn, scratch = _queue_taps(page), bot.services.scratch
    closed = asyncio.create_task(page.wait_closed())
    # The page shows what a tap brings by itself, and needs telling only of what time brings.
    while not (stop.is_set() or closed.done()):
        await asyncio.wait([closed], timeout=LOOK_EVERY)
        if "demo_go" in scratch:
            async with turn:
                await asyncio.sleep(1)  # in which the browser fetches the answer
            return
        if scratch["demo_skips"]:
            async with turn:
                await _skip(env, bot, scratch["demo_skips"].pop(0))
            async with turn:  # after any tap that waited, which a fresh page would make stale
                await _when_free(page.refresh)


async def serve(port: int = 0) -> None:
    """Until Ctrl-C or SIGTERM. It reads no config, and its database is deleted afterwards."""
    stop = asyncio.Event()
    start_logging("no token", "warning")
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # on Windows
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    with TemporaryDirectory(prefix="trollbridge-demo-") as folder:
        bot = Trollbridge(
            Config(database_url=f"sqlite:///{folder}/demo.db", workers=0, daily_backups=0)
        )
        bot.tree.add_command(demo)
        env = simcord.Env(bot, settle_timeout=120)
        bot.services.clock = lambda: env.now().timestamp()
        try:
            await env.start()
            await _show(env, bot, port, stop)
        except simcord.SetupError as error:
            if isinstance(error.__cause__, OSError):
                raise Refusal("demo.port_taken", port=port) from None
            raise
        finally:
            await env.shutdown()
            await bot.services.close()
