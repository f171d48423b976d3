"""What is kept of a finished game."""

from play.core import store
from play.people import privacy
from play.raid import rulings
from play.seating import lobby, seats
from rules.raid.actions import AddPoints
from tests.play.games import raid, who


async def results_of(services, number):
    held = await privacy.held_about(services, who(number).user_id)
    facts = ("seat", "departure", "score", "place")
    return [tuple(row[fact] for fact in facts) for row in held.get("holders", [])]


async def test_it_records_when_and_everyone_who_held_a_seat(services, clock):
    game = await raid(services, count=4)
    for seat, points in enumerate([4, 9, 4, 1]):
        game = await rulings.rule(services, game, who(0), AddPoints(seat, points))
    game = await seats.hand_over(services, game, who(1), who(7))
    game = await seats.remove(services, game, who(0), 3)
    clock.jump(hours=3)
    game = await lobby.end(services, await store.load(services, game.id), who(0))
    ended = clock.now
    assert [await results_of(services, number) for number in (0, 1, 7, 2, 3)] == [
        [(0, None, 4, 2)],
        [(1, "handed", 9, 1)],
        [(1, None, 9, 1)],
        [(2, None, 4, 2)],
        [(3, "removed", 1, 4)],
    ]
    clock.jump(days=2)
    await privacy.erase(services, who(1).user_id)
    await privacy.erase(services, who(2).user_id)
    game = await store.load(services, game.id)
    assert game.finished_at == ended and [person.score for person in game.people] == [4, 9, 4, 1]
    assert [(holder.user_id, holder.name) for holder in game.former[:1]] == [(None, "")]
    assert await results_of(services, 7) == [(1, None, 9, 1)]
