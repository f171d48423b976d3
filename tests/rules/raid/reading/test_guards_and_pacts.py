"""Guarding and pacts in words. Papa has offered Mama a truce."""

import pytest

from play.raid.explain import opening
from play.raid.library import built_in
from rules.raid.actions import Answer, Propose
from rules.raid.reading import Asked, Bargain, read_order
from rules.refusal import Refusal
from tests.rules.raid.tables import GRUM, MAMA, PAPA, play

BRISK, NAMES = opening(built_in("village-feast"), brisk=True)
BRISK = play(BRISK, Propose(PAPA, MAMA, "truce"))[0]
CLASSIC = opening(built_in("village-feast"))[0]
TRUCE, SHARE = Propose(MAMA, GRUM, "truce"), Propose(MAMA, GRUM, "share")
YES, NO = Answer(MAMA, PAPA, "truce", True), Answer(MAMA, PAPA, "truce", False)


@pytest.mark.parametrize(
    ("text", "verbs"),
    [
        ("I guard my pigs", "guard"),
        ("keep my back to the wall", "guard"),
        ("I'm guarding my loot", "guard"),
        ("guard against Papa", "guard"),
        ("grab P1 then guard", "guard grab"),
        ("stay on my guard and head for the shed", "guard go"),
        ("guard the south bridge", "guard go"),
        ("protect Papa", "help"),
        ("attack the guard", "attack"),
        ("don't guard, grab P1", "grab"),
        ("break the truce and rob Grum", "steal"),
        ("attack Grum, truce be damned", "attack"),
        ('grab P1 "truce, Papa?"', "grab"),
        ("deal with G1", "attack"),
        ("offer Grum a hand", "help"),
    ],
)
def test_orders(text, verbs):
    assert [step.verb for step in read_order(text, BRISK, MAMA, NAMES).order] == verbs.split()


@pytest.mark.parametrize(
    ("text", "move", "rest"),
    [
        ("offer Grum a truce", TRUCE, ""),
        ("Grum, truce?", TRUCE, ""),
        ("make peace with Grum", TRUCE, ""),
        ("propose a ceasefire to Grum and grab P1", TRUCE, "grab P1"),
        ("offer Grum a share in the ox", SHARE, ""),
        ("let's split the ox, Grum", SHARE, ""),
        ("I accept Papa's truce", YES, ""),
        ("offer Papa a truce", YES, ""),
        ("deal", YES, ""),
        ("no deal", NO, ""),
        ("no truce, attack Papa", NO, "attack Papa"),
    ],
)
def test_pacts(text, move, rest):
    with pytest.raises(Bargain) as said:
        read_order(text, BRISK, MAMA, NAMES)
    assert (said.value.move, said.value.rest) == (move, rest)


@pytest.mark.parametrize(
    "text",
    [
        "offer Papa 2 points to leave me alone",
        "give Grum a point",
        "offer Grum a pig if he leaves me alone",
        "offer Grum a hug",
        "bribe Grum",
    ],
)
def test_what_cannot_be_offered_is_refused_with_what_can(text):
    for raid, why in ((BRISK, "only_truce_or_share"), (CLASSIC, "not_here")):
        with pytest.raises(Refusal) as refused:
            read_order(text, raid, MAMA, NAMES)
        assert refused.value.reason == f"pacts.refused.{why}"


def test_a_question_about_pacts_offers_none():
    with pytest.raises(Asked):
        read_order("how does a truce with Grum work?", BRISK, MAMA, NAMES)


def test_where_there_is_no_guarding_the_player_is_told():
    reading = read_order("stand guard", CLASSIC, MAMA, NAMES)
    assert (reading.order[0].verb, reading.notes[0].topic) == ("wait", "no_guard")
