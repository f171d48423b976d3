"""Running the bot until it is told to stop."""

import asyncio
import gc
import itertools
import json
import logging
import signal
import sys
from contextlib import suppress

import aiohttp
import discord

from cogs.app.client import Trollbridge
from cogs.ui.context import PERMISSIONS as PERMISSIONS
from cogs.ui.replies import log
from display.text import say
from play.runtime.services import Services
from play.runtime.token import invite_link as invite_link
from play.time.turn_lengths import DAY
from rules.refusal import Refusal

MANY_STARTS, WINDOW, BACK_OFF = 5, 600, 120
# Of a day's 1,000 logins. Every shard takes one at each start.
FREE_LOGINS, SLOW_LOGINS = 500, 400


class Redacting(logging.Formatter):
    """Keeps the token out of the log, whichever library or traceback would have put it there."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record).replace(self._token, "[token]")


def start_logging(token: str, level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(token))
    # Only our own logger follows `log_level` down: at debug the drivers print seeds.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    log.setLevel(level.upper())
    logging.getLogger("discord.client").addFilter(lambda r: "voice will NOT" not in r.getMessage())


async def wait_before_login(services: Services) -> int:
    """Seconds. Discord resets a token after 1,000 logins in a day, as a crash loop would make."""
    now, key = services.now(), f"starts:{min(services.config.shard_ids, default=0)}"
    starts = [at for at in json.loads(await services.recall(key) or "[]") if at > now - DAY]
    await services.remember(key, json.dumps([*starts, now]))
    shards = services.config.shard_count or 1
    if len(starts) * shards >= FREE_LOGINS:
        return DAY * shards // SLOW_LOGINS
    return BACK_OFF if sum(at > now - WINDOW for at in starts) >= MANY_STARTS - 1 else 0


def tune_process() -> None:
    """For a process that is the bot's alone, once everything is loaded."""
    # What is loaded stays for good, and walking it at each full collection stalls the loop.
    gc.collect()
    gc.freeze()
    gc.set_threshold(2_000, 3, 300)  # so that all but a rare one take a few milliseconds
    # The database's thread waits this long for the interpreter at every statement.
    sys.setswitchinterval(0.0001)


async def _stay_connected(bot: Trollbridge) -> None:
    for failures in itertools.count():
        try:
            return await bot.connect()
        except AttributeError:
            # If its first connection fails, discord.py tries to resume a session that never was.
            if bot.ws is not None or bot.services.config.shard_count:
                raise
        log.warning(say("hosting.gateway_down", seconds=(wait := min(2**failures, 60))))
        await asyncio.sleep(wait)
    return None


async def _connect(bot: Trollbridge, token: str) -> None:
    try:
        await bot.login(token)
        tune_process()
        if wait := await wait_before_login(bot.services):
            if wait == BACK_OFF:
                log.warning(say("hosting.backing_off", starts=MANY_STARTS, seconds=wait))
            else:
                log.warning("Half of a day's logins to Discord are spent. Waiting %d seconds", wait)
            await asyncio.sleep(wait)
        await _stay_connected(bot)
    except discord.LoginFailure:
        raise Refusal("hosting.token_refused") from None
    except discord.ConnectionClosed as error:
        reason = {4004: "token_refused", 4011: "needs_shards"}.get(error.code, "offline")
        raise Refusal(f"hosting.{reason}", cause=f"code {error.code}") from None
    except (aiohttp.ClientError, OSError, discord.HTTPException, discord.GatewayNotFound) as error:
        raise Refusal("hosting.offline", cause=type(error).__name__) from None


async def serve(bot: Trollbridge) -> None:
    """Returns after SIGTERM or Ctrl-C, once the work in hand is finished."""
    token, stop = bot.services.config.token, asyncio.Event()
    link = invite_link(token)
    start_logging(token, bot.services.config.log_level)
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # on Windows
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with bot:
        await bot.services.open()
        print(say("hosting.invite", url=link), flush=True)
        connected, stopped = (
            asyncio.create_task(_connect(bot, token)),
            asyncio.create_task(stop.wait()),
        )
        await asyncio.wait((connected, stopped), return_when=asyncio.FIRST_COMPLETED)
        stopped.cancel()
        if connected.done():
            return connected.result()
        await bot.close()
        connected.cancel()
        return None
