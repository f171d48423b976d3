"""A database with many games: a few are played for real, and the rest are copies of those."""

import asyncio
from dataclasses import dataclass

from sqlalchemy import delete, insert, select

from db.tables import games, log, people, posts
from play.core import turns
from play.core.game import Who
from play.raid import raids
from play.runtime.config import Config
from play.runtime.services import Services
from play.seating import lobby, seats
from play.splitter import moves
from play.time.turn_lengths import DEFAULT
from rules.splitter import game as splitter
from rules.splitter.sheet import A, label, open_spaces

PLAYERS, TEMPLATES, GAMES_A_SERVER = 4, 32, 2
FIRST = 1000  # the id of the first copy


@dataclass
class Plan:
    """What the players of one game can do next."""

    kind: str
    seats: list  # to act, in order
    spaces: list  # for each seat


def place_of(game_id):
    return 1 + game_id // GAMES_A_SERVER, game_id


def user_of(game_id, seat):
    return game_id * PLAYERS + seat


async def _template(services, number):
    """Raids and Splitter by turns, in rounds 1 to 4, with none to three of the moves in."""

    def who(seat):
        return Who(user_of(number, seat) + 1, 1, f"player {seat}")

    raid = number % 2 == 0
    game = (
        await raids.new_raid(services, who(0), -number)
        if raid
        else moves.new_splitter(who(0), -number, A)
    )
    game.table.timing, game.seed = DEFAULT, bytes([number]) * 32
    game = await lobby.open_shared(services, game, who(0))
    for seat in range(1, PLAYERS):
        game = await seats.join(services, game, who(seat))
    game = await lobby.start(services, game, who(0))
    turn, left = number // 8 + 1 + raid, PLAYERS - number // 2 % PLAYERS
    while game.table.revision < turn or len(game.awaited) > left:
        style = "greedy" if raid else "easy"
        game = await turns.act(
            services,
            game,
            who(game.awaited[0]),
            lambda g, s, how=style: g.kind.choose(how, g.state, s, 0),
        )
    spaces = [
        [] if raid else [label(s) for s in open_spaces(A, splitter.cells_of(game.state, seat))]
        for seat in range(PLAYERS)
    ]
    return game.id, Plan(game.kind.name, game.awaited, spaces)


async def _fill(url, open_games, finished):
    services = Services(Config(database_url=url, workers=0, server_open_games=999))
    await services.open()
    made = [await _template(services, number) for number in range(TEMPLATES)]
    async with services.db.write() as connection:
        rows = {
            table: [dict(row) for row in (await connection.execute(select(table))).mappings()]
            for table in (games, people, log)
        }
        for table in (posts, games):
            await connection.execute(delete(table))
    parts = {
        game_id: {
            table: [r for r in rows[table] if r.get("game_id", r.get("id")) == game_id]
            for table in rows
        }
        for game_id, _ in made
    }
    ids = range(FIRST, FIRST + open_games + finished)
    for start in range(0, len(ids), 1000):
        batch = {table: [] for table in rows}
        for game_id in ids[start : start + 1000]:
            part, (guild_id, channel_id) = parts[made[game_id % TEMPLATES][0]], place_of(game_id)
            own = {"id": game_id, "guild_id": guild_id, "channel_id": channel_id, "board_id": 1}
            own |= {"host_id": user_of(game_id, 0), "slot": f"channel:{channel_id}"}
            if game_id >= FIRST + open_games:
                own |= {"status": "over", "slot": None, "deadline": None, "wake_at": None}
            batch[games].append(part[games][0] | own)
            batch[log] += [row | {"game_id": game_id} for row in part[log]]
            batch[people] += [
                row
                | {
                    "game_id": game_id,
                    "guild_id": guild_id,
                    "user_id": user_of(game_id, row["seat"]),
                }
                for row in part[people]
            ]
        async with services.db.write() as connection:
            for table, copies in batch.items():
                await connection.execute(insert(table), copies)
    await services.close()
    return [plan for _, plan in made]


def fill(url, open_games, finished=0):
    """Returns a plan for each template. Game n is a copy of template n modulo their number."""
    return asyncio.run(_fill(url, open_games, finished))
