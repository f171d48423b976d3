"""Fits what was said of a pact to the offers that are open."""

from rules.raid import pacts, survey
from rules.raid.actions import Answer, Propose
from rules.raid.reading.notes import Bargain
from rules.raid.reading.said import Overture
from rules.raid.state import Raid
from rules.refusal import Refusal


def _refused(raid: Raid, overture: Overture, seat: int) -> Refusal:
    """What cannot be offered is refused with what can."""
    if not survey.has_guards_and_pacts(raid):
        return Refusal("pacts.refused.not_here")
    other = [*overture.seats, *(move.to for move in pacts.possible(raid, seat)), seat][0]
    if overture.stance == "breach":
        return Refusal("pacts.refused.how_to_break")
    if heavy := pacts.heavy_loot(raid):
        kind = raid.field.scenario.loot[heavy.kind].name
        return Refusal("pacts.refused.only_truce_or_share", seat=other, kind=kind)
    return Refusal("pacts.refused.only_truce", seat=other)


def _move(overture: Overture, raid: Raid, seat: int) -> Propose | Answer | None:
    if overture.stance == "offer":
        others = [troll.seat for troll in survey.on_table(raid.trolls) if troll.seat != seat]
        asking = [offer.by for offer in pacts.offers(raid) if offer.to == seat]
        if len(seats := overture.seats or asking or others) != 1:
            raise Refusal("pacts.refused.whom")
        return pacts.answer_to(raid, Propose(seat, seats[0], overture.kind or "truce"))
    meant = [
        offer
        for offer in pacts.offers(raid)
        if offer.to == seat and overture.kind in ("", offer.kind)
        if not overture.seats or offer.by in overture.seats
    ]
    if meant[1:]:
        raise Refusal("pacts.refused.which")
    return Answer(seat, meant[0].by, meant[0].kind, overture.stance == "accept") if meant else None


def bargain(overture: Overture, raid: Raid, seat: int) -> str:
    """Raises Bargain, or Refusal. If it was only talk beside an order, gives that order's text."""
    possible = survey.has_guards_and_pacts(raid) and overture.stance not in ("bribe", "breach")
    if possible and (move := _move(overture, raid, seat)):
        pacts.check(raid, move)
        raise Bargain(move, overture.rest)
    named = overture.stance == "offer" or (overture.stance == "accept" and overture.kind)
    if overture.rest and not named:
        return overture.rest
    raise Refusal("pacts.refused.no_offers") if possible else _refused(raid, overture, seat)
