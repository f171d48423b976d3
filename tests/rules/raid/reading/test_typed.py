"""Orders as people type them: what is confirmed, what is speech, and what is only a question."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from benchmarks.order_positions import position
from benchmarks.order_sets import cases_in, judge
from display.raid.reading import answer_lines, notes_text
from rules.raid.orders import WAIT, Exit, Heading, Landmark, Piece, Rival, Step
from rules.raid.reading import Asked, Note, Question, read_order
from rules.raid.state import Gnome
from rules.refusal import Refusal
from tests.rules.raid.reading.notation import NAMES, RAID

CASES = Path(__file__).parents[3] / "cases"


def read(text, where="start", mentions=None):
    raid, names = position(where)
    return read_order(text, raid, 0, names, mentions)


@pytest.mark.parametrize("name", ["typed", "discord", "club", "phone", "mixed", "awkward"])
def test_nothing_is_misread_unconfirmed_and_nearly_all_is_right(name):
    judged = [(case, judge(case)) for case in cases_in(CASES / f"{name}_orders.toml")]
    assert [case.text for case, verdict in judged if verdict.misread] == []
    english = [verdict for case, verdict in judged if case.language == "en"]
    least = {"phone": 0.92, "awkward": 0.92}.get(name, 0.96)
    assert sum(verdict.right for verdict in english) >= least * len(english)
    assert sum(verdict.offered for verdict in english) >= (
        0.95 if name == "awkward" else 0.97
    ) * len(english)


def test_a_count_in_a_condition_is_no_distance():
    question = read("if there's two of them on me drop the barrel", "fighting")
    assert isinstance(question, Question) and question.why == "condition"


def test_orders_that_showed_a_gap_are_all_right():
    cases = list(cases_in(CASES / "pocket_orders.toml"))
    assert cases and [case.text for case in cases if not judge(case).right] == []


@pytest.mark.parametrize(
    ("text", "confirm"),
    [
        ("go to the bridge", False),
        ("grab teh pig", False),
        ("sorry all, long day! Mama stomps off to the shed", False),
        ("grab P1, else P2", False),
        ("movw to the bakry", False),
        ("could you grab P1 please?", False),
        ("can I grab P2?", True),
        ("go to the bride", True),
        ("grab a pig and skedoodle", True),
        ("attack G1?", True),
        ("attack G1, then grab a pig", True),
        ("leave", True),
        ("🐷", True),
        ("go north 5 miles", True),
    ],
)
def test_only_what_is_doubtful_or_final_needs_a_tap(text, confirm):
    assert read(text).confirm is confirm


@pytest.mark.parametrize(
    "text", ["go north, keep the stream on my right", "north, staying left of the shed"]
)
def test_a_side_to_keep_to_is_no_further_walk_without_a_tap(text):
    assert read(text).confirm


def test_the_last_order_of_a_turn_needs_a_tap_unless_it_is_plain():
    others = tuple(replace(troll, order=WAIT) for troll in RAID.trolls[1:])
    for raid in (replace(RAID, trolls=(RAID.trolls[0], *others)), replace(RAID, in_turn=True)):
        assert not read_order("go to the shed", raid, 0, NAMES).confirm
        assert read_order("Mama burps and goes to the shed", raid, 0, NAMES).confirm


@pytest.mark.parametrize(
    ("text", "speech"),
    [
        ('"Leave my pig alone!" Mama roars, and charges G1', "Leave my pig alone!"),
        ("FOR THE CLAN! attack G1", "FOR THE CLAN!"),
        ("Mama yells: run for it, then attacks G1", "run for it"),
        ('attack "G1"', None),
        ("ATTACK G1!", None),
    ],
)
def test_speech_is_kept_and_not_obeyed(text, speech):
    reading = read(text)
    assert (reading.order, reading.speech) == ((Step("attack", Piece("G1")),), speech)


def test_what_is_shouted_is_speech_though_it_names_a_place():
    reading = read('wait and shout "cabbages"')
    assert (reading.order, reading.speech, reading.confirm) == (WAIT, "cabbages", False)


def asked(text):
    with pytest.raises(Asked) as caught:
        read(text)
    return caught.value


def test_a_question_is_answered_and_never_obeyed():
    assert asked("can I reach the bridge?").order == (Step("go", Landmark("bridge")),)
    assert asked("what are my odds against G3").order == (Step("attack", Piece("G3")),)
    assert asked("could I drink P1?").hitch.reason == "raid.not_drink"
    assert asked("where am I").of_position
    for text, word in [("how does climbing work", "fence"), ("what is a blunder?", "Blunder")]:
        assert word in answer_lines(asked(text), RAID, NAMES, 0)[0]


@pytest.mark.parametrize(
    "text", ["6 Zoll nach Osten", "gå till bron", "attackera G1 och ta grisen", "иди на север"]
)
def test_another_language_is_never_mended_into_english(text):
    with pytest.raises(Refusal, match=r"orders\.language"):
        read(text)


@pytest.mark.parametrize(
    ("name", "text", "step"),
    [
        ("North", "go north", Step("go", Heading("north"))),
        ("G", "attack G1", Step("attack", Piece("G1"))),
        ("G1", "attack G1", Step("attack", Piece("G1"))),
        ("the bridge", "go to the bridge", Step("go", Landmark("bridge"))),
        ("wait", "just wait", Step("wait")),
        ("North", "attack @North", Step("attack", Rival(1))),
    ],
)
def test_the_games_words_win_over_a_name(name, text, step):
    assert read(text, mentions={name: 1}).order == (step,)
    assert read_order(text, RAID, 0, ("Mama", name, "Grum", "Stump")).order == (step,)


def test_going_back_for_dropped_pigs_picks_them_up():
    steps = read("go back for my pigs", "dropped").order
    assert sorted((s.verb, s.target.label) for s in steps) == [("grab", "P1"), ("grab", "P2")]


def test_the_way_one_came_is_one_exit_by_ones_own_edge():
    grab, leave = read("grab a pig and leg it home the way I came").order
    assert (grab.verb, leave) == ("grab", Step("leave", Exit("south")))


def test_of_the_guards_by_a_gate_the_one_at_hand_is_meant():
    raid, names = position("troy")
    raid = replace(raid, gnomes=(Gnome("T1", (2400, 300)), Gnome("T2", (3800, 2400))))
    assert read_order("attack the Trojan by the gate", raid, 0, names).order[0].target.label == "T1"


def test_a_wall_that_cannot_be_climbed_is_said_to_be_so():
    reading, (raid, names) = read("climb over the wall", "troy"), position("troy")
    assert reading.confirm and reading.order[0].target == Landmark("south_gate")
    assert "cannot be climbed" in notes_text(reading, raid.field, names)[0]


def test_a_distance_below_nothing_is_refused():
    with pytest.raises(Refusal, match=r"orders\.distance"):
        read("go north -5 miles")


def test_in_a_fight_to_hit_them_is_to_fight_on():
    reading = read("hit them", "fighting")
    assert (reading.order, reading.notes, reading.confirm) == (WAIT, (Note("fight_on"),), False)


def test_a_condition_that_the_table_cannot_answer_is_put_to_the_player():
    question = read("attack G1 if he sneezes, otherwise go north")
    assert isinstance(question, Question)
    assert question.options == ((Step("attack", Piece("G1")),), (Step("go", Heading("north")),))
