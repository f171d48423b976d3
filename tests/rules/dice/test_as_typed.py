"""Whatever might change a roll is honoured, noted or refused. Comments stay comments."""

import tomllib
from collections import Counter
from itertools import combinations
from pathlib import Path

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.peer_dice import PEERS, outcome
from display.dice.notes import notes, offers
from display.dice.odds import odds_message
from display.dice.results import message
from rules.chance import ScriptedDice
from rules.dice.odds import odds_of
from rules.dice.parser import parse, parse_among
from rules.dice.roller import throw
from rules.dice.sampling import sample
from rules.dice.saved import expand, read_among, unlabelled
from rules.refusal import Refusal
from tests.rules.dice.helpers import refusal, totals
from tests.rules.dice.test_odds import every_outcome, gap, table

CASES = tomllib.loads((Path(__file__).parents[2] / "cases" / "typed_dice.toml").read_text("utf-8"))


def meaning(text):
    return [(part.node, part.repeats, part.difficulty) for part in parse(text).parts]


@pytest.mark.parametrize("case", CASES["read"], ids=lambda case: case["roll"])
def test_the_read_cases(case):
    (odds,) = odds_of([case["roll"]])
    assert (odds.low, odds.high, odds.samples) == (case["min"], case["max"], 0)
    assert odds.mean == pytest.approx(case["mean"], abs=1e-4)
    assert notes(parse(case["roll"])) == []


@pytest.mark.parametrize("text", CASES["never_silent"])
def test_no_part_is_left_out_in_silence(text):
    try:
        roll = parse(text)
    except Refusal:
        return
    assert offers(roll) or len(roll.parts) == 2


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("d20 stealth w/ adv +5 vs. DC 15", "2d20kh1+5 DC15"),
        ("dis-1 stealth", "2d20kl1-1"),
        ("2d20kh1+5 advantage", "2d20kh1+5"),
        ("4d6 reroll 1s, drop the lowest 6 times", "6x 4d6r1dl1"),
        ("5d6 drop highest and lowest", "5d6dl1dh1"),
        ("2d20+5 take the higher", "2d20kh1+5"),
        ("2d6+3 reroll 1s and 2s", "2d6r1r2+3"),
        ("10d10>=8 exploding", "10d10e10>=8"),
        ("10d6 hits on 4+", "10d6>=4"),
        ("2d6 fire + 1d6 cold minus two", "2d6+1d6-2"),
        ("d20+5 to hit, 1d8+3 damage", "d20+5; 1d8+3"),
        ("d20+5 roll twice and take the higher", "2d20kh1+5"),
        ("d20 worst of 2", "2d20kl1"),
        ("4dF+2 vs +3", "4dF+2 DC3"),
        ("2d6 8+", "2d6 >= 8"),
        ("4d10 t8 ie8", "4d10e>=8>=8"),
        ("4d6 ir2", "4d6rr<=2"),
        ("8d6 ! 2 of them", "8d6"),
        ("d20+[[1d4]]", "d20+(1d4)"),
    ],
)
def test_words_are_honoured(text, same):
    assert meaning(text) == meaning(same)
    assert notes(parse(text)) == []


@pytest.mark.parametrize(
    ("text", "other"),
    [
        ("-d20+3", "2d20kl1+3"),
        ("d6; 4 d20+3 hit", "d6; 4x d20+3"),
        ("+5 stealth", "d20+5"),
        ("2d6 fire 1d6 cold", "2d6+1d6"),
        ("d20 and d6", "d20+d6"),
        ("d20+5 with my +1 sword", "d20+5+1"),
        ("2d20 with advantage", "2d20kh1"),
        ("d20 keep best", "2d20kh1"),
        ("d20 bonus 5", "d20+5"),
        ("10d6 4 or more", "10d6>=4"),
        ("d20 advantge", "2d20kh1"),
        ("(adv) d20", "2d20kh1"),
        ("2d6+3 crit", "4d6+3"),
        ("d100 vs 45", "d100<=45"),
        ("d20 stealth 7", "d20+7"),
        ("d20+5>=15 stealth +2", "(d20+5+2)>=15"),
        ("d100<=45 spot -20", "d100<=45-20"),
        ("d20+5 to hit, 2d6+3 damage, advantage", "2d20kh1+5; 2d6+3"),
        ("d20+5 to hit, d8+3 damage, advantage", "2d20kh1+5; d8+3"),
        ("2d6x2", "2d6*2"),
        ("4d6--2", "4d6-8"),
        ("4d6 r2", "4d6r<=2"),
        ("5d10k3d1", "5d10d1k3"),
        ("I take [[1d4]]d6", "(1d4)d6"),
    ],
)
def test_a_note_offers_the_other_reading(text, other):
    assert meaning(offers(parse(text))[0].text) == meaning(other)


ROLLS = st.sampled_from(["d20", "d20+5", "4d6", "2d20", "2d6+3", "3d10>=8"])
REMARKS = st.sampled_from(
    [
        *["drop the rope", "advance on the gate", "keep watch", "take the high road", "stealth"],
        *["dodge the exploding barrel", "half-elf", "sort the mail", "keep quiet", "best friend"],
        *["knock three times", "climb the highest tower", "talk to Max", "2nd try at G1", "disarm"],
        *["take advantage of the dark", "adventure", "critical thinking", "round up the sheep"],
    ]
)
CHANGES = st.sampled_from(
    [
        *["+2", "- 1", "plus 3", "minus d4", "+ 1d6", "1d8", "and 2d4", ", d12", "times 2", "x2"],
        *["with advantage", "(disadvantage)", "adv", "drop lowest", "keep highest", "kh1"],
        *["reroll ones", "reroll", "exploding", "explode on 5+", "vs 15", ">= 4", "halved"],
    ]
)


@given(ROLLS, st.lists(REMARKS, min_size=1, max_size=3).map(" and ".join))
def test_an_ordinary_comment_changes_nothing(dice, remark):
    roll = parse(f"{dice} {remark}")
    assert (meaning(roll.text), roll.parts[0].comment, roll.notes) == (meaning(dice), remark, ())


@settings(max_examples=600)
@given(ROLLS, REMARKS, CHANGES, st.booleans())
def test_a_change_is_honoured_noted_or_refused(dice, remark, change, first):
    text = f"{dice} {change}, {remark}" if first else f"{dice} {remark} {change}"
    try:
        assert notes(parse(text)) or meaning(text) != meaning(dice)
    except Refusal as error:
        assert error.reason.startswith("dice.syntax.")
    assert (meaning(f"{dice} # {change}"), parse(f"{dice} # {change}").notes) == (meaning(dice), ())


PIECES = ["d20", "4d6", "600d6", "2", "kh1", "x", "s", "!", "r1", ">7", "<3", "[fire]", "t4", "adv"]


@settings(max_examples=600)
@given(st.lists(st.sampled_from([*PIECES, *"++--", "+d4", "+3"]), max_size=6), st.booleans())
def test_the_short_cut_reads_as_the_whole_grammar_does(pieces, doubled):
    def attempt(read, *args):
        try:
            roll = read(("({})*2" if doubled else "{}").format("2d6" + "".join(pieces)), *args)
        except Refusal as error:
            return error.reason
        return roll.parts, roll.notes

    assert attempt(parse) == attempt(parse_among, ())


@pytest.mark.parametrize(
    "text",
    [
        "2d4!o",
        "3d3!okh2",
        "2d4!!okl1",
        "3d3xo3cs>=2",
        "2d4r1!o1",
        "(1d3-1)d4kh1",
        "ceil(2d4/3+1)",
        "3d4 t3 t4",
    ],
)
def test_odds_and_samples_are_what_the_roller_gives(text):
    (odds,), wanted = odds_of([text]), every_outcome(text)
    assert gap(table(sample(odds.part.node, 1e6, 1)[0]), wanted) < 0.02
    assert gap(table(odds.distribution), wanted) < (0.02 if odds.samples else 1e-9)


@pytest.mark.parametrize("text", ["2d6!p", "2d6!!p"])
def test_penetrating_odds(text):
    added = (icepool.d6 - 1).explode([5], depth=14)
    die = 2 @ icepool.d6.map({6: 6 + added})
    wanted, (odds,) = {o: float(die.probability(o)) for o in die}, odds_of([text])
    assert gap(table(odds.distribution), wanted) < 1e-8
    assert gap(table(sample(odds.part.node, 1e6, 1)[0]), wanted) < 0.02


@pytest.mark.parametrize(
    ("text", "faces", "ending"),
    [
        ("d100<=45", [45], "1d100 (45) → 45 ≤ 45 ✅ success = **1**"),
        ("d20+5 vs 15", [9], "1d20 (9) + 5 = **14** ❌ failure"),
        ("d20 vs 12 roll under", [16], "needing 12 or less\n1d20 (16) = **16** ❌ failure"),
        ("d20 dc 12 under adv", [20, 1], "(~~20~~, 1) ✨ natural 1 = **1** ✅ success"),
        ("d20<=12", [20], "20 ≤ 12 💀 natural 20 ❌ failure = **0**"),
        ("2x d6+1", [3, 5], "= **6**\nTotal: 10"),
        ("2x d20 DC10", [3, 15], "Successes: 1 of 2"),
        ("3d6sd", [1, 6, 4], "3d6 (6, 4, 1) = **11**"),
        ("[[2d6]]d5", [1, 1, 4, 5], "(2d6 (1, 1)) → 2d5 (4, 5) = **9**"),
        ("-d20", [4], "Did you mean `2d20kl1`?\n−1d20 (4) = **-4**"),
    ],
)
def test_what_the_reply_shows(text, faces, ending):
    assert message(parse(text), throw(parse(text), ScriptedDice(faces))).endswith(ending)


SAVED = {"dmg": "2d6+3", "adv": "3d20kh1", "save": "d20 vs 12", "echo": "d4 # a; echo"}
SAVED |= {"spot": "d100<=45", "hit": "d20+5>=15", "low": "d20 vs 12 roll under"}


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("d20 # hit; dmg", "d20; (2d6+3)"),
        ("d20 to hit, dmg", "d20; (2d6+3)"),
        ("d20 # wait; then run", "d20"),
        ("adv+5", "3d20kh1+5"),
        ("save+2", "d20+2 vs 12"),
        ("echo", "d4"),
        ("spot-20", "d100<=45-20"),
        ("spot dis", "2d100kh1<=45"),
        ("spot listen", "d100<=45"),
        ("spot # door 2", "d100<=45"),
        ("hit+2", "(d20+5+2)>=15"),
        ("low+2", "d20 vs 14 roll under"),
        ("2 dmg", "2x (2d6+3)"),
        ("2+dmg  (2d6+3)", "2+(2d6+3)"),
        ("dmg (2d6…", "2d6+3"),
    ],
)
def test_saved_rolls_are_not_lost_among_words(text, same):
    assert meaning(expand(unlabelled(text, SAVED), SAVED)) == meaning(same)


@pytest.mark.parametrize(
    ("text", "offer"),
    [
        ("attack d20+5", "d20+5 attack"),
        ("stealth +5", "d20+5 stealth"),
        ("3d6x10", "3d6*10"),
        ("2d6 adv", "3d6kh2"),
        ("2d6 x 1.5", "2d6 * 1.5"),
        ("d20+2 -dis", "d20+2 dis"),
        ("3d10k1d1", "3d10k1"),
        ("dmgg+1", "dmg+1"),
    ],
)
def test_a_refusal_suggests_what_fits(text, offer):
    assert refusal(expand, text, SAVED).facts["offer"] == offer


def test_a_rolled_count_keeps_to_the_limits():
    assert refusal(totals, "(d4-2)d6", [1]).reason == "dice.negative_count"
    assert refusal(totals, "(d4*999)d6", [2]).reason == "dice.limit.dice"


@pytest.mark.parametrize("peer", PEERS)
def test_no_example_of_another_roller_differs_in_silence(peer):
    assert [text for text, meant in PEERS[peer].items() if outcome(text, meant) == "silent"] == []


TELLING = st.one_of(
    st.integers(0, 120).map(str),
    st.builds("{}{}".format, st.sampled_from([*"+-*/x<>=^", "dc ", "min "]), st.integers(2, 30)),
    st.sampled_from(
        ["1.5", "* 2.5", "50%", "12/13/14", "+", "=", "eadv", "roll under", "minimum", "dmg"]
    ),
)


@settings(max_examples=800)
@given(ROLLS, REMARKS, TELLING, st.sampled_from(["", " quietly", " orcs", ", then run"]))
def test_no_number_sign_name_or_word_of_dice_is_dropped_in_silence(dice, remark, telling, rest):
    roll = read_among(f"{dice} {remark} {telling}{rest}", SAVED)
    assert notes(roll) or meaning(roll.text) != meaning(dice)
    for offer in offers(roll):
        assert meaning(offer.text) != meaning(roll.text)


def test_a_saved_name_in_a_comment_gets_a_note_unless_it_was_saved_there():
    (offer,) = offers(read_among("hit dmg", SAVED))
    assert meaning(offer.text) == meaning("d20+5>=15; 2d6+3")
    assert read_among("axe", {"axe": "d8 axe"}).notes == ()


@pytest.mark.parametrize(
    ("text", "chance"),
    [
        ("d20 vs 12 roll under", "60%"),
        ("d20 adv vs 12 roll under", "84%"),
        ("(d20 adv)<=12", "84%"),
        ("12>=d20 adv", "84%"),
        ("d20<=12 best of two", "84%"),
        ("d20<=12 roll twice and take the higher", "36%"),
        ("d100<=45-20", "25%"),
    ],
)
def test_the_odds_know_which_way_is_good(text, chance):
    assert f"Chance of success: **{chance}**" in odds_message(odds_of([text]), None)


@pytest.mark.parametrize(("sides", "kept"), [(6, 3), (6, 2), (15, 2)])
def test_the_odds_of_dice_that_all_differ(sides, kept):
    hands = list(combinations(range(1, sides + 1), 3))
    wanted = {n: ways / len(hands) for n, ways in Counter(sum(h[-kept:]) for h in hands).items()}
    (odds,) = odds_of([f"3d{sides}ukh{kept}"])
    assert gap(table(odds.distribution), wanted) < 1e-9
    assert gap(table(sample(odds.part.node, 1e6, 1)[0]), wanted) < 0.02
