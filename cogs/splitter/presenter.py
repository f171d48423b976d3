"""Splitter's posts: one progress message, then the result and a review."""

from typing import Any

import discord
import msgspec

from cogs.club.screens import back, go
from cogs.posts.messages import GREEN, rematch_button
from cogs.splitter import panel
from cogs.ui.presenter import Letter, Presenter, framed
from cogs.ui.replies import Interaction, answer
from cogs.ui.taps import button, view_of
from display import table
from display.paint import Picture
from display.splitter import table as sheets
from display.splitter.view import sheet_name
from display.splitter.words import rules_text
from display.text import fitted, say
from play.core import results
from play.core.game import Game
from play.runtime.services import Services
from rules.splitter.game import Splitter
from rules.splitter.sheet import Cells, Sheet


class SplitterPresenter(Presenter):
    def about(self, game: Game[Splitter]) -> tuple[str, str]:
        sheet = sheet_name(msgspec.json.decode(game.setup, type=Sheet))
        pace = game.table.options["pace"]
        return say("splitter.table.title", sheet=sheet), say(f"splitter.table.{pace}")

    def board(self, game: Game[Splitter], now: int) -> Letter:
        lines = [
            sheets.progress_text(game.state, table.seat_names(game)),
            table.waiting_text(game, game.awaited, now),
            say("splitter.table.seal", commitment=game.commitment),
        ]
        view = view_of(button(say("splitter.button.sheet"), "open", game.id, style=GREEN))
        return Letter("\n".join(lines), view=view, is_board=True)

    async def news(self, services: Services, game: Game[Splitter], number: int) -> Letter:
        lines, picture = await services.painter.run(
            sheets.result, game.state, table.seat_names(game), results.forfeits(game)
        )
        embed = framed(say("splitter.table.result"), "\n".join(fitted(lines, 4096)), picture)
        text = table.call_text(game, "over", game.humans) if game.humans else ""
        return Letter(text, [embed], [picture], pings=game.humans, is_board=True)

    async def report(self, services: Services, game: Game[Splitter]) -> Letter:
        names = table.seat_names(game)
        lines, picture = await services.thinker.run(sheets.review, game.state, names, game.humans)
        embed = framed(say("splitter.table.review"), "\n".join(fitted(lines, 4096)), picture)
        text = "\n".join(filter(None, [table.unranked_text(game), table.proof_text(game)]))
        return Letter(text, [embed], [picture], view_of(rematch_button(game)))

    async def posted(self, services: Services, game: Game[Splitter]) -> None:
        await panel.refresh_watchers(services, game)

    async def open(self, interaction: Interaction, game: Game[Splitter]) -> None:
        await panel.show(interaction, game)

    def ways_to_start(self, row: int) -> list[discord.ui.Item[Any]]:
        return [
            go("new_splitter", "new_splitter", "shared", row=row, main=True),
            self.way_alone(row),
        ]

    def way_alone(self, row: int) -> discord.ui.Item[Any]:
        return go("solo_splitter", "new_splitter", "solo", row=row)

    def way_to_learn(self) -> discord.ui.Item[Any]:
        return go("splitter_rules", "learn", "splitter")

    async def teach(self, interaction: Interaction) -> None:
        view = view_of(go("solo_splitter", "new_splitter", "solo", main=True), back())
        await answer(interaction, rules_text(), view=view)

    async def daily_picture(
        self, services: Services, game: Game[Splitter], name: str, best: Cells
    ) -> Picture:
        return await services.painter.run(sheets.beside_the_best, game.state, name, best)

    async def bulletin_picture(
        self, services: Services, game: Game[Splitter], name: str, best: Cells
    ) -> Picture:
        return await services.idler.run(sheets.beside_the_best, game.state, name, best)

    def own_daily(self, game: Game[Splitter], row: int) -> discord.ui.Item[Any]:
        return button(say("daily.button.mine"), "review", game.id, row=row)
