"""An umpired turn, and effects as an umpire types them."""

import pytest

from display.raid.chair.suggestions import suggestions
from play.raid import library
from rules.chance import RandomDice
from rules.raid import chair
from rules.raid import events as ev
from rules.raid.actions import Ask, Begin, Cancel, Draft, Marshal, Place, Release
from rules.raid.game import awaited, new_raid
from rules.raid.orders import WAIT
from rules.raid.reading import read_order
from rules.raid.reading.shorthand import place_for, read_effects
from rules.raid.rulings import *
from rules.refusal import Refusal
from tests.rules.raid.tables import *

NAMES = ["Mama", "Tom to Go"]
SHED = terrain("blocked", "shed", rect=[20, 14, 20, 4])
NORTH = (step("go", (30, 22)),)
DONE = Release(("umpire",))


def ruled(raid, *, order=NORTH, dice=(), **verdict):
    asked, drafted = Ask(MAMA, order, 1), Draft(Verdict(2, MAMA, 1, **verdict))
    return play(raid, asked, drafted, DONE, dice=dice)


def test_a_question_holds_the_turn_and_with_no_ruling_its_fallback_is_played():
    raid, events = play(table(troll(MAMA)), Ask(MAMA, NORTH, 1))
    assert (events, awaited(raid), chair.waits_for(raid)) == ([], [], ["umpire"])
    raid, events = play(raid, DONE, dice=TWO)
    assert at(raid, MAMA) == (30, 22) and not only(ev.Ruled, events).worked


@pytest.mark.parametrize(("cost", "dice", "north"), [(0, TWO, 22), (1, TWO, 16), (None, [], 10)])
def test_routes_know_a_burnt_shed_and_a_ruling_costs_actions(cost, dice, north):
    raid = table(troll(MAMA), scenario=SHED)
    raid, _ = ruled(raid, cost=cost, effects=(Raze("shed", burnt=True),), dice=dice)
    assert at(raid, MAMA) == (30, north) and not raid.field.landmarks


@pytest.mark.parametrize(("dice", "points", "wounds"), [([4], 2, 0), ([3, *TWO], 0, 1)])
def test_a_roll_picks_the_effects(dice, points, wounds):
    both = {"effects": (AddPoints(MAMA, 2),), "otherwise": (SetWounds(MAMA, 1),)}
    raid, _ = ruled(table(troll(MAMA)), need=4, dice=dice, **both)
    assert (raid.trolls[MAMA].earned, raid.trolls[MAMA].wounds) == (points, wounds)


def test_gnomes_overlook_a_disguise_for_two_rounds():
    raid, first = ruled(table(troll(MAMA), gnome(1, 30, 20)), effects=(Disguise(MAMA),))
    raid, second = play(raid, Give(MAMA, WAIT))
    assert not every(ev.GnomesRolled, first + second)
    assert every(ev.GnomesRolled, play(raid, give(MAMA, step("go", "east", 1)), dice=[*TWO, 3])[1])


def test_a_piece_steps_out_of_new_terrain():
    raid, _ = ruled(table(troll(MAMA), pig(1, 40, 40)), effects=(Build("hut", (4000, 4000)),))
    assert 2.5 <= max(abs(n - 40) for n in at(raid, "P1")) <= 2.8


def test_orders_can_name_new_terrain_and_not_what_has_burnt():
    works = Build("hut", (4000, 4000)), Raze("shed", burnt=True)
    raid, _ = ruled(table(troll(MAMA), scenario=SHED), effects=works)
    (walk,) = read_order("go to the hut", raid, MAMA, NAMES).order
    assert raid.field.landmarks[walk.target.key].centre == (4000, 4000)
    with pytest.raises(Refusal):
        read_order("go to the shed", raid, MAMA, NAMES)


def test_an_effect_that_can_no_longer_be_is_void():
    raid = table(troll(MAMA), pig(1, 40, 40))
    verdict = Verdict(2, MAMA, 1, effects=(Hand("P1", MAMA), AddPoints(MAMA, 1)))
    raid, events = play(raid, Ask(MAMA, WAIT, 1), Draft(verdict), Remove("P1"), DONE)
    assert only(ev.Ruled, events).void == 1 and raid.trolls[MAMA].earned == 1


def test_a_withdrawn_question_takes_its_ruling_with_it():
    verdict = Draft(Verdict(2, MAMA, 1, effects=(AddPoints(MAMA, 9),)))
    raid, _ = play(table(troll(MAMA)), Ask(MAMA, WAIT, 1), verdict, Cancel(MAMA))
    assert raid.drafts == ()
    with pytest.raises(Refusal, match="withdrawn"):
        play(raid, verdict)


def test_an_order_takes_the_place_of_the_gnomes_roll_even_far_from_a_troll():
    raid = table(troll(MAMA), gnome(1, 30, 50))
    raid, _ = play(raid, Marshal("G1", Muster("enemy", MAMA)), Give(MAMA, WAIT), DONE)
    assert at(raid, "G1") == (30, 42) and raid.marches == ()


RAID = table(
    troll(MAMA, carrying=["P2"]),
    troll(PAPA, 50, 50),
    pig(1, 10, 10),
    gnome(1, 30, 30),
    gnome(2, 31, 30),
    scenario=SHED,
)


@pytest.mark.parametrize(
    ("text", "effects"),
    [
        ("Burn down the shed.", [Raze("shed", True)]),
        ("daze the guards; remove pig 1", [Daze("G1"), Daze("G2"), Remove("P1")]),
        ("give a pig to Tom to Go", [Hand("P2", PAPA)]),
        ("give P2 to g1\ngive Mama −2 points", [Hand("P2", "G1"), AddPoints(MAMA, -2)]),
        ("wound Mama; wound Mama by 1", [SetWounds(MAMA, 1), SetWounds(MAMA, 2)]),
        ("move Tom to Go to 5, 40", [Shift(PAPA, (500, 4000))]),
        ("move P1 6 inches north", [Shift("P1", (1000, 1600))]),
        ("add a fire 3 east of P1", [Build("fire", (1300, 1000))]),
        ("move the shed to 30, 40", [Haul("shed", (3000, 4000))]),
    ],
)
def test_effects_are_read(text, effects):
    assert read_effects(text, RAID, NAMES, MAMA) == (tuple(effects), ())


@pytest.mark.parametrize("text", ["24, 18", "(24 18)", '24" x 18"', "at 24.0; 18"])
def test_inches_are_exact_even_for_loot_that_was_carried_off(text):
    raid = table(troll(MAMA), troll(PAPA, carrying=["P1"], status="left"))
    assert place_for(raid, NAMES, text, "P1", new=False) == (2400, 1800)


def test_beside_is_close_but_starts_no_fight():
    (moved,), _ = read_effects("move G1 beside Mama", RAID, NAMES, None)
    assert 0.1 < math.dist(moved.to, RAID.trolls[MAMA].at) / 100 - 1.5 < 0.5


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("explode Mama", "verb"),
        ("burn the shed; burn the shed", "unknown"),
        ("move P1", "where"),
        ("move P1 to 30, 16", "no_room"),
        ("move P1 to the moon", "bad_place"),
        ("wound G1", "not_troll"),
        ("daze the shed", "is_terrain"),
        ("give G1 to Mama", "not_loot"),
        ("add a dragon at 5, 5", "kind"),
        ("add a hut at 99, 5", "off_table"),
    ],
)
def test_a_refusal_has_its_cause(text, reason):
    with pytest.raises(Refusal, match=reason):
        read_effects(text, RAID, NAMES, MAMA)


@pytest.mark.parametrize("name", ["village-feast", "troy-gates"])
def test_every_effect_on_offer_can_be_carried_out(name):
    dice, field = RandomDice(1), library.built_in(name)
    raid = apply(new_raid(field, ["south", "north"], brisk=True), Begin(), dice)[0]
    while raid.phase == "entering":
        raid = apply(raid, Place(awaited(raid)[0]), dice)[0]
    for seat in (MAMA, None):
        offered = suggestions(raid, NAMES, seat, "push Tom to Go at the guards", rolled=True)
        assert len(offered) > 6 and all(any(read_effects(x, raid, NAMES, seat)) for x in offered)
