"""Dice in chat."""

from cogs.dice import odds, rolls, saved, wargame
from cogs.dice.panel import Panels
from cogs.ui.bot import BaseBot


async def setup(bot: BaseBot) -> None:
    for cog in (rolls.Rolling(), odds.Odds(), wargame.Wargame(), saved.Saved(), Panels(bot)):
        await bot.add_cog(cog)
