"""The simple computer trolls. Each gives an order for one seat from the position alone."""

from collections.abc import Callable, Iterable
from random import Random
from typing import TypeVar

from rules.raid import pacts, survey, winning
from rules.raid.forecast import dangers
from rules.raid.orders import GUARD, WAIT, Heading, Order, Piece, Rival, Step
from rules.raid.space.geometry import COMPASS, INCH, distance
from rules.raid.state import Gnome, Loot, Raid, Troll

Style = Callable[[Raid, Troll, Random], Order]
Thing = TypeVar("Thing", Gnome, Loot, Troll)

LEAVE: Order = (Step("leave"),)
RALLY: Order = (Step("rally"),)
MOB = 4  # gnomes in a group that attacks on most rolls


def nearest(raid: Raid, troll: Troll, things: Iterable[Thing]) -> list[Thing]:
    return sorted(things, key=lambda thing: survey.gap(raid.field, troll, thing))


def loose(raid: Raid) -> list[Loot]:
    """What one troll could pick up."""
    kinds = raid.field.scenario.loot
    return [loot for loot in raid.loot if loot.at and not kinds[loot.kind].heavy]


def fair_game(raid: Raid, troll: Troll) -> list[Troll]:
    """The laden trolls that it would rob: no partner, and nobody in a clan that is short."""
    truce = raid.goal == "teams" or not winning.is_met(raid)
    return [
        other
        for other in survey.on_table(raid.trolls)
        if other.carrying and other.seat != troll.seat and not survey.burden(raid.field, other)
        if not (truce and survey.are_friends(raid, troll.seat, other.seat))
    ]


def must_hurry(raid: Raid, troll: Troll) -> bool:
    """Whether what it carries could be lost by not leaving in time."""
    late = raid.round >= survey.last_round(raid) - 1
    return late and bool(troll.carrying) and raid.field.scenario.exits.must_leave


def free_hands(raid: Raid, troll: Troll) -> int:
    return survey.free_hands(raid.field, troll)


def fetch(loot: Iterable[Loot]) -> Order:
    return (*(Step("grab", Piece(piece.label, any=True)) for piece in loot), *LEAVE)


def richest_first(raid: Raid, troll: Troll, loot: Iterable[Loot]) -> list[Loot]:
    kinds = raid.field.scenario.loot
    return sorted(nearest(raid, troll, loot), key=lambda piece: -kinds[piece.kind].carried)


def greedy(raid: Raid, troll: Troll, _: Random) -> Order:
    """The fixed yardstick: the nearest pigs, else barrels, and off the table when full."""
    return fetch(richest_first(raid, troll, loose(raid))[: free_hands(raid, troll)])


def cautious(raid: Raid, troll: Troll, _: Random) -> Order:
    """The stand-in: it starts no fight, drinks nothing, and is wary of mobs and thieves."""
    order = _carefully(raid, troll)
    if survey.has_guards_and_pacts(raid) and troll.carrying:
        strangers = (
            t for t in dangers.thieves(raid, troll) if not pacts.between(raid, troll.seat, t.seat)
        )
        if any(dangers.in_reach(raid, thief, troll, spare=2) for thief in strangers):
            return GUARD + order
    return order


def _carefully(raid: Raid, troll: Troll) -> Order:
    mobs = [
        g for group in survey.groups(raid.field, raid.gnomes) if len(group) >= MOB for g in group
    ]

    def threatened(at: tuple[int, int]) -> bool:
        return any(distance(at, gnome.at) < 9 * INCH for gnome in mobs)

    hurt = troll.wounds >= raid.field.scenario.troll.stamina - 1
    if troll.carrying and (hurt or threatened(troll.at) or must_hurry(raid, troll)):
        return LEAVE
    if hurt and troll.wounds > 1:
        return LEAVE if threatened(troll.at) else RALLY
    safe = [loot for loot in loose(raid) if loot.at and not threatened(loot.at)]
    return fetch(richest_first(raid, troll, safe or loose(raid))[: free_hands(raid, troll)])


def drunkard(raid: Raid, troll: Troll, rng: Random) -> Order:
    """Only drinks, while there is anything to drink."""
    kinds = raid.field.scenario.loot
    drinks = [loot for loot in loose(raid) if kinds[loot.kind].drunk is not False]
    if not drinks:
        return LEAVE
    return (Step("drink", Piece(nearest(raid, troll, drinks)[0].label, any=True)),)


def bully(raid: Raid, troll: Troll, rng: Random) -> Order:
    """Only fights: it robs a laden troll that is close, or else bashes the nearest gnome."""
    if survey.is_shaken(raid.field, troll):
        return RALLY if troll.wounds > 1 else LEAVE
    if must_hurry(raid, troll):
        return LEAVE
    # Its word is good for the round in which it was given.
    fresh = [p for p in (*pacts.in_force(raid), *pacts.offers(raid)) if p.round == raid.round]
    spared = {p.by + p.to - troll.seat for p in fresh if troll.seat in (p.by, p.to)}
    for rival in nearest(raid, troll, (t for t in fair_game(raid, troll) if t.seat not in spared))[
        :1
    ]:
        if free_hands(raid, troll) and survey.gap(raid.field, troll, rival) <= 12 * INCH:
            return (Step("steal", Rival(rival.seat)),)
    if not raid.gnomes:
        return LEAVE
    return (Step("attack", Piece(nearest(raid, troll, raid.gnomes)[0].label, any=True)),)


def at_random(raid: Raid, troll: Troll, rng: Random) -> Order:
    wander = (Step("go", Heading(rng.choice(list(COMPASS)), rng.randint(3, 18) * INCH)),)
    styles = [greedy, drunkard, bully]
    return rng.choice([wander, wander, WAIT, *(style(raid, troll, rng) for style in styles)])
