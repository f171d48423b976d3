"""Words for a season."""

from collections.abc import Sequence

from display.club.lists import short
from display.table import timing_text
from display.text import clip, listed, plain, say
from play.club import seasons, sittings
from play.club.seasons import Overview, Season
from play.club.sittings import Sitting
from play.club.standings import Standing, weight_of
from play.club.trolls import Trophy
from rules.raid.saga import PRICE
from rules.raid.state import Knack, Scar

__all__ = [
    "champion_text",
    "game_name",
    "overview_text",
    "round_lines",
    "saga_lines",
    "signup_text",
    "standings_lines",
    "standings_text",
    "title_of",
    "trophy_text",
]


def title_of(season: Season) -> str:
    key = "club.season.saga_title" if season.saga else "club.season.title"
    return say(key, number=season.number, game=short(season.kind))


def game_name(season: Season, sitting: Sitting) -> str:
    key = "club.season.saga_game" if season.saga else "club.season.game"
    return say(key, number=season.number, round=sitting.round, table=sitting.number)


def _names(names: Sequence[str]) -> str:
    return listed(plain(clip(name, 24)) for name in names)


def _terms(season: Season) -> str:
    timing = timing_text(sittings.timing_of(season.timing))
    terms = say("club.season.terms", title=title_of(season), rounds=season.rounds, timing=timing)
    doubled = weight_of(season.saga, season.rounds, season.rounds, seasons.MOST) > 1
    lines = [
        say(
            "club.season.term",
            label=say(f"{season.kind}.game.terms.{name}").partition("\n")[0],
            chosen=listed(say(f"{season.kind}.game.{name}.{one}") for one in chosen.split(",")),
        )
        for name, chosen in seasons.terms_of(season).items()
        if chosen
    ]
    return "\n".join([terms, *lines, *([say("club.saga.finale")] if doubled else [])])


def signup_text(season: Season) -> str:
    terms = "\n".join([_terms(season), *[say("club.saga.about")] * season.saga])
    at = season.due_at or season.opened_at
    return say("club.season.signup", terms=terms, at=at, fewest=seasons.FEWEST)


def round_lines(overview: Overview) -> list[str]:
    """Who sits where, and when the round closes at the latest."""
    lines = [
        say(
            "club.season.table" if sitting.game_id else "club.season.unopened",
            channel=sitting.thread_id,
            names=_names([sitter.name for sitter in sitters]),
            mark="▫️" if sitting.closes_at else "🏁",
        )
        for sitting, sitters in overview.tables
    ]
    closes = max((table.sitting.closes_at or 0 for table in overview.tables), default=0)
    return lines + ([say("club.season.closes", at=closes)] if closes else [])


def standings_lines(overview: Overview) -> list[str]:
    """All that the picture lists, with the names as they are typed."""
    return [
        say("club.season.standing", place=s.place, name=_names([s.entrant.name]), total=s.total)
        for s in overview.standings
        if s.rounds
    ]


def _leaders(standings: Sequence[Standing]) -> list[Standing]:
    return [standing for standing in standings if standing.entrant.place == 1]


def _next_round(season: Season) -> list[str]:
    key = "club.saga.next" if season.saga else "club.season.next"
    return [say(key, at=season.due_at)] if season.status == "resting" else []


def standings_text(overview: Overview, round_: int) -> str:
    """After a round. It names whoever sat at its tables and will not be seated again."""
    season, sat = overview.season, {s.user_id for table in overview.tables for s in table.sitters}
    lines = [say("club.season.after", title=title_of(season), round=round_, rounds=season.rounds)]
    if out := [
        s.entrant.name
        for s in overview.standings
        if not s.entrant.active and s.entrant.user_id in sat
    ]:
        lines.append(say("club.season.sitting_out", names=_names(out[:30])))
        lines += [say("club.season.way_back")] if season.round < season.rounds else []
    return "\n".join(lines + _next_round(season))


def champion_text(overview: Overview, shown: Sequence[str] = ()) -> str:
    """`shown` has mentions in place of the champions' names."""
    title, best = title_of(overview.season), _leaders(overview.standings)
    if not best:
        erased = any(standing.entrant.place for standing in overview.standings)
        return say(
            "club.season.erased_champion" if erased else "club.season.no_champion", title=title
        )
    names = listed(shown) or _names([standing.entrant.name for standing in best])
    text = say(
        "club.season.champion", count=len(best), title=title, names=names, points=best[0].total
    )
    level = [
        s.entrant.name
        for s in overview.standings
        if (s.entrant.place or 1) > 1 and s.total == best[0].total
    ]
    return say("club.season.tie_broken", text=text, names=_names(level[:10])) if level else text


def overview_text(overview: Overview, user_id: int) -> str:
    """Where a season stands, for one member."""
    season, lines = overview.season, [_terms(overview.season)]
    mine = next((s for s in overview.standings if s.entrant.user_id == user_id), None)
    if season.status == "over":
        lines.append(champion_text(overview))
    elif season.status == "cancelled":
        return say("club.season.told.called_off", title=title_of(season))
    elif season.lost_at:
        return "\n".join([*lines, say("club.season.lost")])
    elif season.status == "signup":
        names = [standing.entrant.name for standing in overview.standings]
        facts = {"count": len(names), "names": _names(names), "fewest": seasons.FEWEST}
        lines.append(say("club.season.signed_up", at=season.due_at, **facts))
    elif season.status == "playing":
        lines += [say("club.season.round", round=season.round), *round_lines(overview)]
    lines += [*standings_lines(overview), *_next_round(season)]
    if mine and mine.rounds:
        lines.append(say("club.season.own", place=mine.place, points=mine.total))
    if mine and season.status != "over":
        lines.append(say("club.season.in" if mine.entrant.active else "club.season.out"))
    return "\n".join(
        [*lines, say("club.season.points" if season.rounds > 1 else "club.season.points_once")]
    )


def trophy_text(trophy: Trophy) -> str:
    return say(f"club.troll.trophies.{trophy.place}", title=title_of(trophy.season))


def saga_lines(hoard: int, knacks: Sequence[Knack], scar: Scar | None, foe: str) -> list[str]:
    """What a troll has in the saga that is being played."""
    lines = [say("club.saga.hoard", hoard=hoard, price=PRICE)]
    if knacks:
        lines.append(
            say("club.saga.knacks", knacks=listed(say(f"special.knack.{k}") for k in knacks))
        )
    if scar:
        named = plain(foe) or say("table.people.erased")
        lines.append(say("club.saga.scar", scar=say(f"special.scar.{scar}", foe=named)))
    return lines
