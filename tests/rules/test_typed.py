import subprocess
import sys
from pathlib import Path

import pytest

from rules.typed import decode

TEXTS = ['name = "ÅÄÖåäö"', "1–2 × 3\xa04", "title = “Größe”\nrounds = 3 # …"]


@pytest.mark.parametrize("text", TEXTS)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_short_file_full_of_accents_is_read_as_it_was_saved(text, encoding):
    assert decode(text.replace("\n", "\r\n").encode(encoding)) == text


def test_a_damaged_file_loses_only_the_damaged_character():
    assert decode(b"a = 1 # \xe5\x81") == "a = 1 # å\ufffd"
    assert decode("a = 1 # x".encode("utf-16")[:-1]) == "a = 1 # \ufffd"


def test_the_bot_starts_without_the_libraries_for_files_and_maps():
    program = (
        "import importlib, sys; from cogs.app.client import COGS; from rules.typed import decode\n"
        "decode('\\ufefftoken = 1'.encode()); [*map(importlib.import_module, COGS)]\n"
        "print({'charset_normalizer', 'tomlkit', 'jinja2', 'PIL'} & set(sys.modules))"
    )
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", program], cwd=root).strip() == b"set()"


def test_a_raids_workers_start_without_the_database():
    program = (
        "import sys, play.core.game, play.raid.kind, display.raid.turn\n"
        "import display.raid.prospects.forecast\n"
        "print('sqlalchemy' in sys.modules)"
    )
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", program], cwd=root).strip() == b"False"
