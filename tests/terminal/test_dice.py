import json
import subprocess
import sys
from pathlib import Path

import pytest

from terminal.app import create_app, run


@pytest.fixture
def shell(capsys):
    def call(*args, status=0):
        with pytest.raises(SystemExit) as raised:
            run(create_app(), list(args))
        assert raised.value.code == status
        out, err = capsys.readouterr()
        return err if status else json.loads(out) if "--json" in args else out

    return call


def test_a_seed_repeats_its_totals(shell):
    args = ("roll", "3x 2d6", "--times", "50", "--json", "--seed")
    totals = shell(*args, "1")["totals"]
    assert len(totals) == 150
    assert set(totals) <= set(range(2, 13))
    assert shell(*args, "1")["totals"] == totals != shell(*args, "2")["totals"]


@pytest.mark.parametrize(
    ("text", "total"), [("-1d1", -1), ("-d1 - 2", -3), ("--2", 2), ("--d1", 1)]
)
def test_a_roll_may_start_with_a_minus(shell, text, total):
    assert shell("roll", text, "--json")["totals"] == [total]
    assert shell("odds", "--json", text)["mean"] == total


def test_a_roll_in_words(shell):
    assert shell("roll", "2d1", "+", "3") == "2d1 + 3\n2d1 (1, 1) + 3 = 5\n"


def test_odds_as_json_with_a_chart(shell, tmp_path):
    chart = tmp_path / "odds.png"
    found = shell("odds", "2d2", "--versus", "d4", "--target", "3", "--chart", str(chart), "--json")
    assert (found["min"], found["max"], found["mean"], found["at_least"]) == (2, 4, 3, 0.75)
    assert found["distribution"] == {"2": 0.25, "3": 0.5, "4": 0.25}
    assert found["versus"]["mean"] == 2.5
    assert chart.read_bytes().startswith(b"\x89PNG")
    assert len(shell("odds", "d50000", "--json")["distribution"]) == 50_000


def test_bad_input_exits_2_and_points(shell):
    assert "1d20+5x\n      ^" in shell("roll", "1d20+5x", status=2)
    assert "never end" in shell("odds", "d1!", status=2)
    assert "--sead" in shell("roll", "d6", "--sead", "1", status=2)


@pytest.mark.parametrize(
    ("module", "unwanted"), [("terminal.dice", "PIL"), ("cogs.dice", "alembic")]
)
def test_numpy_is_left_until_odds_are_asked_for(module, unwanted):
    code = f"import sys, {module}; print({{'numpy', '{unwanted}'}} & set(sys.modules))"
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", code], cwd=root).strip() == b"set()"
