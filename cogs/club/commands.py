"""`/play` and `/tables`."""

from discord.ext import commands

from cogs.club import door, tables
from cogs.ui.context import anywhere, in_servers
from cogs.ui.replies import Interaction, slash


class ClubCommands(commands.Cog):
    @slash()
    @anywhere
    async def play(self, interaction: Interaction) -> None:
        await door.show(interaction)

    @slash()
    @in_servers
    async def tables(self, interaction: Interaction) -> None:
        await tables.show(interaction)
