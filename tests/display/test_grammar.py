"""Sentences as a speaker of each language would write them."""

from datetime import date

import pytest

from display.figures import dated
from display.raid import tale
from display.raid.cast import Cast, inches, percent
from display.raid.orders import order_text
from display.raid.refusals import explain_in
from display.text import listed, say
from play.raid import library
from play.runtime.language import speaking
from rules.raid import events as ev
from rules.raid.orders import Exit, Heading, Landmark, Piece, Step
from rules.refusal import Refusal

FARM = """
extends = "village"
name = "farm"
title = "Gården"
[gnome]
name = "goblin"
plural = "goblins"
[loot.pig]
name = "goose"
plural = "geese"
[terrain.mill]
name = "windpump"
"""


def told(field, *events):
    return tale.tell(Cast(field, ["Grum"]), events)[-1].partition("** ")[2]


def going(field, *targets):
    return [order_text(Cast(field, ()), (Step("go", target),)) for target in targets]


def test_german_has_cases_and_contractions():
    village, feast = library.built_in(), library.built_in("village-feast")
    with speaking("de"):
        assert going(village, Landmark("bridge"), Landmark("pigsty"), Exit("north")) == [
            "zur Brücke gehen",
            "zum Schweinestall gehen",
            "zum Nordrand gehen",
        ]
        assert going(library.built_in("troy"), Landmark("stables")) == ["zu den Ställen gehen"]
        assert "mit 2 Schweinen und einem Bierfass" in told(
            village, ev.Left(0, "east", ("P1", "P2", "B1"))
        )
        ox = next(kind.label for kind in feast.scenario.loot.values() if kind.heavy)
        assert told(feast, ev.Dropped(0, (f"{ox}1",))) == "legt einen Ochsen ab."
        refusal = Refusal("raid.not_loot", label="G1")
        assert explain_in(refusal, village, ()).startswith("G1 gehört zu den Wichteln und")


def test_swedish_has_definite_endings_and_genders():
    village, tide = library.built_in(), library.built_in("lindisfarne-tide")
    with speaking("sv"):
        assert going(village, Landmark("bakery"), Exit("west"), Heading("north", 250)) == [
            "gå till bageriet",
            "gå till västra kanten",
            "gå 2,5″ norrut",
        ]
        assert (
            told(village, ev.Dropped(0, ("P1", "P2", "B1")))
            == "ställer ner 2 grisar och en öltunna."
        )
        cask = tide.scenario.loot["cask"].label
        assert told(tide, ev.Dropped(0, (f"{cask}1",))) == "ställer ner ett mjödfat."
        assert Cast(village, ()).say("story.gnomes_turn") == "**Tomtarna agerar**"


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        (
            "en",
            ["puts down a goose.", "go to the windpump", "grab goose P1", "**The goblins act**"],
        ),
        (
            "sv",
            [
                "ställer ner 1 goose.",
                "gå till platsen ”windpump”",
                "ta goose P1",
                "**Figurerna ”goblins” agerar**",
            ],
        ),
        (
            "de",
            [
                "legt ein Beutestück „goose“ ab.",
                "zum Ort „windpump“ gehen",
                "goose P1 schnappen",
                "**Die goblins sind dran**",
            ],
        ),
    ],
)
def test_a_hosts_own_words_are_kept_in_sentences_that_need_no_gender(language, expected):
    farm = library.from_file(FARM.encode(), "farm.toml")
    with speaking(language):
        cast = Cast(farm, ())
        assert [
            told(farm, ev.Dropped(0, ("P1",))),
            *going(farm, Landmark("mill")),
            order_text(cast, (Step("grab", Piece("P1")),)),
            cast.say("story.gnomes_turn"),
        ] == expected


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", "A, B or C | 1.5″ | 42% | Fri 15 Jan | 1 point | 3 points"),
        ("sv", "A, B eller C | 1,5″ | 42\xa0% | fre 15 jan. | 1 poäng | 3 poäng"),
        ("de", "A, B oder C | 1,5″ | 42\xa0% | Fr. 15. Jan. | 1 Punkt | 3 Punkte"),
    ],
)
def test_lists_numbers_dates_and_plurals(language, expected):
    with speaking(language):
        found = [
            listed("ABC", "or"),
            inches(150),
            percent(15 / 36),
            dated(date(2027, 1, 15), "day"),
        ]
        assert " | ".join(found + [say("table.games.score", n=n) for n in (1, 3)]) == expected
