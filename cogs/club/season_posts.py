"""What a season says in its channel."""

from cogs.club.screens import go
from cogs.posts.calls import mentions
from cogs.posts.notices import may_draw, writes
from cogs.ui.bot import BaseBot
from cogs.ui.presenter import Letter, framed
from cogs.ui.taps import view_of
from display.club import seasons as words
from display.club.jobs import draw_standings
from display.text import fitted, plain, say
from play.club import seasons
from play.posts.outbox import Notice

__all__: list[str] = []


@writes("signup", "too_few", "never_began", "called_off", "moved", "round", "standings", "champion")
async def _tell(bot: BaseBot, notice: Notice) -> Letter | None:
    overview = await seasons.look(bot.services, notice.guild_id, notice.about, notice.round)
    if overview is None:
        return None
    season, letter = overview.season, Letter()
    facts = {"title": words.title_of(season), "round": notice.round, "rounds": season.rounds}
    if notice.kind == "signup":
        letter.text = words.signup_text(season)
    elif notice.kind == "standings":
        letter.text = words.standings_text(overview, notice.round)
    elif notice.kind == "champion":
        best = [s.entrant for s in overview.standings if s.entrant.place == 1]
        letter.people = {entrant.user_id: entrant.name for entrant in best}
        letter.text = words.champion_text(overview, mentions(letter.people))
    else:
        at = season.due_at or season.opened_at
        letter.text = say(f"club.season.told.{notice.kind}", at=at, fewest=seasons.FEWEST, **facts)
    if notice.kind == "round":
        letter.embeds = [framed(None, "\n".join(fitted(words.round_lines(overview), 4096)))]
    if notice.kind in ("standings", "champion") and overview.standings:
        letter.embeds = [framed(None, "\n".join(fitted(words.standings_lines(overview), 4096)))]
    if notice.kind in ("standings", "champion") and may_draw(notice):
        letter.pictures = await bot.services.painter.run(draw_standings, season, overview.standings)
    joinable = season.status not in ("over", "cancelled") and season.round < season.rounds
    letter.view = view_of(
        go("season_join", "season_join", season.id, main=not season.round) if joinable else None,
        go("spend", "troll", "", season.id, main=True)
        if season.saga and notice.kind == "standings"
        else None,
        go("season", "season", season.id),
    )
    return letter


@writes("season_lost")
async def _lost(bot: BaseBot, notice: Notice) -> Letter | None:
    overview = await seasons.look(bot.services, notice.guild_id, notice.about)
    if not (overview and overview.season.lost_at and overview.season.status in seasons.OPEN):
        return None
    server = plain(str(bot.get_guild(notice.guild_id) or ""))
    return Letter(
        say("club.season.lost_direct", title=words.title_of(overview.season), server=server)
    )


@writes("unseated")
async def _unseated(bot: BaseBot, notice: Notice) -> Letter | None:
    overview = await seasons.look(bot.services, notice.guild_id, notice.about)
    if not overview or overview.season.round != notice.round:
        return None
    return Letter(
        say("club.season.unseated", title=words.title_of(overview.season), round=notice.round)
    )
