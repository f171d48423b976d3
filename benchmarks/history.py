"""A club's year, and a tenth of it: its size, packing, and what commands cost.

python -m benchmarks.history [--keep FOLDER]

Fifty members play both dailies every day, and 5,000 shared games. A few are played for real, and
the rest are copies of those. Times are the CPU of the use case, without Discord or pictures.
"""

import argparse
import asyncio
import tempfile
import time
from pathlib import Path
from random import Random

from sqlalchemy import delete, insert, select

from db import lists
from db.engine import backups
from db.tables import games, holders, log, people, posts
from play.club import careers, directory, totals
from play.core import packing, turns
from play.core.game import Who
from play.daily import puzzles, standings
from play.people import privacy, records
from play.posts import outbox
from play.raid import raids, reputation
from play.runtime.config import Config
from play.runtime.services import Services
from play.seating import lobby, seats
from play.splitter import moves
from play.time.turn_lengths import DAY, DEFAULT
from rules.splitter.sheet import A

GUILD, MEMBERS, DAYS, SHARED = 1, 50, 365, 5000
VETERAN, NEWCOMER = 1, 999
PARTS = (games, people, holders, log)


async def _played_out(services, game):
    style = "greedy" if game.kind.name == "raid" else "easy"
    while game.status != "over":
        who = Who(game.people[game.awaited[0]].user_id, GUILD, "player")
        game = await turns.act(
            services, game, who, lambda g, s: g.kind.choose(style, g.state, s, 0)
        )
    async with services.db.read() as connection:
        keys = {table: table.c.id if table is games else table.c.game_id for table in PARTS}
        found = {t: await connection.execute(select(t).where(keys[t] == game.id)) for t in PARTS}
        return {table: [dict(row) for row in rows.mappings()] for table, rows in found.items()}


async def _templates(services):
    """Two classic raids, a brisk one and Splitter, all of three. Then the two dailies."""
    host, *others = (Who(number, GUILD, f"player {number}") for number in (1, 2, 3))
    shared = []
    for channel, rules in enumerate(("classic", "classic", "brisk", None), 1):
        game = moves.new_splitter(host, channel, A)
        if rules:
            game = await raids.new_raid(services, host, channel, "village", rules=rules)
        game.table.timing, game.seed = DEFAULT, bytes([channel]) * 32
        game = await lobby.open_shared(services, game, host)
        for who in others:
            game = await seats.join(services, game, who)
        shared.append(await _played_out(services, await lobby.start(services, game, host)))
    opened = [await puzzles.open_daily(services, host, 9, kind) for kind in ("raid", "splitter")]
    return shared, [await _played_out(services, game) for game in opened]


def _copy(template, game_id, users, ended):
    own = {"id": game_id, "host_id": users[0], "slot": None, "finished_at": ended}
    own |= {"day": template[games][0]["day"] and ended // DAY, "channel_id": 1 + game_id % 4}
    seated = {
        table: [
            row | {"game_id": game_id, "user_id": users[row["seat"]]} for row in template[table]
        ]
        for table in (people, holders)
    }
    entries = [row | {"game_id": game_id} for row in template[log]]
    return {games: [template[games][0] | own], **seated, log: entries}


async def fill(services, days):
    (shared, dailies), random = await _templates(services), Random(1)
    async with services.db.write() as connection:
        for table in (posts, games):
            await connection.execute(delete(table))
    ids = iter(range(100, 10**9))
    for day in range(days):
        ended, members = services.now() - (days - 1 - day) * DAY, range(1, MEMBERS + 1)
        copies = [_copy(one, next(ids), [user], ended) for one in dailies for user in members]
        for _ in range(SHARED * (day + 1) // DAYS - SHARED * day // DAYS):
            copies.append(_copy(random.choice(shared), next(ids), random.sample(members, 3), ended))
        async with services.db.write() as connection:
            for table in PARTS:
                await connection.execute(insert(table), [r for one in copies for r in one[table]])
    await totals.catch_up(services, GUILD)


def commands(services):
    today = services.now() // DAY

    async def stats(user):
        await careers.career_of(services, GUILD, user)
        await standings.form_of(services, GUILD, user)
        await reputation.word_of(services, GUILD, user)

    async def which_game():
        for user in (VETERAN, NEWCOMER, None):
            await lists.last_over(services.db, GUILD, 1, user)
        await lists.latest(services.db, GUILD, 1, NEWCOMER, "raid", "over")

    async def sweep():
        await outbox.claim_due(services, 20)
        await outbox.games_with_posts(services, 2000)
        await outbox.other_lines(services)
        await totals.due_guilds(services)
        await packing.is_due(services)

    return {
        "a newcomer's /stats": lambda: stats(NEWCOMER),
        "a veteran's /stats": lambda: stats(VETERAN),
        "leaderboard": lambda: careers.leaderboard(services, GUILD, "raid"),
        "today's table": lambda: records.daily_board(services, GUILD, kind="raid"),
        "a week's table": lambda: standings.results(services, GUILD, today - 6, today),
        "/games": lambda: lists.open_games_of(services.db, GUILD, VETERAN),
        "finding the game that is meant": which_game,
        "past games": lambda: directory.past(services, GUILD, 0, 10),
        "an idle sweep": sweep,
        "the hourly tidy": lambda: privacy.tidy(services),
    }


async def _milliseconds(command, times=5):
    taken = []
    for _ in range(times):
        began = time.process_time()
        await command()
        taken.append(time.process_time() - began)
    return 1000 * min(taken)


async def measure(folder, days, erase):
    file = folder / f"{days}.db"
    kept = file.exists()
    services = Services(Config(database_url=str(file), workers=0, server_open_games=999))
    if kept:
        made = file.with_suffix(".made").stat().st_mtime
        services.clock = lambda: made
    await services.open()
    print(f"{days} days", flush=True)
    if not kept:
        await fill(services, days)
        file.with_suffix(".made").touch()
        await services.db.empty_log()
        before, began = file.stat().st_size, time.process_time()
        while await packing.pack_some(services):
            pass
        await services.db.empty_log()
        print(f"  packed in {time.process_time() - began:.0f} s", end=": ")
        await backups.backup(services.db, backup := folder / f"{days}.db.gz")
        sizes = (size / 10**6 for size in (before, file.stat().st_size, backup.stat().st_size))
        print("from {:.0f} MB to {:.0f}, and a backup has {:.0f}".format(*sizes), flush=True)
    for name, command in commands(services).items():
        print(f"  {name}: {await _milliseconds(command):.1f} ms")
    print(f"  erasure: {await _milliseconds(lambda: privacy.erase(services, erase), 1):.0f} ms")
    await services.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, help="Where the databases are kept for another run.")
    with tempfile.TemporaryDirectory() as scratch:
        home, veteran = parser.parse_args().keep or Path(scratch), Random().randint(2, MEMBERS)
        for length in (DAYS // 10, DAYS):
            asyncio.run(measure(home, length, veteran))
