"""A raid's posts."""

from collections.abc import Sequence
from typing import Any

import discord

from cogs.club.screens import go
from cogs.games import lobby
from cogs.posts.messages import rematch_button
from cogs.raid import lobby_choices, maps, pact_buttons, panel, reports
from cogs.raid.panel import GREEN, cast_of
from cogs.raid.umpiring import offices
from cogs.ui.context import about, asker
from cogs.ui.presenter import Letter, Presenter, framed
from cogs.ui.replies import Interaction
from cogs.ui.taps import button, view_of
from display import table
from display.nouns import translated
from display.paint import Picture
from display.raid import jobs, pacts, position, special
from display.raid.cast import Cast, about_of
from display.raid.refusals import explain_in
from display.text import clip, fitted, plain, say
from play.core.game import Game
from play.raid import history, tutorial
from play.raid.variant import Variant
from play.runtime.services import Services
from rules.raid.events import Umpired
from rules.raid.field import load_field
from rules.raid.state import Raid
from rules.refusal import Refusal


def _buttons(
    game: Game[Raid], raid: Raid, number: int, revision: int, first: int | None
) -> discord.ui.View:
    cast = cast_of(game)
    why = button(
        cast.say("button.why"),
        "why",
        game.id,
        number,
        0,
        *([] if first in (None, number) else [first]),
    )
    if raid.phase == "over":
        return view_of(why)
    label = cast.say("button.place" if raid.phase == "entering" else "button.order")
    return view_of(
        button(label, "orders", game.id, revision, style=GREEN),
        why,
        button(say("map.whole_table"), "map", game.id, 0),
        button(say("table.button.catch_up"), "catch_up", game.id),
        *offices.ways_in(game),
        *(pact_buttons.on_board(game) if revision == game.table.revision else ()),
    )


def _waiting(game: Game[Raid], now: int) -> str:
    lines = [table.waiting_text(game, game.awaited, now, pinging=True)]
    if game.status == "running" and not game.table.hold:
        asked = {seat: game.table.seats[seat].asked for seat in game.humans}
        current = {s: why for s, why in asked.items() if (why is None) != (s in game.awaited)}
        lines += position.going_lines(cast_of(game), current)
        lines += fitted(pacts.standing_lines(cast_of(game), game.state), 700)
    return "\n".join(lines)


class RaidPresenter(Presenter):
    def about(self, game: Game[Raid]) -> tuple[str, str]:
        cast, options = Cast(load_field(game.setup), game.names), game.table.options
        placed = [number for number, seat in enumerate(game.table.seats) if seat.placed_for]
        in_turn, brisk = bool(options.get("in_turn")), lobby_choices.is_brisk(game)
        lines = position.lobby_lines(cast, in_turn, game.table.returns, brisk, placed)
        lines += [say("chair.lobby.line")] if game.umpire_id else []
        variant = Variant.of(options)
        lines += special.lobby_lines(cast, variant)
        lines.append(position.lobby_values(cast, variant))
        title = cast.say("lobby.title", title=plain(translated(cast.field.scenario.title)))
        return title, "\n".join(fitted(lines, 1100))

    def lobby_more(self, game: Game[Raid]) -> tuple[str, list[discord.ui.Item[Any]]]:
        cast, brisk = Cast(load_field(game.setup), game.names), lobby_choices.is_brisk(game)
        lines = [
            plain(about_of(cast.field.scenario)),
            cast.say("lobby.about_brisk" if brisk else "lobby.about_classic"),
            *special.table_rules(cast),
        ]
        text = "\n".join(fitted(list(filter(None, lines)), 1900))
        return text, lobby_choices.more_items(game)

    def lobby_items(self, game: Game[Raid]) -> list[discord.ui.Item[Any]]:
        return lobby_choices.lobby_items(game)

    def board(self, game: Game[Raid], now: int) -> Letter:
        view = _buttons(
            game, game.state, game.table.news, game.table.revision, game.table.news_since
        )
        return Letter(_waiting(game, now), view=view, is_board=True)

    async def news(self, services: Services, game: Game[Raid], number: int) -> Letter:
        return await self.news_since(services, game, number, number)

    async def news_since(
        self, services: Services, game: Game[Raid], first: int, last: int
    ) -> Letter:
        """The map is in no embed, since a phone shows a bare picture larger."""
        turns = await history.turns(services, game, first, last)
        told, number, report = turns[-1], last, await panel.report_of(services, game, turns)
        embed = framed(report.title, report.text)
        if not first:  # the lobby that told of the table is gone, or there never was one
            about = plain(" ".join(about_of(told.raid.field.scenario).split()))
            embed.description = clip(f"*{about}*\n\n{report.text}", 4096) if about else report.text
            embed.set_footer(text=say("table.board.seal", commitment=game.commitment))
        now = services.now()
        pings: Sequence[int] = ()
        if told.raid.phase == "over":
            pings = game.humans
            text = table.call_text(game, "over", pings) if pings else ""
        elif number == game.table.news:
            text = _waiting(game, now)
            # A ruling in the middle of a turn calls nobody a second time.
            ruling = any(isinstance(event, Umpired) for event in told.events)
            pings = game.to_call(now) if number in game.table.turns or not ruling else ()
        else:  # it was held up, and play has moved on
            text = ""
        current = number >= game.table.turns[-1]
        view = _buttons(game, told.raid, number, game.table.revision if current else 0, first)
        return Letter(text, [embed], [report.picture], view, pings, is_board=True)

    async def report(self, services: Services, game: Game[Raid]) -> Letter:
        letter = await reports.after_action(services, game)
        small_print = "\n".join(filter(None, [table.unranked_text(game), table.proof_text(game)]))
        letter.embeds = [*letter.embeds, framed(None, small_print)]
        letter.view = view_of(rematch_button(game))
        return letter

    async def keepsake(self, services: Services, game: Game[Raid], export: bytes) -> Letter:
        book = await reports.book(services, game, export)
        post = await reports.post(services, game, export)
        view = view_of(button(say("report.editor.open"), "edit_report", game.id))
        return Letter(say("report.attached"), pictures=[book, post], view=view)

    async def open(self, interaction: Interaction, game: Game[Raid]) -> None:
        await panel.show(interaction, game)

    async def catch_up(self, interaction: Interaction, game: Game[Raid]) -> None:
        if game.mode != "shared":
            return await panel.show_own(interaction, game)
        seat = game.seat_of(asker(interaction).user_id)
        turns = await history.since_own_move(interaction.client.services, game, seat)
        return await maps.show_turns(interaction, game, turns, seat)

    def ways_to_start(self, row: int) -> list[discord.ui.Item[Any]]:
        return [go("new_raid", "form", row=row, main=True), go("editor", "draft_open", row=row)]

    def way_alone(self, row: int) -> discord.ui.Item[Any]:
        return go("solo_raid", "real_raid", "solo", row=row)

    def way_to_learn(self) -> discord.ui.Item[Any]:
        return go("tutorial", "learn", "raid", main=True)

    async def teach(self, interaction: Interaction) -> None:
        await lobby.check_place(interaction, hosting=False)
        services, here = interaction.client.services, interaction.channel_id or 0
        game = await tutorial.begin(services, asker(interaction), here)
        await panel.show_own(interaction, about(interaction, game))

    async def daily_picture(
        self, services: Services, game: Game[Raid], name: str, best: Any
    ) -> Picture:
        turns = await history.as_played(services, game)
        return await services.thinker.run(jobs.replay, turns, [clip(name, 16)])

    def explain(self, refusal: Refusal, game: Game[Raid]) -> str:
        return explain_in(refusal, load_field(game.setup), game.names)
