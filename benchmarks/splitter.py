"""Splitter: each level's strength and speed, the hindsight search, and drawing."""

import argparse
import statistics
import time
from collections.abc import Callable, Sequence
from typing import Any

from autoplay.splitter.coach import costliest_move
from autoplay.splitter.hindsight import best_found, ceiling
from autoplay.splitter.players import LEVELS, Level, choose, seeded_rolls
from display.splitter.picture import sheet_picture, side_by_side
from display.splitter.view import View
from rules.splitter.scoring import score
from rules.splitter.sheet import PRINTED, B, Sheet, write

SEED = 2021


def timed(times: list[float], job: Callable[..., Any], *args: Any) -> Any:
    """Processor time, which other programs on the machine disturb least."""
    began = time.process_time()
    result = job(*args)
    times.append(1000 * (time.process_time() - began))
    return result


def spread(times: Sequence[float]) -> str:
    return f"mean {statistics.fmean(times):.1f} ms, worst {max(times):.1f} ms"


def mean(totals: Sequence[int]) -> str:
    return f"{statistics.fmean(totals):.2f} ± {statistics.stdev(totals) / len(totals) ** 0.5:.2f}"


def play(level: Level, sheet: Sheet, game: int, times: list[float]) -> list[View]:
    views, cells = [], sheet.blank
    for roll in seeded_rolls(sheet, SEED, game):
        move = timed(times, choose, level, sheet, cells, roll, game)
        cells = write(cells, move, roll)
        views.append(View(sheet, cells, f"Player {game}", move, roll))
    return views


def levels(games: int) -> None:
    for level in LEVELS:
        for sheet in PRINTED.values():
            times: list[float] = []
            totals = [
                score(sheet, play(level, sheet, n, times)[-1].cells).total for n in range(games)
            ]
            print(
                f"{level} on {sheet.name}, {games} games: {mean(totals)}; a move: {spread(times)}"
            )


def hindsight(games: int) -> None:
    for sheet in PRINTED.values():
        times: list[float] = []
        dice = [seeded_rolls(sheet, SEED, n) for n in range(games)]
        found = [timed(times, best_found, sheet, rolls) for rolls in dice]
        print(
            f"best found on {sheet.name}, {games} games: {mean([best.total for best in found])}; "
            f"ceiling {mean([ceiling(sheet, rolls) for rolls in dice])}; "
            f"{sum(best.optimal for best in found)} proved optimal; {spread(times)}"
        )
    times = []
    for n in range(games):
        moves = [view.last for view in play("normal", B, n, [])]
        timed(times, costliest_move, B, seeded_rolls(B, SEED, n), moves)
    print(f"costliest move: {spread(times)}")


def drawing() -> None:
    games = [play("normal", B, n, []) for n in range(25)]
    times: list[float] = []
    sizes = [len(timed(times, sheet_picture, view).data) for game in games for view in game]
    print(f"a sheet, from cold caches: {spread(times)}, {statistics.fmean(sizes) / 1000:.0f} KB")
    times = []
    picture = timed(times, side_by_side, [game[-1] for game in games])
    print(f"25 sheets: {times[0]:.0f} ms, {len(picture.data) / 1000:.0f} KB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each level and sheet")
    parser.add_argument("--searches", type=int, default=50, help="for each sheet")
    options = parser.parse_args()
    drawing()
    if options.games:
        levels(options.games)
    if options.searches:
        hindsight(options.searches)


if __name__ == "__main__":
    main()
