"""`/umpire desk`: one private panel, from which a turn is prepared."""

import discord

from cogs.raid import panel
from cogs.raid.panel import BLUE, GREEN, cast_of, tap
from cogs.ui.context import asker, tapped_game
from cogs.ui.presenter import framed
from cogs.ui.replies import Interaction, answer
from cogs.ui.taps import button, chosen, menu, on_tap, view_of
from display.raid.chair import desk as words
from display.text import fitted, say, unmark
from play.core.game import Game
from play.raid.chair import desk, offices
from rules.raid import chair
from rules.raid.actions import Hold, Release, Strike
from rules.raid.rulings import FAILS, WORKS
from rules.raid.state import Raid, Troll

RED = discord.ButtonStyle.danger


def _verdicts(game: Game[Raid], troll: Troll) -> panel.Items:
    labels = {WORKS: "works", 3: "roll", 4: "roll", 5: "roll", FAILS: "fails"}
    return [
        tap(
            game,
            say(f"chair.button.{key}", need=need),
            "ruling",
            troll.question,
            need,
            style=RED if need == FAILS else BLUE,
            row=0,
        )
        for need, key in labels.items()
    ]


def _turn_button(game: Game[Raid]) -> discord.ui.Item[discord.ui.View]:
    if "umpire" not in chair.waits_for(game.state):
        return tap(game, say("chair.button.hold"), "desk_hold", row=3)
    if chair.unanswered(game.state):
        return tap(game, say("chair.button.done_unanswered"), "desk_done", row=3)
    return tap(game, say("chair.button.done"), "desk_done", style=GREEN, row=3)


def _turn_line(game: Game[Raid]) -> str:
    if "umpire" not in chair.waits_for(game.state):
        return cast_of(game).chair("desk.free")
    return cast_of(game).chair(
        "desk.held" if game.deadline else "desk.held_open", until=game.deadline
    )


async def show(
    interaction: Interaction, game: Game[Raid], seat: int | None = None, heard: str | None = None
) -> None:
    """The buttons answer this seat's question, or else the first that waits."""
    services, who = interaction.client.services, asker(interaction)
    offices.check_desk(game, who)
    raid, cast, ids = game.state, cast_of(game), (game.id, game.table.revision)
    if not game.table.unranked:
        view = view_of(button(say("chair.button.unrank"), "desk_unrank", game.id, style=RED))
        return await answer(interaction, cast.chair("desk.ranked"), view=view)
    chair.check_orders_phase(raid)
    sight = words.Sight(who.user_id == game.umpire_id, offices.sees_marches(game, who))
    typed = await desk.typed_words(services, game)
    waiting = words.open_questions(raid) if sight.secrets else []
    first = min(waiting, key=lambda troll: troll.seat != seat, default=None)
    items = _verdicts(game, first) if first else []
    others = {
        str(t.seat): f"{game.names[t.seat]}\n{unmark(words.question_text(cast, t, typed))}"
        for t in waiting
        if t != first
    }
    if others:
        items.append(
            menu(say("chair.button.which_question"), others, "desk_question", game.id, row=1)
        )
    drafts = enumerate(words.shown_drafts(raid, sight), 1)
    if numbers := {
        str(verdict.number): say("chair.draft.option", number=n) for n, verdict in drafts
    }:
        items.append(menu(say("chair.button.strike"), numbers, "desk_strike", *ids, row=2))
    items += [_turn_button(game), tap(game, say("chair.button.own"), "ruling", 0, WORKS, row=3)]
    if await desk.unfinished(services, game, who):
        items.append(button(say("chair.button.mend"), "ruling_again", game.id, row=3))
    items += [
        button(say("chair.button.gnomes"), "village", game.id, row=4),
        button(say("chair.button.refresh"), "desk", game.id, row=4),
        button(say("chair.button.undo"), "ask_take_back", game.id, row=4),
    ]
    job = (raid, game.names, typed, sight, first.seat if first else None)
    lines, picture = await services.painter.run(words.desk, *job)
    text = "\n".join([*fitted(lines, 3700), _turn_line(game)])
    embed = framed(cast.chair("desk.title", round=raid.round), text)
    return await answer(interaction, heard, embed=embed, picture=picture, view=view_of(*items))


async def _act(
    interaction: Interaction, game_id: str, revision: str, action: Hold | Release | Strike
) -> None:
    game = await tapped_game(interaction, game_id)
    interaction.extras["mend"] = view_of(button(say("chair.button.back"), "desk", game.id))
    services, who = interaction.client.services, asker(interaction)
    game = await desk.act(services, game, who, action, int(revision))
    played = say("chair.desk.played") if game.table.revision != int(revision) else None
    if game.status == "over":
        return await answer(interaction, played)
    return await show(interaction, game, heard=played)


@on_tap("desk")
async def _on_desk(interaction: Interaction, game_id: str) -> None:
    await show(interaction, await tapped_game(interaction, game_id))


@on_tap("desk_question")
async def _on_question(interaction: Interaction, game_id: str) -> None:
    await show(interaction, await tapped_game(interaction, game_id), int(chosen(interaction)))


@on_tap("desk_unrank")
async def _on_unrank(interaction: Interaction, game_id: str) -> None:
    game = await tapped_game(interaction, game_id)
    await show(
        interaction, await offices.unrank(interaction.client.services, game, asker(interaction))
    )


@on_tap("desk_hold")
async def _on_hold(interaction: Interaction, game_id: str, revision: str) -> None:
    await _act(interaction, game_id, revision, Hold())


@on_tap("desk_done")
async def _on_done(interaction: Interaction, game_id: str, revision: str) -> None:
    await _act(interaction, game_id, revision, Release(("umpire",)))


@on_tap("desk_strike")
async def _on_strike(interaction: Interaction, game_id: str, revision: str) -> None:
    await _act(interaction, game_id, revision, Strike(int(chosen(interaction))))
