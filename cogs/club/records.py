"""`/stats` and `/leaderboard`, and the buttons between them."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from cogs.club.screens import back, go, turn_to
from cogs.ui.context import check_server, name_of, server_of
from cogs.ui.presenter import framed
from cogs.ui.replies import Interaction, answer
from cogs.ui.taps import button, on_tap, view_of
from display import table
from display.club import careers as words
from display.club import jobs, lists
from display.club.seasons import trophy_text
from display.daily.words import form_lines
from display.raid import pacts
from display.text import fitted, plain, say
from play.club import careers, trolls
from play.club.careers import Career
from play.core.kind import KINDS, dailies
from play.daily import standings
from play.daily.standings import Form
from play.people import records
from play.raid import reputation
from play.runtime.services import Services

_RIVALS_SHOWN = 5


class Subject(NamedTuple):
    """Whose record is being shown."""

    services: Services
    guild_id: int
    user_id: int
    career: Career
    forms: dict[str, Form]


async def _results(of: Subject) -> list[str]:
    found = dict.fromkeys(KINDS) | {
        t.kind: careers.record_in(t) for t in of.career.tallies if t.games
    }
    return [*words.rating_lines(of.career), *(table.record_text(*one) for one in found.items())]


async def _dailies(of: Subject) -> list[str]:
    return form_lines(of.forms)


async def _reliability(of: Subject) -> list[str]:
    return words.reliability_lines(of.career.tallies)


async def _word(of: Subject) -> list[str]:
    return pacts.record_lines(*await reputation.word_of(of.services, of.guild_id, of.user_id))


async def _awards(of: Subject) -> list[str]:
    won = await trolls.trophies_of(of.services, of.guild_id, of.user_id)
    lines = [*map(trophy_text, won[:5]), *map(words.award_text, of.career.awards)]
    return [say("club.record.awards"), *lines] if lines else []


async def _rivals(of: Subject) -> list[str]:
    return words.rival_lines(of.career.rivals[:_RIVALS_SHOWN])


# The parts of a record, in order. Each gives its lines.
SECTIONS: list[Callable[[Subject], Awaitable[list[str]]]] = [
    _results,
    _dailies,
    _reliability,
    _word,
    _awards,
    _rivals,
]


async def show(interaction: Interaction, user_id: int, name: str) -> None:
    """Answer with a player's record on this server."""
    await turn_to(interaction)
    services, guild_id = interaction.client.services, server_of(interaction)
    if user_id != interaction.user.id:
        check_server(interaction)
    career = await careers.career_of(services, guild_id, user_id)
    forms = await standings.form_of(services, guild_id, user_id)
    lines = [say("table.stats.title" if guild_id else "daily.form.alone", name=plain(name))]
    for section in SECTIONS:
        lines += await section(Subject(services, guild_id, user_id, career, forms))
    picture = None
    scores = {kind: form.scores for kind, form in forms.items()}
    if career.ratings or scores:
        picture = await services.painter.run(jobs.draw_ratings, career.ratings, scores)
    view = view_of(
        go("leaders", "leaders", next(iter(KINDS))) if guild_id else None,
        go("card", "troll", user_id) if guild_id else None,
        go("rivals", "rivals", user_id) if len(career.rivals) > _RIVALS_SHOWN else None,
        back(),
    )
    await answer(interaction, "\n".join(fitted(lines, 2000)), view=view, picture=picture)


async def leaderboard_text(interaction: Interaction, game: str) -> str:
    """Of a kind of game, or of "daily"."""
    check_server(interaction)
    bot, guild_id = interaction.client, interaction.guild_id or 0
    if game == "daily":
        boards = {k: await records.daily_board(bot.services, guild_id, kind=k) for k in dailies()}
        return "\n".join(table.daily_text(board, kind) for kind, board in boards.items())
    best = []
    for one in await careers.leaderboard(bot.services, guild_id, game):
        name = one.record.name or await name_of(bot, guild_id, one.record.user_id)
        best.append(one._replace(record=one.record._replace(name=name)))
    return words.board_text(game, best)


@on_tap("record")
async def _on_record(interaction: Interaction) -> None:
    await show(interaction, interaction.user.id, interaction.user.display_name)


@on_tap("leaders")
async def _on_leaders(interaction: Interaction, game: str) -> None:
    await turn_to(interaction)
    boards = {kind: lists.short(kind) for kind in KINDS} | {"daily": say("club.button.todays")}
    others = [button(label, "leaders", one, disabled=one == game) for one, label in boards.items()]
    await answer(
        interaction, await leaderboard_text(interaction, game), view=view_of(*others, back())
    )


@on_tap("rivals")
async def _on_rivals(interaction: Interaction, user_id: str) -> None:
    await turn_to(interaction)
    services, guild_id = interaction.client.services, interaction.guild_id or 0
    lines = words.rival_lines((await careers.career_of(services, guild_id, int(user_id))).rivals)
    await answer(
        interaction, embed=framed(None, "\n".join(fitted(lines, 4096))), view=view_of(back())
    )
