"""Sending a game's posts: its board, its calls, and parking it where the bot is shut out."""

import dataclasses
from collections.abc import Collection
from contextlib import suppress
from typing import Any

import discord
from msgspec.structs import replace

from cogs.posts import messages, notices
from cogs.posts.sender import (
    CLOSED_FOR,
    CLOSED_KEPT,
    DRAWING_RETRIES,
    LONGEST_TRY,
    RESULT_TRIES,
    Sender,
    allowing,
)
from cogs.ui.bot import BaseBot
from cogs.ui.failures import (
    FILTERED,
    GONE,
    PASSING,
    SHUT_OUT,
    TOO_MANY_EDITS,
    UNKNOWN_MESSAGE,
    shuts_out,
    will_pass,
)
from cogs.ui.presenter import Letter, presenter_of
from cogs.ui.replies import log
from cogs.ui.taps import custom_id, items_on
from display.table import former_id, game_name
from display.text import say
from play.core import preferences, store
from play.core.clock import holds
from play.core.game import Game
from play.posts import outbox, parking
from play.posts.outbox import Notice, Parcel
from play.runtime.faults import log_fault
from play.runtime.language import address
from play.seating import host_powers

# All but `Sending` were released here.
__all__ = [
    "CLOSED_FOR",
    "CLOSED_KEPT",
    "DRAWING_RETRIES",
    "FILTERED",
    "LONGEST_TRY",
    "SHUT_OUT",
    "UNKNOWN_MESSAGE",
    "Sending",
    "shuts_out",
]


def _pinged(game: Game[Any], letter: Letter, now: int | None) -> dict[int, int]:
    """The users that a letter pings, by seat. With no `now`, quiet hours do not matter."""
    people = {seat: game.people[seat] for seat in letter.pings}
    return {
        seat: person.user_id
        for seat, person in people.items()
        if person.user_id and f"<@{person.user_id}>" in letter.text
        if person.preferences.notify == "ping" and not (now and person.preferences.is_quiet(now))
    }


class Sending(Sender):
    parcel: Parcel

    def __init__(self, bot: BaseBot, parcel: Parcel) -> None:
        super().__init__(bot, parcel.game.guild_id, f"A post of game {parcel.game.id}")
        self.game = game = parcel.game
        self.parcel = parcel._replace(nonce=parcel.nonce or f"{game.commitment[:8]}{parcel.id}")
        self._names = {person.user_id: person.name for person in game.people}
        if parcel.post.kind == "direct":
            self.reader = game.people[parcel.post.seats[0]].user_id or 0
        self._parked = holds.has(game, "parked")
        self._got_through = self._showed_board = False
        self._board_id: int | None = None  # a new one
        # An archived thread is not in the cache, so the channel is never looked up.
        self.channel = bot.get_partial_messageable(game.channel_id, guild_id=game.guild_id)

    async def _write(self) -> Letter | None:
        if self.parcel.superseded:
            return None
        return await messages.write(self.services, self.game, self.parcel.post)

    async def _instead(self, error: Exception) -> Letter:
        error_id = log_fault(error, "a post was replaced by an apology")
        return Letter(say("table.board.unsent", error_id=error_id))

    async def _refused(self, error: Exception) -> None:
        with suppress(discord.HTTPException, *PASSING):
            await self._post(await self._instead(error))

    async def deliver(self, letter: Letter | None) -> bool:
        if letter and self.parcel.post.kind == "direct" and not self.parcel.apart:
            await outbox.set_apart(self.services, self.parcel)
            return True
        return await super().deliver(letter)

    async def _done(self) -> None:
        await outbox.sent(self.services, self.parcel, self._board_id)
        if self._parked and self._got_through:
            log.info("Game %d is no longer parked", self.game.id)
            await parking.unpark(self.services, self.game)
        if self._showed_board:
            await presenter_of(self.game).posted(self.services, self.game)

    async def _send(self, letter: Letter) -> None:
        post, old, self._showed_board = self.parcel.post, self.game.board_id, letter.is_board
        if post.kind == "direct":
            return await self._direct(letter)
        if post.key == "moved_away":
            return await self._point_the_way(letter)
        # An edit can succeed where a post would not, so a parked game's board is posted afresh.
        if post.kind == "board" and old and not self._parked and await self._edit(old, letter):
            return None
        posted = await self._post(letter, **await self._for_the_removed())
        self._got_through, self._board_id = True, posted.id if letter.is_board else None
        # A repeated nonce is answered with the first message, which may be the board by now.
        if letter.is_board and old and old != posted.id and (post.kind != "board" or self._parked):
            with suppress(discord.HTTPException, *PASSING):
                await self._retire(old)
        return None

    async def _edit(self, board_id: int, letter: Letter) -> bool:
        """False if it is deleted, too old to edit again, or in an archived thread."""
        # An edit notifies nobody, but takes the mention from whoever it does not allow.
        still = dataclasses.replace(letter, pings=self.game.to_call(self.services.now()))
        users = _pinged(self.game, still, None).values()
        try:
            await self.channel.get_partial_message(board_id).edit(
                content=await self._named(letter.text, self._names, but=users),
                view=letter.view,
                allowed_mentions=allowing(users),
            )
        except discord.HTTPException as error:
            if will_pass(error) and error.code != TOO_MANY_EDITS:
                raise
            return False
        except discord.RateLimited:  # that same cap on edits, when the wait is long
            return False
        return True

    async def _retire(self, board_id: int) -> None:
        """A turn keeps its buttons, for Why?. Those of a lobby have no more use."""
        board = self.channel.get_partial_message(board_id)
        retired = await board.edit(content=say("table.board.retired"))
        ids = [getattr(item, "custom_id", "") for item in items_on(retired)]
        if custom_id("start", self.game.id) in ids:
            await board.edit(view=None)

    async def _for_the_removed(self) -> dict[str, Any]:
        """Whoever loses their seat is told, though they have none left to be called by."""
        post = self.parcel.post
        user_id = former_id(self.game, post) if post.key in ("removed", "replaced") else None
        if user_id is None:
            return {}
        chosen = await preferences.preferences_of(self.services, user_id)
        silent = chosen.notify == "none" or chosen.is_quiet(self.services.now())
        return {"also": [user_id], "silent": silent}

    async def _post(
        self,
        letter: Letter,
        to: discord.abc.Messageable | None = None,
        also: Collection[int] = (),
        silent: bool = False,
    ) -> discord.Message:
        pinged = _pinged(self.game, letter, self.services.now())
        users = [*pinged.values(), *also]
        message = await self._put(to or self.channel, letter, self._names, users, silent)
        self.parcel = outbox.having_pinged(self.parcel, pinged)
        return message

    async def _point_the_way(self, letter: Letter) -> None:
        """In the channel that the game has left, which the bot may have lost for good."""
        facts = self.parcel.post.facts
        left = self.bot.get_partial_messageable(int(facts["left"]), guild_id=self.game.guild_id)
        try:
            await self._post(letter, left)
            if board_id := int(facts["board"]):
                await left.get_partial_message(board_id).edit(content=letter.text, view=None)
        except discord.HTTPException as error:
            if will_pass(error):
                raise

    async def _direct(self, letter: Letter) -> None:
        """If that is refused, the player is pinged in the channel instead."""
        person = self.game.people[self.parcel.post.seats[0]]
        if not await self._write_to(person.user_id or 0, letter, self._names):
            person.preferences = replace(person.preferences, notify="ping")
            address(private=False)
            call = replace(self.parcel.post, kind="call")
            if instead := await messages.write(self.services, self.game, call):
                await self._post(instead)

    async def _shut_out(self, error: discord.HTTPException) -> bool:
        """Park the game, and keep the post for another try. A result is kept for a month."""
        game, services = self.game, self.services
        if game.status != "over":
            if await host_powers.park(services, game, self.parcel.id):
                log.warning("Game %d is parked in channel %d: %s", game.id, game.channel_id, error)
        elif error.code in GONE or self.parcel.attempts >= RESULT_TRIES:
            log.warning("The result of game %d cannot be posted: %s", game.id, error)
            await outbox.give_up(services, self.parcel)
            return False
        await outbox.retry_later(services, self.parcel, shut_out=True)
        await parking.tell(services, await store.load(services, game.id))
        return False


@notices.writes("parked", "still_parked")
async def _parked(bot: BaseBot, notice: Notice) -> Letter | None:
    game = await store.load(bot.services, notice.about)
    if game.status == "over" or not holds.has(game, "parked"):
        return None
    return Letter(say(f"table.call.{notice.kind}", channel=game.channel_id, title=game_name(game)))
