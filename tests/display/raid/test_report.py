import io
import re

import pytest
from msgspec.structs import replace
from PIL import Image
from playwright.sync_api import sync_playwright

from benchmarks.raid_map import played
from display.paint import font
from display.raid import aftermath
from display.raid.cast import Cast
from display.raid.report import draw_report, write_book
from display.raid.report.book import runs
from display.raid.report.lettering import wrapped
from display.raid.report.moments import moments
from display.text import plain
from play.raid.chronicle import Chronicle, read_export
from play.raid.history import Turn
from play.raid.library import built_in
from play.raid.positions import followed
from rules.raid import events as ev
from rules.raid import survey
from tests.display.raid.test_map import raiding, village
from tests.play.raid.test_chronicle import OLD

NAMES = ["Mama", "Papa", "Grum", "Stump"]
TYPED = "<img src=x onerror=\"document.title='run'\"> **&amp;** {0} </script>"
PAIR = village(raiding(0, (2400, 400), carrying=("P1",)), raiding(1, (2600, 400)))


def chronicle_of(pairs, speech=None, names=NAMES):
    turns = [Turn(n, *pair, frozenset(), None, False, speech or {}) for n, pair in enumerate(pairs)]
    seats = len(turns[-1].raid.trolls)
    return Chronicle(turns, names[:seats], ["ann", None, "", "bob"][:seats])


def then(raid, *events):
    return followed(raid, events), events


@pytest.mark.parametrize(
    ("name", "seed", "trolls"), [("village", 1, 4), ("village", 2, 1), ("troy", 3, 4)]
)
def test_a_raid_has_four_to_six_moments_in_order_and_in_its_own_words(name, seed, trolls):
    chosen = moments(chronicle_of(played(built_in(name), seed, trolls)))
    assert 4 <= len(chosen) <= 6 and chosen[-1].kind == "finale"
    assert [m.round for m in chosen] == sorted(m.round for m in chosen)
    words = " ".join(moment.caption for moment in chosen)
    assert name == "village" or not re.search("gnome|pig|barrel", words)


def test_a_theft_is_shown_as_it_happens_with_the_thiefs_line():
    away = ev.Moved(0, ((2400, 400), (1800, 400)))
    turn = then(PAIR, ev.TurnBegan(3, "trolls"), ev.Stole(1, 0, "P1"), away)
    chronicle = chronicle_of([(PAIR, []), turn], {1: "Mine!"})
    (theft,) = [moment for moment in moments(chronicle) if moment.kind == "theft"]
    assert (theft.round, theft.line) == (3, (1, "Mine!")) and "a pig" in theft.caption
    assert [(t.at, t.carrying) for t in theft.raid.trolls] == [
        ((2400, 400), ()),
        ((2600, 400), ("P1",)),
    ]
    assert "Papa: “Mine!”" in draw_report(chronicle).alt
    assert "Papa wins with 5 points" in draw_report(chronicle).alt


@pytest.mark.parametrize("line", ["W" * 300, "🐷🐷", "山の王", "a\nb {0}", "so " * 90])
def test_any_line_and_name_can_be_drawn(line):
    turn = then(PAIR, ev.Stole(1, 0, "P1"))
    picture = draw_report(chronicle_of([(PAIR, []), turn], {1: line}, [line[:32]] * 2))
    width, height = Image.open(io.BytesIO(picture.data)).size
    assert width == 1000 and height < 2400 and len(picture.alt) <= 1024


@pytest.mark.parametrize("text", ["W" * 300, "so " * 90, "a few words that fit"])
def test_wrapped_lines_keep_to_their_width_and_say_when_they_are_cut(text):
    lines = wrapped(text, 30, 200, 3)
    assert all(font(30).getlength(line.rstrip("…")) <= 200 for line in lines)
    assert " ".join(lines) == text or (len(lines) == 3 and lines[-1].endswith("…"))


def rolls(*totals):
    return [ev.Commanded(seat, (1, total - 1), 1) for seat, total in enumerate(totals)]


@pytest.mark.parametrize(
    ("events", "luckiest"),
    [
        (rolls(3, 6), ["Mama"]),
        ([*rolls(3, 6), ev.Stole(1, 0, "P1")], ["Papa"]),
        ([*rolls(3, 6), ev.Fell(0)], ["Papa"]),
        ([*rolls(3, 7), ev.Fell(0)], []),
    ],
)
def test_the_luckiest_rolled_well_and_was_neither_robbed_nor_felled(events, luckiest):
    lines = aftermath.report_lines(Cast(PAIR.field, NAMES), [(PAIR, events)])
    award = "".join(line for line in lines if "Luckiest" in line)
    assert [name for name in NAMES if name in award] == luckiest


def test_a_kill_in_the_gnomes_turn_is_charted_in_that_round():
    start = replace(village(raiding(0, (2400, 400))), round=1)
    blow = ev.Blow(0, None, (), ev.Throw((), 5), 1, ("G1",), 1)
    first = then(
        start,
        ev.TurnBegan(1, "trolls"),
        ev.Grabbed(0, "P1"),
        ev.TurnBegan(2, "gnomes"),
        ev.Fought((0,), ("G1",), (blow,)),
    )
    second = then(first[0], ev.TurnBegan(2, "trolls"), ev.Ended("last_round"))
    assert aftermath.scores_by_round([(start, []), first, second]) == [[5], [6]]


def test_only_our_own_stars_make_bold():
    assert runs(f"**{plain('*a_')}** says {plain(TYPED)}") == [
        ("*a_", True),
        (f" says {TYPED}", False),
    ]


def test_a_turn_in_the_book_quotes_each_line_once():
    book = write_book(
        chronicle_of([then(PAIR, ev.TurnBegan(3, "trolls"), ev.Waited(0))], {0: "Zzz"})
    )
    assert book.split(b"<article>")[1].split(b"</h3>")[1].count(b"Zzz\xe2\x80\x9d") == 1


def test_a_long_raid_keeps_every_turn_and_gives_up_maps_to_fit():
    book = write_book(chronicle_of([then(PAIR, ev.Waited(0))] * 60), limit=300_000)
    assert len(book) <= 300_000 and book.count(b"<article>") == 60
    assert b"<img" in book.rsplit(b"<article>", 1)[1]


def test_the_book_steps_through_a_raid_offline_on_a_phone(chromium, tmp_path):
    old = read_export(OLD)
    turns = [t._replace(note=t.note and TYPED, speech={0: TYPED}) for t in old.turns]
    path = tmp_path / "report.html"
    path.write_bytes(write_book(Chronicle(turns, ["<b>Mama", *old.names[1:]], ["W" * 32] * 4)))
    assert path.stat().st_size <= 3_000_000
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        phone = {"viewport": {"width": 340, "height": 700}, "offline": True}
        page, asked, errors = browser.new_page(**phone), [], []
        page.on("request", lambda request: asked.append(request.url))
        page.on("pageerror", errors.append)
        page.goto(path.as_uri())
        shown, told = page.locator("article:visible"), []
        for number in range(len(turns)):
            if number:
                page.get_by_role("button", name="Later").click()
            told.append(shown.inner_text())
            assert shown.locator("img").evaluate("i => i.decode().then(() => i.naturalWidth)") > 340
            assert page.evaluate("document.documentElement.scrollWidth") <= 340
        assert page.get_by_role("button", name="Later").is_disabled()
        page.keyboard.press("ArrowLeft")
        assert shown.inner_text() == told[-2] != told[-1]
        assert any(TYPED in text for text in told) and "<b>Mama 10" in told[-1]
        assert TYPED in page.locator(".panels").inner_text()
        assert page.title() == "Battle report: The gnome village" and not errors
        assert [url for url in asked if not url.startswith("data:")] == [path.as_uri()]

        preview = browser.new_page(java_script_enabled=False, **phone)
        preview.goto(path.as_uri())
        assert preview.locator("article:visible").count() == len(turns)
        browser.close()


@pytest.mark.parametrize("seed", range(3))
def test_the_biggest_swing_of_the_score_and_a_deed_of_the_winner_are_shown(seed):
    chronicle = chronicle_of(played(built_in("lindisfarne-tide"), seed, 4))
    pairs, swings = [(turn.raid, turn.events) for turn in chronicle.turns], []
    for raid, _, events in aftermath.with_beginnings(pairs):
        for event in events:
            before, raid = survey.scores(raid), followed(raid, [event])
            swings += [abs(a - b) for a, b in zip(before, survey.scores(raid), strict=True)]
    *shown, finale = moments(chronicle)
    assert max(moment.swing for moment in shown) == max(swings)
    assert any(moment.seats[0] in finale.seats for moment in shown)
    assert len({moment.caption for moment in shown}) == len(shown)
