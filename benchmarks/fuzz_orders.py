"""Throws mangled orders at the reader: `python -m benchmarks.fuzz_orders [SECONDS] [SEED]`.

A third are in English, a third in Swedish and a third in German, each with words of the others.
"""

import random
import sys
import traceback
from collections.abc import Sequence
from time import monotonic, process_time

import msgspec
from msgspec.structs import replace

from benchmarks.order_positions import POSITIONS, position
from benchmarks.order_sets import cases_in
from benchmarks.orders import CASES
from display.raid.orders import describe
from display.raid.reading import answer_lines, notes_text, question_text
from display.raid.refusals import explain_in
from rules.raid.forecast.preview import preview
from rules.raid.legality import check_order
from rules.raid.orders import Order
from rules.raid.reading import Asked, Question, complete, read_order
from rules.raid.reading.english.lexicon import lexicon_of, table
from rules.raid.reading.glossing.quotes import STRANGE
from rules.raid.reading.glossing.vocabulary import language_of
from rules.raid.state import Raid
from rules.raid.turn.conditions import is_conditional, settle
from rules.refusal import Refusal

MARKS = [
    *",.!?\"'*()-/§²½٣\x00\ud800🐷⚔⬆@\n",
    "'s",
    "<@1>",
    "0",
    "-3",
    "9" * 40,
    "~~",
    "P1",
    "G1",
    "Papa",
]


def positions() -> list[tuple[Raid, tuple[str, ...]]]:
    """The named ones, and a table with nothing on it."""
    start, names = position("start")
    bare = replace(start, trolls=start.trolls[:1], gnomes=(), loot=())
    return [*map(position, POSITIONS), (bare, names)]


def check(text: str, raid: Raid, names: tuple[str, ...], languages: Sequence[str] = ()) -> None:
    """Any text must give a worded answer, or legal orders that can be shown, stored and settled."""
    try:
        reading = read_order(text, raid, 0, names, None, languages)
    except Refusal as refusal:
        assert STRANGE not in str(refusal.facts)
        explain_in(refusal, raid.field, names)
        if isinstance(refusal, Asked):
            answer_lines(refusal, raid, names, 0)
        return
    if isinstance(reading, Question):
        question_text(reading, raid.field, names)
        orders = reading.options
        assert 2 <= len(orders) <= 3
    else:
        notes_text(reading, raid.field, names)
        orders = (reading.order, *reading.others)
        assert reading.confirm or all(step.verb != "leave" for step in reading.order)
    assert STRANGE not in repr((reading.notes, reading.speech, getattr(reading, "typed", "")))
    (reading.speech or "").encode()
    for order in orders:
        check_order(raid, 0, order)
        describe(order, raid.field, names)
        assert msgspec.json.decode(msgspec.json.encode(order), type=Order) == order
        if is_conditional(order):
            assert not is_conditional(settle(raid, 0, order, 1))
            preview(raid, 0, order, far=False)


def main(seconds: float = 30, seed: float = 0) -> int:
    rng, places = random.Random(seed), positions()
    texts = [case.text for path in sorted(CASES.glob("*orders.toml")) for case in cases_in(path)]
    by_sense: dict[object, list[str]] = {}
    for phrases in (lexicon_of(places[0][0].field), table("test"), table("opener")):
        for phrase, sense in phrases.senses.items():
            by_sense.setdefault(sense[:2], []).append(" ".join(phrase))
    pools = [*by_sense.values(), *[MARKS] * 30, *[texts] * 30]
    spoken = {"en": (texts, pools)}
    for language, name in (("sv", "swedish"), ("de", "german")):
        own = [case.text for case in cases_in(CASES / f"{name}.toml")]
        words = [" ".join(phrase) for phrase in language_of(language).phrases.senses]
        verbs = list(language_of(language).verbs)
        spoken[language] = own, [*[words] * 4, *[verbs] * 2, MARKS, own, own, texts]
    faults: dict[str, str] = {}
    tried, slowest, end = 0, (0.0, ""), monotonic() + seconds
    while monotonic() < end:
        language = rng.choice(list(spoken))
        texts, pools = spoken[language]
        languages = rng.choice([[language], [language], ["sv", "de"]])
        words = rng.choice(texts).split() if rng.random() < 0.7 else []
        for _ in range(rng.randint(1, 6)):
            at = rng.randint(0, len(words))
            words[at : at + rng.randint(0, 1)] = [rng.choice(rng.choice(pools))]
        text, (raid, names), tried = " ".join(words), rng.choice(places), tried + 1
        start = process_time()
        try:
            check(text, raid, names, languages)
            if tried % 200 == 0:
                complete(text[: rng.randint(0, 40)], raid, 0, names, languages)
        except Exception:
            faults.setdefault(traceback.format_exc(limit=-1), text)
        slowest = max(slowest, (process_time() - start, text))
    for fault, text in faults.items():
        print(ascii(text), fault, sep="\n")
    print(f"{tried} orders, {len(faults)} faults. Slowest, {slowest[0]:.2f} s: {slowest[1]!a}")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*map(float, sys.argv[1:])))
