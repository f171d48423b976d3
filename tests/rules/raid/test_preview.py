"""Previewed odds against the outcomes of the real turn, enumerated."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rules.chance import ScriptedDice
from rules.raid.events import Blundered, Fought
from rules.raid.forecast import odds
from rules.raid.forecast.preview import preview
from rules.raid.turn import command, fighting
from rules.raid.turn.skirmish import Skirmish
from tests.rules.raid.tables import *
from tests.rules.raid.test_table import BUSHES, FENCE


@pytest.mark.parametrize("drunk", [0, 1, 3])
@pytest.mark.parametrize("scenario", ["", FENCE, BUSHES])
def test_each_stop_and_its_chance_is_what_the_36_rolls_give(drunk, scenario):
    raid, order = (
        table(troll(MAMA, 30, 14, drunk=drunk), pig(1, 31, 24), scenario=scenario),
        (step("grab", "P1"),),
    )
    ends, finished = Counter(), 0
    for roll in product(range(1, 7), repeat=2):
        skirmish = Skirmish(raid, ScriptedDice([*roll, 5]))
        skirmish.change(MAMA, order=order)
        command.act(skirmish, MAMA)
        ends[None if every(Blundered, skirmish.events) else skirmish.trolls[MAMA].at] += Fraction(
            1, 36
        )
        finished += bool(skirmish.trolls[MAMA].carrying)
    seen, previewed = preview(raid, MAMA, order), Counter()
    for reach in seen.reaches:
        previewed[reach.at] += reach.chance
    assert +previewed + Counter({None: seen.blunder}) == ends
    assert seen.chance == Fraction(finished, 36)


def outcomes(raid, faces=(), chance=Fraction(1)):
    """Every way that a round can fall. Faces that the rules cannot tell apart are tried once."""
    skirmish = Skirmish(raid, ScriptedDice(faces))
    try:
        fighting.fight_all(skirmish, [MAMA])
    except ValueError:
        testing = bool(every(Fought, skirmish.events))
        classes = dict.fromkeys(range(1, 7), 1) if testing else {1: 2, 3: 1, 4: 1, 5: 2}
        for face, ways in classes.items():
            yield from outcomes(raid, (*faces, face), chance * Fraction(ways, 6))
    else:
        yield chance, skirmish


def test_fight_odds_are_what_every_fall_of_the_dice_gives():
    weak = "troll = {clash = 2}"
    raid = table(troll(MAMA, wounds=3, carrying=["P1"]), gnome(1, 30, 14), scenario=weak)
    odds = preview(raid, MAMA, (step("attack", "G1"),)).fight
    found = Counter()
    for chance, skirmish in outcomes(act(raid, step("attack", "G1"), dice=ONE)[0]):
        dealt, taken = (blow.wounds for blow in only(Fought, skirmish.events).blows)
        found["win" if dealt > taken else "draw" if dealt == taken else "lose"] += chance
        found.update(dealt=chance * dealt, taken=chance * taken)
        found["falls"] += chance * (skirmish.trolls[MAMA].status == "fallen")
    assert {**found, "enemies": 1} == odds._asdict() and odds.falls > 0


def test_warnings():
    mob = [gnome(n, 28 + n, 22) for n in range(1, 5)]
    seen = preview(table(troll(MAMA), *mob), MAMA, (step("go", "north", 6),))
    assert seen.mob == (("G1", "G2", "G3", "G4"), Fraction(2, 6))  # 5 or 6, plus 3, is two moves
    assert preview(table(troll(MAMA), scenario=BUSHES), MAMA, (step("go", (30, 30)),)).slowed
    pigs = [pig(n, 30, 11.5) for n in (1, 2, 3)]
    seen = preview(table(troll(MAMA), *pigs), MAMA, tuple(step("grab", p.label) for p in pigs))
    assert [skip.why for skip in seen.skipped] == ["hands_full"]


def test_two_dice_that_need_fives_hit_as_the_binomial_says():
    odds.successes.cache_clear()
    ninths = {hits: Fraction(ways, 9) for hits, ways in enumerate((4, 4, 1))}
    assert odds.successes(2, 5, False) == ninths
