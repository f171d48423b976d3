"""After a raid: the report that is posted, those that `/export` gives, and their editor."""

from itertools import zip_longest

from cogs.raid.panel import GREEN
from cogs.ui.context import asker, tapped_game
from cogs.ui.presenter import Letter, framed
from cogs.ui.replies import Interaction, answer
from cogs.ui.taps import (
    all_chosen,
    box,
    button,
    chosen,
    items_on,
    labelling,
    menu,
    on_tap,
    open_form,
    view_of,
)
from display.paint import Picture
from display.raid import jobs
from display.table import players_of
from display.text import fitted, plain, say
from play.core import proof, which_game
from play.core.game import Game
from play.raid import history
from play.raid.chair import edits
from play.raid.chronicle import Chronicle
from play.runtime.services import Services
from rules.raid.state import Raid

__all__ = ["after_action", "book", "post"]


async def _chronicle(services: Services, game: Game[Raid]) -> Chronicle:
    return Chronicle(await history.as_played(services, game), game.names, players_of(game))


async def after_action(services: Services, game: Game[Raid]) -> Letter:
    """The page of close-ups is in no embed, since a phone shows a bare picture larger."""
    chronicle = await _chronicle(services, game)
    lines, pictures = await services.thinker.run(jobs.battle_report, chronicle)
    title, text = say("raid.report.title"), "\n".join(fitted(lines, 4000))
    embeds = [framed(title, text, pictures[1] if pictures else None)]
    return Letter(embeds=embeds + [framed(None, None, p) for p in pictures[2:]], pictures=pictures)


async def book(services: Services, game: Game[Raid], export: bytes) -> Picture:
    """The HTML file that goes with an export."""
    data = await services.thinker.run(jobs.book_of, export)
    return Picture(data, f"raid-{game.id}.html", "")


async def post(services: Services, game: Game[Raid], export: bytes) -> Picture:
    """Markdown and its pictures, zipped."""
    data = await services.thinker.run(jobs.post_of, export, f"raid-{game.id}")
    return Picture(data, f"raid-{game.id}.zip", "")


async def _show_editor(interaction: Interaction, game: Game[Raid]) -> None:
    services = interaction.client.services
    kept = await edits.of(services, game, asker(interaction))
    chronicle = await _chronicle(services, game)
    offered = await services.thinker.run(jobs.moments_on_offer, chronicle, kept)
    shown = {key: (edits.caption(kept, key) or caption, when) for key, when, caption, _ in offered}
    options = {key: "\n".join(texts) for key, texts in shown.items()}
    keys = [key for key, _, _, is_chosen in offered if is_chosen]
    lines = [
        say("report.editor.line", number=n, when=shown[key][1], caption=plain(shown[key][0]))
        for n, key in enumerate(keys, 1)
    ]
    view = view_of(
        menu(say("report.editor.choose"), options, "moments", game.id, marked=keys, several=True),
        menu(say("report.editor.recaption"), {k: options[k] for k in keys}, "caption", game.id),
        button(say("report.editor.get"), "get_report", game.id, style=GREEN),
    )
    text = "\n".join(fitted([say("report.editor.about"), *lines], 4000))
    await answer(interaction, embed=framed(None, text), view=view)


@on_tap("edit_report")
async def _on_edit(interaction: Interaction, game_id: str) -> None:
    await _show_editor(interaction, await tapped_game(interaction, game_id, replace=False))


@on_tap("moments")
async def _on_moments(interaction: Interaction, game_id: str) -> None:
    game, services = await tapped_game(interaction, game_id), interaction.client.services
    await edits.choose(services, game, asker(interaction), all_chosen(interaction))
    await _show_editor(interaction, game)


@on_tap("caption")
async def _on_caption(interaction: Interaction, game_id: str) -> None:
    """A form cannot be deferred, so the usual caption is taken from the menu if it fitted there."""
    services, who, key = interaction.client.services, asker(interaction), chosen(interaction)
    kept = await edits.of(services, await which_game.by_id(services, who, int(game_id)), who)
    options = (o for item in items_on(interaction.message) for o in getattr(item, "options", ()))
    usual = next((o.label for o in options if o.value == key and not o.label.endswith("…")), "")
    part = (
        labelling("report.editor.label"),
        box("caption", edits.caption(kept, key) or usual, False),
    )
    await open_form(interaction, say("report.editor.form"), [part], "captioned", game_id, key)


@on_tap("captioned")
async def _on_captioned(interaction: Interaction, game_id: str, key: str) -> None:
    game, services = await tapped_game(interaction, game_id), interaction.client.services
    await edits.recaption(services, game, asker(interaction), key, chosen(interaction))
    await _show_editor(interaction, game)


@on_tap("get_report")
async def _on_get(interaction: Interaction, game_id: str) -> None:
    game = await tapped_game(interaction, game_id, replace=False)
    services = interaction.client.services
    file = await post(services, game, await proof.export(services, game))
    await answer(interaction, say("report.editor.ready"), picture=file)


@on_tap("report")
async def _on_report(interaction: Interaction, game_id: str) -> None:
    game = await tapped_game(interaction, game_id, replace=False)
    letter = await after_action(interaction.client.services, game)
    for picture in letter.pictures[:1]:
        await answer(interaction, picture=picture)
    for embed, framed_picture in zip_longest(letter.embeds, letter.pictures[1:]):
        await answer(interaction, embed=embed, picture=framed_picture)
