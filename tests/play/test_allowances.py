"""What a player may do while others wait, and how much of it."""

from play.core.clock import deadlines, nudges
from play.time.turn_lengths import DAY
from tests.play.games import sheets, who, write


async def test_the_days_for_which_a_player_holds_the_table_come_out_of_fourteen(services):
    game = await sheets(services)
    seat, now = game.table.seats[0], game.deadline
    seat.away_until, seat.away_holds = now + 9 * DAY, True
    assert deadlines.hold_table(game, 0, now) and game.deadline == now + 10 * DAY
    now, seat.away_until = game.deadline, game.deadline + 30 * DAY
    assert deadlines.hold_table(game, 0, now) and game.deadline == now + 4 * DAY
    assert not deadlines.hold_table(game, 0, game.deadline)
    deadlines.release_table(game, 0, game.deadline - DAY)
    assert seat.held == 13 * DAY


async def test_the_player_who_is_waited_for_cannot_take_over_from_the_host(services):
    game = await write(services, await sheets(services, 3), 1)
    game.table.nudges = nudges.HOST_GONE_AFTER
    assert [nudges.may_take_over(game, who(number)) for number in (1, 2)] == [True, False]
