"""From a queued post to the message that says it."""

from typing import Any

import discord

from cogs.ui.presenter import Letter, presenter_of
from cogs.ui.taps import button, menu, view_of
from display import table
from display.club import names
from display.club.careers import change_lines
from display.nouns import style_name
from display.text import fitted, plain, say, size
from play.club import careers
from play.core.clock import calls, nudges
from play.core.game import TO_MOVE, Game, Post
from play.runtime.services import Services

GREEN, BLUE = discord.ButtonStyle.success, discord.ButtonStyle.primary


def board(game: Game[Any], now: int) -> Letter:
    presenter = presenter_of(game)
    if game.position is not None:
        return presenter.board(game, now)
    if game.status != "lobby":
        return Letter(table.waiting_text(game, [], now), is_board=True)
    styles = {style: style_name(style) for style in game.kind.computers}
    own = presenter.lobby_items(game)
    more = button(say("table.button.more"), "lobby_more", game.id)
    view = view_of(
        button(say("table.button.join"), "join", game.id, style=GREEN),
        button(say("table.button.start"), "start", game.id, style=BLUE),
        button(say("table.button.leave"), "leave", game.id),
        *([*own, more] if own else host_buttons(game)),
        menu(say("table.button.computer"), styles, "computer", game.id),
    )
    title, about = presenter.about(game)
    about = say("club.lobby", name=plain(names.name_of(game)), about=about)
    return Letter(table.lobby_text(game, title, about), view=view, is_board=True)


def host_buttons(game: Game[Any]) -> list[discord.ui.Item[Any]]:
    return [button(say(f"club.button.{verb}"), verb, game.id) for verb in ("invite", "rename")]


def rematch_button(game: Game[Any]) -> discord.ui.Item[Any]:
    return button(say("table.button.rematch"), "rematch", game.id, style=GREEN)


def end_button(game: Game[Any], row: int | None = None) -> discord.ui.Item[Any]:
    """For a private game, so that nobody has to type a command that could mean another."""
    return button(say("table.button.end_own"), "ask_end", game.id, row=row)


def vote_buttons(game: Game[Any]) -> list[discord.ui.Item[Any]]:
    number = game.table.vote.number if game.table.vote else 0
    return [
        button(say("table.button.yes"), "vote", game.id, number, 1, style=GREEN),
        button(say("table.button.no"), "vote", game.id, number, 0),
    ]


def _open_button(game: Game[Any]) -> discord.ui.Item[Any]:
    return button(say("table.button.open"), "open", game.id, style=BLUE)


def _call(game: Game[Any], post: Post) -> Letter | None:
    if not (seats := calls.still_meant(game, post)):
        return None
    text = table.call_text(game, post.key, seats)
    if post.kind == "direct":
        text = say(
            "table.call.direct", text=text, title=table.game_name(game), channel=game.channel_id
        )
        link = table.link(game.guild_id, game.channel_id, game.board_id)
        to_board: discord.ui.Button[Any] = discord.ui.Button(
            label=say("table.button.board"), url=link
        )
        return Letter(text, view=view_of(to_board))
    items = vote_buttons(game) if post.key == "vote" else [_open_button(game)]
    view = view_of(*items) if game.status == "running" else None
    return Letter(text, view=view, pings=seats)


def _mends(game: Game[Any], post: Post) -> list[discord.ui.Item[Any]]:
    """Buttons for what a notice asks of its readers."""
    if post.key in TO_MOVE:
        return [_open_button(game)]
    if post.key == "vote":
        return vote_buttons(game)
    if post.key == "removed" and set(post.seats) & set(game.table.vacant):
        return [button(say("table.button.take_seat"), "join", game.id, style=GREEN)]
    why = post.facts.get("why")
    if post.key in ("absent", "marked", "idle") or why in ("idle", "forsaken"):
        return [button(say("table.button.back"), "back", style=GREEN)]
    if post.key != "asleep":
        return []
    resume = button(say("table.button.resume"), "resume", game.id, style=GREEN)
    items = [resume if game.table.hold else _open_button(game)]
    if game.is_hostless:
        return items
    items.append(button(say("table.button.keep_waiting"), "keep_waiting", game.id))
    if game.table.nudges >= nudges.HOST_GONE_AFTER:
        items.append(button(say("table.button.take_over"), "take_over", game.id))
    return items


def _notice(game: Game[Any], post: Post, now: int) -> Letter | None:
    vote = game.table.vote if game.status == "running" else None
    if post.key == "vote" and not (vote and vote.number == post.facts["number"]):
        return None
    text, pings = table.notice_text(game, post), calls.still_meant(game, post) if post.pings else []
    if post.key in TO_MOVE and game.status == "running":
        pings = [seat for seat in pings if not game.is_away(seat, now)]
        text += "\n" + table.waiting_text(game, game.awaited, now, pinging=True)
    mends = _mends(game, post) if game.status == "running" else []
    return Letter(text, view=view_of(*mends) if mends else None, pings=pings)


async def _report(services: Services, game: Game[Any]) -> Letter | None:
    letter = await presenter_of(game).report(services, game)
    if lines := change_lines(game, await careers.changes_in(services, game.guild_id, game.id)):
        letter = letter or Letter()
        letter.text = "\n".join([*fitted(lines, 1990 - size(letter.text)), letter.text]).strip()
    return letter


async def write(services: Services, game: Game[Any], post: Post) -> Letter | None:
    match post.kind:
        case "board":
            return board(game, services.now())
        case "news" if "since" in post.facts:
            first = int(post.facts["since"])
            return await presenter_of(game).news_since(services, game, first, post.entry)
        case "news":
            return await presenter_of(game).news(services, game, post.entry)
        case "report":
            return await _report(services, game)
        case "notice":
            return _notice(game, post, services.now())
    return _call(game, post)
