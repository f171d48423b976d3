"""Pairs of orders that differ by a word, and so in what they mean or in whether they need a tap.

Mama starts on the south edge, due south of the bridge and the pigsty. The inn is to the west.
"""

import pytest

from play.raid.explain import opening
from play.raid.library import built_in
from rules.raid.actions import Propose
from rules.raid.orders import Landmark, Spot, Step
from rules.raid.reading import Asked, Question, read_order
from tests.rules.raid.reading.notation import NAMES, RAID, written
from tests.rules.raid.reading.test_positions import order, reason, table
from tests.rules.raid.tables import GRUM, MAMA, PAPA, play

WITH_A_PIG = table({"carrying": ("P1",), "at": (2400, 2500)})
PAPA_HAS_ONE = table({"at": (2400, 1800)}, {"carrying": ("P2",), "at": (3600, 1200)})


def read(text, raid=RAID):
    """The order, and whether it needs a tap."""
    reading = read_order(text, raid, MAMA, NAMES)
    return ", ".join(map(written, reading.order)), reading.confirm


def topics(text, raid=RAID):
    return [note.topic for note in read_order(text, raid, MAMA, NAMES).notes]


@pytest.mark.parametrize("text", ["I love drinking. go north", "I am sick of fighting, go north"])
def test_a_feeling_about_a_deed_orders_nothing(text):
    assert read(text) == ("go north", False)


def test_two_numbers_after_a_direction_and_to_are_a_place():
    assert order("go north to 24, 18") == (Step("go", Spot((2400, 1800))),)


@pytest.mark.parametrize("text", ["how to grab a pig", "where to go", "where is the pigsty please"])
def test_a_question_with_no_question_mark_is_still_never_obeyed(text):
    with pytest.raises(Asked):
        read(text)


def test_asking_about_a_whole_kind_asks_for_the_rule_and_about_a_number_for_the_order():
    with pytest.raises(Asked):
        read("can I grab pigs?")
    assert read("can Mama grab two pigs") == ("grab P2, grab P1", True)


def test_a_real_word_is_not_mended_into_a_place():
    assert reason("go to the bash") == "orders.no_such"


def test_a_drink_can_be_a_thing():
    assert read("grab that drink") == ("grab B7", False)


def test_two_places_side_by_side_are_visited_in_turn():
    assert read("go bridge pigsty")[0] == "go bridge, go pigsty"


def test_off_the_table_is_where_the_pig_goes_and_not_where_it_is():
    assert read("grab the pig off the table") == ("grab P2, leave -", True)


def test_a_side_picks_the_barrel_and_is_no_move_of_its_own():
    assert read("grab the barrel on the east side")[0] in ("grab B1", "grab B2", "grab B3")


def test_an_order_called_out_to_another_troll_needs_a_tap():
    assert read("Papa, attack G1") == ("attack G1", True)


def test_a_bare_label_takes_the_verb_before_it():
    assert read("drink B1 then B2") == ("drink B1, drink B2", False)


def test_a_troll_can_heal_nobody_else():
    assert reason("heal Papa") == "orders.cannot"


def test_a_label_that_says_which_pig_holds_for_the_rest_of_the_order():
    assert read("grab the pig, P5, then drop my pig")[0] == "grab P5, drop P5"


def test_a_place_that_lies_the_other_way_needs_a_tap():
    assert read("go west to the inn") == ("go inn", False)
    assert read("go east to the inn") == ("go inn", True)


def test_loot_that_is_named_and_has_no_part_in_the_order_needs_a_tap():
    assert read("go north, the pig squeals", WITH_A_PIG) == ("go north", True)


def test_what_is_done_on_the_way_comes_before_getting_there():
    assert read("grab B7 on the way to P1") == ("grab B7, go P1", False)


def test_her_pig_is_the_one_in_hand_and_a_pig_is_another():
    assert read("grab her pig and go north", WITH_A_PIG)[0] == "go north"
    assert read("grab a pig and go north", WITH_A_PIG)[0] == "grab P3, go north"


@pytest.mark.parametrize("text", ["steal", "rob someone"])
def test_a_theft_is_from_the_only_troll_with_loot(text):
    assert read(text, PAPA_HAS_ONE) == ("steal Papa", False)


def test_an_attack_on_any_troll_asks_which_whoever_has_loot():
    assert isinstance(read_order("attack a troll", PAPA_HAS_ONE, MAMA, NAMES), Question)


def test_grabbing_what_a_rival_holds_needs_a_tap_unless_the_rival_is_named():
    assert read("grab P2", PAPA_HAS_ONE) == ("steal Papa", True)
    assert read("take P2 from Papa", PAPA_HAS_ONE) == ("steal Papa", False)


def test_a_gnome_is_not_used_up_by_a_charge():
    assert read("attack G1 then attack a gnome")[0] == "attack G1, attack G1"


def test_it_is_the_last_thing_named_but_a_bare_verb_finds_its_own():
    assert reason("go to P1 and drink it") == "raid.not_drink"
    assert read("go to P1 and drink")[0] == "go P1, drink B4"


def test_the_nearest_is_no_guess():
    assert read("grab the nearest pig") == ("grab P2", False)


def test_only_asking_for_all_is_told_that_fewer_can_be_carried():
    assert (topics("grab the pigs"), topics("grab all the pigs")) == ([], ["fewer"])


def test_by_a_place_is_a_route_only_if_there_is_somewhere_else_to_get_to():
    assert order("leave by the bridge") == (Step("go", Landmark("bridge"), "over"), Step("leave"))
    assert order("go near the pigsty") == (Step("go", Landmark("pigsty")),)


def test_only_a_troll_that_is_in_a_pen_or_is_sent_there_can_climb_out():
    assert reason("climb out of the pigsty") == "orders.not_inside"
    assert [step.verb for step in order("go to the pigsty and climb out")] == ["go", "climb"]


def test_striking_a_troll_that_one_has_offered_a_truce_needs_a_tap():
    raid, names = opening(built_in("village-feast"), brisk=True)
    raid = play(raid, Propose(MAMA, GRUM, "truce"))[0]
    taps = [read_order(f"attack {names[s]}", raid, MAMA, names).confirm for s in (PAPA, GRUM)]
    assert taps == [False, True]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("grab a pig, the middle one", "grab P3"),
        ("grab P1, B7 I mean", "grab B7"),
        ("grab the pig no the barrel I mean", "grab B7"),
        ("grab P1 and P2 I mean", "grab P1, grab P2"),
        ("take P1 and P2, but P2 first", "grab P2, grab P1"),
        ("grab P1 and drink B7, B7 first", "drink B7, grab P1"),
        ("go to the stream bridge", "go bridge"),
    ],
)
def test_later_words_say_which_was_meant(text, expected):
    assert read(text) == (expected, False)


@pytest.mark.parametrize(
    ("unclear", "clear"),
    [
        ("grab the pig no the barrel", "grab the pig not the barrel"),
        ("go to the inn, sorry, east", "go to the inn, sorry, go east"),
        ("grab the western pig, sorry, the eastern one", "grab the western pig, sorry, P2"),
        ("3 hits", "hit G1"),
        ("P1 shall not take", "take P1, do not fight"),
        ("attack the gnome by the bakery", "attack a gnome by the bakery"),
    ],
)
def test_what_can_be_taken_two_ways_needs_a_tap(unclear, clear):
    assert (read(unclear)[1], read(clear)[1]) == (True, False)


def test_the_gnome_nearest_to_a_landmark_is_offered_beside_one_that_is_less_far_to_walk():
    reading = read_order("attack the gnome by the bakery", RAID, MAMA, NAMES)
    assert [written(step) for (step,) in (reading.order, reading.others[0])] == [
        "attack G5",
        "attack G9",
    ]


def test_his_pig_needs_a_tap_once_a_rival_has_one():
    assert (read("steal his pig", PAPA_HAS_ONE)[1], read("steal his pig")[1]) == (True, False)


def test_a_count_of_wounds_is_no_distance():
    assert read("three wounds. grab P1")[0] == "grab P1"
    assert read("three inches. grab P1")[0] == "go north, grab P1"


def test_a_keep_is_no_deed_as_a_swig_is():
    assert read("grab P1 and take another keep the pig")[0].startswith("grab P1")
