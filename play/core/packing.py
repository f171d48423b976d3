"""Packing finished games away, a few at a time."""

from db import packs
from play.runtime.services import Services
from play.time.turn_lengths import DAY

AT_ONCE = 8  # games in one transaction, which every order waits for


async def is_due(services: Services) -> bool:
    return bool(await packs.due(services.db, services.now() - DAY, 1))


async def pack_some(services: Services) -> bool:
    """Of those that ended a day ago or more. Returns whether more may be waiting."""
    due = await packs.due(services.db, services.now() - DAY, AT_ONCE)
    if due:
        await packs.pack(services.db, due)
    return len(due) == AT_ONCE
