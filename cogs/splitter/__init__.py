"""Splitter in Discord."""

from cogs.splitter.commands import SplitterCommands
from cogs.splitter.presenter import SplitterPresenter
from cogs.ui.bot import BaseBot
from cogs.ui.context import ANYWHERE
from cogs.ui.presenter import PRESENTERS


async def setup(bot: BaseBot) -> None:
    PRESENTERS["splitter"] = SplitterPresenter()
    bot.tree.add_command(SplitterCommands(name="splitter", description="…", **ANYWHERE))
