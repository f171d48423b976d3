"""Its command, its button and its posts."""

from cogs.daily.screens import open_daily
from cogs.games import lobby
from cogs.ui.context import asker, tapped_game
from cogs.ui.presenter import PRESENTERS, Letter, Presenter
from cogs.ui.replies import Interaction, acknowledge, answer, slash
from cogs.ui.taps import button, on_tap, view_of
from display import table
from play.core import turns
from play.seating.lobby import new_game
from tests.toy.kind import Throw


class HighballPresenter(Presenter):
    def about(self, game):
        return "Highball", "The highest d8 wins."

    def board(self, game, now):
        view = view_of(button("Throw", "highball", game.id))
        return Letter(table.waiting_text(game, game.awaited, now), view=view, is_board=True)

    async def news(self, services, game, number):
        return self.board(game, services.now())

    async def open(self, interaction, game):
        await answer(interaction, f"So far: {game.state}", view=self.board(game, 0).view)


@on_tap("highball")
async def _on_throw(interaction, game_id):
    game, services = await tapped_game(interaction, game_id), interaction.client.services
    game = await turns.act(services, game, asker(interaction), lambda _, seat: Throw(seat))
    await HighballPresenter().open(interaction, game)


@on_tap("daily_highball")
async def _on_daily(interaction):
    await open_daily(interaction, "highball")


async def setup(bot):
    @slash(description="Open a game of Highball")
    async def highball(interaction: Interaction):
        await acknowledge(interaction)
        game = new_game("highball", b"{}", {}, asker(interaction), interaction.channel_id)
        await lobby.open_table(interaction, game)

    PRESENTERS["highball"] = HighballPresenter()
    bot.tree.add_command(highball)
