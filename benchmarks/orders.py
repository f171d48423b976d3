"""How well and how fast orders are read.

python -m benchmarks.orders                  times reading, completing and previewing
python -m benchmarks.orders SET.toml ...     scores sets of labelled orders (--show lists misses)
python -m benchmarks.orders SET.toml --language sv    as on a server that has chosen Swedish
python -m benchmarks.orders --positions      prints the format and the positions, for a set's writer
"""

import argparse
import tomllib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from statistics import median
from time import perf_counter, process_time

from benchmarks import order_sets
from benchmarks.order_positions import POSITIONS, in_words, position
from display.raid.prospects.forecast import forecast
from play.raid.explain import opening
from play.raid.library import built_in
from rules.languages import LANGUAGES
from rules.raid.reading import Reading, complete, read_order, reader
from rules.refusal import Refusal

CASES = Path(__file__).parents[1] / "tests" / "cases"


def phrasings() -> list[str]:
    files = [
        tomllib.loads((CASES / n).read_text("utf-8")) for n in ("orders.toml", "more_orders.toml")
    ]
    return [text for cases in files for text, _ in cases["read"]] + files[1]["asked"]


def measure(title: str, run: Callable[..., object], texts: list[str], repeats: int = 3) -> None:
    raid, names = opening(built_in())

    def once(text: str) -> float:
        reader._said.cache_clear()
        start = perf_counter()
        with suppress(Refusal):
            run(text, raid, 0, names)
        return 1000 * (perf_counter() - start)

    times = sorted(min(once(text) for _ in range(repeats)) for text in texts)
    high = times[len(times) * 99 // 100]
    print(f"{title}: median {median(times):.2f} ms, p99 {high:.2f}, worst {times[-1]:.2f}")


def whole_preview(text: str, raid, seat: int, names: list[str]) -> None:
    """From the words to the odds, the warnings and the encoded picture."""
    reading = read_order(text, raid, seat, names)
    if isinstance(reading, Reading):
        forecast(raid, names, seat, reading.order)


def _cpu_ms(case: order_sets.Case, languages: list[str]) -> float:
    raid, names = position(case.position)
    reader._said.cache_clear()
    start = process_time()
    with suppress(Refusal):
        read_order(case.text, raid, 0, names, None, languages)
    return 1000 * (process_time() - start)


def score(path: Path, show: bool, language: str) -> None:
    """Only that language is scored. Another must merely never be misread."""
    languages = [language] * (language != "en")
    cases = order_sets.cases_in(path, language)
    judged = [(case, order_sets.judge(case, languages)) for case in cases]
    scored = [(case, verdict) for case, verdict in judged if case.language == language]
    readings = [verdict for case, verdict in scored if verdict.right and case.readings]

    def share(hits: list[bool]) -> str:
        return f"{sum(hits)} of {len(hits)} ({sum(hits) / max(1, len(hits)):.1%})"

    print(path.name)
    print("  right:", share([verdict.right for _, verdict in scored]))
    print("  right or offered:", share([verdict.offered for _, verdict in scored]))
    print("  misread without a confirmation:", share([verdict.misread for _, verdict in judged]))
    print("  right readings that need a tap:", share([verdict.tap for verdict in readings]))
    print(f"  median CPU time: {median(_cpu_ms(case, languages) for case, _ in judged):.2f} ms")
    for case, verdict in judged if show else ():
        if verdict.misread or (case.language == language and not verdict.right):
            mark = "MISREAD" if verdict.misread else "offered" if verdict.offered else "missed"
            print(f"{mark} ({case.position}) {case.text!r} -> {verdict.got}; not {case.readings}")


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("sets", nargs="*", type=Path)
    parser.add_argument("--show", action="store_true")
    parser.add_argument("--language", choices=("en", *LANGUAGES), default="en")
    parser.add_argument("--positions", action="store_true")
    given = parser.parse_args()
    if given.positions:
        print(order_sets.__doc__, *map(in_words, POSITIONS), sep="\n\n")
    elif not given.sets:
        time_everything()
    for path in given.sets:
        score(path, given.show, given.language)


def time_everything() -> None:
    texts = phrasings()
    measure("first reading, with the vocabulary to load", read_order, texts[:1], repeats=1)
    measure("reading", read_order, texts)
    longest = [
        "atack teh gnoem qwzx " * 23,
        "go to the house, " * 29,
        "grab a pig and drop it, " * 20,
    ]
    measure("reading 500 awkward characters", read_order, longest)
    measure("a whole preview", whole_preview, texts, repeats=1)
    measure("completing", complete, [t[:n] for t in texts[::4] for n in range(0, len(t) + 1, 5)])


if __name__ == "__main__":
    main()
