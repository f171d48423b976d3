"""What a season says in its channel."""

from typing import Any

from cogs.club.posting import WITH_PICTURES, nonce, sends
from cogs.club.screens import go
from cogs.posts import calls
from cogs.ui.bot import BaseBot
from cogs.ui.presenter import framed
from cogs.ui.replies import attach
from cogs.ui.taps import view_of
from display.club import seasons as words
from display.club.standings import draw_standings
from display.text import clip, fitted, say
from play.club import seasons
from play.club.notices import Notice
from play.club.seasons import Overview

__all__: list[str] = []


async def _overview(bot: BaseBot, notice: Notice) -> Overview:
    found = await seasons.look(bot.services, notice.guild_id, notice.about, notice.round)
    assert found is not None  # a season goes only with its server, and so do its notices
    return found


def _parts(overview: Overview, notice: Notice) -> dict[str, Any]:
    season = overview.season
    joinable = season.status not in ("over", "cancelled") and season.round < season.rounds
    view = view_of(
        go("season_join", "season_join", season.id, main=not season.round) if joinable else None,
        go("spend", "troll", main=True) if season.saga and notice.kind == "standings" else None,
        go("season", "season"),
    )
    return {"view": view, "nonce": nonce(notice)}


async def _pictures(bot: BaseBot, overview: Overview, notice: Notice) -> list[Any]:
    if notice.attempts >= WITH_PICTURES:
        return []
    drawn = await bot.services.painter.run(draw_standings, overview.season, overview.standings)
    return [attach(picture) for picture in drawn]


@sends("signup", "too_few", "never_began", "called_off", "round", "standings")
async def _tell(bot: BaseBot, notice: Notice) -> None:
    overview = await _overview(bot, notice)
    season, parts = overview.season, _parts(overview, notice)
    facts = {"title": words.title_of(season), "round": notice.round, "rounds": season.rounds}
    if notice.kind == "signup":
        text = words.signup_text(season)
    elif notice.kind == "standings":
        text = words.standings_text(overview, notice.round)
        parts["files"] = await _pictures(bot, overview, notice)
    else:
        at = season.due_at or season.opened_at
        text = say(f"club.season.told.{notice.kind}", at=at, fewest=seasons.FEWEST, **facts)
    if notice.kind == "round":
        parts["embed"] = framed(None, "\n".join(fitted(words.round_lines(overview), 4096)))
    await bot.get_partial_messageable(notice.channel_id).send(clip(text, 2000), **parts)


@sends("champion")
async def _crown(bot: BaseBot, notice: Notice) -> None:
    overview = await _overview(bot, notice)
    await calls.call(
        bot,
        notice.channel_id,
        {s.entrant.user_id: s.entrant.name for s in overview.standings if s.entrant.place == 1},
        lambda shown: words.champion_text(overview, shown),
        files=await _pictures(bot, overview, notice),
        **_parts(overview, notice),
    )
