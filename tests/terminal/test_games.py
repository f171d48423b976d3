"""Games in the terminal."""

import json


def test_a_raid_is_saved_resumed_finished_and_verified(shell, tmp_path):
    first = shell(
        "raid", "play", "--name", "Lillen", "--players", "human", typed="far\n20\nstatus\nfly\n"
    )
    assert "not a number of inches" in first and "You are Lillen" in first and "Saved" in first
    assert (tmp_path / "raid-map.png").read_bytes().startswith(b"\x89PNG")
    second = shell("raid", "play", "--export", "game.json", typed="leave\ny\n" * 13)
    assert "Carrying on" in second and "Lillen wins" in second
    assert json.loads(shell("verify", "game.json", "--json"))["valid"]
    export = tmp_path / "game.json"
    export.write_text(export.read_text().replace('"along":2000', '"along":2100'))
    assert "entry 1" in shell("verify", "game.json", code=1)


def test_splitter_is_played_to_the_end(shell):
    spaces = [f"{column}{row}\n" for row in range(1, 8) for column in "abcd"]
    shown = shell("splitter", "play", "--against", "easy", typed="".join(spaces))
    assert "no space at A1" in shown and "Easy computer" in shown and "with these dice" in shown


def test_a_doubtful_order_is_given_only_after_a_yes(shell):
    typed = "20\ncan I reach the bridge?\ngo to the bride\nn\ngo to the shad\ny\n"
    seen = shell("raid", "play", "--name", "Lillen", "--players", "human", typed=typed)
    assert "That was a question" in seen and "I read bride as bridge" in seen
    assert "will: go to the shed" in seen and "will: go to the bridge" not in seen


def test_explain_gives_the_same_steps_in_every_language(shell):
    def steps(order, language):
        return json.loads(shell("raid", "explain", order, "--language", language, "--json"))[
            "steps"
        ]

    english = steps("go to the mill and grab P1", "en")
    assert steps("gå till kvarnen och ta P1", "sv") == english
    assert steps("zur Mühle gehen und P1 mitnehmen", "de") == english


def test_explain_reports_the_tap_the_speech_and_the_branch_that_holds(shell):
    facts = json.loads(shell("raid", "explain", '"Oink!" grab P1, else P2, then leave', "--json"))
    assert (facts["confirm"], facts["speech"]) == (True, "Oink!")
    assert [step["target"] for step in facts["steps"]] == ["P1", None]
    assert json.loads(shell("raid", "explain", "go north", "--json"))["confirm"] is False


def test_a_stream_that_is_not_utf_8_gets_the_nearest_marks(shell):
    assert "village" in shell("scenario", "check", "village", PYTHONIOENCODING="ascii").lower()
    seen = shell("raid", "play", "--name", "Åke", typed="\n", PYTHONIOENCODING="ascii")
    assert "Ake> " in seen
