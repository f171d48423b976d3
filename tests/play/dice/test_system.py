import os
import random
import struct
from collections import Counter

import pytest

from play.dice.system import SystemDice


# Chi-squared at one chance in a thousand, for one degree of freedom fewer than the sides.
@pytest.mark.parametrize(("sides", "limit"), [(6, 20.52), (20, 43.82), (100, 148.23)])
def test_seeded_bytes_give_fair_faces(monkeypatch, sides, limit):
    monkeypatch.setattr(os, "urandom", random.Random(sides).randbytes)
    dice = SystemDice()
    counts = Counter(dice.roll(sides) for _ in range(sides * 500))
    assert set(counts) == set(range(1, sides + 1))
    assert sum((count - 500) ** 2 / 500 for count in counts.values()) < limit


def test_numbers_that_would_favour_low_faces_are_thrown_away(monkeypatch):
    # 2**32 leaves 4 over when divided by 6, so the top four numbers are not used.
    monkeypatch.setattr(os, "urandom", lambda _: struct.pack("3I", 2**32 - 5, 2**32 - 4, 2**32 - 1))
    assert SystemDice().roll(6) == 6
