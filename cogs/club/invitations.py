"""A lobby's Invite and Rename buttons."""

from typing import Any

import discord

from cogs.club.screens import go
from cogs.ui import threads
from cogs.ui.context import asker, tapped_game
from cogs.ui.replies import Interaction, answer
from cogs.ui.taps import Tap, ask, chosen, custom_id, on_tap, view_of
from display.club import names
from display.text import plain, say
from play.club import directory
from play.core import which_game
from play.core.game import Game
from rules.refusal import Refusal

__all__: list[str] = []

_AT_ONCE = 10


@on_tap("invite")
async def _on_invite(interaction: Interaction, game_id: str, private: str = "") -> None:
    game = await tapped_game(interaction, game_id)
    game.check_open()
    game.check_host(asker(interaction))
    if private:
        services, who = interaction.client.services, asker(interaction)
        game = await directory.set_private(services, game, who, private == "1")
    picker: discord.ui.MentionableSelect[Any] = discord.ui.MentionableSelect(
        custom_id=custom_id("invited", game.id),
        placeholder=say("club.invite.pick"),
        max_values=_AT_ONCE,
    )
    closed = game.table.private
    switch = go("public" if closed else "private", "invite", game.id, int(not closed))
    text = say("club.invite.ask_private" if closed else "club.invite.ask")
    await answer(interaction, text, view=view_of(Tap(picker), switch))


async def _roles(interaction: Interaction, game: Game[Any], picked: dict[str, Any]) -> list[int]:
    """The bot pings no role that the host could not ping, and cannot ping some that they could."""
    channel = await threads.channel_of(interaction.client, game.channel_id)
    own = channel.permissions_for(channel.guild.me) if channel else interaction.app_permissions
    for role_id, role in picked.items():
        allowed = role.get("mentionable") or interaction.permissions.mention_everyone
        if not allowed or int(role_id) == interaction.guild_id:
            raise Refusal("club.invite.closed_role", role=role["name"])
        if not (role.get("mentionable") or own.mention_everyone):
            raise Refusal("club.invite.beyond_me", role=role["name"])
    return [int(role_id) for role_id in picked]


@on_tap("invited")
async def _on_invited(interaction: Interaction, game_id: str) -> None:
    game = await tapped_game(interaction, game_id)
    picked: Any = dict(interaction.data or {}).get("resolved", {})
    users = [
        int(user_id) for user_id, user in picked.get("users", {}).items() if not user.get("bot")
    ]
    people = [user_id for user_id in users if game.seat_of(user_id) is None]
    roles = await _roles(interaction, game, picked.get("roles", {}))
    if not people and not roles:
        raise Refusal("club.invite.nobody")
    await directory.invite(interaction.client.services, game, asker(interaction), people, roles)
    await answer(interaction, say("club.invite.sent"))


@on_tap("rename")
async def _on_rename(interaction: Interaction, game_id: str) -> None:
    game = await which_game.by_id(interaction.client.services, asker(interaction), int(game_id))
    game.check_host(asker(interaction))
    box: discord.ui.TextInput[Any] = discord.ui.TextInput(
        custom_id="name",
        default=names.name_of(game),
        required=False,
        max_length=directory.LONGEST_NAME,
    )
    await ask(interaction, say("club.names.form"), say("club.names.box"), box, "renamed", game.id)


@on_tap("renamed")
async def _on_renamed(interaction: Interaction, game_id: str) -> None:
    game, bot = await tapped_game(interaction, game_id), interaction.client
    game = await directory.rename(bot.services, game, asker(interaction), chosen(interaction))
    taken = await threads.retitle(bot, game.channel_id, names.thread_name(game))
    key = "club.names.done" if taken else "club.names.not_thread"
    await answer(interaction, say(key, name=plain(names.name_of(game))))
