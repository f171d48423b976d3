"""How long something takes, over all command rolls.

A moment is a round, counted from this one, and the actions that are left in it.
"""

from collections import defaultdict
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules.raid import game, survey
from rules.raid.state import Raid

Floats = NDArray[np.floating[Any]]
Rolls = tuple[tuple[int | None, float], ...]  # actions or a blunder, and its chance

SPARE = 5  # from no action left to four
HORIZON = 9  # rounds
LONGEST = 24  # actions


class Journey(NamedTuple):
    """From each moment: the chance of being done at each other, or that the raid ends first."""

    done: Floats
    cut_short: Floats
    spilt: Floats  # it ends while a blunder has the load on the ground


def endings(raid: Raid) -> tuple[float, ...]:
    """For each round from this one, the chance that the raid ends after it if it gets that far."""
    last = min(survey.last_round(raid), raid.round + HORIZON - 1)
    nerve = 1.0
    if game.courage_is_due(raid):
        command = raid.field.scenario.troll.command
        nerve = sum(6 - abs(total - 7) for total in range(2, command + 1)) / 36
    needs = (survey.dawn_needs(raid, number) or 7 for number in range(raid.round, last))
    return (*(1 - nerve * (need - 1) / 6 for need in needs), 1.0)


@lru_cache(maxsize=1024)
def _progress(left: int, rolls: Rolls, grudge: int, setback: int, sulks: bool) -> Floats:
    """By round: the chance of finishing with each spare, of being on the way, and of a spill."""
    found = np.zeros((HORIZON, SPARE + 2), np.float32)
    found[0, SPARE] = 1
    states = {(left, 0): 1.0}  # actions to go, and how many of them are for picking things up
    for number in range(1, HORIZON):
        more, after = grudge * (sulks or number > 1), defaultdict[tuple[int, int], float](float)
        for (to_go, owed), chance in states.items():
            for actions, share in rolls:
                got = actions + more if actions else 0
                if actions is None:
                    after[to_go - owed + setback, setback] += chance * share
                elif got >= to_go:
                    found[number, min(got - to_go, SPARE - 1)] += chance * share
                else:
                    after[to_go - got, max(0, owed - got)] += chance * share
        states = after
        for (_, owed), chance in states.items():
            found[number, SPARE + bool(owed)] += chance
    return found


@lru_cache(maxsize=2048)  # 8 MB
def journey(
    cost: int, rolls: Rolls, grudge: int, setback: int, ends: tuple[float, ...], closes: bool
) -> Journey:
    """A blunder adds `setback` actions. What `closes` the turn leaves none to spare."""
    rounds = len(ends)
    done = np.zeros((rounds, SPARE, rounds, SPARE), np.float32)
    short = np.zeros((rounds, SPARE, 2), np.float32)
    for first in range(rounds):
        ending = np.array(ends[first:], np.float32)[:, None]
        reached = np.cumprod([1, *(1 - chance for chance in ends[first:-1])])[:, None]
        for spare in range(SPARE):
            if spare >= cost:
                done[first, spare, first, spare - cost] = 1
                continue
            sulks = not first and spare > 0
            ways = _progress(cost - spare, rolls, grudge, setback, sulks)[: len(ending)] * reached
            done[first, spare, first:] = ways[:, :SPARE]
            short[first, spare] = (ways[:, SPARE:] * ending).sum(axis=0)
    if closes:
        done[..., 0], done[..., 1:] = done.sum(axis=3), 0
    moments = rounds * SPARE
    return Journey(done.reshape(moments, moments), *np.hsplit(short.reshape(moments, 2), 2))
