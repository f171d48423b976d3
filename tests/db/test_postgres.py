"""Addresses as providers give them, and a real PgBouncer."""

import asyncio
import os
import shutil
import socket
import ssl
import subprocess
import tempfile
from contextlib import closing, suppress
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


def test_a_missing_certificate_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    for part, path in [("sslmode=verify-full", "root.crt"), ("sslrootcert=mine.pem", "mine.pem")]:
        with pytest.raises(Refusal, match="no_certificate") as refused:
            Database(f"postgresql://host/name?{part}")
        assert refused.value.facts["path"].endswith(path)


async def test_the_systems_certificates_decide_whom_to_trust(monkeypatch, tmp_path):
    pytest.importorskip("asyncpg")
    if not shutil.which("openssl"):
        pytest.skip("no certificate: openssl is not on the PATH")
    make = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=test"
    command = [*make.split(), "-addext", "subjectAltName=IP:127.0.0.1"]
    await asyncio.to_thread(subprocess.run, command, cwd=tmp_path, check=True, capture_output=True)
    context, logins = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), []
    context.load_cert_chain(tmp_path / "cert", tmp_path / "key")

    async def server(reader, writer):
        await reader.readexactly(8)
        writer.write(b"S")
        with closing(writer), suppress(OSError):
            await writer.start_tls(context)
            logins.append(await reader.read(200))

    async with await asyncio.start_server(server, "127.0.0.1", 0) as listening:
        port = listening.sockets[0].getsockname()[1]
        url = f"postgresql://ann@127.0.0.1:{port}/name?sslmode=verify-full&sslrootcert=system"
        with pytest.raises(Refusal, match="untrusted"):
            await Database(url).revision()
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "cert"))
        with pytest.raises(Refusal, match="unreachable"):  # it hangs up after the greeting
            await Database(url).revision()
    assert [b"ann" in login for login in logins] == [True]
