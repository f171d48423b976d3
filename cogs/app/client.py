"""The bot: it opens the database, loads the cogs and keeps Discord's command list current."""

import asyncio
import hashlib
import importlib
import json
import re
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from cogs.app import descriptions, request_rate
from cogs.ui import taps
from cogs.ui.bot import STOP_SECONDS as STOP_SECONDS
from cogs.ui.bot import BaseBot
from cogs.ui.failures import PASSING
from cogs.ui.languages import listen_to
from cogs.ui.replies import Interaction, admit, apologise, log
from display.messages import forget
from display.text import say
from play.core.kind import KINDS, kind_named
from play.runtime import purpose
from play.runtime.config import Config
from rules.refusal import Refusal


def cog_modules() -> tuple[str, ...]:
    """Each has `async def setup(bot)`."""
    return (
        "cogs.games.lobby",
        "cogs.games.host_powers",
        "cogs.general",
        "cogs.admin",
        "cogs.app.health",
        *(module for kind in KINDS for module in kind_named(kind).cogs),
        "cogs.dice",
        "cogs.club",
        "cogs.daily",
        "cogs.posts.scheduler",  # last, since it starts sending at once
    )


COGS = cog_modules()
LONGEST_RATE_LIMIT = 30  # seconds. Left to itself, discord.py would sleep past a post's lease
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def _make_storable(part: Any) -> None:
    """Replace, in place, what a database cannot hold: NUL, and halves of surrogate pairs."""
    for key, value in part.items() if isinstance(part, dict) else enumerate(part):
        if isinstance(value, str):
            part[key] = _UNSTORABLE.sub(" ", value)
        elif isinstance(value, dict | list):
            _make_storable(value)


class Tree(app_commands.CommandTree[BaseBot]):
    async def interaction_check(self, interaction: Interaction, /) -> bool:
        _make_storable(dict(interaction.data or {}).get("options", []))
        if interaction.type is discord.InteractionType.autocomplete:
            purpose.for_member(interaction.user.id, interaction.guild_id)
            await listen_to(interaction)
            return True
        try:
            await admit(interaction)
        except Refusal as refusal:
            await apologise(interaction, refusal)
            return False
        return True

    async def on_error(
        self, interaction: Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        await apologise(interaction, error)


class Trollbridge(BaseBot):
    """The whole bot. Make one with `bot.create_bot`."""

    def __init__(self, config: Config, **options: Any) -> None:
        super().__init__(
            config,
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            # Messages only so that a dice panel can follow the chat: their text is never seen.
            intents=discord.Intents(guilds=True, guild_messages=config.follow_chat),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=LONGEST_RATE_LIMIT,
            **options,
        )
        request_rate.pace(self.http, config)

    async def setup_hook(self) -> None:
        await self.services.open()
        self.add_dynamic_items(taps.Tap)
        unwanted = "cogs.app.health" if self.services.config.metrics_port is None else ""  # 2 MB
        for name in (name for name in cog_modules() if name != unwanted):
            await importlib.import_module(name).setup(self)
        descriptions.describe(self.tree)
        await self.tree.set_translator(descriptions.Translator())
        if self.services.config.has_first_shard:
            try:
                await self._sync_if_changed()
            except (discord.HTTPException, *PASSING) as error:
                log.warning(say("hosting.sync_refused", cause=str(error) or repr(error)))

    def _fit_to_app(self) -> None:
        """Discord refuses commands that name a way of installing which the app does not support."""
        if not (self.application and self.application.user_integration_config):
            for command in self.tree.get_commands():
                command.allowed_installs = app_commands.AppInstallationType(guild=True)
                if command.allowed_contexts and command.allowed_contexts.private_channel:
                    command.allowed_contexts = app_commands.AppCommandContext(
                        guild=True, dm_channel=True
                    )

    async def _sync_if_changed(self) -> None:
        self._fit_to_app()
        ours = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        whole = json.dumps([ours, descriptions.fingerprint()], sort_keys=True)
        digest = hashlib.sha256(whole.encode()).hexdigest()
        key = f"commands:{self.application_id}"
        if await self.services.recall(key) == digest:
            theirs = {command.name for command in await self.tree.fetch_commands()}
            if theirs == {command["name"] for command in ours}:
                return
        try:
            await self.tree.sync()
        finally:
            forget()  # the languages that only the sync needed
        await self.services.remember(key, digest)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no text commands to look for."""

    async def on_interaction(self, interaction: Interaction) -> None:
        tapped = str(dict(interaction.data or {}).get("custom_id"))
        if interaction.type is discord.InteractionType.modal_submit and tapped.startswith("tb:"):
            _make_storable(interaction.data)
            await taps.dispatch(interaction, tapped)

    async def close(self) -> None:
        await self.finish_work()
        with suppress(Refusal, TimeoutError):
            await asyncio.wait_for(self.services.outages.record(self.services.now()), 0.5)
        await super().close()
        await self.services.close()


class ShardedTrollbridge(Trollbridge, commands.AutoShardedBot):
    """The same bot on several of Discord's shards."""
