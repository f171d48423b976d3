"""Dailies played without Discord, for the tests of what then shows in it."""

from play.core.game import Who
from play.splitter import moves
from rules.splitter import game as rules
from rules.splitter.sheet import open_spaces
from tests.cogs.table import buttons, tap


async def play_sheet(club, name, way=0, guild_id=None):
    """Each `way` fills the spaces in another order. Returns the finished game."""
    who = Who(club[name].id, club.guild.id if guild_id is None else guild_id, name)
    game = await moves.open_daily(club.bot.services, who, club.channel.id)
    while game.status == "running":
        spaces = open_spaces(game.state.sheet, rules.cells_of(game.state, 0))
        game = await moves.place(club.bot.services, game, who, spaces[way % len(spaces)])
    return game


def total(game):
    return game.kind.scores(game.state)[0]


async def play_raid(club, name, panel):
    """By the first offer each round, as a newcomer might."""
    for _ in range(14):
        if "Share" in buttons(panel):
            return panel
        panel = await tap(
            club, name, panel, "Leave anyway" if "Leave anyway" in buttons(panel) else r"(?!\d)"
        )
    raise AssertionError("it never ended")
