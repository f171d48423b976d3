"""How often a player has kept their word."""

from contextlib import suppress

import msgspec

from db import lists
from play.runtime.services import Services
from rules.raid import pacts
from rules.raid.state import Pact

__all__ = ["word_of"]

MOST_RAIDS = 200


class _Pacts(msgspec.Struct):
    pacts: tuple[Pact, ...] = ()


async def word_of(services: Services, guild_id: int, user_id: int) -> tuple[int, int]:
    """Pacts kept and sworn in their latest shared raids. Quitting does not wipe out a betrayal."""
    kept = sworn = 0
    for seat, state in await lists.final_states(services.db, guild_id, "raid", user_id, MOST_RAIDS):
        with suppress(msgspec.DecodeError):  # the game was ended because it could not be read
            more = pacts.word_of(msgspec.json.decode(state, type=_Pacts).pacts, seat)
            kept, sworn = kept + more[0], sworn + more[1]
    return kept, sworn
