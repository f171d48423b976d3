"""The club in Discord: `/play`, `/tables`, the queue, records and seasons."""

from cogs.club import invitations, queue, queue_posts, records, season_posts, trolls  # noqa: F401  (they register their buttons and posts)
from cogs.club.chores import Losses
from cogs.club.commands import ClubCommands
from cogs.club.seasons import SeasonCommands
from cogs.ui.bot import BaseBot
from cogs.ui.context import IN_SERVERS

__all__ = ["setup"]


async def setup(bot: BaseBot) -> None:
    await bot.add_cog(ClubCommands())
    await bot.add_cog(Losses(bot))
    bot.tree.add_command(SeasonCommands(name="season", description="…", **IN_SERVERS))
