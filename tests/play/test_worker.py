"""Real worker processes: who goes first, who is refused, and what a death costs."""

import asyncio
import os
import time

import pytest

from play.core import actions, store
from play.runtime import purpose, workers
from play.runtime.workers import NotNow, Worker
from tests.play.games import STROLL, raid, raids, sweep, who


@pytest.fixture
def pool():
    pool = Worker(1)
    yield pool
    pool.close()


def ask(pool, user, server, job=abs, argument=0, progress=None):
    async def command():
        purpose.for_member(user, server, progress)
        return await pool.run(job, argument)

    return asyncio.create_task(command())


def need(pool, server, backlog=False):
    with purpose.for_game(server, backlog):
        return asyncio.create_task(pool.run(abs, 0))


async def order_of(**tasks):
    done = []
    for name, task in tasks.items():
        task.add_done_callback(lambda _, name=name: done.append(name))
    await asyncio.gather(*tasks.values())
    return " ".join(done)


async def test_games_go_first_and_then_servers_and_their_members_take_turns(pool):
    a1, a2, b1, b2, c1 = (ask(pool, *one) for one in [(1, 7), (1, 7), (2, 7), (2, 7), (3, 8)])
    done = await order_of(a1=a1, a2=a2, b1=b1, b2=b2, c1=c1, game=need(pool, 9))
    assert done == "a1 game c1 b1 a2 b2"


async def test_a_process_with_nothing_to_do_is_let_go(pool, monkeypatch):
    first = await pool.run(os.getpid)
    monkeypatch.setattr(workers, "REGULAR_IDLE", 0)
    assert await pool.run(os.getpid) == first
    await asyncio.sleep(0.01)
    assert await pool.run(os.getpid) != first


async def test_a_member_waits_for_one_job_of_a_backlog(pool):
    backlog = {f"old{server}": need(pool, server, backlog=True) for server in (1, 2, 3)}
    assert await order_of(**backlog, member=ask(pool, 1, 7)) == "old1 member old2 old3"


async def test_a_members_third_command_is_refused_but_not_a_commands_third_job(pool):
    async def three_jobs():
        purpose.for_member(1, 7)
        return await asyncio.gather(*(pool.run(abs, -n) for n in range(3)))

    assert await asyncio.create_task(three_jobs()) == [0, 1, 2]
    *fine, third = await asyncio.gather(*(ask(pool, 1, 7) for _ in "abc"), return_exceptions=True)
    assert fine == [0, 0] and third.reason == "common.in_hand"
    assert await ask(pool, 1, 7) == 0


async def test_long_jobs_hold_up_neither_another_member_nor_a_game_and_end_on_closing():
    pool = Worker(1, spares=True)
    long = [ask(pool, 1, 7, time.sleep, 600) for _ in "ab"]
    assert await ask(pool, 2, 8) == 0
    long.append(ask(pool, 2, 8, time.sleep, 600))
    assert await need(pool, 9) == 0
    pool.close()
    ends = await asyncio.gather(*long, return_exceptions=True)
    assert [end.reason for end in ends] == ["common.stopping"] * 3


async def test_a_long_job_tells_of_its_progress(pool, monkeypatch):
    async def progress(_seconds, begun):
        told.append(begun)

    told = []
    monkeypatch.setattr(workers, "FIRST_PROGRESS", 0.05)
    await asyncio.gather(*(ask(pool, user, 7, time.sleep, 0.2, progress) for user in (1, 2)))
    assert told[:2] == [True, False]


async def test_a_pool_outlives_a_job_that_kills_it(pool):
    with pytest.raises(NotNow):
        await pool.run(os._exit, 1)
    assert await pool.run(abs, -1) == 1


async def test_a_workers_death_sets_no_game_aside(services, clock, monkeypatch):
    async def dead(*_):
        raise NotNow("common.worker_lost")

    game = await raid(services)
    with monkeypatch.context() as patch:
        patch.setattr(actions, "_apply", dead)
        with pytest.raises(NotNow):
            await raids.give(services, game, who(0), STROLL)
        clock.jump(days=1)
        await sweep(services, game)
    assert (await store.load(services, game.id)).table.hold is None
    clock.jump(seconds=120)
    assert (await sweep(services, game)).state.round == 2


async def test_a_pool_is_behind_while_eight_jobs_wait(pool):
    jobs = [need(pool, server) for server in range(8)]
    await asyncio.sleep(0)
    assert not pool.is_behind  # one of them has begun
    jobs.append(need(pool, 8))
    await asyncio.sleep(0)
    assert pool.is_behind
    await asyncio.gather(*jobs)
    assert not pool.is_behind
