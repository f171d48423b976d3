"""`/season`, and a season's buttons."""

from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Range

from cogs.club import places
from cogs.club.screens import back, go, turn_to
from cogs.games import lobby
from cogs.ui import threads
from cogs.ui.context import asker
from cogs.ui.presenter import framed
from cogs.ui.replies import Interaction, acknowledge, answer, attach, offer_choices, slash
from cogs.ui.taps import Tap, box, button, choice, filled, labelling, on_tap, open_form, view_of
from display.club import seasons as words
from display.club.jobs import draw_standings
from display.messages import names_under, section
from display.text import fitted, say
from play.club import seasons
from play.club.seasons import MOST_ROUNDS, Overview
from play.core.game import Who
from play.core.kind import KINDS, kind_named
from play.runtime.language import understood
from play.time.turn_lengths import read_timing
from rules.refusal import Refusal


def _games() -> dict[str, str]:
    return {key: label for kind in KINDS for key, label in section(f"{kind}.game.seasons").items()}


def _terms(kind: str) -> tuple[str, ...]:
    return names_under(f"{kind}.game.terms")


class SeasonCommands(app_commands.Group):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        offer_choices(self.new, "game", _games())

    @slash()
    async def new(
        self,
        interaction: Interaction,
        game: str = "raid",
        rounds: Range[int, 1, 10] = 5,
        pace: str | None = None,
        signup: str | None = None,
        play: bool = True,
    ) -> None:
        await _open(interaction, game, rounds, pace, signup, play)

    @slash()
    async def standings(self, interaction: Interaction) -> None:
        await _show(interaction)


async def _open(
    interaction: Interaction,
    game: str,
    rounds: int,
    pace: str | None,
    signup: str | None,
    plays: bool,
) -> None:
    await acknowledge(interaction)
    chosen, who = await lobby.check_place(interaction), asker(interaction)
    await places.check_threads(interaction, chosen)
    timing = await lobby.timing_from(interaction, pace) if pace else chosen.timing
    if not (
        wait := read_timing(signup, languages=understood()).seconds if signup else seasons.SIGN_UP
    ):
        raise Refusal("club.season.bad_signup", text=signup)
    services, here = interaction.client.services, interaction.channel_id or 0
    season = await seasons.open_season(services, who, here, game, rounds, timing, wait, plays)
    await _show(interaction, str(season.id))
    interaction.client.hurry("club", who.guild_id)


def _buttons(overview: Overview, who: Who) -> list[Tap | None]:
    season = overview.season
    if season.status not in seasons.OPEN:
        return []
    mine = next((s.entrant for s in overview.standings if s.entrant.user_id == who.user_id), None)
    steers, more = seasons.may_steer(season, who), season.round < season.rounds
    if mine and mine.active:
        entry = go("season_leave", "season_leave", season.id)
    else:
        entry = go("season_join", "season_join", season.id, main=True)
    return [
        entry if more else None,
        go("troll", "troll", "", season.id) if mine and season.saga else None,
        go("season_terms", "season_terms", season.id, season.kind)
        if steers and not season.round and _terms(season.kind)
        else None,
        go("hurry", "season_hurry", season.id) if steers and season.status != "playing" else None,
        go("season_move", "season_move", season.id, main=True)
        if steers and season.lost_at
        else None,
        go("call_off", "season_ask_off", season.id) if steers else None,
    ]


@on_tap("season")
async def _show(interaction: Interaction, season_id: str = "0") -> None:
    await turn_to(interaction)
    services, who = interaction.client.services, asker(interaction)
    here = (interaction.channel_id, getattr(interaction.channel, "parent_id", None))
    meant = int(season_id) or await seasons.nearest(services, who, *here)
    if (overview := await seasons.look(services, who.guild_id, meant)) is None:
        view = view_of(go("new_season", "season_form", main=True), back())
        return await answer(interaction, say("club.season.none"), view=view)
    pictures = []
    if overview.standings and overview.standings[0].rounds:
        pictures = await services.painter.run(draw_standings, overview.season, overview.standings)
    text = "\n".join(fitted(words.overview_text(overview, who.user_id).split("\n"), 4096))
    running = await seasons.open_seasons(services, who.guild_id)
    others = [
        button(words.title_of(one), "season", one.id)
        for one in running
        if one.id != overview.season.id
        and await threads.is_open_to(interaction.client, one.channel_id, interaction.user)
    ]
    free = not any(one.channel_id in here for one in running)
    new = go("new_season", "season_form") if free else None
    view = view_of(*_buttons(overview, who), *others[:10], new, back())
    await answer(
        interaction, embed=framed(None, text), view=view, picture=next(iter(pictures), None)
    )
    if pictures[1:]:
        await interaction.edit_original_response(attachments=[*map(attach, pictures)])
    return None


@on_tap("season_form")
async def _on_form(interaction: Interaction) -> None:
    parts: dict[str, discord.ui.Item[discord.ui.Modal]] = {
        "game": choice("game", _games(), [next(iter(KINDS))]),
        "rounds": choice("rounds", {str(n): str(n) for n in range(1, MOST_ROUNDS + 1)}, ["5"]),
        "pace": box("pace", required=False),
        "signup": box("signup", required=False),
        "play": choice("play", section("club.season.plays"), ["yes"], required=False),
    }
    labelled = [(labelling(f"club.season.form.{name}"), part) for name, part in parts.items()]
    await open_form(interaction, say("club.button.new_season"), labelled, "season_new")


@on_tap("season_new")
async def _on_new(interaction: Interaction) -> None:
    given = filled(interaction)
    rounds = int(given["rounds"])
    await _open(
        interaction,
        given["game"],
        rounds,
        given.get("pace"),
        given.get("signup"),
        given.get("play") != "no",
    )


@on_tap("season_terms")
async def _on_terms(interaction: Interaction, season_id: str, kind: str) -> None:
    overview = await seasons.look(
        interaction.client.services, asker(interaction).guild_id, int(season_id)
    )
    chosen, parts = seasons.terms_of(overview.season) if overview else {}, []
    for name in _terms(kind):
        options, several = section(f"{kind}.game.{name}"), name in kind_named(kind).several
        marked = chosen.get(name, "" if several else next(iter(options))).split(",")
        label = labelling(f"{kind}.game.terms.{name}")
        parts.append((label, choice(name, options, marked, several)))
    await open_form(interaction, say("club.button.season_terms"), parts, "season_set", season_id)


@on_tap("season_set")
async def _on_set(interaction: Interaction, season_id: str) -> None:
    await turn_to(interaction)
    await seasons.set_terms(
        interaction.client.services, asker(interaction), int(season_id), filled(interaction)
    )
    await _show(interaction, season_id)


@on_tap("season_join")
async def _on_join(interaction: Interaction, season_id: str) -> None:
    await turn_to(interaction)
    services, who = interaction.client.services, asker(interaction)
    if overview := await seasons.look(services, who.guild_id, int(season_id)):
        await places.check_seen(interaction, overview.season.channel_id)
    await seasons.enter(services, who, int(season_id))
    await _show(interaction, season_id)


@on_tap("season_leave")
async def _on_leave(interaction: Interaction, season_id: str) -> None:
    await turn_to(interaction)
    await seasons.leave(interaction.client.services, asker(interaction), int(season_id))
    await _show(interaction, season_id)


@on_tap("season_hurry")
async def _on_hurry(interaction: Interaction, season_id: str) -> None:
    await turn_to(interaction)
    await seasons.hurry(interaction.client.services, asker(interaction), int(season_id))
    await answer(interaction, say("club.season.hurried"))
    interaction.client.hurry("club", interaction.guild_id or 0)


@on_tap("season_move")
async def _on_move(interaction: Interaction, season_id: str) -> None:
    await turn_to(interaction)
    await places.check_threads(interaction, await lobby.check_place(interaction, hosting=False))
    services, who = interaction.client.services, asker(interaction)
    await seasons.move(services, who, int(season_id), interaction.channel_id or 0)
    await _show(interaction, season_id)
    interaction.client.hurry("club", who.guild_id)


@on_tap("season_ask_off")
async def _on_ask_off(interaction: Interaction, season_id: str) -> None:
    await turn_to(interaction)
    really = button(say("club.button.really_off"), "season_off", season_id, style=lobby.RED)
    await answer(
        interaction,
        say("club.season.ask_off"),
        view=view_of(really, go("keep", "season", season_id)),
    )


@on_tap("season_off")
async def _on_off(interaction: Interaction, season_id: str) -> None:
    await turn_to(interaction)
    await seasons.call_off(interaction.client.services, asker(interaction), int(season_id))
    await answer(interaction, say("club.season.done_off"))
    interaction.client.hurry("club", interaction.guild_id or 0)
