"""Commands that belong to no one game."""

import discord
from discord import app_commands
from discord.ext import commands

from cogs.club import door, records
from cogs.games import notify_form
from cogs.ui import threads
from cogs.ui.bot import BaseBot
from cogs.ui.context import anywhere, asker, in_servers, zone_choices
from cogs.ui.presenter import framed, presenter_of
from cogs.ui.replies import (
    Choices,
    Interaction,
    acknowledge,
    answer,
    attach,
    offer_choices,
    slash,
    suggesting,
)
from cogs.ui.taps import view_of
from display import table
from display.messages import languages, section
from display.paint import Picture
from display.text import fitted, say
from play.core import preferences, proof, which_game
from play.core.kind import KINDS
from rules.refusal import Refusal


class General(commands.Cog):
    @slash()
    @anywhere
    async def help(self, interaction: Interaction) -> None:
        await door.show_help(interaction)

    @slash()
    @anywhere
    async def games(self, interaction: Interaction) -> None:
        await acknowledge(interaction)
        lines, buttons = await door.own_games(interaction)
        text = "\n".join(fitted(lines, 4096))
        if len(text) <= 1900:
            await answer(interaction, text, view=view_of(*buttons))
        else:
            await answer(interaction, embed=framed(None, text), view=view_of(*buttons))

    @slash()
    @anywhere
    async def notify(
        self,
        interaction: Interaction,
        by: preferences.Notify | None = None,
        zone: str | None = None,
        quiet: str | None = None,
        away: str | None = None,
        cover: str | None = None,
        language: str | None = None,
    ) -> None:
        await acknowledge(interaction)
        services, user_id = interaction.client.services, interaction.user.id
        covers = {label: key for key, label in section("table.preferences.covers").items()}
        cover = cover and covers.get(cover, cover)  # some clients send a suggestion's label
        own = "" if language == "auto" else language
        chosen = await preferences.choose(services, user_id, by, zone, quiet, away, cover, own)
        await notify_form.show(interaction, chosen)

    @notify.autocomplete("zone")
    @suggesting
    async def _zones(self, interaction: Interaction, typed: str) -> Choices:
        return zone_choices(typed)

    @notify.autocomplete("cover")
    @suggesting
    async def _covers(self, interaction: Interaction, typed: str) -> Choices:
        covers = section("table.preferences.covers").items()
        return [
            app_commands.Choice(name=v, value=k) for k, v in covers if typed.lower() in v.lower()
        ]

    @slash()
    @anywhere
    async def export(self, interaction: Interaction, game: int | None = None) -> None:
        await acknowledge(interaction)
        services, who = interaction.client.services, asker(interaction)
        if game is None:
            found = await which_game.last_finished(services, who, interaction.channel_id or 0)
        else:
            found = await which_game.by_id(services, who, game)
            if not await threads.can_see(interaction, found):
                raise Refusal("club.hidden")
        file = Picture(
            await proof.export(services, found), f"{found.kind.name}-{found.id}.json", ""
        )
        facts = {"filename": file.filename, "digest": found.table.digest}
        text = say("table.done.export", game=table.game_name(found), **facts)
        await answer(interaction, text, picture=file)
        # Added afterwards, so that the export neither waits for it nor fails with it.
        if keepsake := await presenter_of(found).keepsake(services, found, file.data):
            files = [attach(one) for one in (file, *keepsake.pictures)]
            text = f"{text}\n{keepsake.text}"
            await interaction.edit_original_response(
                content=text, attachments=files, view=keepsake.view
            )

    @slash()
    @anywhere
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        user = player or interaction.user
        await records.show(interaction, user.id, user.display_name)

    @slash()
    @in_servers
    async def leaderboard(self, interaction: Interaction, game: str = "raid") -> None:
        await acknowledge(interaction, private=False)
        await answer(interaction, await records.leaderboard_text(interaction, game))


async def setup(bot: BaseBot) -> None:
    cog = General()
    offer_choices(cog.leaderboard, "game", [*KINDS, "daily"])
    offer_choices(cog.notify, "language", ["auto", *languages()])
    await bot.add_cog(cog)
