"""Guarding and pacts. A troll throws 4 dice less its load, and re-rolls one miss and one save."""

from fractions import Fraction
from itertools import product

import pytest
from msgspec.structs import replace

from play.raid.library import built_in
from rules.raid import events as ev
from rules.raid import pacts, survey
from rules.raid.actions import Answer, Propose
from rules.raid.forecast import dangers, odds
from rules.raid.forecast.preview import preview
from rules.raid.game import awaited, new_raid
from rules.raid.state import Loot, Pact
from rules.refusal import Refusal
from tests.rules.raid.tables import *

GUARD, WAIT, ROB, NORTH = step("guard"), step("wait"), step("steal", MAMA), step("go", "north", 40)
PAPA_FIRST, MAMA_FIRST, MISSES = [1, 6], [6, 1], [1] * 5
TRUCE = Pact("truce", MAMA, PAPA, 2, "sworn")


def meeting(*more, **changes):
    """Mama has two pigs, and Papa is one move away."""
    trolls = troll(MAMA, carrying=["P1", "P2"]), troll(PAPA, 30, 5)
    return table(*trolls, *more, **{"brisk": True, "rules": 3, "round": 2} | changes)


def refusal(raid, *actions):
    with pytest.raises(Refusal) as refused:
        play(raid, *actions)
    return refused.value.reason


def dice_of(events):
    return [(len(b.attacks[0].faces), b.attacks[0].need) for b in only(ev.Fought, events).blows]


def test_a_thief_who_is_first_holds_an_unguarded_troll_and_meets_two_dice():
    dice = [*PAPA_FIRST, *THREE, *MISSES, 1, 1, 1]
    raid, events = play(meeting(), give(MAMA, NORTH), give(PAPA, ROB), dice=dice)
    assert dice_of(events) == [(4, 3), (2, 4)] and at(raid, MAMA) == (30, 10)


def test_a_guard_fights_with_all_its_dice_keeps_its_go_and_makes_the_thief_pay():
    wins = [*MISSES, 6, 1, 1, 1, 1, 1, 1, 6, 6]  # one wound, and Papa stands firm
    dice = [*PAPA_FIRST, *THREE, *wins, *THREE]
    raid, events = play(meeting(), give(MAMA, NORTH, GUARD), give(PAPA, ROB), dice=dice)
    assert events[1] == ev.Guarded(MAMA) and dice_of(events) == [(4, 4), (4, 4)]
    assert at(raid, MAMA) == (30, 22)  # three actions, less one
    assert survey.scores(raid) == [10, -2] and raid.trolls[MAMA].standing[0].verb == "go"


def test_a_guard_needs_no_roll_and_lasts_until_its_troll_next_acts():
    raid, _ = play(meeting(), give(MAMA, GUARD), give(PAPA, step("go", "east", 1)), dice=THREE)
    assert raid.trolls[MAMA].guarding
    orders = give(MAMA, WAIT), give(PAPA, ROB)
    _, early = play(raid, *orders, dice=[*PAPA_FIRST, *THREE, *MISSES, *MISSES])
    _, late = play(raid, *orders, dice=[*MAMA_FIRST, *THREE, *MISSES, 1, 1, 1])
    assert (dice_of(early), dice_of(late)) == ([(4, 4), (4, 4)], [(4, 3), (2, 4)])


def test_a_guard_holds_where_trolls_act_in_turn():
    raid = meeting(in_turn=True, sequence=(MAMA, PAPA))
    _, events = play(raid, give(MAMA, GUARD), give(PAPA, ROB), dice=[*THREE, *MISSES * 2, 1, 2])
    assert dice_of(events) == [(4, 4), (4, 4)]


def wounds_of(dice, need):
    """By counting every throw: hits with one re-roll, and then saves on 5+ with one."""

    def successes(count, chance):
        spread = dict.fromkeys(range(count + 1), Fraction())
        for throw in product((0, 1), repeat=count + 1):
            share = chance ** sum(throw) * (1 - chance) ** (count + 1 - sum(throw))
            spread[min(count, sum(throw))] += share
        return spread.items()

    hits = successes(dice, Fraction(7 - need, 6))
    return [(n - saved, p * q) for n, p in hits for saved, q in successes(n, Fraction(1, 3))]


def test_the_odds_with_and_without_a_guard_are_exact():
    def wins(ours, theirs):
        return sum(p * q for (a, p), (b, q) in product(ours, theirs) if a > b)

    seen = preview(meeting(), PAPA, (ROB,))
    assert seen.fight.win == wins(wounds_of(4, 3), wounds_of(2, 4))
    assert seen.if_otherwise.win == wins(wounds_of(4, 4), wounds_of(4, 4)) == seen.if_otherwise.lose
    assert odds.of_theft(meeting(pacts=(TRUCE,)), PAPA, MAMA, True).win == wins(
        wounds_of(4, 4), wounds_of(5, 4)
    )


def test_a_guard_counts_among_an_orders_actions():
    seen = preview(meeting(), MAMA, (GUARD, step("go", "north", 12)))
    assert (seen.needs, seen.chance) == (3, Fraction(15, 36))


@pytest.mark.parametrize("older", [{"rules": 2}, {"brisk": False}, {"daily": True}])
def test_other_rules_have_neither(older):
    assert refusal(meeting(**older), give(MAMA, GUARD)) == "raid.no_guarding"
    assert refusal(meeting(**older), Propose(MAMA, PAPA, "truce")) == "pacts.refused.not_here"


def test_an_offer_holds_nobody_up_and_lapses_with_the_turn():
    raid, _ = play(meeting(), Propose(MAMA, PAPA, "truce"))
    assert awaited(raid) == [MAMA, PAPA] and len(pacts.offers(raid)) == 1
    raid, _ = play(raid, give(MAMA, WAIT), give(PAPA, WAIT))
    assert refusal(raid, Answer(PAPA, MAMA, "truce", True)) == "pacts.refused.no_offer"


def test_a_truce_lasts_this_round_and_the_next():
    raid, _ = play(meeting(), Propose(MAMA, PAPA, "truce"), Propose(PAPA, MAMA, "truce"))
    assert [pacts.in_force(replace(raid, round=n)) for n in (2, 3, 4)] == [[TRUCE], [TRUCE], []]


@pytest.mark.parametrize(
    ("changes", "moves", "why"),
    [
        ({}, [Propose(MAMA, MAMA, "truce")], "whom"),
        ({}, [Propose(MAMA, 5, "truce")], "whom"),
        ({}, [Propose(MAMA, PAPA, "share")], "nothing_to_share"),
        ({}, [Propose(MAMA, PAPA, "truce"), Answer(MAMA, PAPA, "truce", True)], "no_offer"),
        (
            {},
            [Propose(0, 1, "truce"), Answer(1, 0, "truce", False), Propose(0, 1, "truce")],
            "again",
        ),
        ({"pacts": (TRUCE,)}, [Propose(PAPA, MAMA, "truce")], "sworn"),
        ({"goal": "teams"}, [Propose(MAMA, PAPA, "truce")], "friend"),
        ({"goal": "clan"}, [Propose(MAMA, PAPA, "truce")], "friend"),
    ],
)
def test_what_cannot_be_offered(changes, moves, why):
    assert refusal(meeting(**changes), *moves) == f"pacts.refused.{why}"


def test_a_charge_breaks_a_pact_and_the_wronged_has_one_more_die_for_good():
    dice = [*PAPA_FIRST, *THREE, *MISSES, 1, 1, 1, 1]
    orders = give(MAMA, WAIT), give(PAPA, ROB)
    raid, events = play(meeting(pacts=(TRUCE,)), *orders, dice=dice)
    assert only(ev.Betrayed, events) == ev.Betrayed(PAPA, MAMA, "truce")
    assert [pacts.word_of(raid.pacts, seat) for seat in (MAMA, PAPA)] == [(1, 1), (0, 1)]
    _, later = play(replace(raid, round=6), *orders, dice=dice)
    assert dice_of(events) == dice_of(later) == [(4, 3), (3, 4)] and not every(ev.Betrayed, later)


def test_an_attack_that_falls_short_breaks_nothing():
    raid = meeting(pacts=(TRUCE,))
    raid = replace(raid, trolls=(raid.trolls[MAMA], troll(PAPA, 30, 50)))
    raid, _ = play(raid, give(MAMA, WAIT), give(PAPA, ROB), dice=[*PAPA_FIRST, *THREE])
    assert pacts.in_force(raid) == [TRUCE]
    assert dangers.why_ask(raid, PAPA, dangers.concerns(raid, PAPA)) == "pact"


def test_who_keeps_going_is_asked_before_a_guard_is_lowered_beside_a_thief():
    raid, _ = play(meeting(), give(MAMA, GUARD, NORTH), give(PAPA, WAIT), dice=[4, 4])
    assert dangers.why_ask(raid, MAMA, dangers.concerns(raid, MAMA)) == "guard"


@pytest.mark.parametrize(("kind", "scores"), [("share", [11, 11]), ("truce", [0, 0])])
def test_rivals_lift_the_ox_only_with_a_share_in_it(kind, scores):
    feast = built_in("village-feast")
    raid = table(troll(MAMA, 21, 29.4), troll(PAPA, 25, 29.4), brisk=True, rules=3, round=1)
    raid = replace(raid, field=feast, loot=(Loot("O1", "ox", (2300, 2940)),))
    sworn, lift = (Propose(MAMA, PAPA, kind), Answer(PAPA, MAMA, kind, True)), step("grab", "O1")
    raid, _ = play(raid, *sworn, give(MAMA, lift), give(PAPA, lift), dice=[*MAMA_FIRST, 4])
    assert survey.scores(raid) == scores


def test_the_ox_is_set_out_for_rivals_only_where_they_can_bargain():
    def has_ox(**rules):
        raid = new_raid(built_in("village-feast"), ["south"] * 2, **rules)
        return any(loot.kind == "ox" for loot in raid.loot)

    assert has_ox(brisk=True) and not has_ox() and not has_ox(brisk=True, rules=2)
