"""What players read of the dailies. Of a day that is still open, only totals are ever told."""

from collections.abc import Mapping, Sequence

from display.figures import dated
from display.text import clip, detail, listed, plain, say
from play.core.kind import dailies
from play.daily.bulletins import News
from play.daily.reminders import AtStake
from play.daily.standings import (
    Ending,
    Form,
    Past,
    Period,
    Result,
    of_kind,
    place_of,
    totals,
)
from play.time.calendar import date_of

__all__ = [
    "card_text",
    "date_text",
    "ending_lines",
    "form_lines",
    "past_lines",
    "post_lines",
    "reminder_text",
    "table_lines",
    "title",
    "today_lines",
]

_IN_A_POST, _IN_A_LINE, _IN_A_TABLE = 5, 15, 15


def title(kind: str, alone: bool = True) -> str:
    """By itself, or within a sentence."""
    return say(f"{kind}.game.short" if alone else f"{kind}.game.daily.name")


def _name(typed: str) -> str:
    return plain(clip(typed, 20))


def date_text(day: int) -> str:
    return dated(date_of(day), "day")


def ending_lines(ending: Ending, still_open: bool, late: bool = False) -> list[str]:
    """`late` is for a day that has ended, though its games may still be finished."""
    facts, gap = ending._asdict(), ending.score - ending.par
    place = "place" if not still_open else "so_far" if ending.players > 1 else "first"
    par = "above" if gap > 0 else "below" if gap else "level"
    when = "done" if still_open and not late else "past"
    scored = say(f"daily.ending.{when}", date=date_text(ending.day), **facts)
    return [
        f"{scored} {say(f'daily.ending.{place}', **facts)}",
        say(f"daily.ending.{par}", par=ending.par, gap=abs(gap)),
        say("daily.ending.streak", days=ending.streak),
    ]


def card_text(name: str, ending: Ending) -> str:
    facts = {"title": say("daily.card.heading", title=title(ending.kind)), "name": _name(name)}
    text = say("daily.card.text", date=date_text(ending.day), **facts, **ending._asdict())
    return text + (
        detail(say("daily.card.streak", days=ending.streak)) if ending.streak > 1 else ""
    )


def _scores(ranking: Sequence[Result]) -> str:
    told = [
        say("daily.today.score", name=_name(r.name), score=r.score) for r in ranking[:_IN_A_LINE]
    ]
    if len(ranking) > _IN_A_LINE:
        told.append(say("daily.today.more", count=len(ranking) - _IN_A_LINE))
    return " · ".join(told) or say("daily.today.nobody")


def today_lines(results: Sequence[Result], ends: int, only: int | None = None) -> list[str]:
    """Each daily's scores so far. With `only`, that user's alone, and how many there are."""
    lines = []
    for kind in dailies():
        ranking = of_kind(results, kind)
        scores = _scores(ranking)
        if only and ranking:
            mine = [say("daily.today.mine", score=r.score) for r in ranking if r.user_id == only]
            scores = " ".join([say("daily.today.count", count=len(ranking)), *mine])
        lines.append(say("daily.today.line", title=title(kind), scores=scores))
    return [*lines, say("daily.today.ends", at=ends)]


def past_lines(past: Past, shown: Sequence[Result], heading: str = "heading") -> list[str]:
    """Par, the best found, and the places of those `shown`."""
    first, medals = past.ranking[0], "🥇🥈🥉"
    named = title(first.kind, alone=heading == "heading")
    lines = [say(f"daily.past.{heading}", title=named, date=date_text(first.day), par=past.par)]
    if past.best:
        lines[0] += detail(say("daily.past.best", best=past.best[0]))
    for one in shown:
        place = place_of(one.score, past.ranking)
        mark = medals[place - 1] if place <= len(medals) else say("daily.past.number", place=place)
        lines.append(say("daily.past.line", mark=mark, name=_name(one.name), score=one.score))
    if len(past.ranking) > len(shown):
        lines.append(say("daily.past.more", count=len(past.ranking) - len(shown)))
    return lines


def post_lines(news: News) -> list[str]:
    lines = [say("daily.post.heading", date=date_text(news.day))]
    for past in news.yesterday.values():
        lines += past_lines(past, past.ranking[:_IN_A_POST], "yesterday")
    streaks = [
        say("daily.post.streak", name=_name(name), days=days, title=title(kind, alone=False))
        for name, kind, days in news.streaks
    ]
    if streaks:
        lines.append(say("daily.post.streaks", streaks=" · ".join(streaks)))
    lines += [
        say(f"daily.post.{period}", name=_name(t.name), title=title(kind, False), points=t.points)
        for period, kind, t in news.leaders
    ]
    return lines if news.yesterday else [*lines, say("daily.post.welcome")]


def table_lines(period: Period, first: int, last: int, results: Sequence[Result]) -> list[str]:
    span = say("daily.date.week", first=date_text(first), last=date_text(last))
    lines = [say(f"daily.tables.{period}", span=span)]
    for kind in dailies():
        table = totals(of_kind(results, kind))
        lines.append(say("daily.tables.title", title=title(kind)))
        for total in table[:_IN_A_TABLE]:
            place = 1 + sum((t.points, t.wins) > (total.points, total.wins) for t in table)
            facts = total._replace(name=_name(total.name))._asdict()
            lines.append(say("daily.tables.line", place=place, **facts))
        if len(table) > _IN_A_TABLE:
            lines.append(say("daily.past.more", count=len(table) - _IN_A_TABLE))
        lines += [] if table else [say("daily.tables.nobody")]
    return [*lines, say("daily.tables.method")]


def form_lines(forms: Mapping[str, Form]) -> list[str]:
    return [
        say(
            "daily.form.line",
            title=title(kind, alone=False),
            streak=form.streak,
            longest=form.longest,
            best=max(form.scores),
            mean=form.mean,
            days=len(form.scores),
        )
        for kind, form in forms.items()
    ] or [say("daily.form.none")]


def reminder_text(at_stake: AtStake) -> str:
    streaks = (
        say("daily.remind.streak", title=title(kind, alone=False), days=days)
        for kind, days in at_stake.streaks.items()
    )
    return say("daily.remind.text", at=at_stake.ends, streaks=listed(streaks))
