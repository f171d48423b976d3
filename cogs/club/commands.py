"""`/play` and `/tables`."""

from discord.ext import commands

from cogs.club import door, tables
from cogs.ui.context import anywhere, in_servers
from cogs.ui.replies import Interaction, slash


class ClubCommands(commands.Cog):
    @slash(description="Start here: what awaits you, and buttons for everything else")
    @anywhere
    async def play(self, interaction: Interaction) -> None:
        await door.show(interaction)

    @slash(description="This server's open lobbies and running games")
    @in_servers
    async def tables(self, interaction: Interaction) -> None:
        await tables.show(interaction)
