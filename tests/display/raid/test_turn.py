"""A turn's post, at its most crowded."""

import math
import re

import pytest

from display.raid import position, turn
from display.raid.cast import Cast
from display.raid.why import why_lines
from display.text import paged, size
from play.raid.history import Turn
from rules.chance import SeededDice
from rules.raid.events import Fought
from rules.raid.game import apply
from tests.rules.raid.tables import every, give, gnome, pig, step, table, troll

NAMES = [f"{'𝔐' * 19}{letter}" for letter in "abcdefgh"]  # the longest, in Discord's units


def melee():
    """Eight laden trolls, each with five gnomes in contact."""
    pieces = []
    for seat in range(8):
        x, y = 12 + 12 * (seat % 4), 22 + 14 * (seat // 4)
        pieces.append(troll(seat, x, y, [f"P{seat + 1}", f"B{seat + 1}"], drunk=3, wounds=2))
        for i in range(5):
            at = x + 1.55 * math.cos(i * 0.7), y + 1.55 * math.sin(i * 0.7)
            pieces.append(gnome(5 * seat + i + 1, *at))
    return table(*pieces)


@pytest.mark.parametrize("seed", [b"a", b"b", b"c", b"d"])
def test_eight_trolls_and_forty_gnomes_in_a_melee_fit_discords_limits(seed):
    raid, dice = melee(), SeededDice(seed * 32, "raid", 0)
    for seat in range(8):
        raid, events = apply(raid, give(seat, step("wait")), dice)
    assert len(every(Fought, events)) >= 8
    told = Turn(1, raid, events, frozenset(range(8)), None, False)
    for turns in ([told], [told] * 12):  # the post, and catching up after a long absence
        report = turn.report(turns, NAMES)
        assert size(report.title) <= 256 and size(report.text) <= 4096
        assert all(name in report.text.split("**Score**")[1] for name in NAMES)
    assert 0 < size(report.picture.alt) <= 1024

    lines = why_lines(Cast(raid.field, NAMES), events, raid)
    pages = paged(lines, 1900)
    assert max(map(size, pages)) <= 1900 and "\n".join(pages).split("\n") == lines
    throws = [t for fight in every(Fought, events) for blow in fight.blows for t in blow.attacks]
    assert sum("→" in line for line in lines) == len(throws)


def test_shared_places_are_not_a_list_for_discord_to_renumber():
    raid = table(troll(0, earned=2), troll(1, 40, earned=2), troll(2, 50))
    lines = position.score_lines(Cast(raid.field, NAMES), raid)
    assert [re.match(r"(\d)\\\. ", line)[1] for line in lines] == ["1", "1", "3"]


def test_a_standing_order_is_shown_as_it_would_be_carried_on():
    standing = (step("grab", "P1"), step("grab", "P2"))
    raid = table(troll(0, standing=standing), troll(1, 40, carrying=["P1"]), pig(2, 30, 30))
    (line,) = position.own_order_lines(Cast(raid.field, NAMES), raid, raid.trolls[0])
    assert "P2" in line and "P1" not in line
