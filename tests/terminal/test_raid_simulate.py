import json
import sys

import pytest
import typer

from play.core import proof
from terminal.app import run
from terminal.raid_simulate import simulate as command


@pytest.fixture
def simulate(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    app = typer.Typer()
    app.command()(command)

    def call(options):
        with pytest.raises(SystemExit) as stopped:
            run(app, options.split())
        return stopped.value.code, *capsys.readouterr()

    return call


def test_the_json_has_a_figure_for_each_seat(simulate):
    code, out, err = simulate("--games 3 --seed 1 --trolls 2 --json")
    facts = json.loads(out)
    assert (code, err, facts["games"], sum(facts["endings"].values())) == (0, "", 3, 3)
    assert len(facts["mean_score"]) == len(facts["win_rate"]) == 2
    assert sum(facts["win_rate"]) == pytest.approx(1) and 1 <= facts["mean_rounds"] <= 12
    assert 0 <= facts["pace"]["level"] <= 1 and facts["pace"]["commonest"] > 0.33


def test_the_seed_decides_everything(simulate, tmp_path):
    def played(seed):
        options = "--games 2 --scenario hamlet --players random,best --export game.json"
        return simulate(f"{options} --seed {seed}"), (tmp_path / "game.json").read_bytes()

    first = played(5)
    assert first == played(5) != played(6)
    assert proof.verify(first[1]).fault is None and "Seat 2 (best)" in first[0][1]


def test_a_terminal_gets_a_progress_bar_and_the_chart_is_written(simulate, tmp_path, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    code, out, err = simulate("--games 1 --scenario hamlet --chart chart.png --json")
    assert code == 0 and json.loads(out)["games"] == 1 and "Playing" in err
    assert (tmp_path / "chart.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--games 0", "--games"),
        ("--trolls 9", "seats 1 to 8, not 9"),
        ("--trolls 0", "seats 1 to 8, not 0"),
        ("--scenario hamlet --trolls 4", "seats 1 to 3, not 4"),
        ("--players greedy,wise", "no computer player called wise"),
        ("--players best,best,best --trolls 2", "3 players for 2 seats"),
        ("--games 1 --export nowhere/game.json", "nowhere/game.json"),
        ("--games 100000 --chart nowhere/chart.png", "nowhere/chart.png"),
    ],
)
def test_bad_input_exits_2_with_its_cause(simulate, options, cause):
    code, out, err = simulate(options)
    assert (code, out) == (2, "") and cause in err
