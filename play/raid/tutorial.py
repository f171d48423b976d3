"""A short solo raid with scripted dice. The lesson follows from the position."""

from autoplay.raid import advice, tutor
from autoplay.raid.styles import LEAVE, loose, nearest
from play.core.game import Game, Who
from play.core.kind import Options
from play.raid import library
from play.runtime.services import Services
from play.seating import lobby, seats
from rules.raid import legality, pacts, survey
from rules.raid.orders import GUARD, WAIT, Order, Piece, Step
from rules.raid.state import Raid

LEARNER = tutor.LEARNER


async def begin(services: Services, who: Who, channel_id: int) -> Game[Raid]:
    setup = library.built_in("tutorial").document
    options: Options = {"lesson": True, "rules": "brisk"}
    game = lobby.new_game("raid", setup, options, who, channel_id, "tutorial", None, ["tutorial"])
    seats.seat_player(game, who)
    seats.seat_computer(game, "bully")
    return await lobby.open_own(services, game, who)


async def lesson(services: Services, game: Game[Raid]) -> tuple[str, Order | None]:
    """Its name, and the order that it asks for if that can be given now."""
    raid = game.state
    if raid.phase == "over" or raid.trolls[LEARNER].status in ("left", "fallen"):
        return "done", None
    troll = raid.trolls[LEARNER]
    if not raid.brisk:
        return "classic", None
    if survey.in_fight(raid, troll):
        return "fight", WAIT
    if troll.upset == "blunder" and troll.standing[:1] and troll.standing[0].verb == "grab":
        return "fumbled", legality.still_possible(raid, LEARNER, troll.standing) or None
    if any(offer.to == LEARNER for offer in pacts.offers(raid)):
        return "pact", None
    if tutor.means_to_rob(raid):
        return "guard", GUARD
    pigs = [loot for loot in nearest(raid, troll, loose(raid)) if loot.kind == "pig"]
    if pigs := pigs[: survey.free_hands(raid.field, troll)]:
        grabs = tuple(Step("grab", Piece(pig.label)) for pig in pigs)
        return "move" if raid.round == 1 else "gather", grabs
    if not troll.drunk and (drinks := advice.targets_for(raid, LEARNER, "drink")):
        return "drink", drinks[0]
    return "leave", LEAVE if troll.carrying else None
