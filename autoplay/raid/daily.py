"""The computer's daily raid, whose score is par. It knows the rolls in hand, and no other die.

Each round it rehearses a few tours of the loot with a few ways to spend its rolls, as if the gnomes
stood still, and takes the first step of the best.
"""

from collections.abc import Callable, Iterator
from random import Random

from msgspec.structs import replace

from autoplay.raid import players
from autoplay.raid.styles import LEAVE, loose, nearest
from rules.chance import Dice
from rules.raid import legality, survey
from rules.raid.actions import Begin, Choose, Give
from rules.raid.field import Field
from rules.raid.forecast.preview import rehearse
from rules.raid.game import apply, new_raid
from rules.raid.orders import WAIT, Order, Piece, Step
from rules.raid.state import Raid
from rules.raid.turn.command import actions_for, rolls_to_wait
from rules.raid.turn.steps import left_standing

__all__ = ["Player", "begun", "greedy", "planner", "play", "unplanned"]

Player = Callable[[Raid], tuple[int, Order]]  # the total of the roll to spend, and the order
# Drink a barrel, grab a Pig, grab a Barrel. Every tour then leaves.
TOURS = ("PP", "DPP", "PPD", "DDPP", "DPPD", "PPDD", "DDPPD", "DPPDD", "PB", "DPB", "DDPB", "DDBB")
SOONER = 0.1  # points for each round to spare


def begun(field: Field, dice: Dice) -> Raid:
    """The day's raid as its player first sees it."""
    return apply(replace(new_raid(field, ["south"], brisk=True), daily=True), Begin(), dice)[0]


def play(raid: Raid, player: Player, dice: Dice) -> Raid:
    """To the end. A daily raid that has begun throws none of `dice`."""
    while raid.phase != "over":
        total, order = player(players.as_seen_by(raid, 0))
        raid = apply(apply(raid, Choose(0, total), dice)[0], Give(0, order), dice)[0]
    return raid


def unplanned(style: str, raid: Raid, rng: Random) -> tuple[int, Order]:
    """One of the usual styles, which spends its best roll first and waits out a blunder."""
    total, action = sum(raid.rolls[0]), players.choose(style, raid, 0, rng)
    safe = actions_for(raid, raid.trolls[0], total) is not None
    return total, action.order if safe and isinstance(action, Give) else WAIT


def greedy(raid: Raid) -> tuple[int, Order]:
    return unplanned("greedy", raid, Random(0))


def _tours(raid: Raid) -> Iterator[Order]:
    troll, kinds = raid.trolls[0], raid.field.scenario.loot
    for tour in TOURS:
        at, left, hands, steps = troll, loose(raid), survey.free_hands(raid.field, troll), []
        for letter in tour:
            wanted = [x for x in left if (kinds[x.kind].drunk is False) == (letter == "P")]
            if wanted and (letter == "D" or hands):
                loot = nearest(raid, at, wanted)[0]
                left.remove(loot)
                at, hands = replace(at, at=loot.at or at.at), hands - (letter != "D")
                steps.append(Step("drink" if letter == "D" else "grab", Piece(loot.label, True)))
        yield (*steps, *LEAVE)


def _spendings(raid: Raid) -> Iterator[tuple[int, ...]]:
    """The best first; or else some poor ones first, before drink can make blunders of them."""
    totals = sorted(map(sum, raid.rolls))
    usable = [t for t in totals if actions_for(raid, raid.trolls[0], t) is not None]
    useless = totals[len(usable) :]
    yield tuple(totals)
    for count in range(1, len(usable) + 1):
        yield (*usable[:count][::-1], *useless)
    yield tuple(totals[::-1])


def _worth(
    raid: Raid, tour: Order, totals: tuple[int, ...], known: dict[object, tuple[Raid, Order]]
) -> float:
    spent: tuple[object, ...] = (tour,)
    for used, total in enumerate(totals):
        troll = raid.trolls[0]
        if troll.status != "raiding":
            return survey.points(raid.field, troll) + SOONER * (len(totals) - used)
        if (actions := actions_for(raid, troll, total)) is None:
            if rolls_to_wait(raid, troll):
                return troll.earned
        elif tour:
            if (spent := (*spent, actions)) not in known:
                tried = rehearse(raid, 0, tour, actions)
                known[spent] = tried.table.frozen(), left_standing(tried.steps)
            raid, tour = known[spent]
    return survey.points(raid.field, raid.trolls[0])


def planner(raid: Raid) -> tuple[int, Order]:
    """The player whose score is par."""
    troll = raid.trolls[0]
    if survey.in_fight(raid, troll):
        return max(map(sum, raid.rolls)), WAIT
    known: dict[object, tuple[Raid, Order]] = {}
    tours = dict.fromkeys([*_tours(raid), troll.standing or LEAVE, LEAVE])
    plans = [(tour, totals) for tour in tours for totals in dict.fromkeys(_spendings(raid))]
    tour, totals = max(plans, key=lambda plan: _worth(raid, plan[0], plan[1], known))
    if actions_for(raid, troll, totals[0]) is None:
        return totals[0], WAIT
    return totals[0], legality.still_possible(raid, 0, tour) or WAIT
