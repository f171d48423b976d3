"""The brisk rules, and when a player who keeps going is asked again."""

from msgspec.structs import replace
from pytest import approx, mark

from play.raid import library
from rules.raid import events as ev
from rules.raid import survey
from rules.raid.actions import Begin
from rules.raid.forecast import dangers
from rules.raid.forecast.preview import preview
from rules.raid.game import awaited, new_raid
from tests.rules.raid.tables import *

NORTH, LEAVE, NINE = step("go", "north", 45), step("leave"), [4, 5]
ONE_ACTION = [4, 4]


def brisk(*pieces, **more):
    return table(*pieces, brisk=True, **{"round": 2} | more)


def test_each_troll_is_put_on_its_edge_nearest_the_best_loot():
    loot = "loot.pig.at = [[44, 20]]\nloot.barrel.at = [[10, 3]]"
    raid, _ = play(new_raid(field(loot), ["south"], brisk=True), Begin(), dice=[1])
    assert at(raid, MAMA) == approx((44, 1), abs=0.5)
    assert (raid.phase, raid.round, awaited(raid)) == ("orders", 1, [MAMA])


def test_the_first_round_gives_three_actions_with_no_roll():
    raid = brisk(troll(MAMA), round=1)
    assert at(act(raid, NORTH, dice=[])[0], MAMA) == (30, 28)
    assert preview(raid, MAMA, (step("go", "north", 18),)).chance == 1


@mark.parametrize(("dice", "y"), [(NINE, 16), ([4, 3], 22), ([3, 3], 28), ([1, 1], 28)])
def test_command_is_one_higher_for_orders(dice, y):
    assert at(act(brisk(troll(MAMA)), NORTH, dice=dice)[0], MAMA) == (30, y)


@mark.parametrize(
    ("y", "dice", "grabs"),
    [
        (13.4, ONE_ACTION, True),
        (13.8, ONE_ACTION, False),
        (19.4, [4, 3], True),
        (19.8, [4, 3], False),
    ],
)
def test_a_step_of_two_inches_before_a_grab_is_free(y, dice, grabs):
    raid, _ = act(brisk(troll(MAMA), pig(1, 30, y)), step("grab", "P1"), dice=dice)
    assert bool(raid.trolls[MAMA].carrying) == grabs


def test_no_step_is_free_in_a_classic_raid():
    raid, _ = act(table(troll(MAMA), pig(1, 30, 13)), step("grab", "P1"), dice=ONE)
    assert raid.trolls[MAMA].carrying == ()


def test_a_turn_with_no_deed_earns_one_more_action_until_there_is_one():
    raid, _ = act(brisk(troll(MAMA), pig(1, 30, 23)), step("grab", "P1"), dice=ONE_ACTION)
    assert preview(raid, MAMA, (step("grab", "P1"),)).chance * 36 == 30  # anything but a blunder
    raid, events = act(raid, step("grab", "P1"), dice=ONE_ACTION)
    assert only(ev.Commanded, events) == ev.Commanded(MAMA, (4, 4), 2, "grudge")
    assert only(ev.Commanded, act(raid, NORTH, dice=ONE_ACTION)[1]).actions == 1


def test_a_blunder_earns_it_too():
    raid, _ = act(brisk(troll(MAMA)), NORTH, dice=[*BLUNDER, 3])
    assert only(ev.Commanded, act(raid, NORTH, dice=THREE)[1]).actions == 4


@mark.parametrize(("carrying", "go"), [((), "friend"), (["P1"], "enemy")])
def test_the_gnomes_roll_two_higher_once_loot_is_taken(carrying, go):
    _, events = gnomes_move(brisk(troll(MAMA, carrying=carrying), gnome(1, 30, 25)), [5])
    assert only(ev.GnomesRolled, events).go == go


@mark.parametrize(
    ("number", "d6", "over"),
    [(6, [], False), (7, [4], False), (7, [5], True), (8, [3], False), (8, [4], True),
     (9, [2], False), (9, [3], True), (10, [], True)],
)  # fmt: skip
def test_dawn(number, d6, over):
    raid, _ = play(brisk(troll(MAMA), round=number), give(MAMA, NORTH), dice=[*NINE, *d6])
    assert raid.ending == ("dawn" if over else None)


@mark.parametrize(
    ("number", "carrying", "score"),
    [
        (6, ["P1", "B1"], 5 + 3 + 4),
        (6, ["B1"], 3 + 4),
        (6, [], 0),
        (10, ["P1"], 5),
        (2, ["P1"], 5 + 7),
    ],
)
def test_leaving_with_loot_scores_the_rounds_that_are_left_up_to_seven(number, carrying, score):
    raid = brisk(troll(MAMA, y=3, carrying=carrying), round=number)
    assert survey.scores(act(raid, LEAVE, dice=THREE)[0]) == [score]


def test_only_a_trolls_first_drink_is_a_boast():
    raid = brisk(troll(MAMA, carrying=["B1", "B2"]))
    raid, events = act(raid, step("drink", "B1"), dice=THREE)
    assert only(ev.Boasted, events) == ev.Boasted(MAMA, "drink", 3)
    assert survey.scores(act(raid, step("drink", "B2"), dice=THREE)[0]) == [2 + 3 + 2]


@mark.parametrize(("table_", "score"), [("", 1 + 3), ("gnome.points = -1", -1)])
def test_felling_is_a_boast_only_where_it_scores(table_, score):
    raid = brisk(troll(MAMA), gnome(1, 30, 11.55), scenario=table_)
    assert survey.scores(fight(raid, [6, 1, 1, 1, 1, 1, 1])[0]) == [score]


def test_a_file_that_sets_the_bonus_for_each_thing_keeps_the_scoring_it_was_written_for():
    own = library.from_file(b'extends = "village"\n[brisk]\ngetaway = 3', "old.toml")
    raid = replace(brisk(troll(MAMA, 3, 3, carrying=["P1", "B1", "B2"])), field=own)
    raid, _ = act(raid, step("drink", "B2"), dice=THREE)
    assert survey.scores(act(raid, LEAVE, dice=THREE)[0]) == [2 + 5 + 3 + 2 * 3]


def test_loot_for_brisk_raids_is_in_no_classic_one_and_is_not_inherited():
    night = library.built_in("jerusalem-night")
    own = library.from_file(b'extends = "jerusalem-night"', "old.toml")
    kegs = [
        sum(loot.kind == "keg" for loot in new_raid(table_, ["south"] * 4, brisk=quick).loot)
        for table_, quick in ((night, True), (night, False), (own, True))
    ]
    assert kegs == [4, 0, 0]


def test_ties_go_to_whoever_left_first_and_then_to_fewer_wounds():
    trolls = [
        troll(0, wounds=1),
        troll(1, status="left", left_at=(6, 1)),
        troll(2, status="left", left_at=(5, 3), wounds=3),
        troll(3),
        troll(4, status="left", left_at=(6, 2)),
    ]
    assert survey.places(brisk(*trolls)) == [5, 2, 1, 4, 3]
    assert survey.places(table(*trolls)) == [1] * 5


MOB = [gnome(n, 27 + n, 17) for n in (1, 2, 3)]
GOING = {"standing": (NORTH,)}


@mark.parametrize(
    ("raid", "why"),
    [
        (table(troll(MAMA, **GOING), troll(PAPA, 30, 31)), None),
        (table(troll(MAMA)), "finished"),
        (table(troll(MAMA, standing=(step("grab", "P1"), NORTH))), "target"),
        (table(troll(MAMA, upset="blunder", **GOING)), "blunder"),
        (table(troll(MAMA, carrying=["P1"]), gnome(1, 30, 11.55)), "fight"),
        (table(troll(MAMA, **GOING), *MOB), "mob"),
        (table(troll(MAMA, **GOING), troll(PAPA, 30, 29)), "rival:1"),
        (table(troll(MAMA, **GOING), casualties=1), "courage"),
        (table(troll(MAMA, **GOING), round=12), "last_round"),
        (brisk(troll(MAMA, **GOING), round=7), "dawn"),
    ],
)
def test_who_keeps_going_is_asked_when_something_happens(raid, why):
    assert dangers.why_ask(raid, MAMA, []) == why


def test_a_danger_that_was_there_when_the_order_was_given_is_no_news():
    raid = table(troll(MAMA, **GOING), troll(PAPA, 30, 20), *MOB)
    assert dangers.why_ask(raid, MAMA, dangers.concerns(raid, MAMA)) is None
