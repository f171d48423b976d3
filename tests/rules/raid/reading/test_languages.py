"""Orders in Swedish and German."""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from msgspec.structs import replace

from benchmarks.order_positions import position
from benchmarks.order_sets import cases_in, judge, written
from play.raid.explain import opening
from play.raid.library import built_in
from rules.chance import ScriptedDice
from rules.languages import LANGUAGES, load
from rules.raid import game, works
from rules.raid.actions import Answer, Propose
from rules.raid.design import edits, generator
from rules.raid.field import field_of
from rules.raid.orders import GUARD, Heading, Landmark, Spot, Step
from rules.raid.reading import Asked, Bargain, Note, Question, complete, read_order
from rules.raid.reading.glossing.vocabulary import language_of
from rules.raid.reading.suggestions import wording_in
from rules.refusal import Refusal
from tests.rules.raid.reading.notation import NAMES, RAID

ROOT = Path(__file__).parents[4]
CASES = ROOT / "tests" / "cases"
TABLES = sorted({p.stem for p in (ROOT / "play/raid/scenarios").glob("*.toml")} - {"rules"})
BRISK = replace(opening(built_in(), True)[0], brisk=True)


def read(text, language, raid=RAID, names=NAMES):
    return read_order(text, raid, 0, names, None, language.split())


def steps(text, language, raid=RAID, names=NAMES):
    return [written(step, names) for step in read(text, language, raid, names).order]


@pytest.mark.parametrize(("language", "name"), [("sv", "swedish"), ("de", "german")])
def test_every_case_is_read_rightly_and_few_short_ones_need_a_tap(language, name):
    judged = [(case, judge(case, [language])) for case in cases_in(CASES / f"{name}.toml")]
    assert [(case.text, verdict.got) for case, verdict in judged if not verdict.right] == []
    short = [(case, verdict) for case, verdict in judged if len(case.text.split()) < 7]
    taps = [verdict.tap for case, verdict in short if case.position == "start" and case.readings]
    assert sum(taps) < len(taps) / 4


def test_an_order_of_over_six_words_needs_a_tap_unless_it_is_english():
    short, long = read("gå till bron, ta en gris", "sv"), read("gå till bron och ta en gris", "sv")
    english = read("go to the bridge and take a pig", "sv")
    assert short.order == long.order == english.order
    assert (short.confirm, long.confirm, english.confirm) == (False, True, False)


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("de", "P1 weg, dann nehm ich B7", ["grab B7"]),  # it is gone, and was never held
        ("de", "Papa bekommt P1, ich nehme P2", ["grab P2"]),
        ("de", "hol P1, meine ich", ["grab P1"]),
        ("de", "doch nicht P2 sondern P4", ["grab P4"]),
        ("sv", "P1 tas inte, ta P2", ["grab P2"]),
        ("sv", "tomten 🧙 sover, ta P1", ["grab P1"]),
    ],
)
def test_a_remark_that_looks_like_an_order_is_not_obeyed(language, text, expected):
    assert steps(text, language) == expected


def test_a_passive_may_tell_of_what_others_do_and_so_needs_a_tap():
    assert read("jag anfalls av G1", "sv").confirm and not read("jag anfaller G1", "sv").confirm


@pytest.mark.parametrize("writer", ["fresh", "voices"])
@pytest.mark.parametrize(("language", "name"), [("sv", "swedish"), ("de", "german")])
def test_orders_by_a_stranger_are_mostly_right_and_never_misread_unconfirmed(
    language, name, writer
):
    judged = [(case, judge(case, [language])) for case in cases_in(CASES / f"{name}_{writer}.toml")]
    assert [case.text for case, verdict in judged if verdict.misread] == []
    assert sum(verdict.right for _, verdict in judged) >= 0.85 * len(judged) > 0


@pytest.mark.parametrize("name", ["orders", "typed_orders", "pocket_orders"])
def test_english_is_read_the_same_on_every_server(name):
    cases = [case for case in cases_in(CASES / f"{name}.toml") if case.language == "en"]
    assert [c.text for c in cases if judge(c) != judge(c, ["sv", "de"])] == []


def test_a_language_is_read_only_where_it_is_understood():
    for languages in ("", "de"):
        with pytest.raises(Refusal, match=r"orders\.language"):
            read("hämta grisen och gå till bron", languages)
    assert steps("hämta grisen", "de sv") == steps("hol das Schwein", "sv de") == ["grab P2"]


def test_no_language_is_loaded_until_it_is_needed():
    code = """
from tests.rules.raid.reading.notation import NAMES, RAID
from rules.raid.reading import complete, read_order
from rules.raid.reading.glossing.vocabulary import language_of
read_order("grab P1", RAID, 0, NAMES), complete("g", RAID, 0, NAMES)
assert language_of.cache_info().currsize == 0
read_order("ta P1", RAID, 0, NAMES, None, ["sv"])
assert language_of.cache_info().currsize == 1"""
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)


@pytest.mark.parametrize(
    ("language", "text", "step"),
    [
        ("sv", "ta P1", "grab P1"),
        ("sv", "grab grisen", "grab P2"),
        ("sv", "hit G1", "attack G1"),
        ("sv", "sla ner G1", "attack G1"),
        ("sv", "kor pa P2", "grab P2"),
        ("sv", "hämta vinfatet", "grab B7"),
        ("sv", "ta en gris i stian", "grab P2"),
        ("de", "G1 angreifen", "attack G1"),
        ("de", "die Brueckenwache angreifen", "attack G1"),
        ("de", "geh an den Bach", "go stream"),
        ("de", "nimm das grosse Ferkel", "grab P2"),
        ("de", "nimm das Stallschwein P4", "grab P4"),
    ],
)
def test_a_plain_order_needs_no_tap(language, text, step):
    assert steps(text, language) == [step]
    assert not read(text, language).confirm


@pytest.mark.parametrize(
    ("language", "text", "note"),
    [
        ("sv", "ta P1 blixtrande knasigt", Note("skipped", "blixtrande knasigt")),
        ("sv", "Gå till Kvarnne", Note("mended", "Kvarnne", "kvarnen")),
        ("sv", "hämtq P1", Note("mended", "hämtq", "hämta")),
        ("sv", "ta en griiis", Note("spelt", "griiis", "gris")),
        ("sv", "slå Pappa", Note("spelt", "Pappa", "papa")),
        ("sv", "gå till xyzskjulet", Note("mended", "xyzskjulet", "skjulet")),
        ("sv", "ta P1 men slå inte G1", Note("obeyed", "slå inte G1")),
        ("sv", "drick B7, nej vänta, ta P1", Note("withdrawn", "drick B7")),
        ("sv", "~~slå G1~~ ta P1", Note("withdrawn", "slå G1")),
        ("sv", "go till bron", Note("assumed", "till")),
        ("sv", "botten upp B7", Note("assumed", "botten upp")),
        ("sv", "hämta en grus", Note("mended", "grus", "gris")),
        ("sv", "hämta P1 och en gras", Note("skipped", "gras")),
        ("sv", "hämta P1, grus är jättevanligt här", Note("skipped", "grus")),
        ("sv", "hämta P1, vi knaprar hämtq knaprigt", Note("skipped", "knaprar hämtq knaprigt")),
        ("sv", "grabba P1 vid bron men sno inte P2", Note("obeyed", "sno inte P2")),
        ("sv", "plocka P1, gå till bron men grabba inte P2", Note("obeyed", "grabba inte P2")),
        ("sv", "bro", Note("assumed", "bro")),
        ("sv", "gå till P1 och tom B7", Note("mended", "tom", "töm")),
        ("de", "zur Brüke gehen", Note("mended", "Brüke", "brücke")),
        ("de", "G1 angriefen", Note("mended", "angriefen", "angreifen")),
        ("de", "P1 holen, aber G1 nicht angreifen", Note("obeyed", "G1 nicht angreifen")),
        ("de", "drei Schweine holen", Note("fewer", "drei Schweine", "2")),
        ("de", "grab die Sau", Note("assumed", "die")),
    ],
)
def test_a_note_quotes_what_was_typed(language, text, note):
    reading = read(text, language)
    assert note in reading.notes
    assert reading.confirm or note.topic not in ("skipped", "mended", "assumed")


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("sv", "jag hatar att slå G1"),
        ("sv", "det är dumt att slå G1"),
        ("sv", "jag skulle kunna ta P1"),
        ("sv", "tar jag P1"),
        ("sv", "släpp P1 inte på bron"),
        ("sv", "gå 4,5"),
        ("de", "es ist dumm, G1 anzugreifen"),
        ("de", "keine Lust G1 anzugreifen"),
        ("de", "ich könnte P1 nehmen"),
        ("de", "greif G1 nicht mit Papa an"),
        ("de", "ich nehme P1 vor"),
        ("de", "links"),
    ],
)
def test_what_may_be_meant_otherwise_is_never_simply_obeyed(language, text):
    with suppress(Refusal):
        reading = read(text, language)
        assert isinstance(reading, Question) or reading.confirm


def test_a_word_is_mended_only_where_the_clause_lacks_one():
    reading = read("ta P1, vi har köpa", "sv")
    assert (len(reading.order), reading.notes) == (1, (Note("skipped", "köpa"),))
    assert steps("nimm P1, wir wollten was kaufen", "de") == ["grab P1"]


def test_refusals_and_questions_quote_what_was_typed():
    with pytest.raises(Refusal) as caught:
        read("gå till Rådhuset", "sv", *position("troy"))
    assert caught.value.facts == {"typed": "Rådhuset"}
    question = read("zum Haus gehen", "de")
    assert isinstance(question, Question) and question.typed == "zum Haus"
    with pytest.raises(Asked) as asked:
        read("Wie funktioniert Klettern?", "de")
    assert {"Klettern", "climb"} <= set(asked.value.topic.split())
    with pytest.raises(Asked) as asked:
        read("når jag bron?", "sv")
    assert asked.value.order == (Step("go", Landmark("bridge")),)


@pytest.mark.parametrize(
    ("language", "text", "speech"),
    [
        ("sv", "”Hit med grisen!” ta P1", "Hit med grisen!"),
        ("sv", "»Slå G1!» ta P1", "Slå G1!"),
        ("sv", "ta P1 och skrik: FÖR MAMMA", "FÖR MAMMA"),
        ("sv", "ÄNTLIGEN! ta P1", "ÄNTLIGEN!"),
        ("de", "„Greif G1 an!“ nimm P1", "Greif G1 an!"),
        ("de", "nimm P1 »Meins!«", "Meins!"),
        ("de", "nimm P1 ‚Das ist meins!‘", "Das ist meins!"),
        ("sv", 'grab P1 "för gamla Sverige!"', "för gamla Sverige!"),
    ],
)
def test_speech_is_kept_as_typed_and_never_obeyed(language, text, speech):
    assert (steps(text, language), read(text, language).speech) == (["grab P1"], speech)


@pytest.mark.parametrize(
    ("language", "text", "target"),
    [
        ("sv", "gå 4,5 tum norrut", Heading("north", 450)),
        ("sv", "norrut 4,5", Heading("north", 450)),
        ("de", "2,25 nach Osten", Heading("east", 225)),
        ("sv", "gå till 24,8", Spot((2400, 800))),
        ("de", "geh zu 24,5 7,5", Spot((2450, 750))),
    ],
)
def test_a_comma_is_decimal_in_a_distance(language, text, target):
    assert read(text, language).order == (Step("go", target),)


def test_a_particle_belongs_to_the_nearest_verb():
    assert steps("greif dir P1 und schau Papa an", "de") == ["grab P1"]
    assert steps("nimm P1 und lauf weg", "de") == ["grab P1", "leave -"]
    assert steps("greife dann G1 an", "de") == ["attack G1"]


def test_an_order_wholly_in_quotes_is_read():
    assert steps("„nimm P1“", "de") == ["grab P1"]


def test_a_trolls_name_is_no_word():
    called = ("Mama", "Vänta", "Grum", "Stump")
    assert steps("attack Vänta", "sv", names=called) == ["attack Vänta"]
    names = ("Mama", "Der Große", "Åsa", "Gris")
    assert steps("greif Der Große an", "de", names=names) == ["attack Der Große"]
    assert steps("slå Åsa", "sv", names=names) == ["attack Åsa"]
    assert steps("slå @Gris", "sv", names=names) == ["attack Gris"]
    assert steps("ta en gris", "sv", names=names) == ["grab P2"]
    reading = read_order("hau <@12> um", RAID, 0, NAMES, {"<@12>": 2}, ["de"])
    assert written(reading.order[0], NAMES) == "attack Grum"


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("sv", "jag vaktar mina grisar"),
        ("sv", "håll vakt"),
        ("sv", "står på vakt"),
        ("de", "ich halte Wache"),
        ("de", "Wache halten"),
        ("de", "ich passe auf meine Schweine auf"),
        ("de", "meine Beute bewachen"),
    ],
)
def test_guards(language, text):
    assert read(text, language, BRISK).order == GUARD


@pytest.mark.parametrize(
    ("language", "text", "rest"),
    [
        ("sv", "erbjud Papa vapenvila", ""),
        ("sv", "Papa, vapenvila?", ""),
        ("sv", "jag föreslår fred med Papa och tar P1", "tar P1"),
        ("de", "ich biete Papa einen Waffenstillstand an", ""),
        ("de", "Papa Frieden anbieten, dann P1 holen", "P1 holen"),
    ],
)
def test_offers(language, text, rest):
    with pytest.raises(Bargain) as caught:
        read(text, language, BRISK)
    assert (caught.value.move, caught.value.rest) == (Propose(0, 1, "truce"), rest)


@pytest.mark.parametrize(
    ("language", "text", "accepts"),
    [
        ("sv", "acceptera", True),
        ("sv", "jag går med på vapenvilan", True),
        ("sv", "jag tackar ja", True),
        ("sv", "nej tack", False),
        ("sv", "jag accepterar inte vapenvilan", False),
        ("sv", "ingen vapenvila", False),
        ("de", "ich nehme das Angebot an", True),
        ("de", "einverstanden", True),
        ("de", "annehmen", True),
        ("de", "ich lehne ab", False),
        ("de", "ich nehme das Angebot nicht an", False),
    ],
)
def test_answers(language, text, accepts):
    raid, _ = game.apply(BRISK, Propose(1, 0, "truce"), ScriptedDice([]))
    with pytest.raises(Bargain) as caught:
        read(text, language, raid)
    assert caught.value.move == Answer(0, 1, "truce", accepts)


@pytest.mark.parametrize(
    ("language", "one", "many", "place", "orders"),
    [
        (
            "sv",
            "ko",
            "kor",
            "källare",
            ("ta kon", "hämta korna", "gå till kallaren", "ta mjölkkon"),
        ),
        ("sv", "ost", "ostar", "bastu", ("ta osten", "ta ostarna", "till bastun", "ta julosten")),
        (
            "de",
            "Käse",
            "Käse",
            "der Keller",
            ("den Kaese holen", "zwei Käse holen", "zum Keller", "nimm den Bergkäse"),
        ),
        (
            "de",
            "Gans",
            "Gänse",
            "Laube",
            ("nimm die Gans", "zu den Gänsen und Ganse holen", "zur Laube", "die Mastgans holen"),
        ),
    ],
)
def test_a_hosts_own_words_take_the_languages_endings(language, one, many, place, orders):
    old = RAID.field.scenario
    loot = old.loot | {"pig": replace(old.loot["pig"], name=one, plural=many, also=())}
    terrain = old.terrain | {"mill": replace(old.terrain["mill"], name=place)}
    raid, names = opening(field_of(replace(old, loot=loot, terrain=terrain)))
    grabs = [sum(s.startswith("grab P") for s in steps(o, language, raid, names)) for o in orders]
    assert grabs == [1, 2, 0, 1]
    assert steps(orders[2], language, raid, names) == ["go mill"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("table", TABLES)
def test_every_noun_of_a_table_is_shown_and_read_back(language, table):
    raid, names = opening(built_in(table), True)
    scenario, words = raid.field.scenario, wording_in(language)
    for key, place in raid.field.landmarks.items():
        order = words.say("go_to", words.say("to", words.place(place.name)))
        reading = read(order, language, raid, names)
        assert place.name not in order.split()
        orders = reading.options if isinstance(reading, Question) else [reading.order]
        assert (Step("go", Landmark(key)),) in orders and not reading.notes, order
    there = {piece.kind for piece in raid.loot}
    for verb, kind in [("attack", scenario.gnome), *(("grab", scenario.loot[k]) for k in there)]:
        (name,) = words.counted("nearest", [kind])
        label = read(words.say(verb, name), language, raid, names).order[-1].target.label
        assert label.rstrip("0123456789") == kind.label


@pytest.mark.parametrize("language", LANGUAGES)
def test_whatever_can_be_built_has_its_words(language):
    nouns = load(language, "nouns")
    made = {
        *generator.HOUSES,
        *generator.THICKETS,
        *edits.TERRAIN,
        *edits.NEW_LOOT,
        *works.BUILDABLE,
    }
    assert (made | {"wallow"}) - set(nouns["nouns"]) == set()
    assert made - {"road"} - set(nouns["shown"]) == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_listed_word_has_two_meanings(language):
    data, seen = load(language, "orders"), {}
    for english, entries in [("", data["idle"]["filler"]), *data["words"].items()]:
        for phrase in language_of(language)._phrases(entries):
            assert seen.setdefault(phrase, english) == english, phrase


@pytest.mark.parametrize(
    ("language", "typed", "first"),
    [
        (
            "sv",
            "",
            ["ta närmaste gris", "drick närmaste öltunna", "anfall närmaste tomte", "gå till bron"],
        ),
        ("sv", "ga till sk", ["gå till skjulet", "gå till skogen"]),
        ("sv", "ta P1 och dri", ["ta P1 och drick närmaste öltunna"]),
        (
            "de",
            "",
            [
                "nimm das nächste Schwein",
                "trink das nächste Bierfass",
                "greif den nächsten Wichtel an",
            ],
        ),
        ("de", "geh zu", ["geh zur Brücke"]),
        ("de", "lauf zum Sch", ["lauf zum Schweinestall", "lauf zum Schuppen"]),
        ("de", "schnapp dir ", ["schnapp dir das nächste Schwein"]),
        ("de", "grab the ", ["grab the nearest pig"]),
        ("sv", "gra", ["grab the nearest pig"]),
    ],
)
def test_autocomplete_suggests_whole_orders(language, typed, first):
    found = complete(typed, RAID, 0, NAMES, [language])
    assert [text for text in found if text in first] == first, found


def test_autocomplete_never_ends_a_swedish_order_in_english():
    assert [text for text in complete("slå t", RAID, 0, NAMES, ["sv"]) if "the" in text] == []
    assert all(text.isascii() for text in complete("attack", RAID, 0, NAMES, ["de"]))
