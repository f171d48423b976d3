"""Skill against luck in the daily raid: `python -m benchmarks.daily_raid [DAYS]`.

Six ways of playing meet each day's village several times, with its hidden dice dealt afresh. A
two-way analysis of variance parts the differences between them into what their choices are worth
(skill) and what the dice did to one and not to another (luck). With free dice, each also has
command rolls and hidden dice of its own.
"""

import hashlib
import sys
import time
from functools import partial
from itertools import combinations
from random import Random
from statistics import fmean, median

import numpy as np
from msgspec.structs import replace

from autoplay.raid import advice
from autoplay.raid import daily as computer
from play.raid.daily import MARGIN
from play.raid.daily import village as village_of
from rules.chance import RandomDice, SeededDice
from rules.raid import daily, survey
from rules.raid.field import load_field
from rules.raid.orders import Order
from rules.raid.state import Raid

DEALS = 4
PLAYERS = ("planner", "slips 1 in 4", "slips 1 in 2", "best", "greedy", "cautious")


def slipping(share: float, day: int, raid: Raid) -> tuple[int, Order]:
    """The planner, but in some rounds it takes any roll and any order that the panel offers."""
    rng = Random(f"{day} {share} {raid.round}")
    if rng.random() >= share:
        return computer.planner(raid)
    return sum(rng.choice(raid.rolls)), rng.choice(advice.sensible(raid, 0))


def score(raid: Raid, name: str, day: int) -> int:
    player: computer.Player = computer.planner
    if name.startswith("slips"):
        player = partial(slipping, 1 / int(name[-1]), day)
    elif name != "planner":
        player = partial(computer.unplanned, name, rng=Random(0))
    return survey.scores(computer.play(raid, player, RandomDice()))[0]


def afresh(raid: Raid, *key: object) -> Raid:
    return daily.dealt(raid, RandomDice(str(key)))


def skill_and_luck(scores: np.ndarray) -> tuple[float, float]:
    """Variances, from scores by player and deal. What a deal gives everyone counts as neither."""
    players, deals = scores.shape
    rest = scores - scores.mean(0) - scores.mean(1)[:, None] + scores.mean()
    luck = float((rest**2).sum()) / ((players - 1) * (deals - 1))
    return float(scores.mean(1).var(ddof=1)) - luck / deals, luck


def main(days: int) -> None:
    kept, free, made = [], [], []
    for day in range(days):
        seed, began = hashlib.sha256(f"day {day}".encode()).digest(), time.process_time()
        village = village_of(seed)
        made.append((time.process_time() - began, village.margin, village.par))
        raid = computer.begun(load_field(village.setup), SeededDice(seed, "raid"))
        # Not the day's own hidden dice, on which the village was picked for the planner's success.
        deals = [afresh(raid, day, n).luck for n in range(DEALS)]
        kept.append([[score(replace(raid, luck=x), p, day) for x in deals] for p in PLAYERS])
        free.append(
            [
                [
                    score(daily.dealt(raid, RandomDice(f"{day} {n} {p}")), p, day)
                    for n in range(DEALS)
                ]
                for p in PLAYERS
            ]
        )
    seconds, margins, pars = zip(*made, strict=True)
    print(f"{days} days. To make: median {median(seconds):.1f} s of CPU, most {max(seconds):.1f}")
    print(f"Par {fmean(pars):.1f}; {sum(m >= MARGIN for m in margins)} beat greedy by 3")
    for title, table in (("the daily's dice", np.array(kept)), ("free dice", np.array(free))):
        skill, luck = np.mean([skill_and_luck(day) for day in table], axis=0)
        means = table.mean(axis=(0, 2))
        gaps = [
            np.sign(means[a] - means[b]) * (table[:, a] - table[:, b])
            for a, b in combinations(range(len(PLAYERS)), 2)
        ]
        ahead, behind = np.mean(np.array(gaps) > 0), np.mean(np.array(gaps) < 0)
        print(f"{title}: skill {skill:.1f}, luck {luck:.1f}: {skill / (skill + luck):.0%} skill")
        print(f"  the better of two is ahead in {ahead:.0%} and behind in {behind:.0%}")
        print("  " + ", ".join(f"{p} {m:.1f}" for p, m in zip(PLAYERS, means, strict=True)))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 30)
