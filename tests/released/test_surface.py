"""Today's code against what each release offered. It may grow, but never shrink or shift."""

import ast
import importlib
import json
import subprocess
import sys
from pathlib import Path

import pytest

from cogs.dice.common import about
from play.core.game import Game, Post, Who
from play.seating.lobby import new_game
from rules.aliases import MOVED
from tests.released import surface

RELEASES = sorted((Path(__file__).parents[1] / "fixtures").glob("release-*/surface.json"))


@pytest.fixture(params=RELEASES, ids=lambda path: path.parent.name)
def released(request):
    return json.loads(request.param.read_text("utf-8"))


def still_takes(old, new):
    """Whether every call that fitted the old parameters fits the new."""

    def bare(parameter):
        return parameter.strip("/.=")

    def by_position(parameters):
        return [p for p in parameters if p[0] not in ".*"]

    was, now = by_position(old), by_position(new)
    if was[:1] == ["self"]:  # a method may have become a function
        was[0] = "/self"
    in_place = len(now) >= len(was) and all(
        a[0] == "/" or bare(a) == b.rstrip("=") for a, b in zip(was, now, strict=False)
    )
    stars = [{p.count("*") for p in parameters} for parameters in (old, new)]
    named = {bare(p) for p in old if p[0] == "."} <= {bare(p) for p in new} or 2 in stars[1]
    needed = {bare(b) for a, b in zip(was, now, strict=False) if a[-1] != "="}
    needed |= {bare(p) for p in old if p[-1] != "="}
    no_more = all(bare(p) in needed for p in new if p[-1] != "=" and p[0] != "*")
    return in_place and named and no_more and stars[0] - {0} <= stars[1]


@pytest.mark.parametrize(
    ("new", "fits"),
    [
        (["game", "seat=", ".sure=", ".how="], True),
        (["game", "seat=", "sure="], True),
        (["game", "seat", ".sure="], False),
        (["seat=", "game", ".sure="], False),
        (["table", "seat=", ".sure="], False),
        (["game", "seat="], False),
        (["game", ".seat=", ".sure="], False),
        (["game", "seat=", ".sure=", ".how"], False),
    ],
)
def test_the_fence_tells_a_wider_signature_from_a_changed_one(new, fits):
    assert still_takes(["game", "seat=", ".sure="], new) == fits


def fault_in(path, old):
    module, _, name = path.partition(":")
    owner, _, member = name.partition(".")
    try:
        thing = getattr(importlib.import_module(module), owner)
        if member and any(member in vars(c).get("__annotations__", ()) for c in thing.__mro__):
            return None
        thing = getattr(thing, member) if member else thing
    except (ImportError, AttributeError):
        return "is gone"
    new = surface.signature(thing)
    return None if old is None or still_takes(old, new or []) else f"took {old}, and takes {new}"


def test_python_names_and_signatures(released):
    faults = {path: fault_in(path, old) for path, old in released["python"].items()}
    assert {path: fault for path, fault in faults.items() if fault} == {}


async def test_slash_commands_and_their_options(released):
    today = await surface.slash_commands()
    for command, options in released["slash"].items():
        for name, old in options.items():
            new, where = today[command][name], f"/{command} {name}"
            assert new["type"] == old["type"] and new["required"] <= old["required"], where
            assert not new["choices"] or set() < set(old["choices"]) <= set(new["choices"]), where
            for sign, was, now in zip((1, -1), old["range"], new["range"], strict=True):
                assert now is None or (was is not None and sign * now <= sign * was), where
        assert not [n for n, new in today[command].items() if new["required"] and n not in options]


def test_button_verbs_and_the_order_of_their_arguments():
    today = surface.button_verbs()
    for path in RELEASES[1:]:  # the first release listed none
        posted = json.loads(path.read_text("utf-8"))["buttons"]
        assert [verb for verb, old in posted.items() if not still_takes(old, today[verb])] == []


def test_shell_commands_and_their_flags(released):
    today = surface.shell_commands()
    for command, flags in released["shell"].items():
        for name, old in flags.items():
            new = today[command][name]
            assert new["flag"] == old["flag"] and new["required"] <= old["required"], name
        assert not [n for n, new in today[command].items() if new["required"] and n not in flags]


def test_config_keys_and_their_defaults(released):
    today = surface.config_keys()
    assert {key: today[key] for key in released["config"]} == released["config"]


def test_the_tags_and_fields_in_stored_logs(released):
    today = surface.tags()
    for union, old in released["tags"].items():
        assert {tag: today[union][tag][: len(fields)] for tag, fields in old.items()} == old


def test_an_old_path_works_as_a_programs_first_import():
    program = (
        "from rules.raid.steps import Errand; import rules.raid.huddle\n"
        "from rules.raid import house; from db.database import parse_url\n"
        "from play.store import perform\n"
        "print(Errand.__name__, rules.raid.huddle.__name__, house.__name__, perform.__module__)"
    )
    said = subprocess.check_output([sys.executable, "-c", program], cwd=surface.ROOT, text=True)
    assert said.split() == [
        "Attempt",
        "rules.raid.movement.groups",
        "rules.raid.turn.house_rules",
        "play.core.actions",
    ]


@pytest.mark.parametrize(
    ("name", "released_words"),
    [
        ("rolloff", "Settle who goes first"),
        ("keep", "Save a roll under a name"),
        ("save", "The lowest face that saves"),
        ("odds_dice", "The roll, such as 4d6kh3"),
        ("other", "Another player"),
        ("reroll", "Which of these dice are re-rolled once"),
    ],
)
def test_a_dice_description_is_found_by_its_old_name(name, released_words):
    assert about(name).startswith(released_words)


def test_a_games_old_fields_and_methods_reach_their_new_homes():
    made = new_game("splitter", b"{}", {}, Who(1, 2), 3)
    first = (made.kind, "shared", 2, 3, 1, made.setup, made.seed, made.table)
    game = Game(*first, new_posts=[Post("board")], moved=True)
    assert game.unsaved.posts == game.new_posts == [Post("board")] and game.unsaved.release_posts
    game.close()
    assert game.status == "over"


def test_our_own_code_uses_no_old_path():
    paths = (path for top in surface.PACKAGES for path in (surface.ROOT / top).rglob("*.py"))
    imports = {
        (path.name, old)
        for path in paths
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.ImportFrom)
        for name in node.names
        for old in (node.module, f"{node.module}.{name.name}")
        if old in MOVED
    }
    assert imports == set()


def test_every_module_since_the_first_release_says_what_is_public():
    first = json.loads(RELEASES[0].read_text("utf-8"))["python"]
    old = {MOVED.get(module, module) for module in (path.partition(":")[0] for path in first)}
    silent = {path.partition(":")[0] for path in surface.python_names()} - old
    assert [name for name in silent if not hasattr(sys.modules[name], "__all__")] == []
