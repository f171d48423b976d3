"""Keeping requests under Discord's limits, which discord.py only reacts to.

It has no public way to do this, so its minor version is pinned, and `tests/wire` holds both parts.
"""

from typing import Any

from aiolimiter import AsyncLimiter
from discord.http import HTTPClient, Ratelimit, Route

from play.runtime.config import Config

__all__ = ["pace"]

BURST = 5
STEADY = 42  # a second. With a burst and the network's jitter, that stays under Discord's 50


def pace(http: HTTPClient, config: Config) -> None:
    """Give this process its shards' share of the rate. Answers to commands are not limited."""
    share = config.share_of_shards
    burst = max(1, BURST * share)
    limiter = AsyncLimiter(burst, burst / (STEADY * share))
    send, find_bucket = http.request, http.get_ratelimit

    async def request(route: Route, **parts: Any) -> Any:
        await limiter.acquire()
        return await send(route, **parts)

    def get_ratelimit(key: str) -> Ratelimit:
        bucket = find_bucket(key)
        # With `max_ratelimit_timeout`, discord.py refuses a long window though it has quota left.
        if bucket.remaining > 0 and not bucket.is_expired():
            bucket.expires = None
        return bucket

    http.request, http.get_ratelimit = request, get_ratelimit  # type: ignore[method-assign]
