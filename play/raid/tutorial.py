"""A short solo raid. The lesson follows from what the troll has done so far."""

from autoplay.raid import advice
from play import lobby
from play.game import Game, Who
from play.raid import history, library, raiding
from play.services import Services
from rules.raid.events import Charged, Drank, Fought, Grabbed, Walked
from rules.raid.orders import Landmark, Order, Step, Verb
from rules.raid.state import Raid

_LESSONS: tuple[tuple[str, tuple[type, ...], Verb], ...] = (
    ("move", (Walked,), "go"),
    ("grab", (Grabbed,), "grab"),
    ("drink", (Drank,), "drink"),
    ("fight", (Charged, Fought), "attack"),
    ("leave", (), "leave"),
)


async def begin(services: Services, who: Who, channel_id: int) -> Game[Raid]:
    setup = library.built_in("tutorial").document
    game = lobby.new_game("raid", setup, {}, who, channel_id, "tutorial", unranked=["tutorial"])
    game = await lobby.open_own(services, game, who)
    if game.state.phase == "entering":
        game = await raiding.place(services, game, who, None)
    return game


async def lesson(services: Services, game: Game[Raid]) -> tuple[str, Order | None]:
    """Its name, and the order that it asks for if that can be given now."""
    raid = game.state
    if raid.phase == "over":
        return "done", None
    events = [event for turn in await history.turns(services, game) for event in turn.events]
    for name, proof, verb in _LESSONS:
        if any(isinstance(event, proof) for event in events):
            continue
        if verb == "go":
            return name, (Step("go", Landmark("bridge")),)
        orders = advice.targets_for(raid, 0, verb)
        if verb == "grab":
            orders = [order for order in advice.sensible(raid, 0) if order[0].verb == verb]
        if orders:
            return name, orders[0]
    return "leave", None
