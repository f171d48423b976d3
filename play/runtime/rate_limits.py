"""Limits on how fast commands may come."""

from collections import Counter

from rules.refusal import Refusal


class RateLimit:
    """Counts by the clock's minute, so that memory holds only those active in it."""

    def __init__(self, a_minute: int) -> None:
        self._limit = a_minute
        self._minute = 0
        self._counts: Counter[int] = Counter()

    def count(self, key: int, now: int, reason: str) -> None:
        if now // 60 != self._minute:
            self._minute, self._counts = now // 60, Counter()
        if self._counts[key] >= self._limit:
            raise Refusal(reason, limit=self._limit, seconds=60 - now % 60)
        self._counts[key] += 1
