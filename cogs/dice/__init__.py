"""Dice in chat."""

from typing import TYPE_CHECKING

from cogs.dice import odds, rolling, saved, wargame
from cogs.dice.panel import Panels

if TYPE_CHECKING:
    from cogs.client import Trollbridge


async def setup(bot: "Trollbridge") -> None:
    for cog in (rolling.Rolling(), odds.Odds(), wargame.Wargame(), saved.Saved(), Panels(bot)):
        await bot.add_cog(cog)
