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
    about = "Tomtar och Troll: your troll raids a gnome village"
    bot.tree.add_command(RaidCommands(name="raid", description=about, **ANYWHERE))
    about = "Host: change a raid by hand. The table is told, and all but narration unrank the game"
    bot.tree.add_command(UmpireCommands(name="umpire", description=about, **IN_SERVERS))
