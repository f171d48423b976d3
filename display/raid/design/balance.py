"""A scenario's balance, in words and as a chart."""

from typing import TYPE_CHECKING, NamedTuple

from display.figures import decimal, per_cent
from display.messages import capitalised
from display.nouns import noun, style_name, translated
from display.paint import TITLE, Picture, drawable, font, png
from display.raid.cast import percent, scenario_words
from display.text import clip, fitted, listed, plain, say
from play.raid import balance as check
from play.raid.balance import Aim, Balance, Share, Trial
from rules.raid import survey
from rules.raid.field import Field

if TYPE_CHECKING:
    from PIL.ImageDraw import ImageDraw

LONGEST = 1900
SURE = 1000  # games, after which luck moves a seat's wins by under three points

WIDTH, MARGIN, TOP, PANEL = 900, 30, 80, 310
PAPER, INK = "#fbf6ea", "#2b2620"
COLOURS = ("#1f62a8", "#d9730d", "#4d7c3a", "#8a5a9e")
MOST_BARS = 13


class Bar(NamedTuple):
    name: str
    height: float
    figure: str


def balance_report(field: Field, seconds_budget: float) -> tuple[str, Picture]:
    """A short run, fit for a worker. It overruns its time by one turn of one game at most."""
    trial = Trial(field, check.line_up(field))
    played = list(check.results(trial, check.SHORT_RUN, seconds_budget))
    if not played:
        return say("balance.too_slow", title=plain(translated(field.scenario.title))), _draw(
            field, {}
        )
    balance = check.weigh(played)
    return balance_text(trial, balance), draw_balance(field, balance)


def _style(style: str) -> str:
    return style_name(style).lower()


def _row(name: str, share: Share) -> str:
    wins, falls = percent(share.win_rate), percent(share.fall_rate)
    return say("balance.row", name=name, score=share.mean_score, wins=wins, falls=falls)


def balance_text(trial: Trial, balance: Balance) -> str:
    words = scenario_words(trial.field, plain)
    mixed, party = len(balance.by_style) > 1, len(trial.styles)
    endings = (
        f"{say(f'balance.ending.{ending}')} {percent(count / balance.games)}"
        for ending, count in balance.endings.items()
    )
    seat = "balance.styled_seat" if mixed and not trial.rotate else "balance.seat"
    lines = [
        say(
            "balance.title",
            title=plain(translated(trial.field.scenario.title)),
            games=balance.games,
            party=party,
            mixed=mixed,
            style=_style(trial.styles[0]),
            **words,
        ),
        say("balance.length", rounds=balance.mean_rounds),
        say("balance.endings", endings=listed(endings)),
        say("balance.falls", games=percent(balance.any_fell), share=percent(balance.fell), **words),
        *(
            [say("balance.pace", deeds=per_cent(balance.pace.deeds), waits=balance.pace.waits)]
            if balance.pace
            else []
        ),
        *(
            []
            if balance.clan_wins is None
            else [say("balance.clan", share=percent(balance.clan_wins))]
        ),
        say("balance.by_seat"),
        *(
            _row(say(seat, number=number + 1, style=_style(trial.styles[number])), share)
            for number, share in enumerate(balance.by_seat)
        ),
        say("balance.by_edge"),
        *(_row(capitalised(noun(edge)), share) for edge, share in balance.by_edge.items()),
    ]
    if mixed:
        lines += [
            say("balance.by_style"),
            *map(_row, map(_style, balance.by_style), balance.by_style.values()),
        ]
    elif party > 1 and trial.goal == "own" and trial.styles[0] == check.YARDSTICK:
        lines.append(say("balance.aims"))
        lines += [
            _aim(aim, met, trial, balance, words) for aim, met in check.aims_met(balance).items()
        ]
    if party > 1 and balance.games < SURE:
        error = 200 * ((party - 1) / party**2 / balance.games) ** 0.5  # two standard errors
        lines.append(say("balance.rough", error=round(error)))
    return "\n".join(fitted(lines, LONGEST))


def _why_so_safe(trial: Trial) -> str:
    scenario = trial.field.scenario
    if not any(row.go == "enemy" for row in scenario.tables.gnomes):
        return "_meek"
    return "_brief" if survey.longest(scenario, trial.brisk) < check.ROUNDS[0] else "_low"


def _why_that_long(trial: Trial, balance: Balance) -> str:
    """Names the advice that fits what does end the games."""
    scenario, usual = trial.field.scenario, next(iter(balance.endings))
    longest = survey.longest(scenario, trial.brisk)
    if balance.mean_rounds > check.ROUNDS[1]:
        return "_fewer" if usual == "last_round" else "_high"
    if longest < check.ROUNDS[0] or usual in ("last_round", "event", "dawn"):
        return "_more" if longest == scenario.rounds else "_later"
    return "_courage" if usual == "courage" else "_low"


def _aim(aim: Aim, met: bool, trial: Trial, balance: Balance, words: dict[str, str]) -> str:
    low, high = check.fair_wins(len(balance.by_seat))
    wanted = say(
        f"balance.aim.{aim}",
        low=percent(low),
        high=percent(high),
        lead=percent(check.EDGE_LEAD),
        fewest=percent(check.FALLS[0]),
        most=percent(check.FALLS[1]),
        shortest=check.ROUNDS[0],
        longest=check.ROUNDS[1],
    )
    if met:
        return say("balance.met", aim=wanted)
    way = {
        "falls": "_high" if balance.any_fell >= check.FALLS[0] else _why_so_safe(trial),
        "rounds": _why_that_long(trial, balance),
    }.get(aim, "")
    edges = sorted(balance.by_edge, key=lambda edge: balance.by_edge[edge].mean_score)
    mend = say(f"balance.mend.{aim}{way}", worst=noun(edges[0]), best=noun(edges[-1]), **words)
    return say("balance.missed", aim=wanted, mend=mend)


def _rate(name: object, share: float) -> Bar:
    return Bar(str(name), share, per_cent(share))


def _lengths(balance: Balance) -> list[Bar]:
    first, last = min(balance.lengths), max(balance.lengths)
    step = (last - first) // MOST_BARS + 1
    bars = []
    for start in range(first, last + 1, step):
        games = sum(balance.lengths.get(start + more, 0) for more in range(step))
        bars.append(_rate(f"{start}+" if step > 1 else start, games / balance.games))
    return bars


def draw_balance(field: Field, balance: Balance) -> Picture:
    charts = {
        "wins": [_rate(seat, share.win_rate) for seat, share in enumerate(balance.by_seat, 1)],
        "edges": [
            Bar(noun(edge), share.mean_score, decimal(share.mean_score, "0.0"))
            for edge, share in balance.by_edge.items()
        ],
        "lengths": _lengths(balance),
        "endings": [
            _rate(say(f"balance.ending.{ending}"), count / balance.games)
            for ending, count in balance.endings.items()
        ],
    }
    if len(balance.by_style) > 1:
        charts["styles"] = [
            _rate(_style(name), share.win_rate) for name, share in balance.by_style.items()
        ]
    return _draw(field, {say(f"balance.chart.{key}"): bars for key, bars in charts.items()})


def _draw(field: Field, charts: dict[str, list[Bar]]) -> Picture:
    """The first two charts share a row if they are narrow enough."""
    items = list(charts.items())
    paired = bool(items) and len(items[0][1]) <= 5
    rows = [items[:2], *([item] for item in items[2:])] if paired else [[i] for i in items]
    from PIL import Image, ImageDraw

    image = Image.new("RGB", (WIDTH, TOP + max(len(rows) * PANEL, TOP)), PAPER)
    draw = ImageDraw.Draw(image)
    title = clip(drawable(translated(field.scenario.title), field.scenario.name), 36)
    draw.text((MARGIN, TOP / 2 + 4), title, INK, font(40, TITLE), "lm")
    if not rows:
        draw.text((MARGIN, TOP + 24), say("balance.chart.empty"), INK, font(30), "lm")
    for down, row in enumerate(rows):
        span = (WIDTH - MARGIN) / len(row)
        for across, (name, bars) in enumerate(row):
            corner = (MARGIN + across * span, TOP + down * PANEL)
            _panel(draw, corner, span - MARGIN, name, bars, COLOURS[(down + 3 * across) % 4])
    told = (
        say(
            "balance.chart.alt_chart",
            name=name,
            bars=", ".join(f"{bar.name}: {bar.figure}" for bar in bars),
        )
        for name, bars in items
    )
    alt = say("balance.chart.alt", title=title, charts=" ".join(told) or say("balance.chart.empty"))
    return Picture(png(image), "balance.png", clip(alt, 1000))


def _panel(
    draw: "ImageDraw",
    corner: tuple[float, float],
    width: float,
    name: str,
    bars: list[Bar],
    colour: str,
) -> None:
    left, top = corner
    floor, slot = top + PANEL - 60, width / len(bars)
    scale = (PANEL - 150) / (max(0.0, *(bar.height for bar in bars)) or 1)
    thick = min(slot * 0.38, 60)
    draw.text((left, top + 24), name, INK, font(32), "lm")
    for number, bar in enumerate(bars):
        x, y = left + slot * (number + 0.5), floor - max(0.0, bar.height) * scale
        draw.rectangle((x - thick, y, x + thick, floor), colour)
        draw.text((x, y - 18), bar.figure, INK, font(27), "mm")
        draw.text((x, floor + 22), bar.name, INK, font(27), "mm")
    draw.line((left, floor, left + width, floor), INK, 2)
