"""A config file and a token, as people save and paste them."""

from pathlib import Path

import discord
import pytest

from display.text import explain
from play.runtime.config import Config, load_config
from play.runtime.token import PERMISSION_BITS
from rules.refusal import Refusal

TOKEN = "MTIz.abc-def.ghi_jkl"


@pytest.fixture
def read(tmp_path):
    def call(text):
        (tmp_path / "config.toml").write_text(text, "utf-8")
        return load_config(tmp_path / "config.toml")

    return call


def test_the_example_holds_the_defaults():
    assert load_config(Path(__file__).parents[2] / "config.example.toml") == Config()


@pytest.mark.parametrize(
    "line",
    [
        f'token = "bot {TOKEN}"',
        f'token = "Bot {TOKEN} "',
        f'token = "\u200b{TOKEN}"',
        f'token = "“{TOKEN}”"',
        f"Token = “{TOKEN}”",
        f"TOKEN\xa0=\xa0{TOKEN}",
    ],
)
def test_a_token_is_taken_as_it_was_pasted(read, line):
    assert read(line).token == TOKEN


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (r'"D:\trollbridge\backups"', r"D:\trollbridge\backups"),
        (r'"C:\Users\Åsa\new"', r"C:\Users\Åsa\new"),
        (r'"C:\backups\"', "C:\\backups\\"),
        (r'"C:\\Users\\new"', r"C:\Users\new"),
        (r"'C:\Users\new'", r"C:\Users\new"),
        (r"“C:\temp”", r"C:\temp"),
        (r'"\\nas\backups"', r"\\nas\backups"),
        (r'"/srv/\u00e5"', "/srv/å"),
    ],
)
def test_a_windows_path_is_taken_as_meant(read, typed, meant):
    assert read(f"backup_folder = {typed}  # kept here").backup_folder == meant


def test_a_heading_does_no_harm_and_a_variable_in_a_path_is_expanded(read, monkeypatch):
    monkeypatch.setenv("HOME", "/home/ann")
    found = read('[bot]\nbackup_folder = "$HOME/bk"\ndatabase_url = "sqlite:///${HOME}/t.db"')
    assert (found.backup_folder, found.database_url) == ("/home/ann/bk", "sqlite:////home/ann/t.db")
    address = "postgresql://ann:pa$HOME@host/name"
    assert read(f'database_url = "{address}"').database_url == address


def test_capitals_and_quoted_numbers_do_no_harm(read):
    found = read('Log-Level = "INFO"\nworkers = "2"\nfollow_chat = False')
    assert (found.log_level, found.workers, found.follow_chat) == ("info", 2, False)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('log_level = "loud"', "debug"),
        ("workers = 1\nWorkers = 2", "twice"),
        ("workers = 1\n[bot]\nworkers = 2", "twice"),
        ("a" * 9, "line 1"),
        ("server_commands_a_minute = 6.000", "could mean 6 or 6000"),
        ('server_open_games = "1.000"  # plenty', "could mean 1 or 1000"),
        ('backup_folder = "$NO_SUCH_PLACE/bk"', "`$NO_SUCH_PLACE`, which is not set"),
    ],
)
def test_what_is_not_plain_is_refused(read, text, told):
    with pytest.raises(Refusal) as refused:
        read(text + "\n")
    assert told in explain(refused.value)


def test_the_invite_asks_for_what_the_manual_lists():
    asked = {name for name, on in discord.Permissions(PERMISSION_BITS) if on}
    assert asked == {
        *("read_messages", "send_messages", "embed_links", "attach_files"),
        *("create_public_threads", "send_messages_in_threads", "read_message_history"),
    }
