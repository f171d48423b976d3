"""The tale is short and true. `benchmarks.story` checks the same over hundreds of games."""

from statistics import median

import pytest

from display.raid import turn
from display.raid.aftermath import report_lines
from display.raid.cast import Cast
from display.raid.map.standing import held_by
from display.raid.story import story
from display.raid.why import why_lines
from play.raid.history import Turn, bearers_in
from rules.raid import events as ev
from tests.display.raid import truth
from tests.rules.raid.tables import (
    MAMA,
    ONE,
    PAPA,
    field,
    give,
    gnome,
    pig,
    play,
    step,
    table,
    troll,
)
from tests.rules.raid.test_together import GRAB, with_ox

NAMES = ["Mama", "Papa", "Grum"]


@pytest.mark.parametrize(
    "name", ["village-feast", "jerusalem-night", "lindisfarne-tide", "village"]
)
def test_posts_are_true_and_short(name):
    games = [truth.mixed_game(name, number) for number in range(6)]
    assert [fault for told in games for fault in truth.game_faults(told)] == []
    assert median(truth.count_words(post.text) for told in games for post in told) <= 110


def tale(raid, events, **more):
    cast = Cast(raid.field, NAMES, ["Ann", None, "Cy"])
    return turn.text_of(cast, [Turn(1, raid, events, frozenset(), None, False)], **more)


def theft():
    raid = table(troll(MAMA), troll(PAPA, 30, 14, carrying=["P1"], earned=2))
    dice = [6, 1, *ONE, 6, 6, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 6, 6]
    return play(raid, give(MAMA, step("steal", PAPA)), give(PAPA, step("wait")), dice=dice)


def test_a_theft_is_the_headline_and_each_troll_has_its_player():
    headline, mama, papa, *_ = (text := tale(*theft())).split("\n")
    assert "Mama" in headline and "Papa" in headline and ("robs" in headline or "mugs" in headline)
    assert mama.startswith("🔵 **Mama** (Ann) ") and papa.startswith("🔶 **Papa** (🤖) ")
    assert "**Mama** 5 in hand" in text and "**Papa** 2 safe · 2/4 wounds" in text


def test_the_checker_catches_a_false_tale():
    raid, events = theft()
    before = table(troll(MAMA), troll(PAPA, 30, 14, carrying=["P1"], earned=2))
    cast = Cast(raid.field, NAMES, ["Ann", None])

    def faults(told):
        return " ".join(truth.faults(truth.Post(cast, before, raid, events, tale(raid, told))))

    assert faults(events) == ""
    assert "hands do not add up" in faults([e for e in events if not isinstance(e, ev.Stole)])
    assert "wounds do not add up" in faults([e for e in events if not isinstance(e, ev.Fought)])
    assert "points do not add up" in faults([*events, ev.Boasted(MAMA, "rob", 3)])


def test_two_groups_that_charge_one_troll_are_both_counted():
    groups = ("G1", "G2"), ("G3",), ("G1", "G2")
    events = [ev.GnomesRolled(group, 6, "enemy", 1, MAMA, True, True) for group in groups]
    assert "by 3 gnomes." in tale(table(troll(MAMA)), events)


def test_whoever_is_not_led_anywhere_is_told_to_have_lost_the_ox():
    lifted, _ = play(with_ox(), give(MAMA, GRAB), give(PAPA, GRAB), dice=[6, 1, *ONE])
    events = [ev.Led(PAPA, MAMA, (1, 2)), ev.Blundered(MAMA, (6, 6), ("O1",))]
    told = Turn(1, with_ox(), events, frozenset(), None, False, {}, bearers_in(lifted))
    text = turn.text_of(Cast(lifted.field, NAMES), [told])
    assert "**Papa** **loses hold of an ox** with Mama." in text and "leads" not in text
    assert [held_by(lifted.field, lifted.trolls, one) for one in lifted.trolls[:2]] == [("ox",), ()]


@pytest.mark.parametrize(
    "words", ["a unicorn", "an ox", "an urn", "an heirloom", "a ewe", "a honeycomb", "an umbrella"]
)
def test_the_article_goes_by_the_sound(words):
    assert Cast(field(), NAMES).some(1, words.split()[1], "") == words


def test_a_clan_with_two_chiefs_names_them_in_the_plural():
    raid = table(troll(MAMA, earned=1), troll(PAPA, 40, earned=1), goal="clan", target=1)
    text = report_lines(Cast(raid.field, NAMES), [(raid, [])])[0]
    assert text.endswith("its 1 point, and **Mama and Papa** are joint chiefs with 1 point each.")


def test_dice_come_back_when_a_server_asks_and_a_summary_ends_with_its_reader():
    assert "`" not in tale(*theft()) and "`3+4`" in tale(*theft(), dice=True)
    assert (
        tale(*theft(), reader=PAPA)
        .split("\n")[-1]
        .startswith("**You** are 🔶 **Papa**, in place 2")
    )


@pytest.mark.parametrize(
    ("raid", "omen"),
    [
        (
            table(troll(MAMA), *(gnome(n, 27 + n, 17) for n in (1, 2, 3))),
            "3 gnomes could charge Mama",
        ),
        (table(troll(MAMA), casualties=1), "A courage roll follows this round: 28%"),
        (table(troll(MAMA), round=12), "This is the last round"),
        (table(troll(MAMA), round=8, brisk=True), "Dawn may end the raid after this round: 50%"),
    ],
)
def test_it_says_what_threatens(raid, omen):
    assert omen in tale(raid, [])


def test_hits_that_do_no_harm_are_given_their_reason():
    blow = ev.Blow(PAPA, None, (ev.Throw((6, 6, 6, 6), 4),), ev.Throw((5, 5, 1, 1), 5), 0)
    events, cast = [ev.Fought((MAMA, PAPA), ("G1",), (blow,))], Cast(field(), NAMES)
    assert "4 hits, `5 5 1 1` 2 saved, but nobody is left in reach" in story(cast, events)
    assert "nobody is left in reach" in " ".join(why_lines(cast, events, table(troll(MAMA))))


def test_the_last_headline_is_the_winners_though_another_made_more_noise():
    def headline(rounds):
        pieces = troll(MAMA), troll(PAPA, 50, 1, carrying=["B1"]), pig(1, 30, 11.5)
        raid = table(*pieces, scenario=f"rounds = {rounds}")
        orders = give(MAMA, step("grab", "P1")), give(PAPA, step("leave"))
        return tale(*play(raid, *orders, dice=[*ONE, *ONE])).split("\n")[0]

    assert "Mama" in headline(1) and "Papa" in headline(2)


def test_two_mobs_against_one_troll_are_one_warning():
    mobs = gnome(1, 25, 10), gnome(2, 25, 11.1), gnome(3, 35, 10), gnome(4, 35, 11.1)
    warnings = [x for x in tale(table(troll(MAMA), *mobs), []).split("\n") if "charge" in x]
    assert warnings == ["⚠️ 4 gnomes could charge Mama."]


def test_loot_that_others_got_first_is_one_clause():
    raid = table(troll(MAMA), troll(PAPA, 30, 14, carrying=["P1", "P2"]))
    text = tale(raid, [ev.Skipped(MAMA, step("grab", x), "taken") for x in ("P1", "P2")])
    assert "pig P1 and pig P2" in text and "cannot" not in text


def test_whoever_lifts_the_ox_is_not_also_left_waiting():
    lift = play(with_ox(), give(MAMA, GRAB), give(PAPA, GRAB), dice=[6, 1, *ONE])
    assert "lifts an ox" in tale(*lift) and "waits for a friend" not in tale(*lift)


def test_high_points_of_one_round_come_in_the_order_that_they_happened():
    raid, events = theft()
    lines = report_lines(Cast(raid.field, NAMES), [(raid, [*events, ev.Fell(MAMA, ("P1",))])])
    assert ["fell" in line for line in lines if line.startswith("Round")] == [False, True]


def test_two_grabs_are_told_together_when_what_came_between_is_cut():
    events = [ev.Grabbed(MAMA, "P1"), ev.Retargeted(MAMA, "P2", "P3"), ev.Grabbed(MAMA, "P3")]
    events += [ev.Alarmed(MAMA), ev.Shaken(MAMA), ev.Fell(MAMA, ())]
    assert "**2 pigs**" in tale(table(troll(MAMA, carrying=["P1", "P3"])), events)
