"""Tomtar och Troll in Discord."""

from cogs.raid import plans  # noqa: F401  (it registers its buttons)
from cogs.raid.commands import RaidCommands
from cogs.raid.presenter import RaidPresenter
from cogs.raid.umpire import UmpireCommands
from cogs.raid.umpiring import ruling_form, village  # noqa: F401  (and so do these)
from cogs.ui.bot import BaseBot
from cogs.ui.context import ANYWHERE, IN_SERVERS
from cogs.ui.presenter import PRESENTERS


async def setup(bot: BaseBot) -> None:
    PRESENTERS["raid"] = RaidPresenter()
    bot.tree.add_command(RaidCommands(name="raid", description="…", **ANYWHERE))
    bot.tree.add_command(UmpireCommands(name="umpire", description="…", **IN_SERVERS))
