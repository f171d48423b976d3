"""What each of Discord's refusals means."""

import aiohttp
import discord

__all__ = [
    "FILTERED",
    "GONE",
    "PASSING",
    "SHUT_OUT",
    "TOO_MANY_EDITS",
    "TOO_MANY_THREADS",
    "UNKNOWN_MESSAGE",
    "is_discords",
    "may_be_the_upload",
    "refuses_direct",
    "shuts_out",
    "will_pass",
]

PASSING = (aiohttp.ClientError, OSError, TimeoutError, discord.RateLimited)
GONE = {10003, 10004}  # an unknown channel or server
# Those, lost access or permission, and a thread that will not reopen.
SHUT_OUT = {*GONE, 50001, 50013, 50083, 160005}
# Explicit content, AutoMod and harmful links: it is this post that is refused, not the bot.
FILTERED = {20009, 200000, 200001, 240000}
UNKNOWN_MESSAGE, TOO_MANY_EDITS, CLOSED_DIRECT = 10008, 30046, {50007, 50278}
TOO_MANY_THREADS = 160006
_UPLOADS = {40005, 50013, 400001}  # too large, perhaps no Attach Files, and limited in this server


def shuts_out(error: discord.HTTPException) -> bool:
    """Whether the bot cannot post in the channel until someone mends that."""
    return error.code in SHUT_OUT


def will_pass(error: discord.HTTPException) -> bool:
    """Whether the same request may succeed later. A 403 may be Cloudflare's, or a proxy's."""
    if error.status in (403, 404):
        return error.code not in {*SHUT_OUT, *FILTERED, *CLOSED_DIRECT, UNKNOWN_MESSAGE}
    return error.status in (401, 408, 429) or error.status >= 500 or error.code == TOO_MANY_THREADS


def refuses_direct(error: discord.HTTPException) -> bool:
    """Whether a direct message should give way to a ping. Some such refusals last for days."""
    return error.status in (400, 403, 404)


def may_be_the_upload(error: discord.HTTPException) -> bool:
    """Whether the same message may be taken without its files."""
    return error.code in _UPLOADS or error.status == 413


def is_discords(error: BaseException) -> bool:
    """Whether a failure is Discord's or the network's. Only a 400 says that we asked wrongly."""
    if isinstance(error, discord.HTTPException):
        return error.status != 400 or will_pass(error) or error.code in {*FILTERED, *SHUT_OUT}
    return isinstance(
        error, aiohttp.ClientError | ConnectionError | TimeoutError | discord.RateLimited
    )
