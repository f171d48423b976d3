"""`/settings` and `/privacy`, and forgetting the servers that remove the bot."""

import asyncio
import json

import discord
from discord import app_commands
from discord.ext import commands, tasks
from msgspec.structs import replace

from cogs.admin import self_test
from cogs.games import lobby
from cogs.posts.chores import CHORES, Chore
from cogs.ui import taps
from cogs.ui.bot import BaseBot
from cogs.ui.context import (
    anywhere,
    check_admin,
    check_permissions,
    in_servers,
    lacking,
    lacks_the_bot,
    zone_choices,
)
from cogs.ui.languages import listen_to
from cogs.ui.replies import (
    Choices,
    Interaction,
    acknowledge,
    answer,
    log,
    offer_choices,
    slash,
    suggesting,
)
from cogs.ui.taps import button, menu, on_tap, view_of
from display import admin
from display.messages import languages
from display.paint import Picture
from display.text import explain, say, unmark
from play.core import packing, settings
from play.core.settings import Rules, Settings
from play.daily import bulletins
from play.people import privacy
from play.runtime import maintenance
from play.runtime.services import Services
from play.time.turn_lengths import DAY, read_zone
from rules.refusal import Refusal

Place = discord.TextChannel | discord.ForumChannel | discord.VoiceChannel
MOST_CHANNELS = 50

PACKING_PAUSE = 0.1  # seconds, in which players have the database to themselves


class Admin(commands.Cog):
    def __init__(self, bot: BaseBot) -> None:
        self.bot = bot
        self.services = bot.services
        self._in_use: dict[int, int] = {}  # servers with no bot user, and the day last noted

    async def cog_load(self) -> None:
        self.tidy.start()

    async def cog_unload(self) -> None:
        self.tidy.cancel()

    @slash()
    @app_commands.default_permissions(manage_guild=True)
    @in_servers
    async def settings(
        self,
        interaction: Interaction,
        hosts: discord.Role | None = None,
        allow: Place | None = None,
        disallow: Place | None = None,
        deadline: str | None = None,
        threads: bool | None = None,
        rules: Rules | None = None,
        dice: bool | None = None,
        forum: discord.ForumChannel | None = None,
        ratings: bool | None = None,
        daily: discord.TextChannel | None = None,
        hour: app_commands.Range[int, 0, 23] | None = None,
        zone: str | None = None,
        language: str | None = None,
    ) -> None:
        check_admin(interaction)
        await acknowledge(interaction)
        guild_id = interaction.guild_id or 0
        new = old = await settings.settings_of(self.services, guild_id)
        if hosts:
            new = replace(new, host_role=None if hosts.is_default() else hosts.id)
        channels = dict.fromkeys([*new.channels, *([allow.id] if allow else [])])
        if disallow and channels.pop(disallow.id, False) is False:
            raise Refusal("admin.not_listed", channel=disallow.id)
        if len(channels) > MOST_CHANNELS:
            raise Refusal("admin.many_channels", most=MOST_CHANNELS)
        new = replace(
            new, channels=tuple(channels), threads=new.threads if threads is None else threads
        )
        new = replace(new, rules=rules or new.rules, dice=new.dice if dice is None else dice)
        new = replace(new, ratings=new.ratings if ratings is None else ratings)
        if forum:
            new = replace(new, forum=None if forum.id == new.forum else forum.id)
        if deadline:
            new = replace(new, timing=await lobby.timing_from(interaction, deadline))
        if daily:
            _check_posting(interaction, daily)
            new = replace(new, daily=daily.id)
        if zone:
            new = replace(new, calendar=new.calendar.moved_to(read_zone(zone), self.services.now()))
        new = replace(
            new, hour=new.hour if hour is None else hour, language=language or new.language
        )
        if new != old:
            await settings.save(self.services, guild_id, new)
        if daily or zone or hour is not None:
            await bulletins.arrange(self.services, guild_id, new)
        await _show_settings(interaction, new)

    @settings.autocomplete("zone")
    @suggesting
    async def _zones(self, interaction: Interaction, typed: str) -> Choices:
        return zone_choices(typed)

    @slash()
    @anywhere
    async def privacy(self, interaction: Interaction) -> None:
        await _show_privacy(interaction)

    async def _note(self, guild_id: int, present: bool) -> None:
        try:
            await privacy.note_presence(self.services, guild_id, present)
        except Refusal as refusal:  # the roll is taken again before anything is deleted
            self._in_use.pop(guild_id, None)
            log.warning("A server's coming or going was not stored: %s", refusal.reason)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._note(guild.id, present=False)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._note(guild.id, present=True)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        """Discord never says when a server with no bot user leaves, so count from its last use."""
        guild_id = interaction.guild_id or 0
        if lacks_the_bot(interaction) and interaction.is_guild_integration():
            if self._in_use.get(guild_id) != (today := self.services.now() // DAY):
                self._in_use[guild_id] = today
                await self._note(guild_id, present=False)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        outages = self.services.outages

        def is_ours(guild_id: int) -> bool:
            return outages.shard_of(guild_id) in outages.shards

        await privacy.take_roll(self.services, {guild.id for guild in self.bot.guilds}, is_ours)

    @tasks.loop(hours=1)
    async def tidy(self) -> None:
        self._in_use.clear()
        # Not on starting: a server that has taken the bot back must first be seen.
        if self.tidy.current_loop and self.bot.is_ready():
            try:
                await self.on_ready()
                await privacy.tidy(self.services)
            except Exception:
                log.exception("Old data could not be deleted")
            try:
                await maintenance.back_up_daily(
                    self.services.config, self.services.db, self.services.now()
                )
            except Refusal as refusal:
                log.warning("The daily backup failed: %s", unmark(explain(refusal)))
            except Exception:
                log.exception("The daily backup failed")


def _check_posting(interaction: Interaction, channel: discord.TextChannel) -> None:
    if lacks_the_bot(interaction):
        check_permissions(interaction)
    allowed = channel.permissions_for(channel.guild.me)
    needed = ("view_channel", "send_messages", "embed_links", "attach_files")
    if missing := lacking(allowed, needed):
        raise Refusal("daily.cannot_post", channel=channel.id, missing=missing)


def _gone(interaction: Interaction, chosen: Settings) -> set[int]:
    """The channels and roles in the settings that have been deleted."""
    guild = interaction.client.get_guild(interaction.guild_id or 0)
    named = filter(None, (*chosen.channels, chosen.forum, chosen.daily, chosen.host_role))
    return {one for one in named if guild and not (guild.get_channel(one) or guild.get_role(one))}


async def _show_settings(interaction: Interaction, chosen: Settings) -> None:
    await listen_to(interaction)  # whose language may just have changed
    services, gone = interaction.client.services, _gone(interaction, chosen)
    refused = await bulletins.was_refused(services, interaction.guild_id or 0)
    options = {name: say(f"admin.clear.{name}") for name in chosen.changed()}
    for one in sorted(chosen.channels, key=lambda one: one not in gone):
        name = getattr(interaction.client.get_channel(one), "name", None)
        options[str(one)] = say("admin.clear.channel" if name else "admin.clear.gone", name=name)
    view = view_of(
        self_test.offer(),
        button(say("daily.button.stop_post"), "stop_daily") if chosen.daily else None,
        menu(say("admin.clear.hint"), options, "clear_setting") if options else None,
    )
    await answer(
        interaction, admin.settings_text(chosen, services.config, refused, gone), view=view
    )


@on_tap("clear_setting")
async def _on_clear(interaction: Interaction, name: str = "") -> None:
    check_admin(interaction)
    await acknowledge(interaction, update=True)
    services, guild_id = interaction.client.services, interaction.guild_id or 0
    name = name or taps.chosen(interaction)
    new = (await settings.settings_of(services, guild_id)).without(name, services.now())
    await settings.save(services, guild_id, new)
    if name in ("hour", "calendar"):
        await bulletins.arrange(services, guild_id, new)
    await _show_settings(interaction, new)


@on_tap("stop_daily")
async def _on_stop_daily(interaction: Interaction) -> None:
    await _on_clear(interaction, "daily")


@on_tap("privacy")
async def _show_privacy(interaction: Interaction) -> None:
    await acknowledge(interaction)
    held = await privacy.held_about(interaction.client.services, interaction.user.id)
    view = view_of(
        button(say("admin.button.export"), "my_data"),
        button(say("admin.button.erase"), "ask_erase", style=lobby.RED),
    )
    await answer(
        interaction, admin.privacy_text(held, interaction.client.services.config), view=view
    )


@on_tap("my_data")
async def _on_export(interaction: Interaction) -> None:
    await acknowledge(interaction)
    held = await privacy.held_about(interaction.client.services, interaction.user.id)
    data = json.dumps(held, indent=1, ensure_ascii=False).encode()
    await answer(interaction, say("admin.exported"), picture=Picture(data, "my-data.json", ""))


@on_tap("ask_erase")
async def _on_ask(interaction: Interaction) -> None:
    view = view_of(
        button(say("admin.button.really"), "erase", style=lobby.RED),
        button(say("admin.button.keep"), "keep_data"),
    )
    await answer(interaction, say("admin.ask_erase"), view=view, update=True)


@on_tap("keep_data")
async def _on_keep(interaction: Interaction) -> None:
    await answer(interaction, say("admin.kept"), update=True)


@on_tap("erase")
async def _on_erase(interaction: Interaction) -> None:
    await acknowledge(interaction, update=True)
    await privacy.erase(interaction.client.services, interaction.user.id)
    await answer(interaction, say("admin.erased"))


async def setup(bot: BaseBot) -> None:
    cog = Admin(bot)
    offer_choices(cog.settings, "language", languages())
    await bot.add_cog(cog)


async def _packing_due(services: Services) -> list[int]:
    return [0] if await packing.is_due(services) else []


async def _pack(bot: BaseBot, _: int) -> None:
    while not bot.stopping and await packing.pack_some(bot.services):  # noqa: ASYNC110
        await asyncio.sleep(PACKING_PAUSE)


CHORES["packing"] = Chore(_pack, _packing_due, bulk=True)
