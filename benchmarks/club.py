"""The club's figures: `python -m benchmarks.club ratings|leaderboard|saga`."""

import argparse
import asyncio
import statistics
import tempfile
import time
from collections import Counter
from functools import cache
from random import Random

import msgspec
from sqlalchemy import insert

from autoplay.raid import players
from autoplay.raid.simulate import play_out
from db.club.rows import Entrant, Sitter, Sitting
from db.tables import games, holders, setups
from play.club import careers, pairings, ratings, saga, standings, totals
from play.core.game import FORMAT, Seat, Table
from play.raid import library
from play.raid.kind import CLUB_TABLES, KIND
from play.raid.variant import kit_options
from play.runtime.config import Config
from play.runtime.services import Services
from play.time.turn_lengths import DEFAULT
from rules.chance import SeededDice
from rules.raid.saga import KNACKS, MOST_KNACKS, PRICE, memory_of, scars

remembered = cache(saga.remembered)


def raid_between(strengths, rng):
    """Places. A strength is how often its player gives `greedy`'s order and not a random one."""
    wishes = [KIND.usual_wish(seat) for seat in range(len(strengths))]
    raid = KIND.new(library.built_in("village").document, {"rules": "brisk"}, wishes)
    dice, action = SeededDice(rng.randbytes(32), "raid"), KIND.begin
    while not KIND.is_over(raid := KIND.apply(raid, action, dice)[0]):
        seat = KIND.awaited(raid)[0]
        style = "greedy" if rng.random() < strengths[seat] else "random"
        action = players.choose(style, raid, seat, rng)
    return KIND.places(raid)


def model_game(strengths, rng):
    """Places in a game whose luck is a quarter of the gap between the worst and the best."""
    shown = [rng.gauss(strength, 0.25) for strength in strengths]
    return [1 + sum(other > one for other in shown) for one in shown]


def rank_correlation(values):
    """Spearman's, with the order that the values are in."""
    ranks = [sum(o < v for o in values) + (values.count(v) - 1) / 2 for v in values]
    return statistics.correlation(ranks, list(range(len(values))))


def league(play, rng, count=30, each=20):
    """How well ratings, and plain mean places, order players who meet at random tables of four."""
    skills, played, places = [ratings.NEW] * count, Counter(), Counter()
    for _ in range(count * each // 4):
        table = rng.sample(sorted(range(count), key=lambda p: (played[p], rng.random()))[:4], 4)
        result = play([player / (count - 1) for player in table], rng)
        showings = [ratings.Showing(skills[p], at, p) for p, at in zip(table, result, strict=True)]
        for player, skill, at in zip(table, ratings.rate(showings), result, strict=True):
            skills[player] = skill
            played[player] += 1
            places[player] -= at
    by_rating = rank_correlation([skill.mu for skill in skills])
    return by_rating, rank_correlation([places[player] for player in range(count)])


def measure_ratings(leagues):
    for name, play, count in (("model", model_game, 50), ("raids", raid_between, leagues)):
        rated, plain = zip(*(league(play, Random(seed)) for seed in range(count)), strict=True)
        spread = f"{min(rated):.2f} to {max(rated):.2f}"
        print(f"{name}: {statistics.mean(rated):.2f} ({spread}) over {count} leagues", end="; ")
        print(f"by mean place {statistics.mean(plain):.2f}", flush=True)


def saga_raid(table, number, ranking, earlier, rng):
    """One table's raid between `greedy` trolls, scored and carried over as a saga does it."""
    party, sitting = (
        [entrant.user_id for entrant in table],
        Sitting(0, 0, "raid", "", 0, 0, None, *number),
    )
    before = [
        t.sitting.memory for t in earlier if (t.sitting.round + 1, t.sitting.number) == number
    ]
    setup = library.built_in(CLUB_TABLES[number[0] - 1]).document
    options = {"rules": "brisk"} | kit_options(saga.kits_for(party, ranking, earlier))
    wishes = [KIND.usual_wish(seat) for seat in range(len(table))]
    first = KIND.new(remembered(setup, (*before, "none")[0]), options, wishes)
    steps = list(play_out(first, ["greedy"] * len(table), rng.randbytes(32)))
    last, events = steps[-1][1], [event for *_, happened in steps for event in happened]
    weight = standings.weight_of(True, number[0], 5, len(ranking))
    points = [weight * one for one in standings.points_for(KIND.places(last))]
    results = zip(party, points, KIND.scores(last), strict=True)
    sitters = [
        Sitter(0, user, 0, "", seat, *result) for seat, (user, *result) in enumerate(results)
    ]
    aftermath = saga.Aftermath(scars(events), memory_of(steps[0][1], last))
    saga.carry_over(aftermath, sitting, sitters, table)
    return standings.Seated(sitting, sitters)


def leader_holds_on(party, rng):
    """Whether the leader after two raids wins after five. Ties split it. All buy when they can."""
    entrants, tables, rounds, leaders = [Entrant(0, n, 0, "") for n in range(party)], [], [], []
    for number in range(1, 6):
        ranking, earlier = standings.ranked(entrants, rounds), list(tables)
        met = [[sitter.user_id for sitter in table.sitters] for table in tables]
        for index, users in enumerate(pairings.tables(range(party), met, rng), 1):
            table = [entrants[user] for user in users]
            tables.append(saga_raid(table, (number, index), ranking, earlier, rng))
        rounds.append({s.user_id: s for table in tables[len(earlier) :] for s in table.sitters})
        leaders.append(
            {s.entrant.user_id for s in standings.ranked(entrants, rounds) if s.place == 1}
        )
        for entrant in entrants:
            while entrant.hoard >= PRICE and len(owned := saga.knacks_of(entrant)) < MOST_KNACKS:
                entrant.hoard -= PRICE
                entrant.knacks += " " + rng.choice([k for k in KNACKS if k not in owned])
    return len(leaders[1] & leaders[4]) / len(leaders[1]) / len(leaders[4])


def measure_sagas(count, party):
    shares = [leader_holds_on(party, Random(seed)) for seed in range(count)]
    share, doubt = statistics.mean(shares), 1.96 * statistics.stdev(shares) / count**0.5
    print(f"{party} players: the leader after two wins {share:.0%} ± {doubt:.0%} of {count} sagas")


async def fill(services, results, members):
    rng, document = Random(1), msgspec.json.encode(Table(FORMAT, {}, DEFAULT, [Seat()] * 4))
    same = {"guild_id": 1, "channel_id": 1, "kind": "raid", "mode": "shared", "status": "over"}
    same |= {"version": 0, "setup": "", "seed": b"", "document": document, "state": b" " * 3000}
    same |= {"awaited": 0, "touched_at": 0, "ranked": True}
    numbers = range(1, results // 4 + 1)
    held = [
        {"game_id": number, "number": seat, "seat": seat, "guild_id": 1, "user_id": user}
        | {"name": f"player {user}", "score": 20 - seat, "place": seat + 1, "win": float(not seat)}
        | {"counts": True}
        for number in numbers
        for seat, user in enumerate(rng.sample(range(1, members + 1), 4))
    ]
    async with services.db.write() as connection:
        await connection.execute(insert(setups), {"digest": "", "document": b""})
        await connection.execute(
            insert(games), [same | {"id": n, "finished_at": n} for n in numbers]
        )
        await connection.execute(insert(holders), held)


async def measure_leaderboard(url):
    with tempfile.TemporaryDirectory() as folder:
        services = Services(Config(database_url=url or f"{folder}/club.db", workers=0))
        await services.open()
        await fill(services, 100_000, 2000)
        began = time.process_time()
        await totals.catch_up(services, 1)
        print(f"counting 100,000 results: {time.process_time() - began:.1f} s of CPU")
        for name, ask, of in (
            ("leaderboard", careers.leaderboard, "raid"),
            ("record", careers.career_of, 7),
        ):
            times = []
            for _ in range(30):
                began = time.perf_counter()
                await ask(services, 1, of)
                times.append(1000 * (time.perf_counter() - began))
            print(f"{name}: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")
        await services.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["ratings", "leaderboard", "saga"])
    parser.add_argument("--count", type=int, default=5, help="leagues of real raids, or sagas")
    parser.add_argument("--party", type=int, default=4, help="players in a saga")
    parser.add_argument("--database", help="an empty one, in place of a new SQLite file")
    given = parser.parse_args()
    if given.what == "ratings":
        measure_ratings(given.count)
    elif given.what == "saga":
        measure_sagas(given.count, given.party)
    else:
        asyncio.run(measure_leaderboard(given.database))
