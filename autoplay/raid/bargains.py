"""How each style of computer troll offers pacts and answers them."""

from random import Random

from autoplay.raid import planner
from autoplay.raid.styles import fair_game
from rules.raid import legality, pacts, survey
from rules.raid.actions import Answer, Propose
from rules.raid.forecast import dangers
from rules.raid.state import Pact, Raid, Troll

__all__ = ["bargain"]


def _can_plan(raid: Raid, troll: Troll) -> bool:
    return not survey.in_fight(raid, troll) and not survey.burden(raid.field, troll)


def _accepts(style: str, raid: Raid, offer: Pact, rng: Random) -> bool:
    troll = raid.trolls[offer.to]
    if offer.kind == "share" and troll.carrying:
        return False
    match style:
        case "best":
            return planner.would_swear(raid, offer) if _can_plan(raid, troll) else True
        case "random":
            return rng.random() < 0.5
        case "greedy" | "drunkard":  # who have plans of their own, and no quarrel with anyone
            return offer.kind == "truce"
    return True


def _offer(style: str, raid: Raid, troll: Troll, rng: Random) -> Propose | None:
    if style == "best":
        return planner.would_offer(raid, troll.seat) if _can_plan(raid, troll) else None
    near = [t for t in survey.on_table(raid.trolls) if dangers.in_reach(raid, troll, t)]
    wanted = {
        "cautious": dangers.thieves(raid, troll) if troll.carrying else [],
        "bully": [t for t in fair_game(raid, troll) if t in near],  # to put it off its guard
        "drunkard": near if troll.drunk == 1 else [],
        "random": near if rng.random() < 0.1 else [],
    }.get(style, [])
    truces = (move for move in pacts.possible(raid, troll.seat) if move.kind == "truce")
    return next((move for move in truces if raid.trolls[move.to] in wanted), None)


def bargain(style: str, raid: Raid, seat: int, rng: Random) -> Propose | Answer | None:
    """An answer to whatever it has been offered, or else at most one offer in a turn."""
    if not survey.has_guards_and_pacts(raid):
        return None
    for offer in pacts.offers(raid):
        if offer.to == seat:
            return Answer(seat, offer.by, offer.kind, _accepts(style, raid, offer, rng))
    troll = raid.trolls[seat]
    spoken = any(pact.by == seat and pact.round == raid.round for pact in raid.pacts)
    if spoken or style == "greedy" or not legality.may_order(raid, troll):
        return None
    return _offer(style, raid, troll, rng)
