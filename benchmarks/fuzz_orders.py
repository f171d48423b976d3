"""Throws mangled orders at the reader: `python -m benchmarks.fuzz_orders [SECONDS] [SEED]`."""

import random
import sys
import traceback
from time import monotonic

from msgspec.structs import replace

from benchmarks.orders import phrasings
from display.raid.reading import notes_text
from display.raid.refusals import explain_in
from play.raid.explain import opening
from play.raid.library import built_in
from rules.raid.legality import check_order
from rules.raid.reading import Reading, complete, read_order
from rules.raid.reading.lexicon import lexicon_of
from rules.raid.state import Raid
from rules.refusal import Refusal

MARKS = [*",.!?\"'*()-/§²½٣\x00\ud800🐷⚔", "'s", "<@1>", "0", "-3", "9" * 40, "P1", "G1", "Papa"]


def positions(start: Raid) -> list[Raid]:
    mama, papa, *others = start.trolls
    laden = (
        replace(mama, carrying=("P1", "B1"), wounds=3, at=(2400, 2600)),
        replace(papa, carrying=("P2",)),
    )
    loot = tuple(replace(x, at=None) if x.label in ("P1", "B1", "P2") else x for x in start.loot)
    bare = replace(start, trolls=(mama,), gnomes=(), loot=())
    return [start, replace(start, trolls=(*laden, *others), loot=loot), bare]


def check(text: str, raid: Raid, names: tuple[str, ...]) -> None:
    try:
        reading = read_order(text, raid, 0, names)
    except Refusal as refusal:
        explain_in(refusal, raid.field, names)
        return
    notes_text(reading, raid.field, names)
    for order in [reading.order] if isinstance(reading, Reading) else reading.options:
        check_order(raid, 0, order)


def main(seconds: float = 30, seed: float = 0) -> int:
    rng, (start, names) = random.Random(seed), opening(built_in())
    raids, texts = positions(start), phrasings()
    by_sense: dict[object, list[str]] = {}
    for phrase, sense in lexicon_of(start.field).senses.items():
        by_sense.setdefault(sense, []).append(" ".join(phrase))
    pools = [*by_sense.values(), *[MARKS] * 15, *[texts] * 15]
    faults: dict[str, str] = {}
    tried, end = 0, monotonic() + seconds
    while monotonic() < end:
        words = rng.choice(texts).split() if rng.random() < 0.7 else []
        for _ in range(rng.randint(1, 6)):
            at = rng.randint(0, len(words))
            words[at : at + rng.randint(0, 1)] = [rng.choice(rng.choice(pools))]
        text, raid, tried = " ".join(words), rng.choice(raids), tried + 1
        try:
            check(text, raid, names)
            if tried % 200 == 0:
                complete(text[: rng.randint(0, 40)], raid, 0, names)
        except Exception:
            faults.setdefault(traceback.format_exc(limit=-1), text)
    for fault, text in faults.items():
        print(ascii(text), fault, sep="\n")
    print(f"{tried} orders, {len(faults)} faults")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*map(float, sys.argv[1:])))
