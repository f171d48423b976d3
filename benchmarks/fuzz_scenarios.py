"""Scenarios, tried hard: `python -m benchmarks.fuzz_scenarios files|villages|worst [COUNT] [SEED]`.

files: mangled scenarios are refused in words, or else can be drawn, written back and played.
villages: whole games on random villages, holding the raid's invariants.
worst: how long the heaviest scenarios within the limits take.
"""

import math
import re
import sys
import traceback
from collections import Counter
from collections.abc import Iterator
from random import Random
from time import process_time

from autoplay.raid.players import choose
from display.raid.cast import Cast
from display.raid.design.scenarios import draw_table, fault_lines, file_text, summary
from display.raid.position import status_lines, values_text
from play.raid import library
from rules.chance import RandomDice
from rules.raid.actions import Begin
from rules.raid.game import apply, awaited, new_raid
from rules.raid.reading import complete
from rules.raid.scenario import art
from rules.raid.scenario.keys import Faults
from rules.raid.space.geometry import EDGES
from tests.rules.raid.invariants import play_checked

STYLES = ("greedy", "random", "bully", "cautious", "drunkard")
NUMBERS = ("0", "1", "2", "3", "4", "7", "12", "24", "144", "-1", "0.5", "0.01", "-99", "288")
ODD = (
    *("nan", "-inf", "1e400", "0x" + "f" * 5000, "true", "false", "[]", "{}", "[[]]", '""'),
    *('"{0}"', '"\\u0000"', '"@everyone"', "1979-05-27", "07:32:00", '"é"', '"x"', "[1, 2]"),
)


def some_terrain(rng: Random) -> str:
    def spot() -> list[float]:
        return [round(rng.uniform(-3, 45), rng.choice((0, 2))) for _ in "xy"]

    size, points = rng.choice((0.1, 0.3, 2, 6)), [spot() for _ in range(rng.randint(2, 4))]
    shape = rng.choice(
        (
            f"rect = {[*spot(), size, rng.choice((0.1, 3, 20))]}",
            f"circle = {[*spot(), size]}",
            f"polygon = {points}",
            f"line = {points}",
            f"line = {[*points, points[0]]}\nwidth = {size}",
        )
    )
    kind = rng.choice(("blocked", "obstacle", "area", "crossing", "open"))
    named = f'[terrain.t{rng.randrange(999)}]\nkind = "{kind}"\nart = "{rng.choice(art.TERRAIN)}"'
    return f"{named}\n{shape}"


def mangled(rng: Random, text: str) -> bytes:
    lines = text.split("\n")
    for _ in range(rng.randint(1, 3)):
        n, how = rng.randrange(len(lines)), rng.random()
        if how < 0.35:
            lines.append(some_terrain(rng))
        elif how < 0.7 and (found := list(re.finditer(r"-?\d[\d.]*", lines[n]))):
            start, end = rng.choice(found).span()
            lines[n] = lines[n][:start] + rng.choice(NUMBERS) + lines[n][end:]
        elif how < 0.8:
            lines[n] = re.sub("=.*|(?<=^).(.*)]$", "", lines[n]) + f"= {rng.choice(ODD)}"
        elif how < 0.87:
            lines[n] = re.sub("true|false", rng.choice(("true", "false")), lines[n])
        elif how < 0.9:
            key = rng.choice(("extends", "loot", "terrain", "gnome", "table", "name", "loot.pig"))
            lines = [f"{key} = {rng.choice(ODD)}", *lines[1 : rng.choice((1, 6))]]
        elif how < 0.95:
            lines[n] = lines[n][: rng.randrange(20)] + lines[n][rng.randrange(20) :]
        else:
            lines[n] = ""
    return "\n".join(lines).encode(rng.choice(("utf-8", "utf-8-sig", "utf-16")))


def try_file(data: bytes, seed: int) -> str:
    try:
        field = library.from_file(data, "fuzzed.toml")
    except Faults as error:
        assert len(fault_lines(error)) > 1
        return "refused"
    assert library.from_file(file_text(field.scenario).encode(), "").scenario == field.scenario
    assert summary(field.scenario) and draw_table(field).data
    raid, _ = play_checked(field, STYLES[:3], seed)
    names = field.scenario.troll.names[:3]
    cast = Cast(field, names)
    assert status_lines(cast, raid, 0) and values_text(cast)
    complete("grab ", raid, 0, names)
    return "played"


def files(count: int, first: int) -> bool:
    texts = [file_text(library.built_in(name).scenario) for name in library.BUILT_IN]
    tally: Counter[str] = Counter()
    for seed in range(first, first + count):
        rng = Random(seed)
        try:
            tally[try_file(mangled(rng, rng.choice(texts)), seed)] += 1
        except Exception:
            tally["faults"] += 1
            print(f"seed {seed}: {traceback.format_exc(-2)}")
    print(dict(tally))
    return not tally["faults"]


def villages(count: int, first: int) -> bool:
    slowest, faults, rounds = 0.0, 0, 0
    for seed in range(first, first + count):
        party, start = seed % 8 + 1, process_time()
        field = library.random_field(seed, party)
        slowest = max(slowest, process_time() - start)
        styles = [STYLES[(seed + seat) % len(STYLES)] for seat in range(party)]
        try:
            rounds += play_checked(field, styles, seed, in_turn=seed % 3 == 0)[0].round
        except Exception:
            faults += 1
            print(f"seed {seed}: {traceback.format_exc(-2)}")
    print(f"{count} games, {rounds} rounds, {faults} faults; slowest layout {slowest:.2f} s")
    return not faults


def heavy_files() -> Iterator[tuple[str, str]]:
    """Each is 144 inches a side with 500 pieces. All but the forest have 400 corners."""
    plots = [(11 + 13 * x, 11 + 13 * y) for x in range(10) for y in range(10)]
    gaps = [[x + 6.5, y + dy] for x, y in plots for dy in (-4, -1.5, 1, 3.5, 6)]
    loot = gaps[2::5]
    pieces = f"gnome.at = {[p for p in gaps if p not in loot]}\nloot.pig.at = {loot}\n"
    head = f"table = {{ width = 144, depth = 144 }}\n{pieces}"

    def each(shape: str, *kinds: str) -> str:
        rows = []
        for n, (x, y) in enumerate(plots):
            x, y = x + math.sin(n), y + math.sin(7 * n)
            points = [[x - 3, y], [x, y - 1], [x + 3, y], [x, y + 3]]
            kind = kinds[n % len(kinds)]
            rows.append(f'terrain.t{n} = {{ kind = "{kind}", {shape} = {points} }}')
        return head + "\n".join(rows)

    yield "houses", each("polygon", "blocked")
    yield "pens", each("polygon", "obstacle")
    yield "fences", each("line", "obstacle")
    yield "mixed", each("line", "obstacle", "blocked", "area")
    yield "horde", "gnome.alert = 144\ngnome.move = 24\n" + each("line", "obstacle", "area")
    wood = '{ kind = "area", art = "wood", rect = [0, 0, 144, 144] }'
    yield "forest", head + "".join(f"terrain.wood_{n} = {wood}\n" for n in range(3))


def worst(_count: int, seed: int) -> bool:
    for name, text in heavy_files():
        start = process_time()
        field = library.from_file(text.encode(), name)
        times = [process_time()]
        draw_table(field)
        times.append(process_time())
        rng, dice = Random(seed), RandomDice(seed)
        raid, _ = apply(new_raid(field, EDGES * 2), Begin(), dice)
        for number in (1, 2, 3, 4):
            while raid.round <= number and raid.phase != "over":
                raid, _ = apply(raid, choose("greedy", raid, awaited(raid)[0], rng), dice)
            times.append(process_time())
        check, drawn, *rounds = (
            f"{b - a:.1f}" for a, b in zip([start, *times], times, strict=False)
        )
        print(f"{name}: check {check} s, map {drawn} s, rounds {', '.join(rounds)} s")
    return True


if __name__ == "__main__":
    job, count, seed = [*sys.argv[1:], *["files", "200", "0"][len(sys.argv) - 1 :]]
    jobs = {"files": files, "villages": villages, "worst": worst}
    sys.exit(not jobs[job](int(count), int(seed)))
