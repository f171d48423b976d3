"""Giving and helping, teams and the clan, the ox, and cravings."""

import pytest
from msgspec.structs import replace

from autoplay.raid.players import as_seen_by, choose
from play.raid.library import built_in
from rules.raid import events as ev
from rules.raid import survey, winning
from rules.raid.actions import Begin, Crave, End
from rules.raid.forecast.preview import preview
from rules.raid.game import new_raid
from rules.raid.state import Feats
from rules.refusal import Refusal
from tests.rules.raid.tables import *

OX = '[loot.ox]\nname = "ox"\nplural = "oxen"\nart = "ox"\nlabel = "O"\nbase = 2\n'
OX += "carried = 22\nheavy = true"
GRAB, LEAVE = step("grab", "O1"), step("leave")


def test_a_gift_costs_an_action_and_needs_a_free_hand():
    gift = Step("give", Rival(PAPA, "P1"))
    raid = table(troll(MAMA, carrying=["P1"]), troll(PAPA, 30, 16))
    assert act(raid, gift, dice=ONE)[0].trolls[MAMA].carrying == ("P1",)
    assert [t.carrying for t in act(raid, gift, dice=TWO)[0].trolls] == [(), ("P1",)]
    full = table(troll(MAMA, carrying=["P1"]), troll(PAPA, 30, 16, carrying=["P2", "P3"]))
    assert only(ev.Skipped, act(full, gift, dice=TWO)[1]).why == "no_hand_to_take"


def test_helping_charges_whoever_a_friend_is_fighting():
    raid = table(troll(MAMA), troll(PAPA, 30, 17), gnome(1, 31.5, 17), gnome(2, 28, 8))
    raid, events = act(raid, step("help", PAPA), dice=THREE)
    assert only(ev.Charged, events).target == "G1" and raid.trolls[MAMA].charged


def scored(*points, **more):
    return table(*(troll(seat, earned=n) for seat, n in enumerate(points)), **more)


def test_partners_add_their_points_and_an_odd_troll_counts_double():
    assert winning.places(scored(9, 0, 5, 5, goal="teams")) == [2, 2, 1, 1]
    assert winning.places(scored(5, 4, 5, goal="teams")) == [2, 2, 1]


def test_a_clan_has_a_chief_only_if_it_reaches_its_target():
    assert winning.places(scored(9, 5, goal="clan", target=14)) == [1, 2]
    assert 1 not in winning.places(scored(9, 5, goal="clan", target=15))


def test_the_clans_target_is_a_share_of_what_its_hands_could_hold():
    """Eight hands hold five pigs and three barrels, which is 34, and 2 more each if brisk."""
    village = built_in("village")
    for brisk, haul, shares in (
        (False, 34, village.scenario.clan.classic),
        (True, 50, village.scenario.clan.brisk),
    ):
        raid = new_raid(village, ["south"] * 4, brisk=brisk, goal="clan", difficulty="hard")
        assert raid.target == round(haul * shares[2] / 100)


def with_ox(**more):
    ox = Loot("O1", "ox", point((30, 12)))
    return table(troll(MAMA), troll(PAPA, 30, 14), ox, scenario=OX, **{"goal": "teams"} | more)


def bearers():
    raid, _ = play(with_ox(), give(MAMA, GRAB), give(PAPA, GRAB), dice=[6, 1, *ONE])
    return raid


def test_the_ox_is_set_out_only_for_a_shared_goal():
    def labels(goal):
        return {x.label for x in new_raid(built_in("village-feast"), ["south"] * 2, goal=goal).loot}

    assert labels("teams") - labels("own") == {"O1"}


def test_one_troll_holds_on_until_a_friend_takes_the_other_end():
    raid, events = act(with_ox(), GRAB, dice=THREE)
    assert every(ev.Gripped, events) and raid.trolls[MAMA].standing == (GRAB,)
    assert survey.scores(act(raid, GRAB, dice=ONE, seat=PAPA)[0]) == [11, 11]
    rivals, _ = act(with_ox(goal="own"), GRAB, dice=THREE)
    assert survey.scores(act(rivals, GRAB, dice=ONE, seat=PAPA)[0]) == [0, 0]


def test_a_preview_does_not_show_that_a_friend_means_to_lift():
    raid, _ = play(with_ox(), give(PAPA, GRAB))
    assert preview(raid, MAMA, (GRAB,)) == preview(with_ox(), MAMA, (GRAB,))


def test_bearers_go_by_the_lower_roll_and_leave_together():
    orders = give(MAMA, LEAVE), give(PAPA, step("go", "north"))
    raid, _ = play(bearers(), *orders, dice=[6, 1, *THREE, *ONE])
    assert at(raid, MAMA) == (30, 4) and gap(raid, MAMA, PAPA) < 0.2
    raid, _ = play(raid, give(MAMA, step("wait")), give(PAPA, LEAVE), dice=[6, 1, *TWO, *TWO])
    assert [t.status for t in raid.trolls] == ["left", "left"] and survey.scores(raid) == [11, 11]


def test_a_blunder_by_either_drops_it():
    raid, _ = play(
        bearers(), give(MAMA, LEAVE), give(PAPA, LEAVE), dice=[6, 1, *THREE, *BLUNDER, 2]
    )
    assert survey.scores(raid) == [0, 0] and raid.loot[0].at


def test_a_bearer_who_lets_go_is_not_dragged_along():
    raid, _ = play(
        bearers(),
        give(MAMA, step("go", "west", 3)),
        give(PAPA, step("drop")),
        dice=[6, 1, *ONE, *ONE],
    )
    assert at(raid, PAPA) == (30, 14) and survey.scores(raid) == [0, 0]


def test_a_bearer_has_no_hand_for_anything_else():
    with pytest.raises(Refusal, match="bearing"):
        play(bearers(), give(MAMA, step("steal", PAPA)))


def test_computers_take_an_end_help_a_friend_and_rob_no_partner():
    assert choose("greedy", with_ox(), MAMA, None).order == (GRAB, LEAVE)
    beset = troll(PAPA, 30, 17, carrying=["P1"], wounds=1)
    raid = table(troll(MAMA), beset, gnome(1, 31.5, 17), goal="teams")
    assert choose("cautious", raid, MAMA, None).order == (step("help", PAPA),)
    for goal, verb in (("own", "steal"), ("teams", "attack")):
        raid = table(troll(MAMA), replace(beset, wounds=0), gnome(1, 50, 50), goal=goal)
        assert choose("bully", raid, MAMA, None).order[0].verb == verb


def test_two_cravings_are_dealt_one_is_kept_and_no_event_tells_of_either():
    raid = new_raid(built_in("village"), ["south", "north"], with_cravings=True)
    raid, events = play(raid, Begin(), Crave(PAPA, second=True), dice=[1, 1, 1, 1, 2, 2])
    assert [t.cravings for t in raid.trolls] == [("thirst", "brawl"), ("cellar",)]
    assert {type(event) for event in events} == {ev.EntryRolled}
    assert as_seen_by(raid, MAMA).trolls[PAPA].cravings == ()
    with pytest.raises(Refusal, match="kept_already"):
        play(raid, Crave(PAPA))


def test_whoever_has_not_chosen_by_round_three_keeps_the_first():
    raid = table(troll(MAMA, cravings=("oaf", "thief")), cravings=True, round=2)
    raid, _ = play(raid, give(MAMA, step("go", "north")), dice=[*BLUNDER, 2])
    assert (raid.trolls[MAMA].cravings, raid.trolls[MAMA].feats) == (("oaf",), Feats(blunders=1))


@pytest.mark.parametrize(
    ("craving", "met", "unmet"),
    [
        ("thirst", {"drunk": 2}, {"drunk": 1}),
        ("brawl", {"feats": Feats(felled=3)}, {"feats": Feats(felled=2)}),
        ("cellar", {"carrying": ["B1", "B2"]}, {"carrying": ["B1", "P1"]}),
        ("feast", {"carrying": ["B1", "B2"], "drunk": 1}, {"carrying": ["B1"], "drunk": 2}),
        ("unscathed", {"carrying": ["B1"]}, {"carrying": ["B1"], "feats": Feats(hurt=True)}),
        ("sampler", {"carrying": ["B1", "P1"]}, {"carrying": ["P1", "P2"]}),
        ("thief", {"feats": Feats(thefts=1)}, {}),
        ("oaf", {"feats": Feats(blunders=3)}, {"feats": Feats(blunders=2)}),
        ("early", {"carrying": ["B1"], "left_at": (3, 1), "status": "left"}, {"carrying": ["B1"]}),
    ],
)
def test_a_craving_scores_at_the_end_if_it_is_met(craving, met, unmet):
    def points(how):
        raid = table(troll(MAMA, cravings=(craving,), **how), troll(PAPA, 9), cravings=True)
        return survey.scores(play(raid, End())[0])[MAMA] - survey.scores(raid)[MAMA]

    assert 0 == points(unmet) < points(met) <= field().scenario.loot["pig"].carried
