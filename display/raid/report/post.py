"""The battle report as Markdown with its pictures, for a blog or a forum."""

import io
import re
from collections.abc import Iterator, Mapping
from urllib.parse import quote
from zipfile import ZipFile

from display.nouns import translated
from display.paint import Picture, png
from display.raid import turn as telling
from display.raid.aftermath import scores_by_round, standings
from display.raid.cast import Cast, about_of
from display.raid.map import draw_scores
from display.raid.report.book import runs
from display.raid.report.comic import describe, drawn_names, panel, when
from display.raid.report.moments import Moment, moments, shortlist
from display.text import plain, say
from play.raid.chair import edits
from play.raid.chronicle import Chronicle
from rules.raid.events import TurnBegan

WIDTH = 720


def chosen(chronicle: Chronicle, edited: Mapping[str, str]) -> list[Moment]:
    """The host's moments, or else the usual ones."""
    keys = edits.chosen(edited)
    return [m for m in (shortlist(chronicle) if keys else ()) if m.key in keys] or moments(
        chronicle
    )


def _text(typed: str) -> str:
    """Beyond Discord's markup, a blog reads entities, and its generator may read braces."""
    return re.sub(r"[&{]", r"\\\g<0>", plain(typed))


def _paragraph(line: str) -> str:
    return "".join(f"**{_text(text)}**" if bold else _text(text) for text, bold in runs(line))


def _image(picture: Picture) -> str:
    return f"![{_text(picture.alt)}]({quote(picture.filename)})"


def _tales(chronicle: Chronicle) -> dict[int, list[str]]:
    """The paragraphs of each round, from 0 for the way in."""
    found: dict[int, list[str]] = {}
    number = 0
    for turn in chronicle.turns:
        rounds = (e.round for e in turn.events if isinstance(e, TurnBegan) and e.side == "trolls")
        number = next(rounds, number)
        told = telling.told(Cast(turn.raid.field, chronicle.names), turn, 8000)
        found.setdefault(number, []).extend(map(_paragraph, filter(None, told.split("\n"))))
    return found


def _opening(chronicle: Chronicle) -> Iterator[str]:
    scenario = chronicle.turns[0].raid.field.scenario
    yield "# " + say("report.post.title", title=_text(translated(scenario.title)))
    yield _text(" ".join(about_of(scenario).split()))
    yield "\n".join(
        "- "
        + say(
            f"report.post.{'played' if player else 'computer'}",
            name=f"**{_text(name)}**",
            player=_text(player or ""),
        )
        if player != ""
        else f"- **{_text(name)}**"
        for name, player in zip(chronicle.names, chronicle.players, strict=True)
    )


def _scores(chronicle: Chronicle) -> str:
    rows = [(_text(chronicle.names[seat]), n) for seat, n in standings(chronicle.turns[-1].raid)]
    return "\n".join(
        f"| {a} | {b} |"
        for a, b in [(say("report.post.raider"), say("report.post.points")), ("---", "--:"), *rows]
    )


def write_post(chronicle: Chronicle, stem: str, edited: Mapping[str, str]) -> dict[str, bytes]:
    """Files by name: `stem.md`, and the pictures that go beside it."""
    files, tales, drawn = dict[str, bytes](), _tales(chronicle), drawn_names(chronicle)

    def shown(data: bytes, alt: str) -> str:
        files[name := f"{stem}-{len(files) + 1}.png"] = data
        return _image(Picture(data, name, alt))

    def photograph(moment: Moment) -> list[str]:
        image, unsaid = panel(moment, drawn, WIDTH)
        alt = say("report.post.alt", when=when(moment), scene=describe(moment, chronicle.names))
        caption = edits.caption(edited, moment.key) or f"{moment.caption} {unsaid}"
        return [shown(png(image), alt), f"*{_text(caption.strip())}*"]

    parts, picked = list(_opening(chronicle)), chosen(chronicle, edited)
    ending = [moment for moment in picked if moment.kind == "finale"]
    for number in sorted({*tales, *(m.round for m in picked if m.kind != "finale")}):
        parts.append("## " + say(f"report.when.{'round' if number else 'start'}", round=number))
        parts += tales.get(number, ())
        during = (m for m in picked if m.round == number and m.kind != "finale")
        parts += [part for moment in during for part in photograph(moment)]
    parts += ["## " + say("report.when.end"), *(x for m in ending for x in photograph(m))]
    parts.append(_scores(chronicle))
    if rounds := scores_by_round([(turn.raid, turn.events) for turn in chronicle.turns]):
        chart = draw_scores(chronicle.names, rounds)
        parts.append(shown(chart.data, chart.alt))
    text = "\n\n".join(filter(None, parts)) + "\n"
    return {f"{stem}.md": text.encode("utf-8", "replace"), **files}


def zipped(chronicle: Chronicle, stem: str, edited: Mapping[str, str]) -> bytes:
    with ZipFile(out := io.BytesIO(), "w") as archive:
        for name, data in write_post(chronicle, stem, edited).items():
            archive.writestr(name, data)
    return out.getvalue()
