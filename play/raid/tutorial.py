"""A short solo raid with scripted dice. The lesson follows from what has happened so far."""

from autoplay.raid import advice
from play.core.game import Game, Who
from play.raid import history, library
from play.runtime.services import Services
from play.seating import lobby, seats
from rules.raid import legality, survey
from rules.raid.events import Drank, Grabbed, Stole
from rules.raid.orders import Order, Piece, Step, Verb
from rules.raid.state import Raid

LEARNER = 0


async def begin(services: Services, who: Who, channel_id: int) -> Game[Raid]:
    setup, options = library.built_in("tutorial").document, {"lesson": True}
    game = lobby.new_game(
        "raid", setup, {**options}, who, channel_id, "tutorial", None, ["tutorial"]
    )
    seats.seat_player(game, who)
    seats.seat_computer(game, "greedy")
    for seat in game.table.seats:
        seat.placed_for = True
    return await lobby.open_own(services, game, who)


async def lesson(services: Services, game: Game[Raid]) -> tuple[str, Order | None]:
    """Its name, and the order that it asks for if that can be given now."""
    raid = game.state
    if raid.phase == "over" or raid.trolls[LEARNER].status in ("left", "fallen"):
        return "done", None
    troll = raid.trolls[LEARNER]
    if troll.upset == "blunder" and troll.standing[:1] and troll.standing[0].verb == "grab":
        return "fumbled", legality.still_possible(raid, LEARNER, troll.standing) or None
    events = [event for turn in await history.turns(services, game) for event in turn.events]
    done = {type(e) for e in events if isinstance(e, Grabbed | Stole | Drank) and e.seat == LEARNER}
    hand_free = len(troll.carrying) < raid.field.scenario.troll.hands

    def nearest(verb: Verb) -> Order | None:
        return next(iter(advice.targets_for(raid, LEARNER, verb)), None)

    pigs = [loot for loot in raid.loot if loot.at and loot.kind == "pig"]
    pig = min(pigs, key=lambda loot: survey.gap(raid.field, troll, loot), default=None)
    if pig and hand_free and Drank in done:
        return "gather", (Step("grab", Piece(pig.label)),)
    if pig and hand_free:
        return "race" if Grabbed in done else "move", (Step("grab", Piece(pig.label)),)
    if hand_free and Stole not in done and (theft := nearest("steal")):
        return "steal", theft
    if Drank not in done and (drink := nearest("drink")):
        return "drink", drink
    return "leave", (Step("leave"),) if troll.carrying else None
