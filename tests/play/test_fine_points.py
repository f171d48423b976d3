"""Small rules of the table, each of which one player would notice. It is 08:00 UTC on a Friday."""

import pytest
from msgspec.structs import replace

from db.club import books
from db.club.results import Meeting
from db.club.rows import Entrant, Tally
from play.club import careers, rounds, saga, sittings
from play.club.careers import _awards
from play.core import preferences, which_game
from play.daily import bulletins
from play.posts import outbox
from play.raid import balance, history, library, raids, rulings
from play.raid.chair import offices, questions
from play.raid.explain import opening
from play.raid.kind import KIND
from play.seating import host_powers, lobby, seats
from play.splitter import moves
from play.time.days_away import read_days
from play.time.turn_lengths import HOUR, read_timing
from rules.raid.actions import Narrate, Remove
from rules.raid.orders import Piece, Step
from rules.refusal import Refusal
from rules.splitter.sheet import Sheet
from tests.play.club.test_seasons import games_of, signed_up, tend
from tests.play.daily.test_days import ANN, finish
from tests.play.daily.test_storage import set_up
from tests.play.games import GUILD, begin, calls, drain, raid, sheets, sweep, who, write
from tests.play.test_days_away import NOW
from tests.seeded import START


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


async def in_lobby(services):
    return await lobby.open_shared(services, await raids.new_raid(services, who(0), 1), who(0))


def tiny_sheet():
    """A ranked game of one roll."""
    game = moves.new_splitter(who(0), 1, Sheet("tiny", ("oo",)))
    game.table.unranked = []
    return game


async def notices(services, game):
    return [post.key for post in await drain(services, game) if post.kind == "notice"]


async def test_an_edge_can_be_changed_in_the_lobby_and_not_in_play(services):
    game = await seats.join(services, await in_lobby(services), who(0), wish="east")
    assert game.table.seats[0].wish == "east"
    with pytest.raises(Refusal, match="seated"):
        await seats.join(services, await lobby.start(services, game, who(0)), who(0), wish="west")


async def test_a_lobby_has_nothing_to_catch_up_on(services):
    with pytest.raises(Refusal, match="not_started"):
        await history.since_own_move(services, await in_lobby(services), 0)


async def test_a_latecomer_is_called_to_move(services):
    await drain(services, game := await raid(services))
    game = await seats.join(services, game, who(2))
    assert ("call", "turn", (2,)) in await calls(services, game)


async def test_telling_a_tale_leaves_a_raid_ranked_and_removing_a_gnome_does_not(services):
    game = await rulings.rule(services, await raid(services, 1), who(0), Narrate(), "It rains")
    assert game.table.unranked == []
    assert (await rulings.rule(services, game, who(0), Remove("G1"))).table.unranked


async def test_the_villages_marches_are_secret_only_while_somebody_plays_it(services):
    game = await raid(services)
    assert offices.sees_marches(game, who(1))
    game.village_id = who(5).user_id
    assert [offices.sees_marches(game, who(n)) for n in (1, 5)] == [False, True]


def test_a_question_falls_back_only_on_orders_that_the_rules_allow():
    table, names = opening(library.built_in())
    found = questions.nearest_orders(table, names, 0, "tickle G1")
    assert found == [(Step("go", Piece("G1")),), (Step("attack", Piece("G1")),)]


def test_a_turn_on_a_table_whose_terrain_has_changed_is_left_to_a_worker():
    table = opening(library.built_in())[0]
    assert not KIND.is_heavy(table) and KIND.is_heavy(replace(table, works=("a new wall",)))


async def test_a_game_goes_on_for_a_player_who_left_with_a_full_sheet(services):
    game = await write(services, await begin(services, tiny_sheet(), 2), 0)
    game = await seats.leave(services, game, who(0))
    game = await seats.leave(services, game, who(1))
    assert game.status == "running"
    game = await sweep(services, game)
    assert (game.status, game.table.unranked) == ("over", [])
    told = await notices(services, game)
    assert (told.count("came_last"), told.count("result_kept")) == (1, 0)


async def test_each_call_that_quiet_hours_hold_back_is_made_as_they_end(services, clock):
    for number, quiet in enumerate(("7-12", "7-10")):
        await preferences.choose(services, who(number).user_id, quiet=quiet)
    game = await sheets(services)
    game = await host_powers.resume(
        services, await host_powers.pause(services, game, who(0)), who(0)
    )
    assert await calls(services, game) == []
    for seat in (1, 0):
        clock.jump(hours=2)
        assert await calls(services, await sweep(services, game)) == [("call", "turn", (seat,))]


async def test_a_pause_that_outlasts_the_daily_hour_puts_the_deadline_at_the_next(services, clock):
    game = await raid(services, timing=read_timing("daily 20:00 UTC"))
    assert game.deadline == START + 12 * HOUR
    game = await host_powers.pause(services, game, who(0))
    clock.jump(hours=13)
    assert (await host_powers.resume(services, game, who(0))).deadline == START + 36 * HOUR


def test_a_day_away_may_have_its_year():
    assert read_days("until 3 March 2027", NOW) == read_days("until 2027-03-03", NOW)


async def test_quitting_costs_rating_however_many_have_quit_before(services):
    game = await begin(services, tiny_sheet(), 3)
    for number in (0, 1):
        game = await seats.leave(services, game, who(number))
    await sweep(services, await write(services, game, 2))
    changes = await careers.changes_in(services, GUILD, game.id)
    assert [change.after < change.before for change in changes] == [True, True, False]


@pytest.mark.parametrize(("higher", "awarded"), [(149, False), (150, True)])
def test_a_giant_is_rated_150_higher(higher, awarded):
    won = Meeting(1, "raid", 1, 1, 1500, 2, 2, 1500 + higher)
    assert ("giant" in [one.key for one in _awards(Tally(1, "raid", 1), [won], 9)]) == awarded


async def test_a_table_that_one_process_is_opening_is_left_alone_by_the_others(services, clock):
    await signed_up(services, 3)
    await rounds.tend(services, GUILD)
    assert await sittings.claim(services, GUILD) and not await sittings.claim(services, GUILD)
    clock.jump(seconds=outbox.LEASE)
    assert await sittings.claim(services, GUILD)


async def test_a_game_that_is_in_its_new_thread_already_is_not_moved_again(services):
    await signed_up(services, 3)
    overview = await tend(services)
    (game,) = await games_of(services, overview)
    await drain(services, game)
    await sittings.rehouse(services, overview.tables[0].sitting)
    assert await drain(services, game) == []


async def test_no_knack_is_on_sale_once_a_sagas_last_raid_has_begun(services):
    await signed_up(services, 3, "saga", 1)
    async with books.writing(services.db, GUILD) as book:
        await book.put([Entrant(1, who(0).user_id, GUILD, "player 0", hoard=50)])
    assert (await saga.belongings_of(services, GUILD, who(0).user_id)).may_buy
    await rounds.tend(services, GUILD)
    assert not (await saga.belongings_of(services, GUILD, who(0).user_id)).may_buy


async def test_the_days_post_shows_a_score_that_came_in_its_last_minute(services, clock):
    await set_up(services)
    for _ in range(2):
        await bulletins.tend(services, 10)
        clock.jump(seconds=61)
    (line,) = await outbox.other_lines(services)
    post = await outbox.claim_next(services, line)
    await bulletins.note_sent(services, post.notice, 77)
    await outbox.notice_sent(services, post)
    game = await moves.open_daily(services, ANN, 5)
    clock.now = game.deadline - 1
    await finish(services, game)
    clock.jump(seconds=15)
    await bulletins.tend_scores(services, 10)
    (line,) = await outbox.other_lines(services)
    assert (await outbox.claim_next(services, line)).notice.kind == "scores"


def test_a_game_is_level_when_its_best_two_scores_are_equal():
    field = library.built_in("hamlet")
    (game,) = balance.results(balance.Trial(field, ("random",) * 3), 1)

    def scoring(*scores):
        return game._replace(
            seats=[s._replace(score=n) for s, n in zip(game.seats, scores, strict=True)]
        )

    assert balance.weigh([scoring(9, 3, 9), scoring(9, 3, 3)]).pace.level == 0.5


async def test_a_channels_last_game_is_the_last_to_end_though_it_began_first(services, clock):
    older, newer = await sheets(services, channel=2), await sheets(services, channel=1)
    await lobby.end(services, newer, who(0))
    clock.jump(hours=1)
    await lobby.end(services, await host_powers.move(services, older, who(0), 1), who(0))
    assert (await which_game.last_finished(services, who(9), 1)).id == older.id
