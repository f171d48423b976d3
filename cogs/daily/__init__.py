"""The dailies in Discord: their screens, the shared card, the daily post and reminders."""

from cogs.daily import posts, screens  # noqa: F401
from cogs.ui.bot import BaseBot

__all__ = ["setup"]


async def setup(bot: BaseBot) -> None:
    """Importing its modules has registered their buttons, posts and chores."""
