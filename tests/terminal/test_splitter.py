import json

import pytest

from terminal.app import create_app, run
from tests.rules.splitter.paper import CASES


@pytest.fixture
def splitter(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def call(command, **files):
        for name, text in files.items():
            (tmp_path / name).write_text(text)
        with pytest.raises(SystemExit) as stopped:
            run(create_app(), ["splitter", *command.split()])
        return stopped.value.code, *capsys.readouterr()

    return call


def test_score_gives_the_total_the_groups_and_the_hearts(splitter):
    code, out, _ = splitter("score game --sheet a --json", game=CASES[3]["text"])
    facts = json.loads(out)
    assert (code, facts["total"], facts["hearts"]) == (0, 26, 0)
    assert [group["points"] for group in facts["groups"]] == [2, 12, 12]


def test_score_takes_a_custom_sheet(splitter):
    outcome = splitter("score game --sheet mine", game="2213", mine="*ooo")
    assert outcome == (0, "5 (1s: 1, 2s: 2, stars: 2)\n", "")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("score game", "Row 1, column C holds 7"),
        ("score absent", "Cannot read absent"),
        ("score game --sheet C", "neither a printed sheet nor a file"),
        ("simulate --games 0", "--games"),
        ("simulate --level hard", "easy"),
    ],
)
def test_bad_input_exits_2_with_the_cause(splitter, command, cause):
    code, out, error = splitter(command, game=CASES[0]["text"].replace("6", "7", 1))
    assert (code, out) == (2, "")
    assert cause in error


def test_simulate_repeats_itself_for_a_seed(splitter):
    command = "simulate --games 3 --seed 5 --sheet B --level normal --json"
    first = splitter(command)
    assert first == splitter(command) != splitter(command.replace("5", "-6"))
    assert json.loads(first[1])["games"] == 3
    assert 10 < json.loads(first[1])["mean"] <= 61
