"""Days, turn lengths, dice and an umpire's effects, typed in Swedish and German."""

from datetime import UTC, date, datetime

import pytest

from benchmarks.order_positions import position
from play.core.preferences import Preferences, read_away, read_quiet
from play.runtime.language import speaking
from play.time.turn_lengths import DAY, HOUR, Timing, read_span, read_timing, with_night
from rules.dice.other_languages import read_in
from rules.dice.parser import parse
from rules.dice.saved import read_among
from rules.raid.design import edits
from rules.raid.reading.shorthand import place_for, read_effects
from rules.refusal import Refusal

NOW = int(datetime(2026, 12, 30, 12, tzinfo=UTC).timestamp())  # a Wednesday
TODAY = date(2026, 12, 30)
RAID, NAMES = position("start")


def january(day):
    return date(2027, 1, day)


@pytest.mark.parametrize(
    ("language", "text", "away"),
    [
        ("sv", "till måndag", (TODAY, january(4))),
        ("sv", "tom mandag", (TODAY, january(4))),
        ("sv", "en vecka", (TODAY, january(5))),
        ("sv", "borta i två veckor", (TODAY, january(12))),
        ("sv", "till den 3:e januari", (TODAY, january(3))),
        ("sv", "från fredag till söndag", (january(1), january(3))),
        ("sv", "imorgon", (date(2026, 12, 31),) * 2),
        ("sv", "i helgen", (january(2), january(3))),
        ("sv", "nästa vecka", (january(4), january(10))),
        ("sv", "3-5 maj", (date(2027, 5, 3), date(2027, 5, 5))),
        ("sv", "until monday", (TODAY, january(4))),
        ("de", "bis 3. Januar", (TODAY, january(3))),
        ("de", "bis zum 3.1.", (TODAY, january(3))),
        ("de", "3.1.", (january(3),) * 2),
        ("de", "vom 02.01.2027 bis 11.01.2027", (january(2), january(11))),
        ("de", "20.-27.1.", (january(20), january(27))),
        ("de", "1.11.2027", (date(2027, 11, 1),) * 2),
        ("de", "zwei Wochen", (TODAY, january(12))),
        ("de", "ab Montag für 3 Tage", (january(4), january(6))),
        ("de", "bis Freitag", (TODAY, january(1))),
        ("de", "5. Maerz", (date(2027, 3, 5),) * 2),
    ],
)
def test_days_away(language, text, away):
    with speaking(language):
        assert read_away(Preferences(), text, NOW).away == away


@pytest.mark.parametrize(
    ("language", "text", "days"),
    [
        ("sv", "helger", (5, 6)),
        ("sv", "varje tisdag och torsdag", (1, 3)),
        ("sv", "mån-fre", (0, 1, 2, 3, 4)),
        ("sv", "inga", ()),
        ("de", "montags und freitags", (0, 4)),
        ("de", "Mo-Mi", (0, 1, 2)),
        ("de", "keine", ()),
    ],
)
def test_weekly_days_away(language, text, days):
    with speaking(language):
        assert read_away(Preferences(weekdays=(2,)), text, NOW).weekdays == days


@pytest.mark.parametrize(
    ("language", "text", "english"),
    [
        ("sv", "2 dagar", "2 days"),
        ("sv", "ett dygn", "24h"),
        ("sv", "1,5 timmar", "90m"),
        ("sv", "en halvtimme", "30m"),
        ("sv", "varje dag kl 20", "daily 20:00"),
        ("sv", "kl. 20.30 svensk tid", "daily 20:30 Europe/Stockholm"),
        ("sv", "ingen tidsgräns", "none"),
        ("sv", "12 timmar, nattpaus 22-6", "12h night 22-6"),
        ("sv", "3 dagar + 12 timmar per drag, högst 5 dagar", "72h + 12h up to 120h"),
        ("de", "12 Stunden", "12h"),
        ("de", "ein Tag und 6 Std.", "30h"),
        ("de", "täglich 20 Uhr", "daily 20:00"),
        ("de", "20 Uhr", "daily 20:00"),
        ("de", "jeden Tag um 19:30 Uhr Europe/Berlin", "daily 19:30 Europe/Berlin"),
        ("de", "keine Frist", "none"),
        ("de", "8 Stunden, nachts von 23 bis 7 Uhr", "8h night 23-7"),
        ("de", "72 Stunden + 12 Stunden bis 120 Stunden", "72h + 12h up to 120h"),
    ],
)
def test_turn_lengths(language, text, english):
    assert read_timing(text, "UTC", [language]) == read_timing(english)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("sv", "kl 22-7"),
        ("sv", "mellan 22 och 7"),
        ("de", "22 bis 7 Uhr"),
        ("de", "22 Uhr - 7 Uhr"),
    ],
)
def test_quiet_hours(language, text):
    with speaking(language):
        assert (
            read_quiet(text)
            == with_night(Timing(DAY), text, "UTC", [language]).night
            == (22 * 60, 7 * 60)
        )


def test_a_refusal_names_the_real_cause_and_quotes_what_was_typed():
    assert read_span("zwei Stunden", ["de"]) == 2 * HOUR
    for text, reason in (("9 Wochen", "span_range"), ("zwei Äpfel", "bad_span")):
        with pytest.raises(Refusal) as caught:
            read_span(text, ["de"])
        assert (caught.value.reason, caught.value.facts) == (f"table.{reason}", {"text": text})
    with pytest.raises(Refusal):
        read_span("zwei Stunden")


@pytest.mark.parametrize(
    ("language", "text", "english"),
    [
        ("sv", "T20+3 med fördel", "d20+3 adv"),
        ("sv", "1t20 med fordel mot 15", "d20 adv vs 15"),
        ("sv", "4T6 behåll högsta 3", "4d6kh3"),
        ("sv", "4T6 behåll de tre högsta", "4d6kh3"),
        ("sv", "4t6 stryk lägsta", "4d6dl1"),
        ("sv", "2T6 slå om ettor", "2d6r1"),
        ("sv", "3T6 exploderande", "3d6!"),
        ("sv", "10T6 träffar på 4+", "10d6>=4"),
        ("de", "W20 mit Nachteil gegen 12", "d20 dis vs 12"),
        ("de", "4W6 behalte die 3 höchsten", "4d6kh3"),
        ("de", "4W6 niedrigsten streichen", "4d6dl1"),
        ("de", "2W6+1 gegen SG 8", "2d6+1 vs 8"),
        ("de", "1W6 3 mal", "3x d6"),
    ],
)
def test_the_words_of_dice(language, text, english):
    roll, (wanted,) = read_in([language], parse, text), parse(english).parts
    for (part,) in (roll.parts, parse(roll.text).parts):
        assert (part.node, part.difficulty) == (wanted.node, wanted.difficulty)
        assert (part.repeats, part.comment) == (wanted.repeats, "")


@pytest.mark.parametrize(
    "text",
    [
        "4d6 # behåll högsta",
        "2d6[exploderande]",
        "(mot 5) d20",
        "d20 anfall mot 3 tomtar",
        "slag mot 12: [[d20]]",
    ],
)
def test_a_label_or_a_comment_is_never_reworded(text):
    roll = read_in(["sv"], parse, text)
    assert (roll.text, roll.parts) == (text, parse(text).parts)


def test_a_saved_name_is_never_reworded():
    saved = {"exploderande": "3d8"}
    roll = read_in(["sv"], lambda text: read_among(text, saved), "exploderande+1 mot 9")
    assert (roll.parts[0].source, roll.parts[0].difficulty) == ("3d8+1", 9)


def test_a_note_on_a_roll_quotes_what_was_typed():
    assert [note.word for note in read_in(["de"], parse, "W100 gegen 50").notes] == ["gegen 50"]
    assert [n.word for n in read_in(["sv"], parse, "T20 behåll högsta").notes] == ["behåll högsta"]


@pytest.mark.parametrize(
    ("language", "text", "english"),
    [
        ("sv", "Bränn ner skjulet; ge Papa 2 poäng", "burn the shed; give Papa 2 points"),
        ("sv", "flytta grisen P1 till kvarnen", "move P1 to the mill"),
        ("sv", "lägg till en gris bredvid Papa", "add a pig beside Papa"),
        ("sv", "bygg en hydda 4 tum norr om Papa", "add a hut 4 inches north of Papa"),
        ("sv", "Om det misslyckas: såra Papa och Grum", "else wound Papa and Grum"),
        ("sv", "ta bort tomtarna; ge P1 till Grum", "remove the gnomes; give P1 to Grum"),
        ("de", "den Schuppen niederbrennen; Papa -2 Punkte", "burn the shed; Papa -2 points"),
        ("de", "Bewege Papa zur Mühle", "move Papa to the mill"),
        ("de", "füge ein Fass neben G1 hinzu", "add a barrel beside G1"),
        ("de", "sonst: betäube die Wache; gib P1 an Papa", "else daze the guard; give P1 to Papa"),
    ],
)
def test_an_umpires_effects(language, text, english):
    assert read_effects(text, RAID, NAMES, 0, [language]) == read_effects(english, RAID, NAMES, 0)


def test_an_umpires_places_and_refusals():
    beside = place_for(RAID, NAMES, "beside the mill", "P1", False)
    assert place_for(RAID, NAMES, "neben der Mühle", "P1", False, ["de"]) == beside
    with pytest.raises(Refusal, match=r"umpire\.kind"):
        read_effects("lägg till mitt hus eller hydda vid Papa", RAID, NAMES, 0, ["sv"])
    with pytest.raises(Refusal) as caught:
        read_effects("flytta P1 till månen", RAID, NAMES, 0, ["sv"])
    assert caught.value.facts == {"text": "flytta P1 till månen"}


def test_the_editor_finds_what_is_named_in_another_language():
    scenario = RAID.field.scenario
    assert edits.remove(scenario, "skjulet, grisen P1", ["sv"]) == edits.remove(
        scenario, "shed, P1"
    )
    assert edits.move(scenario, "die Mühle", "B2", ["de"]) == edits.move(scenario, "mill", "B2")
