"""The daily post's and the reminders' rows, on both databases."""

import asyncio

from db import daily
from play.core import settings
from play.core.settings import Settings
from play.daily import bulletins, puzzles, reminders, standings
from play.people import privacy
from play.posts import outbox
from play.splitter import moves
from tests.play.daily.test_days import ANN, finish


async def set_up(services):
    await settings.save(services, 10, chosen := Settings(daily=5, hour=8))
    await bulletins.arrange(services, 10, chosen)


async def test_of_two_processes_one_queues_the_post_and_its_new_scores(services, clock):
    async def queued():
        return [
            (await outbox.claim_next(services, line)).notice
            for line in await outbox.other_lines(services)
        ]

    await set_up(services)
    for _ in range(2):
        await asyncio.gather(*(bulletins.tend(services, 10) for _ in range(2)))
        clock.jump(seconds=61)
    (post,) = await queued()
    await bulletins.note_sent(services, post, 77)
    assert await bulletins.due_posts(services) == await bulletins.due_edits(services) == []
    await finish(services, await moves.open_daily(services, ANN, 5))
    await asyncio.gather(*(bulletins.tend_scores(services, 10) for _ in range(2)))
    (edit,) = await queued()
    assert edit.facts == {"message": 77} and await bulletins.due_edits(services) == []
    assert await outbox.backlog(services) == (2, 0)


async def test_a_person_is_erased_and_a_server_forgotten(services, clock):
    await set_up(services)
    game = await finish(services, await moves.open_daily(services, ANN, 5))
    assert (await standings.ending_of(services, game)).place == 1
    assert await puzzles.unsolved(services) == [("splitter", 10, game.day, game.seed)]
    for user in (1, 2):
        await reminders.ask(services, user, 10, 5)
    assert (await privacy.held_about(services, 1))["streak_reminders"][0]["channel_id"] == 5
    await privacy.erase(services, 1)
    assert await privacy.held_about(services, 1) == {}
    assert await standings.results(services, 10, game.day, game.day) == []
    await privacy.note_presence(services, 10, present=False)
    clock.jump(days=services.config.forget_after_days)
    await privacy.tidy(services)
    assert await daily.bulletin(services.db, 10) is None
    assert not await reminders.is_on(services, 2, 10)
    assert await daily.puzzle(services.db, 10, game.day, "splitter") is None


def test_a_table_adds_up_the_days_and_a_shared_first_place_is_a_win_for_both():
    days = [(1, "Ann", 30), (1, "Bo", 30), (1, "Cy", 20), (2, "Cy", 10), (2, "Ann", 9)]
    results = [daily.Result(day, "raid", hash(name), name, points, 0) for day, name, points in days]
    assert standings.totals(results) == [("Ann", 39, 2, 1), ("Bo", 30, 1, 1), ("Cy", 30, 2, 1)]
