"""What a typed order waits for: a tap, which may come after a restart."""

from collections.abc import Sequence

import msgspec

from db import readings
from play.core.game import Game, Who
from play.runtime.services import Services
from rules.raid.orders import Order
from rules.raid.reading import Reading
from rules.raid.state import Raid
from rules.refusal import Refusal

__all__ = ["Offer", "keep", "needs_tap", "recall"]


class Offer(msgspec.Struct, frozen=True):
    """The orders on one message's buttons. `speech` was typed, and is erased with its player."""

    orders: tuple[Order, ...]
    speech: str | None = None
    format: int = 1


def needs_tap(game: Game[Raid], seat: int, reading: Reading) -> bool:
    """Computer players order at once, so with only them to wait for, the turn would resolve."""
    others = [s for s in game.awaited if s != seat and game.people[s].user_id is not None]
    return reading.confirm or not (reading.plain or others)


async def keep(
    services: Services, game: Game[Raid], who: Who, orders: Sequence[Order], speech: str | None
) -> int:
    """Gives the number by which `recall` finds it."""
    document = msgspec.json.encode(Offer(tuple(orders), speech))
    return await readings.keep(services.db, game.id, who.user_id, document)


async def recall(services: Services, game: Game[Raid], who: Who, number: int) -> Offer:
    """Raises Refusal if it is another's, was erased, or has made way for later ones."""
    if (document := await readings.find(services.db, game.id, who.user_id, number)) is None:
        raise Refusal("orders.forgotten")
    return msgspec.json.decode(document, type=Offer)
