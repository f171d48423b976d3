"""The manual and the words against the code."""

import ast
import doctest
import re
import tomllib
from pathlib import Path

import pytest

from display.messages import blanks
from display.raid.cast import Cast
from display.raid.position import lobby_values
from docs import generate_commands
from play.raid import library
from play.raid.variant import Variant
from play.runtime.config import Config, load_config
from rules.refusal import Refusal

ROOT = Path(__file__).parents[1]
PACKAGES = ("cogs", "terminal", "display", "play", "db", "autoplay", "rules")
# Filled in for every refusal in a raid, from its scenario and its seats.
OF_THE_RAID = {"troll", "trolls", "gnome", "gnomes", "drink", "place", "name"}


def test_the_command_reference_is_current():
    assert generate_commands.PAGE.read_text("utf-8") == generate_commands.page()


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda p: p.name
)
def test_links_and_commands_in_the_manual_exist(page):
    text, reference = page.read_text("utf-8"), generate_commands.PAGE.read_text("utf-8")
    links = re.findall(r"\]\(([\w./-]+)(?:#[\w-]+)?\)", text)
    assert [link for link in links if not (page.parent / link).exists()] == []
    commands = re.findall(r"`(/(?:raid|splitter|game|umpire|scenario|dice) [a-z]+)", text)
    assert [command for command in commands if f"`{command}`" not in reference] == []


def test_the_example_config_has_every_key_at_its_default():
    example = ROOT / "config.example.toml"
    assert load_config(example) == Config()
    keys = tomllib.loads(re.sub(r"(?m)^# (\w+ = )", r"\1", example.read_text("utf-8")))
    assert set(keys) == set(Config.__struct_fields__)


def kinds_of(refusal):
    return {refusal.__name__}.union(*map(kinds_of, refusal.__subclasses__()))


def test_every_refusal_and_saying_has_words_whose_blanks_it_fills():
    checked, sayers = 0, {"say", *kinds_of(Refusal)}
    for path in (path for package in PACKAGES for path in (ROOT / package).rglob("*.py")):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            named = isinstance(call, ast.Call) and getattr(call.func, "id", "") in sayers
            if not (named and call.args and isinstance(call.args[0], ast.Constant)):
                continue
            key, given = call.args[0].value, {keyword.arg for keyword in call.keywords}
            if path.is_relative_to(ROOT / "display" / "raid") and call.func.id == "say":
                continue  # a cast's own `say`, which the tests of the story cover
            wanted = {blank.partition("-")[0] for blank in blanks(key)}
            if call.func.id != "say" and key.startswith(("raid.", "orders.", "pacts.")):
                wanted -= OF_THE_RAID
            assert None in given or wanted <= given, (path, key)
            checked += 1
    assert checked > 300


def test_the_examples_of_the_python_interface_run():
    page = str(Path(__file__).parents[1] / "docs" / "python.md")
    failed, tried = doctest.testfile(page, module_relative=False, optionflags=doctest.ELLIPSIS)
    assert not failed and tried > 15


@pytest.mark.parametrize("name", library.BUILT_IN)
def test_the_manual_gives_each_tables_own_points(name):
    values = lobby_values(Cast(library.built_in(name), ()), Variant(brisk=True))
    rows = (ROOT / "docs" / "raid.md").read_text("utf-8").split("\n")
    assert any(f"`{name}`" in row and f"| {values.partition(': ')[2]} |" in row for row in rows)
