import io

from PIL import Image

from autoplay.raid.simulate import Result, Showing
from display.raid.design.balance import balance_report, balance_text, draw_balance
from display.text import size
from play.raid import balance
from play.raid.library import built_in, source
from rules.raid.field import field_of
from rules.raid.scenario.file import read_scenario
from rules.raid.space.geometry import EDGES


def test_a_short_run_gives_words_and_a_chart(monkeypatch):
    monkeypatch.setattr(balance, "SHORT_RUN", 3)
    text, chart = balance_report(built_in("hamlet"), 600)
    assert text.startswith("**The hamlet**: 3 games with 3 greedy trolls")
    assert "Every seat wins 27% to 40%" in text
    assert Image.open(io.BytesIO(chart.data)).width == 900 and "Wins by seat" in chart.alt


def test_with_no_time_it_says_so_in_place_of_figures():
    text, chart = balance_report(built_in("town"), -1)
    assert "no game finished" in text and "No game finished" in chart.alt


def test_the_worst_report_fits_a_message_and_pings_nobody():
    loud = "@everyone" + "*" * 23
    field = field_of(
        read_scenario(
            f"""
            name = "loud"
            title = "{loud}{"_" * 28}"
            table = {{ width = 24, depth = 24 }}
            troll.plural = "{loud}"
            gnome.plural = "{loud}"
            """,
            source,
        )
    )
    seats = tuple(Showing("greedy", EDGES[n % 4], 5 * n - 20, n == 7, True) for n in range(8))
    found = balance.weigh(Result(rounds, "last_round", seats) for rounds in range(1, 51))
    text = balance_text(balance.Trial(field, ("greedy",) * 8), found)
    assert size(text) < 2000 and "@everyone" not in text and text.count("✗") == 4
    assert "Move the loot towards the north, or guard the west." in text
    assert size(draw_balance(field, found).alt) <= 1024
