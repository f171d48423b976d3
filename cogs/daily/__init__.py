"""The dailies in Discord: their screens, the shared card, the daily post and reminders."""

from cogs.daily import screens  # noqa: F401  (it registers its buttons)
from cogs.daily.herald import Herald
from cogs.ui.bot import BaseBot

__all__ = ["setup"]


async def setup(bot: BaseBot) -> None:
    await bot.add_cog(Herald(bot))
