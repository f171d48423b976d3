"""A computer troll's next action. It sees what a player sees: no secret order and no die."""

from random import Random

from msgspec.structs import replace

from autoplay.raid import styles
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
}


def as_seen_by(raid: Raid, seat: int) -> Raid:
    trolls = (t if t.seat == seat else replace(t, order=None, standing=()) for t in raid.trolls)
    return replace(raid, trolls=tuple(trolls))


def choose(style: str, raid: Raid, seat: int, rng: Random) -> Place | Give:
    """For a seat that is awaited. The action is always one that the rules allow."""
    troll = raid.trolls[seat]
    if troll.status == "entering":
        return Place(seat)
    if survey.in_fight(raid, troll):
        return Give(seat, WAIT)
    return Give(seat, STYLES[style](as_seen_by(raid, seat), troll, rng))
