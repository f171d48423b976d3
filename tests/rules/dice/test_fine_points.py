"""Rolls that differ by a little, and so in what they mean or in what is said about them."""

import numpy as np
import pytest

from rules.chance import ScriptedDice
from rules.dice.distribution import MAX_VALUES, Budget, Distribution, TooCostly, mix
from rules.dice.faces import expected_throws, reach
from rules.dice.notation import ENDLESS
from rules.dice.parser import parse
from rules.dice.pasted import read_list
from rules.dice.sampling import sample
from rules.dice.wargame import Step, volley
from tests.rules.dice.helpers import refusal, totals


def doubts(text):
    return [note.reason for note in parse(text).notes]


def offered(text):
    return [offer.label for note in parse(text).notes for offer in note.offers]


def pool(text):
    return parse(text).parts[0].node


def test_a_sum_after_one_dies_target_may_be_the_target_but_successes_can_be_added_to():
    assert (doubts("d20>=15+2"), doubts("2d20>=15+2")) == (["sum_target"], [])


@pytest.mark.parametrize("text", ["{d20,d20}kh1>=15", "{d20,d20}kl1>=15", "{d20+5}>=15"])
def test_braces_that_come_to_one_value_are_compared_without_a_doubt(text):
    assert doubts(text) == [] and doubts("{d6,d8}>=4") == ["braces"]


def test_a_single_die_in_a_sum_is_never_counted_against_the_target():
    assert totals("2+d6>=4", [2]) == totals("(2+d6)>=4", [2]) != totals("2+(d6>=4)", [2])


@pytest.mark.parametrize("text", ["d20tl10 advantage", "d20t10 advantage"])
def test_advantage_keeps_the_die_that_is_likelier_to_succeed(text):
    assert totals(text, [5, 15]) == [1]


def test_saying_roll_under_settles_which_way_a_target_goes():
    assert doubts("d100 vs 45") and not doubts("d100 vs 45 roll under")


def test_taking_a_number_may_be_damage_and_keeping_it_may_not():
    assert "2d6+3" in offered("2d6 take 3") and "2d6+3" not in offered("2d6 keep 3")


def test_a_limit_with_more_words_after_it_is_only_offered():
    assert totals("d20+2 max 3 targets", [10]) == [12] and doubts("d20+2 max 3 targets")
    assert totals("d20+2 max 3", [10]) == [3]


def test_a_second_bonus_after_a_word_is_added_and_pointed_out():
    assert totals("d20+3 sword +1", [10]) == [14] and offered("d20+3 sword +1") == ["d20+3"]


def test_a_ceiling_is_the_most_that_a_die_can_be_worth():
    assert tuple(reach(pool("4d6ma4"))) == (1, 4)


def test_a_die_that_explodes_once_is_thrown_again_one_time_in_six():
    assert expected_throws(pool("6d6!o")) == pytest.approx(7)


def test_sampled_penetrating_dice_lose_one_on_each_extra_throw():
    """A die is worth 3.5, and each of its 0.2 extra throws 2.5."""
    odds, _ = sample(pool("10d6!p"), 10**6, seed=1)
    assert (odds.values * odds.chances).sum() == pytest.approx(40, abs=0.2)


def test_odds_with_too_many_values_in_all_are_given_up_before_they_are_gathered():
    part = Distribution(np.arange(MAX_VALUES // 2), np.ones(MAX_VALUES // 2))
    parts = iter([(0.25, part)] * 4)
    with pytest.raises(TooCostly):
        mix(parts, Budget(float("inf")))
    assert len(list(parts)) == 1


@pytest.mark.parametrize("attacks", ["2x d6", "d6; d6"])
def test_a_volley_has_one_number_of_attacks(attacks):
    failed = refusal(volley, parse(attacks), [Step("hit", 4)], ScriptedDice([]))
    assert failed.reason == "dice.volley.one_roll"


def test_more_than_and_less_than_leave_out_their_own_number():
    entries = read_list("<3 Flee\n3-5 Hold\n>5 Charge", "d8").entries
    assert [(one.low, one.high) for one in entries] == [(-ENDLESS, 2), (3, 5), (6, ENDLESS)]


def test_three_lines_above_a_table_are_no_heading_but_rows_that_lack_their_numbers():
    rows = "1 Flee\n2 Hold\n3 Charge\n4 Rout"
    assert len(read_list(f"Morale\nFor levies\n{rows}").entries) == 4
    assert "no_range" in refusal(read_list, f"Rain\nFog\nSnow\n{rows}").reason
