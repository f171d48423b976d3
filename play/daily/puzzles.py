"""A day's puzzles. Each is worked out once, and kept, so that it is the same for everyone."""

from typing import Any

from db import daily
from db.daily import Puzzle
from play.core import settings, which_game
from play.core.game import Game, Who
from play.core.kind import Options, dailies
from play.runtime.services import Services
from play.runtime.workers import Worker
from play.seating import lobby


async def open_daily(services: Services, who: Who, channel_id: int, kind: str) -> Game[Any]:
    """Today's, finished or not: there is one try. Yesterday's comes first while it is open."""
    day = await settings.today(services, who.guild_id)
    if begun := await which_game.own(services, who, kind, "daily"):
        day, setup, options = begun.day or day, begun.setup, begun.table.options
    else:
        setup, options = await _deal(services, who.guild_id, day, kind)
    game = lobby.new_game(kind, setup, options, who, channel_id, "daily")
    game.day = day
    return await lobby.open_own(services, game, who)


async def _deal(services: Services, guild_id: int, day: int, kind: str) -> tuple[bytes, Options]:
    if setup := (rules := dailies()[kind]).setup(day):
        return setup, rules.options(None)
    seed = await lobby.seed_of(services, guild_id, day)
    puzzle = await _puzzle(services, services.thinker, kind, guild_id, day, seed)
    return puzzle.document or b"", rules.options(puzzle.par)


async def prepare(services: Services, kind: str, guild_id: int, day: int) -> None:
    """Work out a day's puzzle ahead, where its first player would otherwise wait for it."""
    if not dailies()[kind].setup(day):
        seed = await lobby.seed_of(services, guild_id, day)
        await _puzzle(services, services.idler, kind, guild_id, day, seed)


async def _puzzle(
    services: Services, worker: Worker, kind: str, guild_id: int, day: int, seed: bytes
) -> Puzzle:
    if found := await daily.puzzle(services.db, guild_id, day, kind):
        return found
    par, setup = await worker.run((rules := dailies()[kind]).puzzle, day, seed)
    made = Puzzle(par, None if rules.solvable else setup or b"")  # None is for "unsolved"
    return await daily.keep_puzzle(services.db, guild_id, day, kind, made)


async def par_of(services: Services, game: Game[Any], worker: Worker | None = None) -> int:
    """The computer's score on this daily game's dice."""
    if "par" in game.table.options:
        return int(game.table.options["par"])
    which = (game.kind.name, game.guild_id, game.day or 0, game.seed)
    return (await _puzzle(services, worker or services.thinker, *which)).par


async def solution(
    services: Services, worker: Worker, kind: str, guild_id: int, day: int, seed: bytes
) -> bytes:
    """The best game found for all of a day's dice. It gives them away."""
    if not (found := (await _puzzle(services, worker, kind, guild_id, day, seed)).document):
        found = await worker.run(dailies()[kind].solve, day, seed)
        await daily.solve_puzzle(services.db, guild_id, day, kind, found)
    return found


async def unsolved(services: Services) -> list[tuple[str, int, int, bytes]]:
    """The arguments of `solution` for each that a daily post is going to show."""
    kinds = [kind for kind, rules in dailies().items() if rules.solvable]
    return [(kind, *day) for day in await daily.unsolved(services.db) for kind in kinds]
