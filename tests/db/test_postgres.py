"""Addresses as providers give them, and a real PgBouncer."""

import asyncio
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest
from sqlalchemy import make_url, text

from db.database import Database
from play.core import store
from rules.refusal import Refusal
from tests.db.test_upkeep import opened
from tests.play.games import raid


async def test_a_providers_address_is_honoured(postgres_url):
    extras = "sslmode=prefer&channel_binding=prefer&connect_timeout=5&application_name=club"
    async with Database(f"{postgres_url}?{extras}") as db, db.read() as connection:
        assert await connection.scalar(text("SHOW application_name")) == "club"


@pytest.mark.parametrize("part", ["sslmdoe=require", "connect_timeout=soon"])
def test_a_part_that_cannot_be_honoured_is_named(part):
    with pytest.raises(Refusal) as refused:
        Database(f"postgresql://host/name?{part}")
    assert refused.value.facts["name"] == part.split("=")[0]


@pytest.fixture(params=["session", "transaction"])
def pooled_url(request, postgres_url):
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
    if not program:
        pytest.skip("no pooler: pgbouncer is not on the PATH")
    url = make_url(postgres_url)
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    password = f"password={url.password}" if url.password else ""
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        (settings := Path(folder, "pgbouncer.ini")).write_text(
            f"[databases]\n* = host={url.host} port={url.port or 5432} user={url.username} "
            f"{password}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\n"
            f"auth_type = any\nunix_socket_dir =\npool_mode = {request.param}\n"
            "server_round_robin = 1\n"
        )
        not_as_root = ["-u", "nobody"] if os.geteuid() == 0 else []
        command = [program, *not_as_root, settings]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as pooler:
            assert any("process up" in line for line in pooler.stderr)
            yield url.set(host="127.0.0.1", port=port).render_as_string(hide_password=False)
            pooler.kill()


async def test_games_are_played_through_pgbouncer(pooled_url, clock):
    services = await opened(pooled_url, clock)
    games = await asyncio.gather(*(raid(services, count=1, channel=n) for n in range(1, 6)))
    loaded = await asyncio.gather(*(store.load(services, game.id) for game in games * 4))
    assert [game.channel_id for game in loaded] == [1, 2, 3, 4, 5] * 4
    async with services.db.write() as connection:
        assert await connection.scalar(text("SHOW lock_timeout")) == "10s"
    await services.close()
