"""What the copy that `mutants` makes imports: the switch, and caches that do not hide it.

A cached result remembers the switches that were read to work it out, so every test that uses the
result reaches them, and not only the first.
"""

import functools
import os

active = int(os.environ.get("MUTANT", -1))
reached = set()


def on(number):
    reached.add(number)
    return number == active


def _traced(function, *arguments, **named):
    global reached
    outer, reached = reached, set()
    try:
        return function(*arguments, **named), reached
    finally:
        outer |= reached
        reached = outer


def _recalled(result, switches):
    reached.update(switches)
    return result


def lru_cache(maxsize):
    def decorate(function):
        kept = functools.lru_cache(maxsize)(functools.partial(_traced, function))

        @functools.wraps(function)
        def cached(*arguments, **named):
            return _recalled(*kept(*arguments, **named))

        cached.cache_clear = kept.cache_clear
        return cached

    return decorate


cache = lru_cache(None)


def cached_property(function):
    def read(self):
        kept, name = vars(self), f"kept {function.__name__}"
        if name not in kept:
            kept[name] = _traced(function, self)
        return _recalled(*kept[name])

    return property(read)
