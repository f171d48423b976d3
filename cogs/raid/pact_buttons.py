"""The buttons that offer pacts and answer them. `bargains` handles their taps."""

from typing import Any

import discord

from cogs.ui.taps import button
from display.raid import pacts as words
from display.raid.cast import Cast
from play.core.game import Game
from rules.raid import pacts
from rules.raid.actions import Answer, Propose
from rules.raid.forecast import dangers
from rules.raid.state import PactKind, Raid

__all__ = ["code_of", "move_button", "move_of", "on_board", "on_panel"]

Items = list[discord.ui.Item[Any]]
ROW = 5  # buttons


def code_of(move: Propose | Answer) -> str:
    """Posted buttons keep these for good."""
    how = "offer" if isinstance(move, Propose) else "yes" if move.yes else "no"
    return f"{how},{move.seat},{move.to},{move.kind}"


def move_of(code: str) -> Propose | Answer:
    how, seat, to, named = code.split(",")
    kind: PactKind = "share" if named == "share" else "truce"
    if how == "offer":
        return Propose(int(seat), int(to), kind)
    return Answer(int(seat), int(to), kind, how == "yes")


def move_button(
    game: Game[Raid], move: Propose | Answer, row: int, label: str = ""
) -> discord.ui.Item[Any]:
    label = label or words.move_label(Cast(game.state.field, game.names), game.state, move)
    accepts = isinstance(move, Answer) and move.yes
    style = discord.ButtonStyle.success if accepts else discord.ButtonStyle.secondary
    return button(label, "pact", game.id, game.table.revision, code_of(move), style=style, row=row)


def on_board(game: Game[Raid]) -> Items:
    raid = game.state
    cast = Cast(raid.field, game.names)
    return [
        move_button(
            game,
            Answer(offer.to, offer.by, offer.kind, True),
            1 + number // ROW,
            words.label(cast, raid, "accept_as", offer),
        )
        for number, offer in enumerate(pacts.offers(raid)[: 2 * ROW])
    ]


def on_panel(game: Game[Raid], seat: int, row: int) -> Items:
    """Answers to what it is offered, or else the one offer that its position suggests."""
    raid, troll = game.state, game.state.trolls[seat]
    offered = [offer for offer in pacts.offers(raid) if offer.to == seat]
    moves: list[Propose | Answer] = [Answer(seat, o.by, o.kind, True) for o in offered]
    moves += [Answer(seat, o.by, o.kind, False) for o in offered if not offered[1:]]
    feared = [thief.seat for thief in dangers.thieves(raid, troll)] if troll.carrying else []
    paired = any(p.kind == "share" and seat in (p.by, p.to) for p in pacts.in_force(raid))

    def suits(move: Propose) -> bool:
        if move.kind == "truce":
            return move.to in feared
        return not (paired or troll.carrying or raid.trolls[move.to].carrying)

    moves += [] if moves else [*filter(suits, pacts.possible(raid, seat))][:1]
    return [move_button(game, move, row) for move in moves[:ROW]]
