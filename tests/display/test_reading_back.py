"""What the bot shows in Swedish and German can be typed back to it."""

import re
from itertools import product
from typing import get_args

import pytest
from msgspec.structs import replace

from display.messages import blanks, say
from display.raid.cast import Cast, kind_noun
from display.raid.orders import order_text
from display.text import unmark
from play.core import preferences
from play.raid.explain import opening
from play.raid.library import built_in
from play.runtime.language import speaking, understood
from play.time.turn_lengths import read_timing
from rules.dice.other_languages import read_in
from rules.dice.parser import parse
from rules.raid.orders import Check, Exit, Heading, Landmark, Piece, Rival, Step, Test
from rules.raid.reading import Question, read_order
from rules.raid.reading.shorthand import place_for, read_effects
from rules.refusal import Refusal
from tests.rules.raid.reading.test_languages import TABLES

pytestmark = pytest.mark.parametrize("language", ["sv", "de"])
NOW = 1_799_000_000  # in January


def crowded():
    """The first troll is hurt and carries P1, and the second P2."""
    raid, names = opening(built_in(), True)
    trolls = [replace(t, carrying=(f"P{t.seat + 1}",) * (t.seat < 2)) for t in raid.trolls]
    trolls[0] = replace(trolls[0], wounds=2)
    loot = tuple(piece for piece in raid.loot if piece.label not in ("P1", "P2"))
    return replace(raid, trolls=tuple(trolls), loot=loot), names


RAID, NAMES = crowded()


def shown(order, raid=RAID, names=NAMES):
    return unmark(order_text(Cast(raid.field, names), order))


def meaning(text, raid=RAID, names=NAMES):
    """The orders that it gives or offers, and whether it asks first."""
    try:
        reading = read_order(text, raid, 0, names, None, understood())
    except Refusal as refusal:
        return [refusal.reason], True
    if isinstance(reading, Question):
        return list(reading.options), True
    return [reading.order], reading.confirm


STEPS = [
    Step("go", Landmark("shed")), Step("go", Piece("G1")), Step("go", Rival(1)),
    Step("go", Heading("north")), Step("go", Heading("west", 550)),
    Step("go", Landmark("bridge"), way="over"), Step("go", Landmark("mill"), way="past"),
    Step("go", Landmark("mill"), way="round"), Step("climb", Landmark("pigsty")), Step("climb"),
    Step("attack", Piece("G1")), Step("attack", Rival(1)), Step("attack", Piece("P3")),
    Step("grab", Piece("P3")), Step("drink", Piece("B1")), Step("drop", Piece("P1")), Step("drop"),
    Step("steal", Rival(1)), Step("steal", Rival(1, "P2")), Step("give", Rival(1)),
    Step("give", Rival(1, "P1")), Step("help", Rival(1)), Step("rally"), Step("leave"),
    Step("leave", Exit("south")), Step("wait"), Step("guard"),
]  # fmt: skip


def test_each_step_is_read_as_its_english_is(language):
    then, too = {"sv": (", sedan ", " och "), "de": (", dann ", " und ")}[language]
    for order in [(step,) for step in STEPS] + [(Step("grab", Piece("P3")), s) for s in STEPS]:
        english = meaning(shown(order))
        with speaking(language):
            long = len(re.findall(r"\w+", shown(order))) > 6
            assert meaning(shown(order)) == (english[0], english[1] or long), shown(order)
            orders, asks = meaning(shown(order).replace(then, too))
            assert asks or orders == english[0], shown(order)


ME, PIG = Rival(0), Piece("P3", any=True)
CHECKS = [
    Check("there", Piece("P3")), Check("there", PIG), Check("carries", Rival(1), Piece("P2")),
    Check("carries", Rival(1)), Check("carries", ME, PIG, 2), Check("actions", number=2),
    Check("reach", Piece("P3")), Check("reach"), Check("near", Piece("G1"), ME, 600),
    Check("guarded", Piece("P3"), number=600), Check("alone", Piece("G1")),
    Check("wounds", ME, number=2), Check("shaken", ME), Check("fighting", Rival(1)),
    Check("full", ME),
]  # fmt: skip


def test_no_condition_is_obeyed_as_another(language):
    assert {check.test for check in CHECKS} == set(get_args(Test))
    for check in (replace(c, holds=holds) for c in CHECKS for holds in (True, False)):
        with speaking(language):
            text = shown((Step("drink", Piece("B1"), when=(check,)),))
            orders, asks = meaning(text)
            assert asks or shown(orders[0]) == text


@pytest.mark.parametrize("table", TABLES)
def test_each_place_and_piece_is_known_by_the_name_that_it_is_shown(language, table):
    raid, names = opening(built_in(table), True)
    scenario = raid.field.scenario
    kinds = [("grab", scenario.loot[kind]) for kind in {piece.kind for piece in raid.loot}]
    with speaking(language):
        for order in [(Step("go", Landmark(key)),) for key in raid.field.landmarks]:
            assert order in meaning(shown(order, raid, names), raid, names)[0]
        for (verb, kind), n in product([("attack", scenario.gnome), *kinds], (1, 2)):
            text = say(f"raid.order.{verb}", target=kind_noun(kind, n))
            order = meaning(text, raid, names)[0][0]
            assert order[0].target.label.rstrip("0123456789") == kind.label, text


def timing(text):
    return read_timing(text.replace("Berlin", "Stockholm"), "UTC", understood())


READERS = {
    meaning: "orders.empty orders.no_such orders.where orders.between orders.only_dont "
    "orders.distance raid.only_drop raid.already_carried raid.shaken raid.needs.go "
    "raid.needs.drop raid.needs.leave raid.needs.guard raid_rules.guarding.text",
    lambda start: meaning(f"{start} {NAMES[1]}"): "pacts.refused.not_here pacts.refused.whom "
    "pacts.refused.how_to_break",
    lambda text: place_for(RAID, NAMES, text, "P3", False, understood()): "chair.refused.where",
    timing: "club.season.bad_signup table.bad_span table.bad_bank",
    preferences.read_quiet: "table.bad_quiet",
    lambda text: preferences.read_away(preferences.Preferences(), text, NOW): "table.bad_away "
    "table.away_figures table.away_open table.away_from_now",
}


def examples(key):
    quoted = say(key, **dict.fromkeys(blanks(key), "§")).split("`")[1::2]
    return [text for text in quoted if "§" not in text and text not in ("pace", "time")]


def test_each_example_means_what_its_english_does(language):
    for reader, keys in READERS.items():
        for key in keys.split():
            english = [reader(text) for text in examples(key)]
            with speaking(language):
                assert english and [reader(text) for text in examples(key)] == english, key


def test_a_roll_in_words_means_the_same_to_whoever_rolls_it_again(language):
    def rolls():
        texts = [text for text in examples("dice.help") if not re.search(r"[/\[]", text)]
        return [read_in(understood(), parse, text) for text in texts]

    english = [[(part.node, part.difficulty) for part in one.parts] for one in rolls()]
    with speaking(language):
        theirs = rolls()
    assert [
        [(part.node, part.difficulty) for part in parse(one.text).parts] for one in theirs
    ] == english


def test_the_umpires_example_is_read(language):
    raid, names = opening(built_in(), True)
    english = read_effects("burn the shed; move P1 beside G3; else wound Mama", raid, names, 0)
    with speaking(language):
        example = say("chair.form.typed").splitlines()[-1].partition(": ")[2]
        assert read_effects(example, raid, names, 0, understood()) == english
