"""A computer troll's next action. It sees what a player sees: no secret order and no die."""

from random import Random

from msgspec.structs import replace

from autoplay.raid import styles
from autoplay.raid.best import best, best_place
from rules.raid import survey
from rules.raid.actions import Give, Place
from rules.raid.orders import WAIT
from rules.raid.state import Raid

STYLES: dict[str, styles.Style] = {
    "random": styles.at_random,
    "cautious": styles.cautious,
    "greedy": styles.greedy,
    "drunkard": styles.drunkard,
    "bully": styles.bully,
    "best": best,
}


def as_seen_by(raid: Raid, seat: int) -> Raid:
    trolls = (t if t.seat == seat else replace(t, order=None, standing=()) for t in raid.trolls)
    return replace(raid, trolls=tuple(trolls))


def choose(style: str, raid: Raid, seat: int, rng: Random) -> Place | Give:
    """For a seat that is awaited. The action is always one that the rules allow."""
    seen, troll = as_seen_by(raid, seat), raid.trolls[seat]
    if troll.status == "entering":
        return Place(seat, best_place(seen, troll) if style == "best" else None)
    if style != "best" and survey.in_fight(raid, troll):
        return Give(seat, WAIT)
    return Give(seat, STYLES[style](seen, troll, rng))
