"""Schema 0013, as a compressed backup: a packed game with a forfeit, an open raid and a deck."""

from pathlib import Path

from db.tables import packs
from play.core import proof, store
from play.dice import decks
from play.runtime import maintenance
from play.runtime.config import Config
from tests.db.test_upkeep import opened
from tests.play.dice.test_decks import ANN

FIXTURE = Path(__file__).parents[1] / "fixtures" / "schema-13"


async def test_it_is_restored_whole(tmp_path, clock):
    url = str(tmp_path / "restored.db")
    await maintenance.restore(Config(database_url=url), FIXTURE / "trollbridge.sqlite.gz")
    services, export = await opened(url, clock), (FIXTURE / "splitter.json").read_bytes()
    assert await services.db.rows(packs.select())
    assert await proof.export(services, await store.load(services, 1)) == export
    assert export.startswith(b'{"format":2') and proof.verify(export).fault is None
    assert (await store.load(services, 2)).awaited == [0, 1]
    assert (await decks.look(services, ANN, "cup"))[2:4] == (2, 3)
    await services.close()
