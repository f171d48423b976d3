"""What offers say before they are tapped."""

import re

import pytest
from msgspec.structs import replace

from display.daily import raid as daily_panel
from display.raid import rulebook
from display.raid.cast import Cast
from display.raid.prospects.offers import menu_for, weigh
from play.raid import library
from play.runtime.language import speaking
from rules.raid import survey
from rules.raid.actions import Give
from rules.raid.game import apply
from rules.raid.orders import WAIT
from tests.display.raid import offers_check
from tests.rules.raid.tables import MAMA, PAPA, barrel, gnome, pig, step, table, troll
from tests.rules.raid.test_together import with_ox

NAMES = ["Mama", "Papa"]


def offers(raid):
    return menu_for(raid, NAMES, MAMA).offers


def test_a_plan_of_two_steps_shows_the_chance_of_each():
    """A grab takes one action (26 in 36). The second pig needs a move and a grab more (10)."""
    first = offers(table(troll(MAMA), pig(1, 30, 11.5), pig(2, 33, 10)))[0]
    assert first.label == "Grab pig P1, then pig P2 · +5 72% · +10 28%" and not first.warnings


def test_a_long_german_offer_keeps_its_last_verb():
    raid = table(troll(MAMA), pig(1, 30, 11.5), barrel(1, 33, 10))
    with speaking("de"):
        order = (step("grab", "P1"), step("drink", "B1"))
        label = weigh(Cast(raid.field, NAMES), raid, MAMA, order).label
    assert label.startswith("Schwein P1 schnappen, dann B1 trinken · ")


def test_a_contested_pig_says_so_and_falls_back_to_the_next():
    raid = table(troll(MAMA), troll(PAPA, 30, 20), pig(1, 30, 14), pig(2, 50, 14))
    menu = menu_for(raid, NAMES, MAMA)
    assert menu.warnings == ["🏃 Papa could get pig P1 first. You would then go for the next."]
    assert menu.offers[0].order[0].target.any


def test_only_the_offers_that_run_a_risk_are_marked():
    marked = [o.order for o in offers(table(troll(MAMA), troll(PAPA, 30, 20), pig(1, 30, 14)))
              if o.label.endswith("⚠️")]  # fmt: skip
    assert marked and all(order[0].verb != "wait" for order in marked)
    mob = [gnome(n, 27 + n, 15) for n in (1, 2, 3, 4)]
    menu = menu_for(table(troll(MAMA), pig(1, 30, 8), *mob), NAMES, MAMA)
    assert "4 gnomes could charge" in menu.warnings[0] and "⚠️" not in menu.offers[-1].label


def test_a_standing_order_is_not_offered_twice_and_full_hands_do_not_steal():
    raid = table(troll(MAMA, carrying=["P2"]), pig(1, 30, 14))
    standing = (step("grab", "P1"), step("leave"))
    shown = [offer.label for offer in menu_for(raid, NAMES, MAMA, [standing]).offers]
    assert len(shown) == len(set(shown))
    full = table(troll(MAMA, carrying=["P1", "P2"]), troll(PAPA, 30, 14, carrying=["P3"]))
    assert "steal" not in [offer.order[0].verb for offer in offers(full)]


def test_a_mob_is_warned_of():
    mob = [gnome(n, 27 + n, 22) for n in (1, 2, 3, 4)]
    assert (
        "4 gnomes could charge" in offers(table(troll(MAMA), pig(1, 30, 17), *mob))[0].warnings[0]
    )


def test_the_last_round_offers_what_can_be_finished_and_wait():
    raid = table(troll(MAMA, y=30), pig(1, 30, 55), barrel(1, 30, 35), round=12)
    assert [offer.order[0].verb for offer in offers(raid)] == ["grab", "drink", "wait"]
    assert all("B1" in offer.label for offer in offers(raid)[:2])


def test_leaving_beside_dropped_loot_is_never_the_first_offer():
    raid = table(troll(MAMA, y=3, carrying=["P2"], standing=(step("leave"),)), pig(1, 31.6, 3))
    first, *others = menu_for(raid, NAMES, MAMA, [(step("leave"),)]).offers
    leave = next(offer for offer in others if offer.order == (step("leave"),))
    assert first.order[0].verb == "grab" and leave.rash and "pig P1" in leave.warnings[0]


@pytest.mark.parametrize(
    ("name", "true", "false"),
    [
        ("village", "One is timid", "never start a fight"),
        ("lindisfarne-tide", "never start a fight", "likelier it is to attack"),
        ("jerusalem-night", "A mob can fell you", "timid"),
    ],
)
def test_the_rules_describe_the_defenders_of_this_table(name, true, false):
    field = library.built_in(name)
    text = " ".join(rulebook.rule_text(key, field) for key in rulebook.topics("", field))
    assert true in text and false not in text
    assert "**3–4** broken if shaken, and else driven back in disorder" in text


@pytest.mark.parametrize("name", ["troy", "lindisfarne", "jerusalem"])
def test_no_rule_on_another_table_speaks_of_the_village(name):
    field = library.built_in(name)
    text = " ".join(rulebook.rule_text(key, field) for key in rulebook.topics("", field))
    assert re.findall(r"\b(?:pigs?|gnomes?|trolls?|barrels?|beer|village)\b", text) == []


def test_the_villages_tables_are_the_rule_books():
    assert (
        "**5 or less** 3 actions, **6** 2 actions, **7–8** 1 action, **9** no action, "
        "**10 or more** a blunder"
    ) in rulebook.rule_text("orders")
    assert "17% → 28% → 42% → 58% → 72%" in rulebook.rule_text("beer")


def test_the_ox_is_offered_once_with_the_way_home_and_a_share_of_its_points():
    first = offers(with_ox())[0]
    assert first.order == (step("grab", "O1"), step("leave"))
    assert first.label.startswith("Grab ox O1, then leave the table · +11 with a friend")


def test_two_gains_with_one_chance_are_shown_as_the_greater():
    first = offers(table(troll(MAMA), pig(1, 30, 11.5), pig(2, 31.5, 10), brisk=True))[0]
    chances = re.findall(r"\d+%", first.label)
    assert "+10" in first.label and len(chances) == len(set(chances)) == 1


def test_an_attack_that_could_only_cost_points_must_be_asked_for():
    raid = table(troll(MAMA), gnome(1, 30, 14), pig(1, 30, 8), scenario="gnome.points = -1")
    assert "attack" not in {offer.order[0].verb for offer in offers(raid)}
    assert "· -1 " in menu_for(raid, NAMES, MAMA, verb="attack").targets[0].label


def test_a_race_for_one_piece_is_told_once():
    raid = table(troll(MAMA), troll(PAPA, 30, 20), barrel(1, 30, 14), barrel(2, 55, 50))
    assert sum("barrel B1 first" in line for line in menu_for(raid, NAMES, MAMA).warnings) == 1


def test_a_friend_is_no_rival_for_the_ox():
    assert not any("ox O1 first" in line for line in menu_for(with_ox(), NAMES, MAMA).warnings)


def test_the_danger_of_a_fight_in_hand_is_told_once():
    foes = gnome(1, 30, 11.55), gnome(2, 31.55, 10), gnome(3, 28.45, 10)
    menu = menu_for(table(troll(MAMA, carrying=["P1", "P2"], wounds=3), *foes), NAMES, MAMA)
    (warning,) = menu.warnings
    assert "In this fight" in warning and len(menu.offers) == 4


@pytest.mark.parametrize(("round_", "told"), [(10, "+5 later"), (11, "no time to finish")])
def test_no_points_are_promised_beyond_the_last_round(round_, told):
    """40″ is seven moves of 6″ and a grab, which is three turns at best. There are 12 rounds."""
    raid = replace(table(troll(MAMA, 5, 10), pig(1, 45, 10)), round=round_)
    offer = weigh(Cast(raid.field, NAMES), raid, MAMA, (step("grab", "P1"),))
    assert offer.label == f"Grab pig P1 · {told}"


@pytest.mark.parametrize(
    ("name", "number"), [("village-feast", 0), ("lindisfarne-tide", 1), ("hamlet", 2), ("daily", 3)]
)
def test_no_offer_of_a_whole_game_misleads(name, number):
    asked = offers_check.positions(name, number)
    assert asked and [fault for one in asked for fault in offers_check.faults(*one)] == []


def test_a_rally_is_not_offered_when_nothing_could_come_of_it():
    def verbs(round_):
        raid = table(troll(MAMA, wounds=3), pig(1, 30, 14), round=round_)
        return [offer.order[0].verb for offer in offers(raid)]

    assert "rally" in verbs(10) and "rally" not in verbs(11)


def test_a_dailys_six_rolls_fit_one_row_and_a_fight_is_set_to_spend_the_worst():
    rolls = (1, 2), (1, 4), (1, 5), (1, 6), (4, 4), (5, 5)
    raid = table(
        troll(MAMA, carrying=["P1"]), *(gnome(n, 28 + n, 11.5) for n in (1, 2, 3)), brisk=True
    )
    raid = replace(raid, daily=True, rolls=rolls, luck="00", rules=3)
    assert list(daily_panel.buttons(raid)) == [(3, 5), (6,), (7,), (8,), (10,)]
    for luck in range(20):
        after, _ = apply(replace(raid, luck=f"{luck:02x}"), Give(MAMA, WAIT), None)
        if after.phase != "over" and survey.in_fight(after, after.trolls[MAMA]):
            assert sum(after.rolls[0]) == max(map(sum, after.rolls))
            return
    raise AssertionError("no fight went on")
