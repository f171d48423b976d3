"""The raid: the speed of its rules, how well `best` plays, and the scenarios' balance."""

import argparse
import statistics
import time
from random import Random
from typing import get_args

from msgspec.structs import replace

from autoplay.raid import players, styles
from play.raid import balance
from play.raid.balance import Trial
from play.raid.library import BUILT_IN, built_in
from rules.chance import RandomDice
from rules.raid import saga, survey, winning
from rules.raid.actions import Begin
from rules.raid.events import TurnBegan
from rules.raid.field import field_of
from rules.raid.game import apply, awaited, new_raid
from rules.raid.orders import Piece, Step
from rules.raid.space.geometry import EDGES, INCH, distance, point
from rules.raid.state import Kit

GREEDY = ("greedy",) * 4


def basher(raid, troll, _):
    """Only bashes. `bully` is not pure enough for the check, since it also steals."""
    if survey.is_shaken(raid.field, troll):
        return styles.RALLY
    if not raid.gnomes:
        return styles.LEAVE
    return (Step("attack", Piece(styles.nearest(raid, troll, raid.gnomes)[0].label, any=True)),)


def crowded(field, times):
    """The same table with more gnomes, scattered at random but not in contact."""
    rng, gnome = Random(0), field.scenario.gnome
    spots = list(gnome.at)
    while len(spots) < times * len(gnome.at):
        spot = tuple(round(rng.uniform(4, side / INCH - 4), 1) for side in field.size)
        if field.gnome_ground.allows(point(spot)) and all(distance(spot, s) > 1.5 for s in spots):
            spots.append(spot)
    return field_of(replace(field.scenario, gnome=replace(gnome, at=tuple(spots))))


def timed(field, line_up, games):
    """Milliseconds for each round resolved, and for each of the first seat's decisions."""
    rounds, thoughts = [], []
    for seed in range(-1, games):
        if seed == 0:  # the first game has worked out the table's routes
            rounds, thoughts = [], []
        rng, dice = Random(seed), RandomDice(seed)
        raid, _ = apply(new_raid(field, (EDGES * 2)[: len(line_up)]), Begin(), dice)
        while raid.phase != "over":
            seat, began = awaited(raid)[0], time.process_time()
            action = players.choose(line_up[seat], raid, seat, rng)
            chosen = time.process_time()
            raid, events = apply(raid, action, dice)
            spent = 1000 * (time.process_time() - chosen)
            if count := sum(isinstance(e, TurnBegan) and e.side == "trolls" for e in events):
                rounds += [spent / count] * count
            if seat == 0:
                thoughts.append(1000 * (chosen - began))
    return rounds, thoughts


def spread(times):
    median, mean = statistics.median(times), statistics.fmean(times)
    return f"median {median:.1f} ms, mean {mean:.1f} ms, worst {max(times):.0f} ms of {len(times)}"


def speed(options):
    village = built_in()
    usual, _ = timed(village, GREEDY, options.games or 100)
    print(f"A round of the village (target: median 10 ms): {spread(usual)}")
    games, began = options.games or 100, time.process_time()
    balance.weigh(balance.results(Trial(village, GREEDY), games))
    print(f"Whole games a second (target: 10): {games / (time.process_time() - began):.1f}")
    crowd = crowded(village, 10)
    packed, _ = timed(crowd, GREEDY, max(1, games // 4))
    ratios = [f(packed) / f(usual) for f in (statistics.median, statistics.fmean)]
    print(f"A round with ten times the gnomes: {spread(packed)}")
    print("  times the cost (target: 15): {:.1f} by median, {:.1f} by mean".format(*ratios))
    for name, field, party, share in (
        ("village", village, 4, 2),
        ("town", built_in("town"), 8, 8),
        ("crowded village", crowd, 4, 8),
    ):
        _, thoughts = timed(field, ("best", *["greedy"] * (party - 1)), max(1, games // share))
        print(f"best thinks in the {name} (target: worst 200 ms): {spread(thoughts)}")


def party_for(name, options):
    return options.trolls or (8 if name == "town" else len(balance.line_up(built_in(name))))


def against_greedy(name, style, options):
    line_up = (style, *["greedy"] * (party_for(name, options) - 1))
    trial = Trial(built_in(name), line_up, options.seed, rotate=True, brisk=options.brisk)
    return balance.weigh(balance.results(trial, options.games or 400)).by_style


def best(options):
    for name in options.scenario or ["village"]:
        for style, share in against_greedy(name, "best", options).items():
            print(f"{name}: {style} wins {share.win_rate:.1%}, scores {share.mean_score:.1f}")


def pure(options):
    players.STYLES["basher"] = basher
    print("| Scenario | Only drinks | Only bashes | Bully |\n|---|---|---|---|")
    for name in options.scenario or BUILT_IN:
        rates = (
            f"{against_greedy(name, style, options)[style].win_rate:.1%}"
            for style in ("drunkard", "basher", "bully")
        )
        print(f"| {name} | {' | '.join(rates)} |", flush=True)


def table(options):
    print(
        "| Scenario | Trolls | Wins by seat, % | Points N, E, S, W | Lead | Falls | Rounds | Met |"
    )
    print("|---" * 8 + "|")
    for name in options.scenario or BUILT_IN:
        party = party_for(name, options)
        wishes = (options.wish,) * party if options.wish else ()
        trial = Trial(
            built_in(name), ("greedy",) * party, options.seed, wishes=wishes, brisk=options.brisk
        )
        found = balance.weigh(balance.results(trial, options.games or 1000))
        missed = [aim for aim, met in balance.aims_met(found).items() if not met]
        cells = (
            name,
            str(party),
            ", ".join(f"{100 * seat.win_rate:.1f}" for seat in found.by_seat),
            ", ".join(f"{edge.mean_score:.1f}" for edge in found.by_edge.values()),
            f"{found.edge_lead:.0%}",
            f"{found.any_fell:.0%}",
            f"{found.mean_rounds:.1f}",
            f"not {', '.join(missed)}" if missed else "all",
        )
        print(f"| {' | '.join(cells)} |", flush=True)


def pace(options):
    print("| Scenario | Rules | Style | Deeds | Droughts | Waits | Ties | Seats win, % ", end="")
    print("| A troll falls | First with two wins | Rounds | Trolls fight | Points F, L, D |")
    for name in options.scenario or ["village"]:
        for style in options.styles:
            party = options.trolls or len(balance.line_up(built_in(name)))
            trial = Trial(built_in(name), (style,) * party, options.seed, brisk=options.brisk)
            games = list(balance.results(trial, options.games or 400))
            found = balance.weigh(games)
            firsts = [g.seats[s].win for g in games if (s := g.pace.first_laden) is not None]
            cells = (
                name,
                "brisk" if options.brisk else "classic",
                style,
                *(f"{figure:.2f}" for figure in found.pace),
                ", ".join(f"{100 * seat.win_rate:.1f}" for seat in found.by_seat),
                f"{found.any_fell:.0%}",
                f"{statistics.fmean(firsts or [0]):.0%}",
                f"{found.mean_rounds:.1f}",
                f"{statistics.fmean(g.pace.quarrels > 0 for g in games):.0%}",
                ", ".join(f"{share:.0%}" for share in found.points_from.values()),
            )
            print(f"| {' | '.join(cells)} |", flush=True)


def mixed(options):
    """One of each simple style, with the seats rotated."""
    simple = ("greedy", "cautious", "drunkard", "bully")
    print(f"| Scenario | Wins of {', '.join(simple)} | Points F, L, D | Trolls fight | Rounds |")
    for name in options.scenario or BUILT_IN[:4]:
        trial = Trial(built_in(name), simple, options.seed, rotate=True, brisk=options.brisk)
        found = balance.weigh(balance.results(trial, options.games or 400))
        wins = ", ".join(f"{found.by_style[style].win_rate:.0%}" for style in simple)
        shares = ", ".join(f"{share:.0%}" for share in found.points_from.values())
        print(f"| {name} | {wins} | {shares} | {found.quarrels:.0%} | {found.mean_rounds:.1f} |")


def clan(options):
    """The three targets do not change how `greedy` plays, so one run answers for all."""
    print("| Scenario | Targets | Reached | Quartiles, as shares of the haul |")
    for name in options.scenario or BUILT_IN:
        party = options.trolls or len(balance.line_up(built_in(name)))
        trial = Trial(
            built_in(name), ("greedy",) * party, options.seed, brisk=options.brisk, goal="clan"
        )
        games = balance.results(trial, options.games or 200)
        totals = [sum(troll.score for troll in game.seats) for game in games]
        start = new_raid(trial.field, (EDGES * 2)[:party], brisk=options.brisk)
        targets = [winning.clan_target(start, level) for level in get_args(winning.Difficulty)]
        reached = [f"{statistics.fmean(t >= target for t in totals):.0%}" for target in targets]
        quartiles = [f"{q / winning.haul(start):.0%}" for q in statistics.quantiles(totals)]
        print(f"| {name} | {targets} | {', '.join(reached)} | {', '.join(quartiles)} |", flush=True)


def pigless(options):
    """How often a winner among four `best` has none of the table's best loot."""
    for with_cravings in (False, True):
        trial = Trial(
            built_in(), ("best",) * 4, options.seed, brisk=options.brisk, cravings=with_cravings
        )
        wins = []
        for number in range(options.games or 200):
            *_, (_, raid) = trial.play(number)
            first = [
                t for t, place in zip(raid.trolls, winning.places(raid), strict=True) if place == 1
            ]
            wins.append(statistics.fmean(not any(x[0] == "P" for x in t.carrying) for t in first))
        print(f"cravings {with_cravings}: no pig wins {statistics.fmean(wins):.0%}", flush=True)


def knacks(options):
    """The first seat has the knack, on the same dice as without it, over the saga's tables."""
    names, games = options.scenario or BUILT_IN[:5], options.games or 200
    for knack in (None, *saga.KNACKS):
        wins = [
            game.seats[0].win
            for name in names
            for kits in [(Kit((knack,)),) if knack else ()]
            for trial in [
                Trial(built_in(name), GREEDY, options.seed, brisk=options.brisk, kits=kits)
            ]
            for game in balance.results(trial, games)
        ]
        print(f"{knack or 'none'}: wins {statistics.fmean(wins):.1%} of {len(wins)}", flush=True)


def main():
    parts = {"speed": speed, "best": best, "balance": table, "styles": pure, "pace": pace}
    parts |= {"mixed": mixed, "clan": clan, "pigless": pigless, "knacks": knacks}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts, default="speed")
    parser.add_argument("--scenario", nargs="+", choices=BUILT_IN)
    parser.add_argument("--brisk", action="store_true")
    parser.add_argument("--styles", nargs="+", default=["greedy", "best"], help="for pace")
    parser.add_argument("--games", type=int)
    parser.add_argument("--trolls", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--wish", choices=EDGES, help="every seat asks for this edge")
    options = parser.parse_args()
    parts[options.part](options)


if __name__ == "__main__":
    main()
