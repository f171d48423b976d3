"""A computer troll's next action. It sees what a player sees: no secret order and no die."""

from random import Random

from msgspec.structs import replace

from autoplay.raid import bargains, planner, styles
from autoplay.raid.best import best, best_place
from autoplay.raid.teamwork import teamwork
from rules.raid import survey
from rules.raid.actions import Answer, Give, Place, Propose
from rules.raid.orders import WAIT, Order
from rules.raid.state import Raid, Troll


def _best(raid: Raid, troll: Troll, rng: Random) -> Order:
    """In a fight the only question is what to drop, and one step of looking ahead settles that."""
    if survey.has_guards_and_pacts(raid) and not survey.in_fight(raid, troll):
        return planner.plan(raid, troll.seat)
    return best(raid, troll, rng)


STYLES: dict[str, styles.Style] = {
    "random": styles.at_random,
    "cautious": styles.cautious,
    "greedy": styles.greedy,
    "drunkard": styles.drunkard,
    "bully": styles.bully,
    "best": _best,
}


def as_seen_by(raid: Raid, seat: int) -> Raid:
    hidden = (replace(troll, order=None, standing=(), cravings=()) for troll in raid.trolls)
    trolls = tuple(raid.trolls[seat] if t.seat == seat else t for t in hidden)
    return replace(raid, trolls=trolls, luck="", drafts=(), marches=())


def choose(style: str, raid: Raid, seat: int, rng: Random) -> Place | Give:
    """For a seat that is awaited. The action is always one that the rules allow."""
    seen, troll = as_seen_by(raid, seat), raid.trolls[seat]
    if troll.status == "entering":
        return Place(seat, best_place(seen, troll) if style == "best" else None)
    if style != "best" and survey.in_fight(raid, troll):
        return Give(seat, WAIT)
    bound = survey.burden(raid.field, troll) or (raid.pacts and style != "best")
    if (raid.goal != "own" or bound) and not survey.in_fight(raid, troll):
        if order := teamwork(seen, troll):
            return Give(seat, order)
    return Give(seat, STYLES[style](seen, troll, rng))


def bargain(style: str, raid: Raid, seat: int, rng: Random) -> Propose | Answer | None:
    """What it offers or answers before it chooses, if anything. It answers out of turn too."""
    return bargains.bargain(style, as_seen_by(raid, seat), seat, rng)
