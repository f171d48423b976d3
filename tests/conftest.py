"""Real databases, and the real bot in a simulated Discord."""

import asyncio
import os
import shutil
import uuid
from collections import Counter
from contextlib import contextmanager
from functools import cache
from types import SimpleNamespace

import pytest
import simcord
from hypothesis import settings
from PIL import Image

from autoplay.splitter import hindsight
from bot import create_bot
from db.database import Database
from display import messages
from display.paint import Picture, png
from display.raid.map.pictures import table
from play.raid import daily
from play.runtime.config import Config
from play.runtime.services import Services
from tests.seeded import START, draws

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

POSTGRES = os.environ.get("TROLLBRIDGE_TEST_POSTGRES")
DRAWING = (
    "play.seating.lobby",
    "play.core.actions",
    "play.raid.raids",
    "cogs.raid.form",
    "cogs.raid.editor",
)


def pytest_terminal_summary(terminalreporter):
    skipped = Counter(report.longrepr[2] for report in terminalreporter.stats.get("skipped", []))
    for reason, count in skipped.items():
        terminalreporter.write_line(f"{count} × {reason}")


@pytest.fixture(scope="session")
def chromium():
    """The browser's path, for Playwright's `executable_path`."""
    found = shutil.which("chromium") or shutil.which("chromium-browser")
    return found or pytest.skip("no browser: chromium is not on the PATH")


@pytest.fixture(autouse=True)
def no_real_settings(monkeypatch):
    for name in ("DISCORD_TOKEN", "TROLLBRIDGE_DATABASE_URL", "TROLLBRIDGE_CONFIG"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(autouse=True)
def the_same_seeds_every_run(monkeypatch):
    seeded = SimpleNamespace(**draws())
    for module in DRAWING:
        monkeypatch.setattr(f"{module}.secrets", seeded)


_village, _drawn = cache(daily.village), messages.per_language(4096)(table._drawn)


@pytest.fixture(autouse=True)
def no_needless_work(monkeypatch):
    """Tests share their seeds, so many want the same village or map. None needs a long search."""
    anneal = hindsight._anneal
    monkeypatch.setattr(hindsight, "_anneal", lambda *job: anneal(*job[:-1], min(job[-1], 150)))
    monkeypatch.setattr(daily, "village", _village)
    monkeypatch.setattr(table, "_drawn", _drawn)


@pytest.fixture
def unpainted(monkeypatch):
    """For tests that play raids and look at no map."""
    blank = png(Image.new("RGB", (1, 1)))
    for name, file in {"draw_map": "map.png", "draw_replay": "replay.png"}.items():
        monkeypatch.setattr(f"display.raid.map.{name}", lambda *_, f=file: Picture(blank, f, f))


async def migrate(url):
    db = Database(str(url))
    await db.open()
    await db.close()


@pytest.fixture
def own_words(tmp_path, monkeypatch):
    """A copy of the folder of words, to add to."""
    monkeypatch.setattr(messages, "FOLDER", shutil.copytree(messages.FOLDER, tmp_path / "words"))
    messages.forget()
    yield messages.FOLDER
    messages.forget()


@pytest.fixture(scope="session")
def empty_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("template") / "empty.db"
    asyncio.run(migrate(path))
    return path


@pytest.fixture
def sqlite_url(tmp_path, empty_file):
    return f"sqlite:///{shutil.copy(empty_file, tmp_path / 'test.db')}"


@contextmanager
def new_postgres(template="template1"):
    """A new database on the server that TROLLBRIDGE_TEST_POSTGRES names."""
    if not POSTGRES:
        pytest.skip("no PostgreSQL server: TROLLBRIDGE_TEST_POSTGRES is not set")
    import asyncpg

    async def execute(statement):
        connection = await asyncpg.connect(POSTGRES)
        await connection.execute(statement)
        await connection.close()

    name = f"test_{uuid.uuid4().hex}"
    asyncio.run(execute(f"CREATE DATABASE {name} TEMPLATE {template}"))
    yield f"{POSTGRES.rsplit('/', 1)[0]}/{name}"
    asyncio.run(execute(f"DROP DATABASE {name} WITH (FORCE)"))


@pytest.fixture
def postgres_url():
    """With no tables."""
    with new_postgres() as url:
        yield url


@pytest.fixture(scope="session")
def empty_postgres():
    with new_postgres() as url:
        asyncio.run(migrate(url))
        yield url.rpartition("/")[2]


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    """With today's tables, and nothing in them."""
    if request.param == "sqlite":
        yield request.getfixturevalue("sqlite_url")
    else:
        with new_postgres(request.getfixturevalue("empty_postgres")) as url:
            yield url


class Clock:
    def __init__(self):
        self.now = START

    def __call__(self):
        return self.now

    def jump(self, days=0, hours=0, seconds=0):
        self.now += int((days * 24 + hours) * 3600 + seconds)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def services(database_url, clock):
    """The use cases with no front end, once on each database."""
    services = Services(Config(database_url=database_url, workers=0), clock)
    await services.open()
    yield services
    await services.close()


class Club:
    """One server with a channel, members made on demand, and a bot that can be restarted."""

    def __init__(self, config, clock):
        self.config = config
        self.clock = clock
        self.members = {}
        self.bot = self.new_bot()

    def new_bot(self):
        bot = create_bot(self.config)
        bot.services.clock = self.clock
        return bot

    def move_in(self, env):
        self.env = env
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("table")

    def __getitem__(self, name):
        if name not in self.members:
            self.members[name] = self.guild.add_member(self.env.create_user(name))
        return self.members[name]

    async def restart(self):
        old, self.bot = self.bot, self.new_bot()
        await self.env.restart_bot(self.bot)
        await old.services.close()


@pytest.fixture
def config(sqlite_url):
    return Config(database_url=sqlite_url, workers=0)


@pytest.fixture
async def club(config, clock, caplog):
    """Fails the test if the bot logged an error, since most never reach `env.errors`."""
    club = Club(config, clock)
    env = simcord.Env(club.bot, settle_timeout=60)
    try:
        await env.start()
        club.move_in(env)
        yield club
    finally:
        await env.shutdown()
        await club.bot.services.close()
    env.raise_errors()
    logged = caplog.get_records("call")
    assert [r.getMessage() for r in logged if r.levelname == "ERROR" or "are faulty" in r.msg] == []
