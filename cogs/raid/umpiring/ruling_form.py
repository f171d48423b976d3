"""The one form in which a ruling is made."""

from cogs.raid.umpiring import desk as desk_panel
from cogs.ui.context import about, asker, tapped_game
from cogs.ui.replies import Interaction
from cogs.ui.taps import box, button, choice, filled, labelling, on_tap, open_form, view_of
from display.messages import section
from display.raid.chair.suggestions import suggestions
from display.text import say
from play.core import which_game
from play.core.game import Game
from play.raid.chair import desk, offices
from play.raid.chair.desk import Form
from rules.raid.rulings import FAILS, WORKS
from rules.raid.state import Raid
from rules.refusal import Refusal


async def _own_game(interaction: Interaction, game_id: str) -> Game[Raid]:
    """With no acknowledgement, since a form cannot follow one."""
    who = asker(interaction)
    game = about(
        interaction, await which_game.by_id(interaction.client.services, who, int(game_id))
    )
    interaction.extras["mend"] = view_of(button(say("chair.button.back"), "desk", game.id))
    offices.check_ruling(game, who)
    return game


async def _open(interaction: Interaction, game: Game[Raid], form: Form) -> None:
    seat, need = form.seat(game.state), int(form.need)
    typed = await desk.typed_words(interaction.client.services, game)
    rolled = seat is None or WORKS < need < FAILS
    offered = suggestions(game.state, game.names, seat, typed.get(int(form.question), ""), rolled)
    picked = list(filter(None, form.picked.split(",")))
    words = {"fails" if need == FAILS else "works": "works"}
    if rolled:
        words = {"works": "works" if seat is None else "if_works", "fails": "if_fails"}
    parts = [(key, box(name, getattr(form, name), required=False)) for name, key in words.items()]
    options = {line: offered.get(line, line) for line in (*picked, *offered)}
    parts.append(("picked", choice("picked", options, picked, several=True)))
    parts.append(("typed", box("typed", form.typed, required=False)))
    if seat is None:
        needs = {str(n): say("chair.button.roll", need=n) for n in range(WORKS + 1, FAILS)}
        needs = {str(WORKS): say("chair.form.certain"), **needs}
        parts.append(
            ("need", choice("need", needs, [form.need if form.need in needs else str(WORKS)]))
        )
    else:
        parts.append(("cost", choice("cost", section("chair.form.costs"), [form.cost or "usual"])))
    title = (
        say("chair.form.own") if seat is None else say("chair.form.title", name=game.names[seat])
    )
    labelled = [(labelling(f"chair.form.{key}"), part) for key, part in parts]
    ids = game.id, game.table.revision, 0 if seat is None else form.question, need
    await open_form(interaction, title, labelled, "ruled", *ids)


@on_tap("ruling")
async def _on_ruling(
    interaction: Interaction, game_id: str, revision: str, question: str, need: str
) -> None:
    game, form = await _own_game(interaction, game_id), Form(question, need)
    game.check_revision(int(revision))
    if int(question) and form.seat(game.state) is None:
        raise Refusal("chair.refused.withdrawn")
    await _open(interaction, game, form)


@on_tap("ruling_again")
async def _on_again(interaction: Interaction, game_id: str) -> None:
    """If its question has gone, it opens as a ruling of the umpire's own."""
    game = await _own_game(interaction, game_id)
    form = await desk.unfinished(interaction.client.services, game, asker(interaction))
    await _open(interaction, game, form or Form())


@on_tap("ruled")
async def _on_ruled(
    interaction: Interaction, game_id: str, revision: str, question: str, need: str
) -> None:
    game = await tapped_game(interaction, game_id)
    mend = button(say("chair.button.mend"), "ruling_again", game.id)
    interaction.extras["mend"] = view_of(mend, button(say("chair.button.back"), "desk", game.id))
    form = Form(question, need)._replace(**filled(interaction))
    services, who = interaction.client.services, asker(interaction)
    await desk_panel.show(interaction, await desk.draft(services, game, who, form, int(revision)))
