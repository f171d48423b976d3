"""The tutorial's rival. It takes a pig, offers a truce, and breaks it in the next round."""

from autoplay.raid.styles import loose, nearest
from rules.raid import legality, pacts
from rules.raid.actions import Answer, Give, Propose
from rules.raid.orders import WAIT, Piece, Rival, Step
from rules.raid.state import Raid

__all__ = ["LEARNER", "bargain", "choose", "means_to_rob", "plays"]

LEARNER = 0


def plays(raid: Raid, seat: int) -> bool:
    """A tutorial that began under the classic rules has an ordinary rival."""
    return raid.lesson and raid.brisk and seat != LEARNER


def means_to_rob(raid: Raid) -> bool:
    sworn = any(pact.round == raid.round - 1 for pact in pacts.in_force(raid))
    return sworn and bool(raid.trolls[LEARNER].carrying)


def choose(raid: Raid, seat: int) -> Give:
    troll, step = raid.trolls[seat], Step("go", Rival(LEARNER))
    if means_to_rob(raid):
        step = Step("steal", Rival(LEARNER))
    elif raid.round == 1 and loose(raid):
        step = Step("grab", Piece(nearest(raid, troll, loose(raid))[0].label))
    elif troll.wounds:
        return Give(seat, WAIT)
    return Give(seat, legality.still_possible(raid, seat, (step,)) or WAIT)


def bargain(raid: Raid, seat: int) -> Propose | Answer | None:
    for offer in pacts.offers(raid):
        if offer.to == seat:
            return Answer(seat, offer.by, offer.kind, True)
    due = raid.trolls[LEARNER].carrying and not raid.pacts
    return next(iter(pacts.possible(raid, seat)), None) if due else None
