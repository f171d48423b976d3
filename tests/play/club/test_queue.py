from play.club import queue
from tests.play.games import GUILD, who


async def test_a_call_that_lapsed_in_an_outage_gets_its_whole_time_afterwards(services, clock):
    async def waiting_after(**span):
        clock.jump(**span)
        await queue.tend(services, GUILD)
        return len(await queue.waiting(services, GUILD))

    for number in (0, 1):
        await queue.enter(services, who(number), 1, "splitter", "daily")
    services.outages.server_lost(GUILD, services.now())
    clock.jump(hours=13)  # an hour longer than there is to answer
    services.outages.server_back(GUILD, services.now())
    assert await waiting_after(hours=12, seconds=-1) == 2
    assert await waiting_after(seconds=1) == 0
