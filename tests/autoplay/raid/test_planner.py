"""The `best` of a brisk raid, and how each style bargains."""

from random import Random

import pytest
from msgspec.structs import replace

from autoplay.raid.players import bargain, choose
from rules.raid.actions import Answer, Propose
from rules.raid.orders import Rival, Step
from rules.raid.state import Pact, Raid
from tests.autoplay.raid.test_players import gone_with, table, troll

PIGS = ("P1", "P2")
ROB = (Step("steal", Rival(1)),)


def brisk(*trolls, **more) -> Raid:
    return replace(table(*trolls, **more), brisk=True, rules=3)


def order_of(raid, seed=0):
    return choose("best", raid, 0, Random(seed)).order


def test_it_gives_the_same_order_whatever_the_secrets_and_its_own_luck():
    raid = brisk(troll(24, 24, carrying=("P1",)), troll(24, 30), P2=(30, 24), B1=(18, 24))
    plotter = replace(raid.trolls[1], order=(Step("steal", Rival(0)),), cravings=("thirst",))
    secret = replace(raid, trolls=(raid.trolls[0], plotter), luck="ab")
    assert order_of(raid, seed=1) == order_of(secret, seed=2)


@pytest.mark.parametrize(("to_beat", "verb"), [(8, "leave"), (14, "grab")])
def test_it_stops_when_it_is_ahead_and_presses_on_when_behind(to_beat, verb):
    raid = brisk(troll(24, 3, carrying=("P1",)), gone_with(to_beat), round=5, P2=(24, 12))
    raid = replace(raid, trolls=(replace(raid.trolls[0], earned=2), raid.trolls[1]))
    assert order_of(raid)[0].verb == verb


def cornered():
    return brisk(troll(24, 24, carrying=PIGS), troll(24, 28), round=10)


def test_it_guards_a_lead_that_it_cannot_carry_off():
    assert order_of(cornered())[0].verb == "guard"


def test_it_asks_a_likely_thief_for_a_truce():
    assert bargain("best", cornered(), 0, Random(0)) == Propose(0, 1, "truce")


@pytest.mark.parametrize(("earned", "betrays"), [(0, True), (30, False)])
def test_it_breaks_a_truce_only_when_it_needs_to(earned, betrays):
    raid = brisk(troll(24, 28, earned=earned), troll(24, 24, carrying=PIGS), round=10)
    raid = replace(raid, pacts=(Pact("truce", 1, 0, 9, "sworn"),))
    assert (order_of(raid)[:1] == ROB) == betrays


@pytest.mark.parametrize(
    ("style", "kind", "yes"),
    [("greedy", "truce", True), ("greedy", "share", False), ("bully", "share", True)],
)
def test_a_simple_style_answers_an_offer(style, kind, yes):
    raid = replace(brisk(troll(24, 24), troll(24, 28)), pacts=(Pact(kind, 1, 0, 3),))
    assert bargain(style, raid, 0, Random(0)) == Answer(0, 1, kind, yes)


def test_nobody_bargains_under_the_older_rules():
    assert bargain("best", replace(cornered(), rules=2), 0, Random(0)) is None
