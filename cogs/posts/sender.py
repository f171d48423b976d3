"""Putting one post into Discord, and what each of Discord's answers means for it."""

import asyncio
import dataclasses
import re
from collections.abc import Awaitable, Callable, Collection
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from functools import partial
from typing import Any

import discord
from msgspec.structs import replace

from cogs.posts import messages, repeats
from cogs.ui.bot import BaseBot
from cogs.ui.context import name_of
from cogs.ui.failures import FILTERED as FILTERED
from cogs.ui.failures import GONE, may_be_the_upload
from cogs.ui.failures import PASSING as PASSING
from cogs.ui.failures import SHUT_OUT as SHUT_OUT
from cogs.ui.failures import TOO_MANY_EDITS as TOO_MANY_EDITS
from cogs.ui.failures import UNKNOWN_MESSAGE as UNKNOWN_MESSAGE
from cogs.ui.failures import shuts_out as shuts_out
from cogs.ui.failures import will_pass as will_pass
from cogs.ui.presenter import Letter
from cogs.ui.replies import attach, log, without_picture
from cogs.ui.taps import custom_id, items_on
from db.refusals import StorageRefusal
from display.table import former_id, game_name
from display.text import clip, plain, say
from play.core import preferences, store
from play.core.clock import holds
from play.core.game import Game
from play.posts import outbox, parking
from play.posts.outbox import Parcel
from play.runtime.faults import log_fault
from play.runtime.workers import NotNow
from play.seating import host_powers
from play.time.turn_lengths import DAY
from rules.refusal import Refusal

DRAWING_RETRIES = 4
LONGEST_TRY = 90  # seconds, which is inside a post's lease
RESULT_TRIES = 30 * 24  # a month of them, for a game that ended while the bot was shut out
CLOSED_FOR = DAY  # after which closed direct messages are tried again
CLOSED_KEPT = 10_000
_MENTION = re.compile(r"<@(\d+)>")


def _pinged(game: Game[Any], letter: Letter, now: int | None) -> dict[int, int]:
    """The users that a letter pings, by seat. With no `now`, quiet hours do not matter."""
    people = {seat: game.people[seat] for seat in letter.pings}
    return {
        seat: person.user_id
        for seat, person in people.items()
        if person.user_id and f"<@{person.user_id}>" in letter.text
        if person.preferences.notify == "ping" and not (now and person.preferences.is_quiet(now))
    }


def _allowing(users: Collection[int]) -> discord.AllowedMentions:
    return discord.AllowedMentions(
        everyone=False, roles=False, replied_user=False, users=[*map(discord.Object, users)]
    )


def _unsent(error: Exception) -> Letter:
    error_id = log_fault(error, "a post was replaced by an apology")
    return Letter(say("table.board.unsent", error_id=error_id))


class Sending:
    def __init__(self, bot: BaseBot, parcel: Parcel) -> None:
        self.bot = bot
        self.services = bot.services
        self.parcel = parcel
        self.game = parcel.game
        self._draw_later = self._got_through = False
        self._parked = holds.has(self.game, "parked")
        # An archived thread is not in the cache, so the channel is never looked up.
        self.channel = bot.get_partial_messageable(
            self.game.channel_id, guild_id=self.game.guild_id
        )

    async def write(self) -> Letter | None:
        if self.parcel.superseded:
            return None
        try:
            return await messages.write(self.services, self.game, self.parcel.post)
        except StorageRefusal:
            raise
        except (NotNow, BrokenExecutor, OSError, MemoryError) as error:  # which may pass
            if self.parcel.attempts >= DRAWING_RETRIES and not self.bot.stopping:
                return _unsent(error)
            log.warning("A post of game %d will be drawn later: %r", self.game.id, error)
            self._draw_later = True
            return None
        except Exception as error:  # one post that cannot be drawn must not dam the queue
            return _unsent(error)

    async def deliver(self, letter: Letter | None) -> bool:
        """Whether the queue may go on."""
        if self._draw_later:
            await outbox.retry_later(self.services, self.parcel)
            return False
        board_id = None
        try:
            async with asyncio.timeout(LONGEST_TRY):
                board_id = await self._send(letter) if letter else None
        except discord.HTTPException as error:
            if will_pass(error):
                return await self._later(error)
            if error.code == UNKNOWN_MESSAGE:
                log.info("A post of game %d had gone out, and was deleted since", self.game.id)
            elif not shuts_out(error):
                await self._apologise(error)
            else:
                await self._shut_out(error)
                return False
        except PASSING as error:
            return await self._later(error)
        except Refusal:
            raise
        except Exception as error:  # which would come again at every try, and dam the queue
            await self._apologise(error)
        await outbox.sent(self.services, self.parcel, board_id)
        if self._parked and self._got_through:
            log.info("Game %d is no longer parked", self.game.id)
            await parking.unpark(self.services, self.game)
        return True

    async def _later(self, error: Exception) -> bool:
        why = clip(str(error) or repr(error), 200)
        log.warning("A post of game %d will be tried again: %s", self.game.id, why)
        await outbox.retry_later(self.services, self.parcel)
        return False

    async def _apologise(self, error: Exception) -> None:
        with suppress(discord.HTTPException, *PASSING):
            await self._post(_unsent(error))

    async def _send(self, letter: Letter) -> int | None:
        """Returns the id of a new board."""
        post, old = self.parcel.post, self.game.board_id
        if post.kind == "direct":
            await self._direct(letter)
            return None
        if post.key == "moved_away":
            await self._point_the_way(letter)
            return None
        # An edit can succeed where a post would not, so a parked game's board is posted afresh.
        if post.kind == "board" and old and not self._parked:
            # An edit notifies nobody, but takes the mention from whoever it does not allow.
            still = dataclasses.replace(letter, pings=self.game.to_call(self.services.now()))
            users = _pinged(self.game, still, None).values()
            try:
                await self.channel.get_partial_message(old).edit(
                    content=await self._named(letter.text, but=users),
                    view=letter.view,
                    allowed_mentions=_allowing(users),
                )
                return None
            except discord.HTTPException as error:
                # Deleted, too old to edit again, or in an archived thread: post it afresh.
                if will_pass(error) and error.code != TOO_MANY_EDITS:
                    raise
            except discord.RateLimited:
                pass  # that same cap on edits, when the wait is long
        posted = await self._post(letter, **await self._for_the_removed())
        self._got_through = True
        # A repeated nonce is answered with the first message, which may be the board by now.
        if letter.is_board and old and old != posted.id and (post.kind != "board" or self._parked):
            with suppress(discord.HTTPException, *PASSING):
                await self._retire(old)
        return posted.id if letter.is_board else None

    async def _retire(self, board_id: int) -> None:
        """A turn keeps its buttons, for Why?. Those of a lobby have no more use."""
        board = self.channel.get_partial_message(board_id)
        retired = await board.edit(content=say("table.board.retired"))
        ids = [getattr(item, "custom_id", "") for item in items_on(retired)]
        if custom_id("start", self.game.id) in ids:
            await board.edit(view=None)

    async def _named(self, text: str, but: Collection[int] = ()) -> str:
        """With names for mentions, which a phone shows as "@unknown-user" unless they ping."""
        names = {person.user_id: person.name for person in self.game.people}
        for user_id in {int(found) for found in _MENTION.findall(text)} - set(but):
            name = names.get(user_id) or await name_of(self.bot, self.game.guild_id, user_id)
            text = text.replace(f"<@{user_id}>", plain(name))
        return clip(text, 2000)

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
        **more: Any,
    ) -> discord.Message:
        parts: dict[str, Any] = {"view": letter.view} if letter.view else {}
        pinged = _pinged(self.game, letter, self.services.now())
        users = [*pinged.values(), *also]
        text, to = await self._named(letter.text, but=users), to or self.channel
        # Discord drops a second message with the same nonce, if it comes within a few minutes.
        nonce = f"{self.game.commitment[:8]}{self.parcel.id}"
        repeats.stamp(letter, nonce)
        parts |= more | {"allowed_mentions": _allowing(users), "nonce": nonce}
        message = None
        if self.parcel.attempts and self.bot.user and not self._parked:
            message = await repeats.find(to, self.bot.user.id, letter, text, nonce)
        try:
            files = [attach(picture) for picture in letter.pictures]
            message = message or await to.send(
                text or None, embeds=letter.embeds, files=files, **parts
            )
        except discord.HTTPException as error:
            if not letter.pictures or not may_be_the_upload(error):
                raise
            embeds = [e.copy().set_image(url=None) for e in letter.embeds if len(e)]
            message = await to.send(without_picture(text), embeds=embeds, **parts)
            log.warning("A post of game %d went without its picture: %s", self.game.id, error)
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

    async def _write_to(self, user_id: int, send: Callable[[Any], Awaitable[Any]]) -> bool:
        """False if their direct messages are closed. Asking often counts towards Discord's ban."""
        closed: dict[int, int] = self.services.scratch.setdefault("closed", {})
        if self.services.now() < closed.get(user_id, 0):
            return False
        closed.pop(user_id, None)
        try:
            await send(await self.bot.create_dm(discord.Object(user_id)))
        except discord.HTTPException as error:
            if will_pass(error):
                raise
            closed[user_id] = self.services.now() + CLOSED_FOR
            if len(closed) > CLOSED_KEPT:
                del closed[next(iter(closed))]
        return user_id not in closed

    async def _direct(self, letter: Letter) -> None:
        """With direct messages closed, the player is pinged in the channel instead."""
        person = self.game.people[self.parcel.post.seats[0]]
        if not await self._write_to(person.user_id or 0, partial(self._post, letter)):
            person.preferences = replace(person.preferences, notify="ping")
            call = replace(self.parcel.post, kind="call")
            if instead := await messages.write(self.services, self.game, call):
                await self._post(instead)

    async def _shut_out(self, error: discord.HTTPException) -> None:
        """Park the game, and keep the post for another try. A result is kept for a month."""
        game, services = self.game, self.services
        if game.status != "over":
            if await host_powers.park(services, game, self.parcel.id):
                log.warning("Game %d is parked in channel %d: %s", game.id, game.channel_id, error)
        elif error.code in GONE or self.parcel.attempts >= RESULT_TRIES:
            log.warning("The result of game %d cannot be posted: %s", game.id, error)
            return await outbox.give_up(services, self.parcel)
        await outbox.retry_later(services, self.parcel, shut_out=True)
        return await self._tell_of_parking(await store.load(services, game.id))

    async def _tell_of_parking(self, game: Game[Any]) -> None:
        """The host at every try until they have heard, and every player at each nudge."""
        key = "table.call.still_parked" if game.table.to_tell == "all" else "table.call.parked"
        text, heard = say(key, channel=game.channel_id, title=game_name(game)), []
        for user_id in parking.to_tell(game) if game.status != "over" else ():
            with suppress(discord.HTTPException, *PASSING):
                if await self._write_to(user_id, lambda channel: channel.send(text)):
                    heard.append(user_id)
        await parking.note_told(self.services, game, game.host_id in heard)
