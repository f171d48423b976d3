"""Erasure goes through whatever state the person's games are in."""

from play import privacy, store
from tests.play.games import raid, who


async def test_a_game_with_a_bug_does_not_keep_a_person_from_being_erased(services, monkeypatch):
    game = await raid(services, count=1)
    monkeypatch.setattr(type(game.kind), "apply", None)
    await privacy.erase(services, who(0).user_id)
    assert await privacy.held_about(services, who(0).user_id) == {}
    (person,) = (await store.load(services, game.id)).people
    assert (person.user_id, person.name, person.piece) == (None, "", "")
