"""The daily raid: rolls that are known in advance, and luck that no choice can change."""

from functools import cache

import pytest
from msgspec.structs import replace

from autoplay.raid import daily as computer
from autoplay.raid.players import as_seen_by
from play.raid import daily
from rules.chance import ScriptedDice, SeededDice
from rules.raid import survey
from rules.raid.actions import Choose, Give
from rules.raid.daily import DaysDice
from rules.raid.events import Blundered, Commanded
from rules.raid.field import load_field
from rules.raid.game import apply
from rules.raid.orders import WAIT, Piece, Step
from rules.refusal import Refusal

SEED, NO_DICE = b"a day", ScriptedDice([])
GRAB = (Step("grab", Piece("P1")),)
village = cache(lambda: daily.village(SEED))


def day(**changes):
    return replace(computer.begun(load_field(village().setup), SeededDice(SEED, "raid")), **changes)


def spend(raid, total, order):
    return apply(apply(raid, Choose(0, total), NO_DICE)[0], Give(0, order), NO_DICE)


@pytest.mark.parametrize(("roll", "actions"), [((3, 3), 3), ((3, 4), 2), ((4, 5), 1)])
def test_the_chosen_roll_gives_its_actions_even_in_the_first_round(roll, actions):
    raid, events = spend(day(rolls=((1, 1), roll, (6, 6))), sum(roll), GRAB)
    assert Commanded(0, roll, actions) in events and raid.rolls == ((1, 1), (6, 6))


def test_beer_turns_a_known_nine_into_a_blunder():
    raid = day(rolls=((1, 1), (4, 5)))
    raid = replace(raid, trolls=(replace(raid.trolls[0], drunk=1),))
    assert any(isinstance(event, Blundered) for event in spend(raid, 9, GRAB)[1])


def test_a_roll_is_spent_once_and_six_rounds_spend_them_all():
    raid = day(rolls=((1, 1), *[(3, 3)] * 5), gnomes=())
    raid = spend(raid, 2, WAIT)[0]
    with pytest.raises(Refusal, match="no_such_roll"):
        spend(raid, 2, WAIT)
    for _ in range(5):
        raid = spend(raid, 6, WAIT)[0]
    assert (raid.phase, raid.round, raid.rolls) == ("over", 6, ())


def test_a_die_is_the_same_whatever_was_thrown_before_it():
    def throws(dice, *key):
        return [dice.about(*key).roll() for _ in range(20)]

    busy, fresh = DaysDice(day()), DaysDice(day())
    others = [
        throws(busy, *key) for key in ((2, "attack", "G1"), (3, "attack", "0"), (2, "save", "0"))
    ]
    ours = throws(fresh, 2, "attack", "0")
    assert throws(busy, 2, "attack", "0") == ours and ours not in others and len(set(ours)) > 1


def test_par_is_the_computers_score_which_beats_greedy_without_seeing_the_dice():
    players = (computer.planner, computer.greedy)
    par, greedy = (survey.scores(computer.play(day(), one, NO_DICE))[0] for one in players)
    assert village().par == par >= greedy + 3
    assert day().luck and not as_seen_by(day(), 0).luck
