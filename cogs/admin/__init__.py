"""`/settings` and `/privacy`."""

from cogs.admin.commands import MOST_CHANNELS, Admin, Place, setup

__all__ = ["MOST_CHANNELS", "Admin", "Place", "setup"]
