"""Whether choices decide a brisk raid. docs/performance.md defines each measure."""

import argparse
import time
from collections import Counter
from functools import cache
from itertools import count, islice
from random import Random
from statistics import fmean

from msgspec.structs import replace

from autoplay.raid import players
from autoplay.raid.best import best
from autoplay.raid.simulate import game_seed, play_out
from benchmarks.raid import GREEDY, spread
from display.raid.prospects.offers import menu_for
from play.raid import balance
from play.raid.balance import Trial
from play.raid.library import BUILT_IN, built_in
from rules.chance import RandomDice
from rules.raid import legality, survey, winning
from rules.raid.actions import Give
from rules.raid.field import field_of
from rules.raid.forecast import dangers
from rules.raid.game import apply, awaited, new_raid
from rules.raid.scenario.schema import Brisk
from rules.raid.space.geometry import EDGES

TABLES = ("village", "village-feast", "troy-gates", "jerusalem-night", "lindisfarne-tide")
CLOSE, WORSE = 0.05, 0.10  # of a win


def table(name, options):
    """With the numbers of its rules, and then those of `--set`."""
    scenario = built_in(name).scenario
    numbers = scenario.brisk if options.rules > 2 else Brisk(uproar=scenario.brisk.uproar)
    changed = {key: int(value) for key, value in (one.split("=") for one in options.set)}
    return field_of(replace(scenario, brisk=replace(numbers, **changed)))


def played(field, line_up, options):
    trial = Trial(field, line_up, options.seed, rotate=True, brisk=True)
    games = list(balance.results(trial, options.games))
    return games, balance.weigh(games)


def against_greedy(field, options):
    _, found = played(field, ("best", *GREEDY[1:]), options)
    wins, pace = found.by_style["best"].win_rate, found.pace
    return f"best wins {wins:.1%}, level {pace.level:.1%}, commonest {pace.commonest:.1%}"


def against_one_step(field, options):
    """The `best` of rules 2, which still plays the classic raid."""
    players.STYLES["one-step"] = best
    _, found = played(field, ("best", *["one-step"] * 3), options)
    return f"best wins {found.by_style['best'].win_rate:.1%}"


def among_best(field, options):
    plan, thoughts = players.STYLES["best"], []

    def timed(*position):
        began = time.process_time()
        order = plan(*position)
        thoughts.append(1000 * (time.process_time() - began))
        return order

    players.STYLES["best"] = timed
    games, found = played(field, ("best",) * 4, options)
    players.STYLES["best"] = plan
    paces = [game.pace for game in games]
    broken = sum(p.betrayals for p in paces) / (sum(p.pacts for p in paces) or 1)
    guards = sum(p.guards for p in paces) / sum(p.turns for p in paces)
    sources = ", ".join(f"{source} {share:.0%}" for source, share in found.points_from.items())
    return (
        f"a pact in {fmean(p.pacts > 0 for p in paces):.0%}, broken {broken:.0%}, "
        f"guarding {guards:.1%}, points from {sources}; thinks {spread(thoughts)}"
    )


def among_greedy(field, options):
    _, found = played(field, GREEDY, options)
    pace = ", ".join(f"{name} {value:.2f}" for name, value in found.pace._asdict().items())
    seats = ", ".join(f"{seat.win_rate:.0%}" for seat in found.by_seat)
    return f"{pace}; seats win {seats}; a troll falls in {found.any_fell:.0%}"


def asked_turns(field, options):
    """Of the first seat, which chooses before any other order is given."""
    for number in count():
        start = new_raid(field, EDGES, brisk=True, rules=options.rules)
        before, foreseen, asked_in = start, [], -dangers.RUN_ON
        for action, raid, _ in play_out(start, GREEDY, game_seed(options.seed, number)):
            if isinstance(action, Give) and action.seat == 0:
                overdue = before.round - asked_in >= dangers.RUN_ON
                if overdue or dangers.why_ask(before, 0, foreseen):
                    foreseen, asked_in = dangers.concerns(before, 0), before.round
                    yield before
            before = raid


class SameLuck:
    """Dice that depend on what they are thrown for, so that every offer meets the same luck."""

    def __init__(self, seed):
        self.about = cache(lambda *purpose: RandomDice(f"{seed}{purpose}"))


def won(raid, order, seed):
    """The first seat sees its order through, and otherwise every troll plays as `greedy`."""
    dice, rng = SameLuck(seed), Random(seed)
    raid, _ = apply(raid, Give(0, order), dice)
    while raid.phase != "over":
        seat = awaited(raid)[0]
        standing = (
            seat == 0 and not survey.in_fight(raid, raid.trolls[0]) and raid.trolls[0].standing
        )
        rest = standing and legality.still_possible(raid, 0, standing)
        raid, _ = apply(
            raid, Give(0, rest) if rest else players.choose("greedy", raid, seat, rng), dice
        )
    places = winning.places(raid)
    return (places[0] == 1) / places.count(1)


def kind_of_turn(raid, playouts):
    orders = [offer.order for offer in menu_for(raid, "ABCD", 0).offers]
    if len({order[0].verb for order in orders}) < 2:
        return "forced"
    chances = {order: fmean(won(raid, order, n) for n in range(playouts)) for order in orders}
    top = max(chances.values())
    if top - min(chances.values()) < WORSE:
        return "idle"
    good = {
        tuple(step.verb for step in o) for o, chance in chances.items() if chance >= top - CLOSE
    }
    return "real" if len(good) > 1 else "plain"


def real_choices(field, options):
    turns = islice(asked_turns(field, options), options.games)
    kinds = Counter(kind_of_turn(raid, options.playouts) for raid in turns)
    return ", ".join(f"{kind} {kinds[kind]}" for kind in ("real", "plain", "idle", "forced"))


def main():
    parts = {"greedy": against_greedy, "one-step": against_one_step, "best": among_best}
    parts |= {"pace": among_greedy, "choices": real_choices}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=parts)
    parser.add_argument("--scenario", nargs="+", choices=BUILT_IN, default=TABLES)
    parser.add_argument("--games", type=int, default=300, help="for choices, turns")
    parser.add_argument("--playouts", type=int, default=100, help="from each offer")
    parser.add_argument("--rules", type=int, choices=(2, 3), default=3, help="for choices")
    parser.add_argument("--set", nargs="+", default=[], metavar="KEY=N", help="in [brisk]")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for part in options.parts:
        for name in options.scenario:
            print(f"{part}, {name}: {parts[part](table(name, options), options)}", flush=True)


if __name__ == "__main__":
    main()
