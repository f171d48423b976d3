import json
import re
from pathlib import Path

import pytest
from msgspec.structs import fields
from PIL import Image

from play.raid import library
from play.raid.explain import opening
from rules.raid import scenario
from rules.raid.design.checks import WORDS
from rules.raid.orders import Landmark
from rules.raid.reading import read_order
from rules.raid.scenario import art
from terminal.app import create_app, run
from tests.rules.raid.invariants import play_checked

GUIDE = (Path(__file__).parents[2] / "docs" / "scenarios.md").read_text("utf-8")


def blocks(kind):
    return re.findall(f"```{kind}\n(.*?)```", GUIDE, re.DOTALL)


@pytest.fixture
def call(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def call(command, **files):
        for name, text in files.items():
            Path(f"{name}.toml").write_text(text, "utf-8")
        with pytest.raises(SystemExit) as stopped:
            run(create_app(), command.split())
        return stopped.value.code, *capsys.readouterr()

    return call


def test_the_guides_first_example(call):
    facts = json.loads(call("scenario check quick.toml --json", quick=blocks("toml")[0])[1])
    assert (facts["ok"], facts["name"], facts["rounds"]) == (True, "quick", 6)
    assert "wood" not in facts["landmarks"] and "bridge" in facts["landmarks"]


def test_the_guides_farm_can_be_played_at_every_step(call):
    steps, check = blocks("toml farm"), blocks("sh")[0].splitlines()[0]
    for count in (1, 2, 3):
        code, out, _ = call(check.removeprefix("trollbridge"), farm="".join(steps[:count]))
        assert code == 0
    assert "6 gnomes, 1 barrel and 3 sheep" in out and Image.open("farm.png").width > 400
    field = library.named_or_file("farm.toml")
    assert play_checked(field, ["greedy"] * 4, 1)[0].phase == "over"
    order = re.search('can order "(.*?)"', GUIDE)[1]
    raid, names = opening(field)
    reading = read_order(order, raid, 0, names, {})
    assert [step.target for step in reading.order] == [Landmark("bridge"), Landmark("fold")]


def test_the_guides_fault(call):
    farm = "".join(blocks("toml farm")).replace("[18, 11]", "[18, 14]")
    code, out, err = call("scenario check farm.toml", farm=farm)
    assert (code, out) == (2, "") and blocks("text")[0] in err


def test_the_guide_has_every_key_and_all_art():
    parts = [p for p in vars(scenario).values() if isinstance(p, type(scenario.Part))]
    keys = {field.name for part in parts for field in fields(part)}
    keys |= {*art.TABLE, *art.TROLL, *art.GNOME, *art.LOOT, *art.TERRAIN, *WORDS}
    assert keys - set(re.findall(r"`\[?(\w+)", GUIDE)) == set()


def test_what_is_shown_passes_the_check(call):
    _, shown, _ = call("scenario show random --seed 7")
    assert shown == call("scenario show random:7")[1] != call("scenario show random:8")[1]
    assert "stamina = 4" in shown and "carried = 5" in shown and "break_test" in shown
    assert call("scenario check x.toml", x=shown)[1].startswith("village-7 can be played")


def test_faults_as_json(call):
    code, out, _ = call("scenario check x.toml --json", x="rounds = 0\nsaets = 2")
    facts = json.loads(out)
    assert (code, facts["ok"]) == (2, False)
    assert [error["key"] for error in facts["errors"]] == ["rounds", "saets"]


@pytest.mark.parametrize(
    ("command", "wanted"),
    [
        ("check vilage", "Choose one of: village"),
        ("check gone.toml", "Cannot read gone.toml"),
        ("check .", "Cannot read"),
        ("show random:x", "not a seed"),
        ("show village --seed 1", "Only random"),
        ("check hamlet --map no/map.png", "Cannot write"),
    ],
)
def test_bad_arguments_exit_2(call, command, wanted):
    code, _, err = call(f"scenario {command}")
    assert code == 2 and wanted in err
