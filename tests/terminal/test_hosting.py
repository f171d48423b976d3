"""A host's commands."""

import json
import os
import sqlite3
import stat
import subprocess
import sys
import time
import tomllib
from contextlib import closing

import pytest

from tests.seeded import BOT

TOKEN = "MTIzNDU2Nzg5MDEyMzQ1Njc4.abcdef.not-a-real-token"  # of application 123456789012345678


def test_without_a_token_it_says_how_to_get_one(shell):
    assert "Reset Token" in shell(code=2)


@pytest.mark.parametrize(
    ("config", "told"),
    [
        ('token = "hunter2"', "three parts"),
        ('tokn = "x"', "Did you mean token"),
        ("token abc", "line 1"),
        ("workers = -1", "workers"),
        ('token = "MTIz.a.b"\ndatabase_url = "config.toml"', "not a database"),
        ('token = "MTIz.a.b"\ndatabase_url = "mysql://x"', "sqlite:///"),
    ],
)
def test_a_bad_token_config_or_database_gets_one_line(shell, tmp_path, config, told):
    (tmp_path / "config.toml").write_text(config + "\n" + "#" * 200)
    (line,) = shell("run", code=2).splitlines()
    assert told in line


def test_doctor_backup_and_restore(shell, tmp_path):
    found = json.loads(shell("doctor", "--json", code=1))["checks"]
    assert {name: check["ok"] for name, check in found.items()} == {
        "config": True,
        "token": False,
        "database": True,
        "art": True,
    }
    assert "no database" in shell("backup", code=2) and list(tmp_path.iterdir()) == []
    shell("splitter", "play", typed="c1\n")
    shell("backup", "copy.db")
    shell("splitter", "play", typed="d1\n")
    shell("restore", "copy.db")
    assert "Copied 1 games" in shell("db", "copy", "other.db")
    assert "Roll 2 of 22" in shell("splitter", "play", TROLLBRIDGE_DATABASE_URL="other.db")


def test_a_backup_that_is_stopped_leaves_nothing(shell, tmp_path):
    shell("splitter", "play", typed="c1\n")
    with closing(sqlite3.connect(tmp_path / "trollbridge.db")) as big, big:
        big.execute("INSERT INTO meta VALUES ('ballast', hex(randomblob(20000000)))")
    with subprocess.Popen([sys.executable, BOT, "backup", "out/"], cwd=tmp_path) as backup:
        while backup.poll() is None and not any(tmp_path.glob("out/*.partial/*.gz")):
            time.sleep(0.002)
        backup.terminate()
    assert backup.returncode and list((tmp_path / "out").iterdir()) == []


def is_private(path):
    return stat.S_IMODE(path.stat().st_mode) & 0o077 == 0


def test_the_version_is_the_projects(shell):
    version = tomllib.loads(BOT.with_name("pyproject.toml").read_text())["project"]["version"]
    assert shell("--version") == f"trollbridge {version}\n"


def test_init_writes_a_private_config_and_keeps_what_is_in_it(shell, tmp_path):
    assert "three parts" in shell("init", typed="secret\n", code=2)
    assert list(tmp_path.iterdir()) == []
    told, file = shell("init", typed=f"bot {TOKEN}\n"), tmp_path / "config.toml"
    assert "client_id=123456789012345678" in told and TOKEN not in told
    assert is_private(file) and "# Where backups go" in file.read_text()
    file.write_text(file.read_text().replace('"info"', '"debug"'))
    shell("init", typed=f"{TOKEN}2\n")
    written = tomllib.loads(file.read_text())
    assert (written["token"], written["log_level"]) == (f"{TOKEN}2", "debug")


def at_a_terminal(folder, prompt, typed, *arguments):
    """All that the screen shows, when `typed` is the answer to `prompt`."""
    pty = pytest.importorskip("pty")
    screen, keyboard = pty.openpty()
    ends = dict.fromkeys(("stdin", "stdout", "stderr"), keyboard)
    command = [sys.executable, BOT, *arguments]
    with subprocess.Popen(command, cwd=folder, start_new_session=True, **ends):
        os.close(keyboard)
        seen = b""
        while prompt not in seen:
            seen += os.read(screen, 4096)
        os.write(screen, f"{typed}\n".encode())
        try:
            while more := os.read(screen, 4096):
                seen += more
        except OSError:  # as Linux says that the program has ended
            os.close(screen)
    return seen.decode()


def test_init_does_not_echo_the_token(tmp_path):
    seen = at_a_terminal(tmp_path, b"not be shown", TOKEN, "init")
    assert "Invite the bot" in seen and TOKEN not in seen


def test_a_terminal_with_no_token_is_offered_the_demo(tmp_path):
    assert "simulated Discord" in at_a_terminal(tmp_path, b"yes/no", "no")


def test_doctor_names_its_files_and_notices_settings_that_are_not_read(shell, tmp_path):
    (tmp_path / "config.toml.txt").write_text(f'token = "{TOKEN}"')
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={TOKEN}")
    (tmp_path / "trollbridge.db").write_text("not a database" * 20)
    config, _, database, _ = shell("doctor", code=1).splitlines()
    assert f"{tmp_path / 'config.toml'}: There is no such file" in config
    assert "config.toml.txt here" in config and ".env has a token" in config
    assert database.startswith("MEND") and str(tmp_path / "trollbridge.db") in database
    assert "config.toml.txt" in shell(code=2)


def test_a_restore_where_there_was_no_database_says_so_and_is_private(shell, tmp_path):
    shell("splitter", "play", typed="c1\n")
    shell("backup", "newdir/")
    (copy,) = (tmp_path / "newdir").iterdir()
    (tmp_path / "elsewhere").mkdir()
    if os.geteuid() == 0:
        os.chown(tmp_path / "elsewhere", 1234, 1234)
    told = shell("restore", copy, TROLLBRIDGE_DATABASE_URL="elsewhere/new.db")
    made = tmp_path / "elsewhere" / "new.db"
    assert f"There was no database at {made}" in told
    assert is_private(made) and made.stat().st_uid == made.parent.stat().st_uid


def test_a_bad_token_ends_with_a_code_that_systemd_does_not_restart(shell):
    shell(code=78, DISCORD_TOKEN="secret", TROLLBRIDGE_ON_BAD_TOKEN="stop")
    unit = (BOT.parent / "deploy" / "trollbridge.service").read_text()
    assert "RestartPreventExitStatus=78" in unit and "TROLLBRIDGE_ON_BAD_TOKEN=stop" in unit
