"""Trying the ways to read a message, likeliest first."""

import heapq
from typing import NamedTuple

from rules.raid import legality
from rules.raid.orders import MOST_STEPS, Order
from rules.raid.reading.resolving.draft import Draft, Fork
from rules.raid.reading.resolving.drafter import Drafter, in_a_fight
from rules.raid.reading.said import Said
from rules.raid.state import Raid
from rules.refusal import Refusal

__all__ = ["MOST_OPTIONS", "Ranked", "rank"]

MOST_OPTIONS = 3
_MOST_TRIES = 24


class Ranked(NamedTuple):
    """The legal readings, the choices met on the way, and why the other ways failed."""

    orders: dict[Order, Draft]  # the likeliest first
    forks: list[Fork]
    refusals: list[Refusal]


def rank(said: Said, raid: Raid, seat: int) -> Ranked:
    """Raises Refusal if there is no legal order. Each less likely way at a fork costs one more."""
    deeds = [deed for deed in said.deeds if not deed.is_topic]
    if not deeds and not said.bans:
        raise Refusal("orders.no_order", typed=said.typed[:60])
    if len(deeds) > MOST_STEPS:
        raise Refusal("raid.steps", most=MOST_STEPS)
    ranked = Ranked({}, [], [])
    paths: list[tuple[int, tuple[int, ...]]] = [(0, ())]
    for _ in range(_MOST_TRIES):
        if not paths or len(ranked.orders) == MOST_OPTIONS:
            break
        cost, path = heapq.heappop(paths)
        draft = Draft(raid, seat, path)
        try:
            order = Drafter(draft, in_a_fight(draft, said)).write()
            legality.check_order(raid, seat, order)
            ranked.orders.setdefault(order, draft)
        except Refusal as refusal:
            ranked.refusals.append(refusal)
        for depth, fork in list(enumerate(draft.forks))[len(path) :]:
            ranked.forks.append(fork)
            stem = path + (0,) * (depth - len(path))
            for way in range(1, fork.ways):
                heapq.heappush(paths, (cost + way, (*stem, way)))
    if not ranked.orders:
        raise ranked.refusals[0]
    return ranked
