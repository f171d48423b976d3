from collections import Counter

import icepool
import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from rules.chance import RandomDice
from rules.dice.distribution import contest
from rules.dice.odds import odds_of
from rules.dice.parser import parse
from rules.dice.roller import throw
from rules.dice.sampling import bounds, sample
from rules.refusal import Refusal
from tests.rules.dice.helpers import CASES, refusal


def of(text):
    return odds_of([text])[0]


def table(distribution):
    return dict(zip(distribution.values.tolist(), distribution.chances.tolist(), strict=True))


def gap(one, other):
    """The largest difference between two cumulative distributions."""
    steps = [one.get(value, 0) - other.get(value, 0) for value in sorted(one | other)]
    return np.abs(np.cumsum(steps)).max()


def every_outcome(text):
    """Drives the roller through every sequence of faces, like an odometer."""

    class Odometer:
        def roll(self, sides):
            if self.at == len(path):
                path.append([1, sides])
            self.at += 1
            return path[self.at - 1][0]

    path, found, dice = [], Counter(), Odometer()
    while True:
        dice.at = 0
        total = throw(parse(text), dice)[0].total
        found[total] += 1 / np.prod([sides for _, sides in path])
        while path and path[-1][0] == path[-1][1]:
            path.pop()
        if not path:
            return found
        path[-1][0] += 1


def joined(*options):
    return st.tuples(*map(st.sampled_from, options)).map("".join)


def expressions(pools):
    term = st.one_of(pools, pools, st.sampled_from(["2", "-3"]))
    shapes = ["({})+({})", "({})-({})", "({})*({})", "({})/2+({})", "({},{})kh1", "({},{})kl1"]
    shapes += ["({},{},2)dh1", "({})>=({})", "({})=({})", "-({})<({})"]
    return st.one_of(pools, st.builds(str.format, st.sampled_from(shapes), term, term))


TAILS = (
    ["", "", "mi2", "ma2"],
    ["", "kh1", "kl1", "kh2", "dl1", "dl1dh1"],
    ["", "", " t2", " t3f1"],
)
finite = joined(["2d3", "3d2", "2dF", "2d4"], ["", "", "r1", "ro>1"], *TAILS)
endless = joined(["2d4", "3d6", "2d66"], ["", "r1", "rr2"], ["", "!", "!!", "e3", "e>3e1"], *TAILS)


@pytest.mark.parametrize("case", CASES["read"], ids=lambda case: case["roll"])
def test_the_read_cases(case):
    odds = of(case["roll"])
    assert (odds.low, odds.high, odds.samples) == (case["min"], case["max"], 0)
    assert odds.mean == pytest.approx(case["mean"], abs=1e-4)


@settings(max_examples=120)
@given(expressions(finite))
def test_odds_are_what_the_roller_gives_over_every_outcome(text):
    odds = of(text)
    assert table(odds.distribution) == pytest.approx(every_outcome(text))
    assert bounds(odds.part.node) in (None, (odds.low, odds.high))


@settings(max_examples=50)
@given(expressions(endless))
def test_rolling_sampling_and_odds_agree_where_dice_explode(text):
    try:
        odds = of(text)
    except Refusal:
        assume(False)
    wanted, dice = table(odds.distribution), RandomDice(1)
    rolled = Counter(throw(parse(text), dice)[0].total for _ in range(1500))
    assert gap(wanted, {total: count / 1500 for total, count in rolled.items()}) < 0.06
    sampled, count = sample(odds.part.node, 1e6, seed=2)
    assert gap(wanted, table(sampled)) < 2.5 / count**0.5


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("10d10kh3", icepool.d10.pool(10).highest(3).sum()),
        ("12d8dl2dh5", icepool.d8.pool(12)[2:7].sum()),
        ("5d10!!kh3", icepool.d10.explode(depth=11).pool(5).highest(3).sum()),
        ("3d6!", 3 @ icepool.d6.explode(depth=14)),
        ("30d20", 30 @ icepool.d20),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_odds_agree_with_icepool(text, die):
    odds = of(text)
    assert not odds.samples
    assert gap(table(odds.distribution), {o: float(die.probability(o)) for o in die}) < 1e-8


def test_an_exploding_tail_is_cut_where_it_is_negligible():
    odds = of("d6!")
    assert odds.cut == 12  # 6 ** -13 is the first power under 1e-10
    assert odds.mean == pytest.approx(4.2)
    assert 6 not in table(odds.distribution)
    assert of("2d6!kh1").mean == pytest.approx(161 / 36)


@pytest.mark.parametrize(("count", "sides"), [(1000, 6), (1000, 100), (1, 1_000_000)])
def test_large_sums_stay_exact_to_their_ends(count, sides):
    odds = of(f"{count}d{sides}")
    assert (odds.low, odds.high, odds.samples) == (count, count * sides, 0)
    assert odds.mean == pytest.approx(count * (sides + 1) / 2)
    assert odds.deviation == pytest.approx((count * (sides**2 - 1) / 12) ** 0.5)


def test_what_is_too_costly_is_sampled_within_its_stated_error():
    odds = of("100d1000000")
    assert odds.samples
    assert (odds.low, odds.high) == (100, 100_000_000)
    assert abs(odds.mean - 50_000_050) < odds.mean_error
    assert odds.mean_error == pytest.approx(1.96 * 2_886_751 / odds.samples**0.5, rel=0.02)


def test_a_contest():
    four, six = odds_of(["d4; d6"])
    assert contest(four.distribution, six.distribution) == pytest.approx((6 / 24, 4 / 24, 14 / 24))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("6/(d2-1)", "zero"),
        ("1000d6!", "limit.dice"),
        ("d1000000!>1", "limit.dice"),
        ("d1000000*d1000000*d1000000", "limit.product"),
        ("d4;d6;d8", "odds.too_many"),
    ],
)
def test_odds_that_are_refused(text, reason):
    assert refusal(of, text).reason == f"dice.{reason}"
