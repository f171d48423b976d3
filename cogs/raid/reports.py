"""After a raid: the battle report that is posted, and the one that `/export` gives."""

from itertools import zip_longest

from cogs.ui.context import tapped_game
from cogs.ui.presenter import Letter, framed
from cogs.ui.replies import Interaction, answer
from cogs.ui.taps import on_tap
from display.paint import Picture
from display.raid import jobs
from display.table import players_of
from display.text import fitted, say
from play.core.game import Game
from play.raid import history
from play.raid.chronicle import Chronicle
from play.runtime.services import Services
from rules.raid.state import Raid

__all__ = ["after_action", "book"]


async def after_action(services: Services, game: Game[Raid]) -> Letter:
    """The page of close-ups is in no embed, since a phone shows a bare picture larger."""
    players = players_of(game)
    chronicle = Chronicle(await history.as_played(services, game), game.names, players)
    lines, pictures = await services.thinker.run(jobs.battle_report, chronicle)
    title, text = say("raid.report.title"), "\n".join(fitted(lines, 4000))
    embeds = [framed(title, text, pictures[1] if pictures else None)]
    return Letter(embeds=embeds + [framed(None, None, p) for p in pictures[2:]], pictures=pictures)


async def book(services: Services, game: Game[Raid], export: bytes) -> Picture:
    """The HTML file that goes with an export."""
    data = await services.thinker.run(jobs.book_of, export)
    return Picture(data, f"raid-{game.id}.html", "")


@on_tap("report")
async def _on_report(interaction: Interaction, game_id: str) -> None:
    game = await tapped_game(interaction, game_id, replace=False)
    letter = await after_action(interaction.client.services, game)
    for picture in letter.pictures[:1]:
        await answer(interaction, picture=picture)
    for embed, framed_picture in zip_longest(letter.embeds, letter.pictures[1:]):
        await answer(interaction, embed=embed, picture=framed_picture)
