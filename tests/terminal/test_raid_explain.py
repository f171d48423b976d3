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


def test_a_guard_is_read_unless_the_rules_are_classic():
    for rules, verb in (([], "guard"), (["--rules", "classic"], "wait")):
        facts = json.loads(run("keep my back to the wall", *rules, "--json").stdout)
        assert [step["verb"] for step in facts["steps"]] == [verb]


def test_points_cannot_be_offered_even_to_ones_own_troll():
    result = run("offer Mama 2 points to leave me alone")
    assert result.exit_code == 2 and "You can offer" in result.output


def test_a_question_exits_2_with_its_options():
    result = run("grab P1 or P2", "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "1. " in result.stderr and "P2" in result.stderr


def test_a_refusal_exits_2_with_the_trolls_name():
    result = run("carry on")
    assert result.exit_code == 2
    assert result.stderr.startswith("Mama has no unfinished order")
