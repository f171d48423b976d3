"""Numbers, dates and languages, as the reader's language writes them."""

from datetime import date

from babel import Locale
from babel.dates import format_date
from babel.numbers import format_decimal, format_percent

from display.messages import capitalised, locale, per_language, say

__all__ = ["dated", "decimal", "language_name", "per_cent"]


@per_language(512)
def decimal(number: float, pattern: str = "#,##0.##") -> str:
    return format_decimal(round(number, 2) + 0.0, pattern, locale())


@per_language(256)
def per_cent(share: float, places: int = 0) -> str:
    """With at most so many places."""
    return format_percent(round(share, places + 2), None, locale(), decimal_quantization=False)


def dated(day: date, form: str) -> str:
    """By one of the patterns in grammar.ftl."""
    return format_date(day, say(f"grammar.date.{form}"), locale())


def language_name(code: str) -> str:
    """As its own speakers write it."""
    return capitalised(Locale.parse(code).get_language_name() or code)
