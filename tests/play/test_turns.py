"""Deadlines, reminders, stand-ins and pauses. The clock starts at 08:00 UTC on a Friday."""

from datetime import UTC, datetime

import pytest
from msgspec.structs import replace

from play.core import absences, preferences, store, which_game
from play.core.game import Outcome
from play.raid import history, raids, rulings
from play.runtime.outages import Outages
from play.seating import host_powers, lobby, seats
from play.splitter import moves
from play.time.turn_lengths import DAY, HOUR, Timing, read_timing
from rules.raid.actions import Give, Remove
from rules.raid.orders import WAIT, Heading, Step
from rules.refusal import Refusal
from tests.play.games import STROLL, calls, drain, raid, sheets, sweep, who, write
from tests.seeded import START


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("10m", 600),
        ("24h", DAY),
        ("2 days", 2 * DAY),
        ("1h 30m", 5400),
        ("1,5 Hours", 5400),
        ("a week", 7 * DAY),
        ("None", None),
    ],
)
def test_a_turns_time_is_read(text, seconds):
    assert read_timing(text) == Timing(seconds)


@pytest.mark.parametrize(
    "text", ["", "soon", "24", "10s", "0m", "31 days", "-1h", "daily 25:00", "8pm Mars"]
)
def test_a_bad_time_is_refused(text):
    with pytest.raises(Refusal):
        read_timing(text)


def test_a_fixed_hour_follows_its_zone_through_summer_time_and_gives_fair_notice():
    def after(*moment):
        deadline = read_timing("daily 8pm Stockholm").deadline(
            int(datetime(*moment, tzinfo=UTC).timestamp())
        )
        return datetime.fromtimestamp(deadline, UTC).strftime("%d %H:%M")

    assert after(2027, 3, 27, 8) == "27 19:00"
    assert after(2027, 3, 27, 18) == "28 18:00"


async def test_one_reminder_goes_to_those_who_are_late_in_the_way_each_chose(services, clock):
    game = await raid(services, 4)
    await preferences.choose(services, who(2).user_id, "dm")
    await preferences.choose(services, who(3).user_id, "none")
    game = await raids.give(services, await sweep(services, game), who(0), STROLL)
    await drain(services, game)
    clock.jump(hours=19.9)
    assert await calls(services, await sweep(services, game)) == []
    clock.jump(hours=0.1)
    assert await calls(services, await sweep(services, game)) == [
        ("call", "reminder", (1,)),
        ("direct", "reminder", (2,)),
    ]
    clock.jump(hours=3)
    assert await calls(services, await sweep(services, game)) == []


@pytest.mark.parametrize(("quiet", "hours"), [("22-7", 23), ("22-9", 13.75), ("9-17", 20)])
async def test_a_reminder_keeps_out_of_quiet_hours(services, clock, quiet, hours):
    await preferences.choose(services, who(0).user_id, quiet=quiet)
    game = await raid(services, 1)
    clock.jump(hours=1)
    game = await sweep(services, game)
    assert game.wake_at == START + hours * HOUR


async def test_at_the_deadline_a_standing_order_is_followed_and_the_report_says_so(services, clock):
    game = await raid(services)
    far = (Step("go", Heading("east", 10)), Step("wait"), Step("go", Heading("west", 10)))
    game = await raids.give(services, await raids.give(services, game, who(0), far), who(1), WAIT)
    standing = game.state.trolls[0].standing
    clock.jump(hours=24)
    game = await sweep(services, game)
    logged = [
        item.entry for item in await store.read_log(services, game) if item.entry.by == "stand-in"
    ]
    assert len(logged[0].action["order"]) == len(standing) > 0
    assert logged[1].action["order"][0]["verb"] == "grab"
    assert (await history.latest(services, game)).stand_ins == {0, 1}
    assert (game.state.round, game.deadline) == (3, clock.now + DAY)


async def test_after_two_missed_turns_nobody_waits_until_the_player_is_back(services, clock):
    game = await sheets(services)
    for _ in range(2):
        game = await write(services, game, 0)
        clock.jump(hours=24)
        game = await sweep(services, game)
    game = await sweep(services, await write(services, game, 0))
    assert len(game.state.rolls) == 4
    game = await sweep(services, await write(services, await write(services, game, 1), 0))
    game = await sweep(services, await write(services, game, 0))
    assert (len(game.state.rolls), game.awaited) == (5, [1])


async def test_choosing_to_wait_is_no_missed_turn(services, clock):
    game = await raid(services)
    for _ in range(2):
        game = await raids.give(services, game, who(0), WAIT)
        clock.jump(hours=24)
        game = await sweep(services, game)
    assert [seat.missed for seat in game.table.seats] == [0, 2]


async def test_with_no_human_left_playing_the_game_pauses_until_one_moves(services, clock):
    game = await sheets(services)
    for _ in range(10):
        clock.jump(hours=24)
        game = await sweep(services, game)
    assert (game.table.hold, game.deadline, len(game.state.rolls)) == ("idle", None, 2)
    game = await sweep(services, await write(services, game, 1))
    assert (game.table.hold, game.deadline, len(game.state.rolls)) == (None, clock.now + DAY, 3)


async def test_a_pause_for_away_days_ends_with_them(services, clock):
    game = await sheets(services, 1)
    await preferences.choose(services, who(0).user_id, away="2 days")
    assert (await sweep(services, game)).table.hold == "idle"
    clock.jump(hours=40)
    game = await sweep(services, game)
    assert (game.table.hold, game.deadline) == (None, clock.now + DAY)


async def test_after_an_outage_one_turn_passes_and_nobody_is_blamed(services, clock):
    game = await sheets(services)
    await drain(services, game)
    clock.jump(days=9)
    services.started_at = clock.now
    game = await sweep(services, game)
    assert (len(game.state.rolls), game.deadline) == (2, clock.now + DAY)
    assert [seat.missed for seat in game.table.seats] == [0, 0]


async def test_at_its_own_pace_an_absent_players_sheet_is_finished_after_two_deadlines(
    services, clock
):
    game = await sheets(services, pace="own")
    while 0 in game.awaited:
        game = await write(services, game, 0)
    clock.jump(hours=24)
    assert len((await sweep(services, game)).state.moves[1]) == 1
    clock.jump(hours=24)
    game = await sweep(services, game)
    assert (game.status, game.table.unranked) == ("over", [])


async def test_pause_resume_extend_and_resolve(services, clock):
    game = await host_powers.extend(services, await sheets(services), who(0), 2 * HOUR)
    assert game.deadline == START + 26 * HOUR
    game = await host_powers.pause(services, game, who(0))
    clock.jump(days=5)
    with pytest.raises(Refusal, match="paused"):
        await write(services, await sweep(services, game), 1)
    game = await host_powers.resume(services, await sweep(services, game), who(9, manager=True))
    assert (game.deadline, len(game.state.rolls)) == (clock.now + 26 * HOUR, 1)
    with pytest.raises(Refusal, match="not_host"):
        await host_powers.resolve_now(services, game, who(1))
    game = await host_powers.resolve_now(services, game, who(0))
    assert (len(game.state.rolls), game.table.unranked) == (2, ["forced"])


async def test_with_no_deadline_nothing_is_due_for_a_week(services):
    assert (await raid(services, timing=Timing())).wake_at == START + 7 * DAY


async def test_a_forgotten_lobby_frees_its_channel(services, clock):
    game = await lobby.open_shared(services, await raids.new_raid(services, who(0), 1), who(0))
    clock.jump(days=13)
    assert (await sweep(services, game)).status == "lobby"
    clock.jump(days=1)
    assert (await sweep(services, game)).slot is None


async def test_a_leavers_seat_is_played_by_the_computer_and_the_hosts_role_passes_on(services):
    game = await seats.leave(services, await raid(services), who(0))
    game = await sweep(services, await raids.give(services, game, who(1), STROLL))
    assert (game.host_id, game.state.round, game.awaited) == (who(1).user_id, 2, [1])
    assert (await seats.leave(services, game, who(1))).status == "over"


async def test_a_fallen_player_returns_only_if_the_host_allows_it(services):
    game = await raid(services)

    def fell(game):
        trolls = (game.state.trolls[0], replace(game.state.trolls[1], status="fallen"))
        game.record(Remove(1), Outcome(replace(game.state, trolls=trolls), [], []), "umpire", 0)

    game = await store.change(services, game, fell)
    with pytest.raises(Refusal, match="no_returns"):
        await seats.join(services, game, who(1))
    game = await host_powers.allow_returns(services, game, who(0), True)
    game = await seats.join(services, game, who(1), "Lillen")
    assert (game.state.trolls[1].status, game.names[1]) == ("entering", "Lillen")
    assert game.table.unranked == ["returned"]


async def test_taking_a_turn_back_restores_the_table_and_the_clock_but_not_the_dice(
    services, clock
):
    game = await raid(services)
    before, old_revision = game.state, game.table.revision
    for number in (0, 1):
        game = await raids.give(services, game, who(number), STROLL)
    thrown = game.table.dice
    clock.jump(hours=21)
    game = await seats.join(services, await sweep(services, game), who(2))
    game = await rulings.take_back(services, game, who(9, manager=True), game.table.revision)
    assert game.state.trolls[:2] == before.trolls and game.state.gnomes == before.gnomes
    assert game.awaited == [0, 1, 2] and game.table.dice > thrown
    assert (game.deadline, game.wake_at) == (clock.now + DAY, clock.now + 20 * HOUR)
    with pytest.raises(Refusal, match="stale"):
        await raids.give(services, game, who(0), STROLL, old_revision)
    assert max(turn.raid.round for turn in await history.as_played(services, game)) == 1


async def test_an_unfinished_daily_closes_with_its_day(services, clock):
    game = await write(services, await moves.open_daily(services, who(0), 1), 0)
    clock.jump(hours=17)
    with pytest.raises(Refusal, match="daily_closed"):
        await write(services, game, 0)
    assert (await sweep(services, game)).status == "over"
    assert (await moves.open_daily(services, who(0), 1)).id != game.id


async def test_coming_back_makes_the_table_wait_again(services, clock):
    game = await sheets(services)
    for _ in range(2):
        game = await write(services, game, 0)
        clock.jump(hours=24)
        game = await sweep(services, game)
    game = await absences.come_back(services, game, who(1))
    assert (await sweep(services, await write(services, game, 0))).awaited == [1]


async def test_turns_can_be_taken_back_one_after_another(services):
    game, states = await raid(services, 1), []
    for _ in range(3):
        states.append(game.state)
        game = await raids.give(services, game, who(0), STROLL)
    for state in reversed(states):
        game = await rulings.take_back(services, game, who(0), game.table.revision)
        trolls = tuple(replace(troll, standing=()) for troll in state.trolls)
        assert game.state == replace(state, trolls=trolls)


async def test_a_paused_game_is_listed_as_awaiting_nobody(services):
    game = await sheets(services)
    assert [listed.awaits_me for listed in await which_game.my_games(services, who(1))] == [True]
    await host_powers.pause(services, game, who(0))
    assert [listed.awaits_me for listed in await which_game.my_games(services, who(1))] == [False]


async def test_a_stand_in_whose_move_is_refused_sets_the_game_aside(services, clock, monkeypatch):
    game = await raid(services)
    monkeypatch.setattr(game.kind, "choose", lambda *_: Give(0, ()))
    clock.jump(hours=24)
    assert (await sweep(services, game)).table.hold == "broken"


async def test_a_start_that_fails_does_not_hide_how_long_the_bot_was_down(services, clock):
    async def run(connects):
        outages = Outages(services.config, services.db)
        if connects:
            await outages.start(clock.now)
            outages.shard_back(0, clock.now)
        await outages.record(clock.now)
        clock.jump(hours=1)
        return outages.of(1)

    first = clock.now
    assert [await run(True), await run(False), await run(True)] == [[], [], [(first, first + 7200)]]
