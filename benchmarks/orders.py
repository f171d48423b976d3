"""How long reading, completing and previewing an order take: `python -m benchmarks.orders`."""

import tomllib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from statistics import median
from time import perf_counter

from display.raid.forecast import forecast
from play.raid.explain import opening
from play.raid.library import built_in
from rules.raid.reading import Reading, complete, read_order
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


def main() -> None:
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
