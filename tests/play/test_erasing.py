"""Erasure goes through whatever state the person's games are in."""

from play.core import store
from play.people import privacy
from play.runtime.config import Config
from play.runtime.services import Services
from tests.play.games import raid, who


async def test_a_game_with_a_bug_does_not_keep_a_person_from_being_erased(services, monkeypatch):
    game = await raid(services, count=1)
    monkeypatch.setattr(type(game.kind), "apply", None)
    await privacy.erase(services, who(0).user_id)
    assert await privacy.held_about(services, who(0).user_id) == {}
    (person,) = (await store.load(services, game.id)).people
    assert (person.user_id, person.name, person.piece) == (None, "", "")


async def test_an_erased_name_is_in_none_of_the_databases_files(sqlite_url, clock, tmp_path):
    def files_with_it():
        return [file.name for file in tmp_path.iterdir() if b"Zebulon" in file.read_bytes()]

    services = Services(Config(database_url=sqlite_url, workers=0), clock)
    await services.open()
    await store.change(
        services, await raid(services), lambda game: setattr(game.people[0], "name", "Zebulon")
    )
    assert "test.db-wal" in files_with_it()
    await privacy.erase(services, who(0).user_id)
    assert files_with_it() == []
    await services.close()
