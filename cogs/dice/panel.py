"""A panel of roll buttons, which can follow the chat down its channel."""

from contextlib import suppress

import discord
from discord.ext import commands, tasks

from cogs.dice.common import in_time, our_server, roller
from cogs.dice.rolls import roll_again
from cogs.ui.bot import BaseBot
from cogs.ui.replies import Interaction, acknowledge, answer, log
from cogs.ui.taps import Tap, button, on_tap, view_of
from display.dice.notes import warnings
from display.text import clip, paged, plain, say
from play.dice import panels, records
from play.people.languages import audience_of
from play.runtime.language import AUDIENCE, publicly, writing_for
from rules.refusal import Refusal

FOLLOW_SECONDS = 30


@on_tap("panel")
async def _tapped(interaction: Interaction, _place: str, *text: str) -> None:
    await roll_again(interaction, ":".join(text))


@on_tap("longpanel")
async def _tapped_long(interaction: Interaction, _place: str, digest: str) -> None:
    finding = panels.text_of(interaction.client.services, interaction.channel_id or 0, digest)
    await roll_again(interaction, await in_time(interaction, finding, private=False))


def _button(place: int, key: panels.Key) -> Tap:
    if key.owner is not None:
        return button(key.label, "list", place, 0, key.owner, key.text)
    if records.fits_a_button(key.text):
        return button(key.label, "panel", place, key.text)
    return button(key.label, "longpanel", place, records.digest(key.text))


def _hosted_server(interaction: Interaction) -> int:
    guild_id = our_server(interaction)
    if guild_id is None:
        raise Refusal("dice.panel.no_server")
    if not (interaction.permissions.manage_messages or interaction.permissions.manage_guild):
        raise Refusal("dice.panel.not_host")
    return guild_id


class Panels(commands.Cog):
    def __init__(self, bot: BaseBot) -> None:
        self.bot = bot
        # Each following panel's message by channel, so that chat never reaches the database.
        self._following: dict[int, int] = {}
        self._newest: dict[int, int] = {}

    async def cog_load(self) -> None:
        self._following = await panels.following(self.bot.services)
        self._watch()

    async def cog_unload(self) -> None:
        self._follow.cancel()

    async def put_up(self, interaction: Interaction, typed: str, follow: bool) -> None:
        guild_id, who = _hosted_server(interaction), roller(interaction)
        services, channel_id = self.bot.services, who.channel_id
        allowed = interaction.app_permissions
        in_thread = isinstance(interaction.channel, discord.Thread)
        sends = allowed.send_messages_in_threads if in_thread else allowed.send_messages
        if not (allowed.view_channel and sends):
            raise Refusal("dice.panel.cannot_post")
        if follow and not services.config.follow_chat:
            raise Refusal("dice.panel.no_chat")
        await acknowledge(interaction)
        panel, rolls = await panels.drafted(services, who, typed)
        old = await panels.find(services, channel_id)
        try:
            message_id = await self._post(channel_id, panel)
        except discord.Forbidden:
            raise Refusal("dice.panel.cannot_post") from None
        await panels.put(services, channel_id, guild_id, message_id, follow, panel)
        self._following.pop(channel_id, None)
        if follow:
            self._following[channel_id] = message_id
            self._watch()
        if old:
            await self._delete(channel_id, old[0])
        done = "dice.panel.following" if follow else "dice.panel.posted"
        doubts = [
            f"**{plain(clip(key.label, 80))}**{warnings(roll)}"
            for key, roll in zip(panel.keys, rolls, strict=True)
            if roll.notes
        ]
        for page in paged([say(done, seconds=FOLLOW_SECONDS), *doubts], 2000):
            await answer(interaction, page)

    async def take_down(self, interaction: Interaction) -> None:
        _hosted_server(interaction)
        await acknowledge(interaction)
        channel_id = interaction.channel_id or 0
        message_id = await self._forget(channel_id)
        if message_id is None:
            raise Refusal("dice.panel.none")
        await self._delete(channel_id, message_id)
        await answer(interaction, say("dice.panel.removed"))

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.channel.id in self._following and not message.flags.ephemeral:
            self._newest[message.channel.id] = message.id

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        """A moderator who deletes a following panel does not want it back."""
        if self._following.get(event.channel_id) == event.message_id:
            await self._forget(event.channel_id)

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        if self._following.get(event.channel_id) in event.message_ids:
            await self._forget(event.channel_id)

    @tasks.loop(seconds=FOLLOW_SECONDS)
    async def _follow(self) -> None:
        talked, self._newest = self._newest, {}
        for channel_id, newest in talked.items():
            # Ids rise with time, so a panel's own arrival never counts as burying it.
            if newest > self._following.get(channel_id, newest) and not self.bot.stopping:
                try:
                    await self._move(channel_id)
                except Exception as error:  # which would end the loop for every channel
                    log.warning("A dice panel waits for the next message to move: %r", error)

    def _watch(self) -> None:
        if self._following and not self._follow.is_running():
            self._follow.start()

    async def _move(self, channel_id: int) -> None:
        found = await panels.find(self.bot.services, channel_id)
        if found is None:
            self._following.pop(channel_id, None)
            return
        old, panel = found
        try:
            new = await self._post(channel_id, panel)
        except (discord.Forbidden, discord.NotFound):
            # Retrying would count towards Discord's ban for refused requests.
            self._following.pop(channel_id, None)
            return
        moved = False
        try:
            if moved := await panels.move(self.bot.services, channel_id, old, new):
                self._following[channel_id] = new
        finally:
            await self._delete(channel_id, old if moved else new)

    async def _post(self, channel_id: int, panel: panels.Panel) -> int:
        buttons = [_button(place, key) for place, key in enumerate(panel.keys)]
        channel = self.bot.get_partial_messageable(channel_id)
        server = getattr(self.bot.get_channel(channel_id), "guild", None)
        with (
            writing_for(
                await audience_of(self.bot.services, server.id) if server else AUDIENCE.get()
            ),
            publicly(),
        ):
            title = say("dice.panel.title")
        return (await channel.send(title, view=view_of(*buttons), silent=True)).id

    async def _delete(self, channel_id: int, message_id: int) -> None:
        channel = self.bot.get_partial_messageable(channel_id)
        with suppress(discord.NotFound, discord.Forbidden):
            await channel.get_partial_message(message_id).delete()

    async def _forget(self, channel_id: int) -> int | None:
        self._following.pop(channel_id, None)
        return await panels.remove(self.bot.services, channel_id)
