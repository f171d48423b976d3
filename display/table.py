"""Words for what every game shares: the lobby, who is awaited, notices and lists."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from display.daily.words import date_text
from display.figures import dated, language_name
from display.nouns import noun, style_name
from display.text import clip, detail, listed, plain, say
from play.core import results
from play.core.clock import deadlines as game_clock
from play.core.game import ABSENT_AFTER, Game, Motion, Post
from play.core.preferences import Preferences
from play.people.records import Daily, Listed, Record
from play.time.turn_lengths import DAY, HOUR, MINUTE, Timing


def counted(key: str, n: int) -> str:
    return say(key, n=n)


def title_of(kind: str) -> str:
    return say(f"{kind}.game.title")


def clock(minute: int) -> str:
    return f"{minute // 60:02}:{minute % 60:02}"


def game_name(game: Game[Any]) -> str:
    """Enough to tell a player's games apart."""
    return say(f"table.name.{game.mode}", title=title_of(game.kind.name), id=game.id)


def link(guild_id: int, channel_id: int, message_id: int | None = None) -> str:
    return f"https://discord.com/channels/{guild_id}/{channel_id}" + (
        f"/{message_id}" if message_id else ""
    )


def _span(seconds: int) -> str:
    days, rest = divmod(seconds, DAY) if seconds > DAY else (0, seconds)
    parts = {"day": days, "hour": rest // HOUR, "minute": rest % HOUR // MINUTE}
    return " ".join(counted(f"table.timing.{unit}", n) for unit, n in parts.items() if n)


def timing_text(timing: Timing) -> str:
    if timing.minute is not None:
        return say("table.timing.daily", time=clock(timing.minute), zone=plain(timing.zone))
    if timing.seconds is None:
        return say("table.timing.none")
    spans = {"span": _span(timing.seconds), "gain": _span(timing.gain), "most": _span(timing.most)}
    text = say("table.timing.bank" if timing.gain else "table.timing.span", **spans)
    if timing.night:
        dusk, dawn = map(clock, timing.night)
        return say("table.timing.night", pace=text, dusk=dusk, dawn=dawn, zone=plain(timing.zone))
    return text


def players_of(game: Game[Any]) -> list[str | None]:
    """Who plays each seat, as typed, or None for the computer. In the end, whose its result is."""
    found = [
        None if s.computer else p.name for p, s in zip(game.people, game.table.seats, strict=True)
    ]
    over = game.former and game.status == "over" and game.position is not None
    for one in results.by_seat(game) if over else game.former:
        if one.departure == "finished" or (over and one.departure):
            found[one.seat] = one.name or say("table.people.erased")
    return found


def player_name(game: Game[Any], seat: int) -> str:
    """As typed: not yet safe for a message."""
    if (name := players_of(game)[seat]) is None:
        return say("table.people.computer", style=style_name(game.table.seats[seat].computer or ""))
    return name or say("table.people.erased")


def seat_names(game: Game[Any]) -> list[str]:
    """The piece's name where there is one, or else the player's."""
    return [person.piece or player_name(game, seat) for seat, person in enumerate(game.people)]


def mention(game: Game[Any], seat: int) -> str:
    """Only for a queued post: the sender writes a name instead wherever it does not ping."""
    user_id = game.people[seat].user_id
    return f"<@{user_id}>" if user_id else plain(seat_names(game)[seat])


def until(deadline: int | None) -> str:
    return detail(say("table.board.until", deadline=deadline)) if deadline else ""


def lobby_text(game: Game[Any], title: str, about: str) -> str:
    def line(seat: int) -> str:
        who = plain(player_name(game, seat))
        piece, wish = game.people[seat].piece, game.table.seats[seat].wish
        details = [
            f"**{plain(piece)}**" if piece else "",
            who,
            wish and noun(game.kind.nearest_wish(game.setup, wish)),
        ]
        return f"{seat + 1}. {' · '.join(filter(None, details))}"

    hosted, seat = game.host_id is not None, game.seat_of(game.host_id or 0)
    host = f"<@{game.host_id}>" if seat is None else plain(player_name(game, seat))
    return say(
        "table.board.lobby",
        title=title,
        about=about,
        count=len(game.people),
        seats=game.kind.seats(game.setup),
        players="\n".join(map(line, range(len(game.people)))) or say("table.board.empty"),
        host=say("table.board.host" if hosted else "table.board.no_host", host=host)
        + (detail(say("table.board.private")) if game.table.private else ""),
        timing=timing_text(game.table.timing),
        commitment=game.commitment,
    )


def _idle_text(game: Game[Any], now: int) -> str:
    seats = (s for s in game.humans if game.table.seats[s].missed < ABSENT_AFTER)
    backs = (game.back_at(s, now) for s in seats if game.kind.is_playing(game.state, s))
    back = min(filter(None, backs), default=None)
    return say("table.board.idle_until", back=back) if back else say("table.board.idle")


def waiting_text(game: Game[Any], seats: Sequence[int], now: int, pinging: bool = False) -> str:
    """Who is awaited and until when, or why nobody is. `pinging` is for a queued post."""
    if game.status == "over":
        return say("table.board.over" if game.position else "table.board.closed")
    if game.table.hold == "idle":
        return _idle_text(game, now)
    if game.table.hold:
        return say(f"table.board.{game.table.hold}")
    banked = bool(game.table.timing.gain and game.deadline)

    def name(seat: int) -> str:
        bare = plain(player_name(game, seat) if seat in game.humans else seat_names(game)[seat])
        if game.is_away(seat, now) and (back := game.back_at(seat, now)):
            return say("table.people.away", name=bare, back=back)
        if game.is_absent(seat, now):
            return say("table.people.absent", name=bare)
        shown = mention(game, seat) if pinging else bare
        due = game_clock.due(game, seat)
        return say("table.people.banked", name=shown, due=due) if banked else shown

    humans = [seat for seat in seats if seat in game.humans]
    text = say("table.board.waiting", names=listed(map(name, humans or seats)))
    text += until(None if banked else game.deadline)
    if game.table.reserved and now < game.table.closes < (game.deadline or 0):
        text += "\n" + say("table.board.round_closes", at=game.table.closes)
    end = None if seats else game_clock.officials_due(game)
    offices = [say(f"chair.waiting.{one}", until=until(end)) for one in game.awaited_officials]
    return "\n".join([text] * bool(seats) + offices)


def proof_text(game: Game[Any]) -> str:
    """Only for a game that is no longer sealed."""
    return say("table.board.proof", seed=game.seed.hex(), digest=game.table.digest, id=game.id)


def unranked_text(game: Game[Any]) -> str:
    reasons = listed(say(f"table.unranked.{reason}") for reason in game.table.unranked)
    return say("table.board.unranked", reasons=reasons) if reasons else ""


def former_id(game: Game[Any], post: Post) -> int | None:
    """The person who left a seat, of whom a notice speaks. None once they are back or erased."""
    index = int(post.facts.get("former", -1))
    holder = game.former[index] if 0 <= index < len(game.former) else None
    return holder.user_id if holder and holder.seat in post.seats else None


def _with_piece(game: Game[Any], seat: int) -> str:
    piece = plain(game.people[seat].piece)
    if piece and game.people[seat].user_id:
        return say("table.people.with_piece", name=mention(game, seat), piece=piece)
    return mention(game, seat)


def motion_text(game: Game[Any], motion: Motion) -> str:
    """As a question."""
    return say(
        f"table.vote.motion.{motion.kind}",
        span=_span(motion.number),
        name=plain(player_name(game, motion.number)) if motion.kind == "replace" else "",
        timing=timing_text(motion.timing or Timing()),
    )


def notice_text(game: Game[Any], post: Post) -> str:
    seats, names = [seat for seat in post.seats if seat < len(game.people)], seat_names(game)
    leaver, facts = former_id(game, post), dict(post.facts)
    if "cover" in facts:
        facts["cover"] = say(f"table.cover.{facts['cover']}")
    key = (
        f"asleep.{facts['why']}"
        if post.key == "asleep"
        else f"notice.{post.key}{facts.get('by', '')}"
    )
    if post.key == "vote" and (vote := game.table.vote):
        facts |= {"motion": motion_text(game, vote.motion), "until": vote.until}
        facts["proposer"] = plain(player_name(game, vote.ayes[0]))
        key = "notice.vote_resume" if vote.motion.kind == "resume" else key
    text = say(
        f"table.{key}",
        names=listed(f"**{plain(names[seat])}**" for seat in seats),
        players=listed(_with_piece(game, seat) for seat in seats),
        leaver=f"<@{leaver}>" if leaver else say("table.people.someone"),
        timing=timing_text(game.table.timing),
        game=game_name(game),
        channel=game.channel_id,
        **facts,
    )
    if post.key == "idle" and game.table.hold == "idle":
        text = _idle_text(game, game.touched_at)
    called = seats if post.key in ("idle", "asleep", "vote") else ()
    return "\n".join(filter(None, [text, listed(mention(game, seat) for seat in called)]))


def call_text(game: Game[Any], key: str, seats: Sequence[int]) -> str:
    names = listed(mention(game, seat) for seat in seats)
    pieces = listed(plain(seat_names(game)[seat]) for seat in seats)
    due = min(filter(None, (game_clock.due(game, seat) for seat in seats)), default=None)
    key = "turn" if key in ("woke", "timing") else key
    if key == "handed" and any(seat in game.awaited for seat in seats):
        key = "handed_turn"
    return say(f"table.call.{key}", names=names, pieces=pieces, until=until(due))


def standing_text(game: Game[Any], title: str, seat: int | None) -> str:
    """A game's table, round, the player's own score, and any hold, for a line of `/games`."""
    parts = [title]
    if game.position is not None:
        if number := game.kind.round_of(game.state):
            parts.append(say("table.games.round", round=number))
        if seat is not None:
            parts.append(counted("table.games.score", game.kind.scores(game.state)[seat]))
    if game.table.hold:
        parts.append(say(f"table.games.{game.table.hold}"))
    return " · ".join(parts)


def games_text(
    games: Sequence[Listed],
    guild_id: int,
    standings: Mapping[int, str] | None = None,
    homes: Mapping[int, int] | None = None,
) -> str:
    """`homes` has the server of each game, if they are not all this one's."""

    def line(number: int, game: Listed) -> str:
        home = (homes or {}).get(game.id, guild_id)
        where = f"<#{game.channel_id}>" if home else say("table.games.no_server")
        if game.board_id or home != guild_id:
            where = link(home, game.channel_id, game.board_id)
        state = say("table.games.lobby") if game.status == "lobby" else ""
        if game.awaits_me:
            due = f" <t:{game.deadline}:R>" if game.deadline else ""
            state = say("table.games.awaits") + due
        return say(
            "table.games.line",
            number=number,
            mark="🔔" if game.awaits_me else "▫️",
            title=(standings or {}).get(game.id) or title_of(game.kind),
            mode=game.mode,
            link=where,
            state=detail(state),
        )

    lines = [line(number, game) for number, game in enumerate(games, 1)]
    return "\n".join([say("table.games.title"), *lines]) if lines else say("table.games.none")


def _stood_in(record: Record) -> str:
    return detail(say("table.stats.stood_in", count=record.stood_in)) if record.stood_in else ""


def record_facts(record: Record) -> dict[str, Any]:
    """One who has seen no game through has no best score, and not one of 0."""
    unscored = {} if record.scored else {"best": "–", "mean": "–"}
    shown = {"name": plain(clip(record.name, 24)), "wins": round(record.wins, 2)}
    return record._asdict() | shown | unscored


def record_text(kind: str, record: Record | None) -> str:
    if record is None:
        return say("table.stats.none", title=title_of(kind))
    key = "table.stats.line" if record.contests == record.games else "table.stats.line_solo"
    return say(key, title=title_of(kind), **record_facts(record)) + _stood_in(record)


def leaderboard_text(kind: str, records: Sequence[Record]) -> str:
    def line(place: int, record: Record) -> str:
        return say("table.stats.place", place=place, **record_facts(record)) + _stood_in(record)

    merits = [(record.wins, record.mean) for record in records]
    lines = [line(1 + merits.index(merit), one) for merit, one in zip(merits, records, strict=True)]
    head = say("table.stats.board", title=title_of(kind))
    return "\n".join([head, *(lines or [say("table.stats.empty")])])


def daily_text(results: Sequence[Daily], kind: str = "splitter", day: int | None = None) -> str:
    """Today's, unless an earlier `day` is given."""
    lines = [
        say(
            "table.stats.daily_place",
            place=1 + sum(other.score > result.score for other in results),
            name=plain(clip(result.name, 24)),
            score=result.score,
            streak=result.streak,
        )
        for result in results
    ]
    if day is not None:
        heading = say("table.stats.daily_of", date=date_text(day))
        return "\n".join([heading, *(lines or [say("table.stats.daily_of_empty")])])
    heading = say("table.stats.daily", title=say(f"{kind}.game.daily.name"))
    return "\n".join([heading, *(lines or [say("table.stats.daily_empty", kind=kind)])])


def _weekly(day: int) -> str:
    return say("table.preferences.weekly", weekday=dated(date.fromordinal(1 + day), "weekday"))


def preference_parts(chosen: Preferences) -> dict[str, str]:
    """The zone, quiet hours and days away, as bare text."""
    none = say("table.preferences.none")
    away = [_weekly(day) for day in chosen.weekdays]
    if chosen.away:
        first, last = (dated(day, "year") for day in chosen.away)
        away.append(
            first if first == last else say("table.preferences.dates", first=first, last=last)
        )
    quiet = "–".join(map(clock, chosen.quiet)) if chosen.quiet else none
    return {"zone": chosen.zone, "quiet": quiet, "away": listed(away) or none}


def preferences_text(chosen: Preferences) -> str:
    text = say(
        "table.preferences.summary",
        notify=say(f"table.preferences.{chosen.notify}"),
        language=language_name(chosen.language)
        if chosen.language
        else say("table.preferences.no_language"),
        **preference_parts(chosen) | {"zone": plain(chosen.zone)},
    )
    if chosen.away or chosen.weekdays or chosen.cover:
        cover = "picked" if chosen.stand_in else chosen.cover or "usual"
        days = game_clock.ALLOWANCE // DAY
        text += "\n" + say(
            f"table.preferences.cover.{cover}", style=style_name(chosen.cover).lower(), days=days
        )
    return text
