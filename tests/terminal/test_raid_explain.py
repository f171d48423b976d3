import json

import typer
from typer.testing import CliRunner

from terminal.raid import explain


def run(*args):
    app = typer.Typer()
    app.command()(explain)
    return CliRunner().invoke(app, list(args))


def test_json_names_each_target():
    result = run("north 3, cross the brigde, nab P1, leave by the west edge", "--json")
    facts = json.loads(result.stdout)
    assert [(step["verb"], step["target"]) for step in facts["steps"]] == [
        ("go", "north"),
        ("go", "bridge"),
        ("grab", "P1"),
        ("leave", "west"),
    ]
    assert facts["notes"] == ["I read brigde as bridge."]


def test_a_guard_is_read_in_a_brisk_raid():
    facts = json.loads(run("keep my back to the wall", "--rules", "brisk", "--json").stdout)
    assert [step["verb"] for step in facts["steps"]] == ["guard"]


def test_a_question_exits_2_with_its_options():
    result = run("grab P1 or P2", "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "1. " in result.stderr and "P2" in result.stderr


def test_a_refusal_exits_2_with_the_trolls_name():
    result = run("carry on")
    assert result.exit_code == 2
    assert result.stderr.startswith("Mama has no unfinished order")
