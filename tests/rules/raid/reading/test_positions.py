"""Orders whose meaning turns on the position, the names or the scenario."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from benchmarks.fuzz_orders import MARKS, check, positions
from display.raid.reading import notes_text
from display.text import catalogue
from play.raid.explain import opening
from rules.raid.field import field_of
from rules.raid.orders import Heading, Landmark, Piece, Rival, Spot, Step
from rules.raid.reading import Note, Question, Reading, complete, read_order
from rules.raid.reading.english.lexicon import lexicon_of
from rules.raid.state import Gnome, Loot
from rules.refusal import Refusal
from tests.rules.raid.reading.notation import NAMES, RAID, written


def table(mama=None, papa=None, **changes):
    trolls = (replace(RAID.trolls[0], **mama or {}), replace(RAID.trolls[1], **papa or {}))
    held = trolls[0].carrying + trolls[1].carrying
    loot = tuple(replace(x, at=None) if x.label in held else x for x in RAID.loot)
    return replace(RAID, **{"trolls": trolls + RAID.trolls[2:], "loot": loot} | changes)


def order(text, raid=RAID, names=NAMES, mentions=None):
    return read_order(text, raid, 0, names, mentions).order


def reason(text, raid=RAID):
    with pytest.raises(Refusal) as caught:
        read_order(text, raid, 0, NAMES)
    return caught.value.reason


LADEN = table({"carrying": ("P1", "B1"), "wounds": 3, "at": (2400, 2500)}, {"carrying": ("P2",)})


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("drink a barrel", "drink B1"),
        ("drink it", "drink B1"),
        ("have a beer", "drink B1"),
        ("chug the beer I'm carrying", "drink B1"),
        ("drink my beer and grab P3", "drink B1, grab P3"),
        ("put the pig down", "drop P1"),
        ("let go of the keg", "drop B1"),
        ("leave the barrel here", "drop B1"),
        ("drop everything and rest", "drop -, rally -"),
        ("drop it all", "drop -"),
        ("drop everything except the pig", "drop B1"),
        ("drop the barrel but keep the pig", "drop B1"),
        ("swap the barrel for P3", "drop B1, grab P3"),
        ("lick my wounds", "rally -"),
        ("take a breather", "rally -"),
        ("heal up", "rally -"),
        ("run away with the pig", "leave -"),
        ("take the loot home", "leave -"),
        ("carry my pig off the south edge", "leave south"),
        ("bring the pig to the bridge", "go bridge"),
        ("take the pig to the bridge", "go bridge"),
        ("leave the pigsty", "go pigsty"),
        ("climb out and head south", "go pigsty, go south"),
        ("get out of the pen and go home", "go pigsty, leave -"),
        ("attack the troll with the pig", "attack Papa"),
        ("steal Papa's pig", "steal Papa"),
        ("hit Papa and take his pig", "steal Papa"),
    ],
)
def test_with_full_hands_in_the_sty(text, steps):
    assert ", ".join(map(written, order(text, LADEN))) == steps


@pytest.mark.parametrize(
    "text",
    ["grab P2", "take the pig from Papa", "rob Papa of his pig", "nab the pig Papa is carrying"],
)
def test_taking_what_a_rival_carries_is_stealing(text):
    assert order(text, table(papa={"carrying": ("P2",)})) == (Step("steal", Rival(1, "P2")),)


def test_only_a_target_given_by_kind_may_be_replaced():
    raid = table(loot=(Loot("P1", "pig", (2400, 500)), Loot("P2", "pig", (2400, 2600))))
    assert order("grab a pig", raid) == (Step("grab", Piece("P1", any=True)),)
    assert order("grab pig 1", raid) == (Step("grab", Piece("P1")),)
    assert order("grab the pig in the sty", raid) == (Step("grab", Piece("P2")),)


def test_nearest_is_judged_from_where_the_earlier_steps_end():
    raid = table(gnomes=(Gnome("G1", (2400, 500)), Gnome("G2", (4000, 300))))
    assert order("go to 44,3 and hit the nearest gnome", raid) == (
        Step("go", Spot((4400, 300))),
        Step("attack", Piece("G2", any=True)),
    )


def test_an_open_heading_does_not_run_past_the_target():
    go, _ = order("go north and hit G1", table(gnomes=(Gnome("G1", (2400, 900)),)))
    assert 0 < go.target.far <= 650


def test_the_route_comes_before_the_end():
    assert order("go to the shed over the bridge") == (
        Step("go", Landmark("bridge"), "over"),
        Step("go", Landmark("shed")),
    )


def test_going_to_a_pen_and_climbing_in_is_one_climb():
    assert order("go to the sty and climb the fence") == (Step("climb", Landmark("pigsty")),)


def test_left_is_asked_about_when_the_troll_and_the_map_disagree():
    question = read_order("go left 3", table({"facing": (0, -1)}), 0, NAMES)
    assert [o[0].target for o in question.options] == [Heading("west", 300), Heading("east", 300)]


def test_carry_on_is_what_is_left_of_the_standing_order():
    standing = (Step("grab", Piece("P99")), Step("go", Landmark("shed")))
    assert order("carry on", table({"standing": standing})) == standing[1:]


def test_the_limit_is_500_characters():
    assert order("wait".ljust(500)) == (Step("wait"),)
    assert reason("wait".ljust(501)) == "orders.too_long"


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Old Björn the Red", "old bjorn the red"),
        ("Old Björn the Red", "Björn"),
        ("Гром", "гром"),
        ("小明", "小明"),
        ("भीम", "भीम"),
        ("O'Hara", "O’Hara"),
        ("Smash", "Smash"),
        ("🐸", "🐸"),
        ("R2-D2", "r2-d2"),
        ("Skrutt", "skrut"),
        ("Papa", "<@123>"),
        ("Papa", "<@!123>"),
        ("Papa", "@anna_k"),
    ],
)
def test_names_and_mentions(name, typed):
    names, mentions = ("Mama", name, "Grum", "Stump"), {"<@123>": 1, "anna_k": 1}
    assert order(f"attack {typed}!", RAID, names, mentions) == (Step("attack", Rival(1)),)


def test_an_unknown_mention_is_refused():
    assert reason("attack <@999>") == "orders.stranger"


def test_mends_and_skips_are_told():
    reading = read_order("atack the grumpy gnome and juggle", RAID, 0, NAMES)
    assert reading.notes == (Note("spelt", "atack", "attack"), Note("skipped", "juggle"))
    assert notes_text(reading, RAID.field, NAMES) == [
        "I read `atack` as `attack`.",
        "I skipped `juggle`.",
    ]


@pytest.mark.parametrize("word", ["crab", "garb", "grub", "brink", "steam"])
def test_an_english_word_is_never_taken_for_a_verb_unasked(word):
    reading = read_order(f"{word} B1", RAID, 0, NAMES)
    assert isinstance(reading, Question) or reading.confirm


def test_a_reskin_brings_its_own_words():
    old = RAID.field.scenario
    chalice = replace(
        old.loot["pig"], name="chalice", plural="chalices", also=("gold cup",), label="CH"
    )
    scenario = replace(
        old,
        gnome=replace(old.gnome, name="monk", plural="brethren", also=(), label="M"),
        loot={"chalice": chalice},
        terrain={"bell_tower": replace(old.terrain["shed"], also=())},
    )
    raid, _ = opening(field_of(scenario))
    assert order("attack m3", raid) == (Step("attack", Piece("M3")),)
    assert written(order("smite the brethren", raid)[0]).startswith("attack M")
    assert [written(s)[:7] for s in order("nab two gold cups", raid)] == ["grab CH"] * 2
    assert order("run to the tower", raid) == (Step("go", Landmark("bell_tower")),)
    assert reason("grab a pig", raid) == "orders.no_such"
    shown = " ".join(complete("", raid, 0, NAMES)) + re.sub(
        r"\{\w+\}", "", str(catalogue("orders"))
    )
    assert not re.search("troll|gnome|pig|barrel", shown)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("", "grab the nearest pig"),
        ("att", "attack the nearest gnome"),
        ("go to the br", "go to the bridge"),
        ("clobber ", "clobber G1"),
        ("nab p", "nab P2"),
        ("thump Pa", "thump Papa"),
        ("grab P1 then le", "grab P1 then leave"),
        ("sneak to the sh", "sneak to the shed"),
    ],
)
def test_completions_continue_the_text_and_read_back(typed, offered):
    texts = complete(typed, RAID, 0, NAMES)
    assert offered in texts
    assert len(texts) <= 25
    for text in texts:
        assert text.lower().startswith(typed.lower())
        assert isinstance(read_order(text, RAID, 0, NAMES), Reading)


PHRASES = sorted(
    {sense: " ".join(p) for p, sense in lexicon_of(RAID.field).senses.items()}.values()
)
SALAD = st.lists(st.sampled_from(PHRASES + MARKS), max_size=10).map(" ".join)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.text(max_size=80) | SALAD, st.sampled_from(positions()))
def test_any_text_gives_a_legal_order_or_a_worded_refusal(text, place):
    raid, names = place
    check(text, raid, names)
    assert len(complete(text, raid, 0, names)) <= 25


def test_the_manuals_examples():
    page = (Path(__file__).parents[4] / "docs" / "orders.md").read_text("utf-8")
    rows = re.findall(r"\| `(.+)` \| (.+) \|", page)
    assert len(rows) == 12
    for text, steps in rows:
        assert ", ".join(map(written, order(text))) == steps
    for text in re.findall(r"`((?:go|grab) [^`]+)`", page):
        assert isinstance(read_order(text, RAID, 0, NAMES, None, ["sv"]), Reading | Question)


@pytest.mark.parametrize(
    ("text", "verbs"),
    [
        ("charge! at G3", "attack"),
        ("attack, G3", "attack"),
        ("Charge! For Papa!", "attack"),
        ("charge! to the bridge", "go"),
        ("toss P2 over her shoulder and run", "grab leave"),
        ("put a barrel on my back", "grab"),
        ("lift the pig over the fence", "grab climb"),
        ("go north 3 and go again", "go go"),
    ],
)
def test_cries_and_flourishes_add_no_step_and_lose_none(text, verbs):
    steps = order(text)
    assert " ".join(step.verb for step in steps) == verbs
    assert "G3" not in text or steps[0].target == Piece("G3")
    assert not any(isinstance(step.target, Rival) for step in steps)


@pytest.mark.parametrize("deed", ["chug a barrel", "grab a pig"])
@pytest.mark.parametrize("again", ["and go again", "then do it again", ", again", "and repeat"])
def test_again_is_the_same_deed_to_another_piece(deed, again):
    first, second = order(f"{deed} {again}")
    assert first.verb == second.verb and first.target != second.target


@pytest.mark.parametrize("text", ["go to the {} side of the shed", "go {} of the shed"])
def test_a_side_of_a_landmark_is_a_spot_just_beyond_that_side(text):
    west, south, east, north = RAID.field.features["shed"].shape.bounds
    x, y = order(text.format("north"))[0].target.at
    assert west < x < east and north + 100 <= y <= north + 200
    x, y = order(text.format("west"))[0].target.at
    assert west - 200 <= x <= west - 100 and south < y < north


@pytest.mark.parametrize("text", ["attack the gnome with the pig", "hit G1 with B1"])
def test_loot_is_no_weapon(text):
    assert reason(text) == reason(text, LADEN) == "orders.no_weapon"


def test_company_is_not_dropped_in_silence():
    assert Note("skipped", "papa") in read_order("attack G1 with Papa", RAID, 0, NAMES).notes
