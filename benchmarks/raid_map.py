"""The raid's pictures: time, size and memory. `--readme` draws docs/turn.png instead."""

import argparse
import resource
import statistics
import time
from itertools import pairwise
from pathlib import Path
from random import Random

from autoplay.raid.players import choose
from display.raid import map as pictures
from play.raid.library import built_in
from rules.chance import RandomDice
from rules.raid import survey
from rules.raid.actions import Begin
from rules.raid.events import Moved, TurnBegan
from rules.raid.game import apply, awaited, new_raid
from rules.raid.space.geometry import EDGES, INCH, cut

NAMES = ["Mama", "Grum", "Stump", "Mossa"]
STYLES = ["greedy", "drunkard", "bully", "greedy"]
README_SEED, README_TURN = 16, 5


def played(field, seed, trolls=4):
    """Each turn of a game between computer trolls, as (raid, events)."""
    rng, dice = Random(seed), RandomDice(seed)
    raid, _ = apply(new_raid(field, (EDGES * 2)[:trolls]), Begin(), dice)
    turns = []
    while raid.phase != "over":
        seat = awaited(raid)[0]
        raid, events = apply(raid, choose(STYLES[seat % 4], raid, seat, rng), dice)
        if any(isinstance(event, TurnBegan) for event in events) or raid.phase == "over":
            turns.append((raid, events))
    return turns


def previews(turns):
    """The moves that trolls really made, as if they were about to."""
    for (before, _), (_, events) in pairwise(turns):
        for seat in range(len(NAMES)):
            if path := [
                p for e in events if isinstance(e, Moved) and e.piece == seat for p in e.path
            ]:
                odds = enumerate((72, 42, 28), 1)
                stops = [(cut(path, 6 * INCH * n)[-1], f"{n} · {p}%") for n, p in odds]
                yield before, NAMES, seat, path, stops


def measure(title, draw, cases, folder):
    times, drawn = [], []
    for case in cases:
        began = time.process_time()
        drawn.append(draw(*case))
        times.append(1000 * (time.process_time() - began))
    print(
        f"{title}: {len(times)} drawn, first {times[0]:.0f} ms, "
        f"median {statistics.median(times):.1f} ms, worst {max(times):.0f} ms, "
        f"median {statistics.median(len(picture.data) for picture in drawn) / 1000:.0f} KB, "
        f"largest {max(len(picture.data) for picture in drawn) / 1000:.0f} KB"
    )
    for number, picture in enumerate(drawn[:12] if folder else ()):
        (folder / f"{title}-{number}{Path(picture.filename).suffix}").write_bytes(picture.data)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenario", default="village")
    parser.add_argument("--games", type=int, default=5)
    parser.add_argument("--save", type=Path, help="a folder to keep some of the pictures in")
    parser.add_argument("--readme", action="store_true")
    options = parser.parse_args()
    field = built_in(options.scenario)
    if options.readme:
        raid, events = played(field, README_SEED)[README_TURN]
        Path("docs/turn.png").write_bytes(pictures.draw_map(raid, NAMES, events).data)
        return
    games = [played(field, seed) for seed in range(options.games)]
    turns = [(raid, NAMES, events) for game in games for raid, events in game]
    scores = [[survey.scores(raid) for raid, _ in game] for game in games]
    for title, draw, cases in (
        ("map", "draw_map", turns),
        ("whole", "draw_map", [(*turn, None, True) for turn in turns]),
        ("zoom", "draw_map", [(*turn, 0) for turn in turns]),
        ("preview", "draw_preview", [case for game in games for case in previews(game)]),
        ("scores", "draw_scores", [(NAMES, rounds) for rounds in scores]),
        ("replay", "draw_replay", [(game, NAMES) for game in games[:2]]),
    ):
        measure(title, getattr(pictures, draw), cases, options.save)
        print(f"  peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


if __name__ == "__main__":
    main()
