"""A day's puzzles. Each is worked out once, and kept, so that it is the same for everyone."""

from typing import Any

import msgspec

from db import daily
from db.daily import Puzzle
from play.core import settings, turns, which_game
from play.core.game import Game, Who
from play.core.kind import Options
from play.daily import generator
from play.runtime.services import Services
from play.runtime.workers import Worker
from play.seating import lobby
from play.splitter.moves import sheet_of
from rules.raid.actions import Choose
from rules.raid.state import Raid
from rules.splitter.sheet import Cells

__all__ = ["best_sheet", "choose_roll", "open_raid", "par_of", "unsolved"]


async def open_raid(services: Services, who: Who, channel_id: int) -> Game[Raid]:
    """Today's, finished or not: there is one try. Yesterday's comes first while it is open."""
    day = await settings.today(services, who.guild_id)
    if begun := await which_game.own(services, who, "raid", "daily"):
        day, setup, options = begun.day or day, begun.setup, begun.table.options
    else:
        setup, options = await _village(services, who.guild_id, day)
    game = lobby.new_game("raid", setup, options, who, channel_id, "daily")
    game.day = day
    return await lobby.open_own(services, game, who)


async def _village(services: Services, guild_id: int, day: int) -> tuple[bytes, Options]:
    if (puzzle := await daily.puzzle(services.db, guild_id, day, "raid")) is None:
        seed = await lobby.seed_of(services, guild_id, day)
        made = await services.thinker.run(generator.village, seed)
        puzzle = await daily.keep_puzzle(
            services.db, guild_id, day, "raid", Puzzle(made.par, made.setup)
        )
    return puzzle.document or b"", {"rules": "brisk", "daily": True, "par": str(puzzle.par)}


async def choose_roll(
    services: Services, game: Game[Raid], who: Who, total: int, revision: int
) -> Game[Raid]:
    """Pick the roll that this round is to spend. It is spent only when an order is given."""
    return await turns.act(services, game, who, lambda _, seat: Choose(seat, total), revision)


async def _sheet_puzzle(
    services: Services, worker: Worker, guild_id: int, day: int, seed: bytes
) -> Puzzle:
    if found := await daily.puzzle(services.db, guild_id, day, "splitter"):
        return found
    par = await worker.run(generator.sheet_par, sheet_of(day), seed)
    return await daily.keep_puzzle(services.db, guild_id, day, "splitter", Puzzle(par, None))


async def par_of(services: Services, game: Game[Any], worker: Worker | None = None) -> int:
    """The computer's score on this daily game's dice."""
    if "par" in game.table.options:
        return int(game.table.options["par"])
    where = (game.guild_id, game.day or 0, game.seed)
    return (await _sheet_puzzle(services, worker or services.thinker, *where)).par


async def best_sheet(
    services: Services, worker: Worker, guild_id: int, day: int, seed: bytes
) -> Cells:
    """The best found for all of a day's rolls. It gives them away."""
    if document := (await _sheet_puzzle(services, worker, guild_id, day, seed)).document:
        return msgspec.json.decode(document, type=Cells)
    cells = await worker.run(generator.best_sheet, sheet_of(day), seed)
    await daily.solve_puzzle(services.db, guild_id, day, "splitter", msgspec.json.encode(cells))
    return cells


async def unsolved(services: Services) -> list[tuple[int, int, bytes]]:
    """The arguments of `best_sheet` for each that a daily post is going to show."""
    return await daily.unsolved(services.db)
