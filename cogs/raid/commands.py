"""`/raid`."""

from typing import Literal

from discord import app_commands
from discord.app_commands import Range

from cogs.daily import past
from cogs.games import lobby
from cogs.posts import messages
from cogs.raid import form, lobby_choices, maps, orders, panel, typed_orders
from cogs.ui.context import about, asker, game_here, matching, peek
from cogs.ui.presenter import framed
from cogs.ui.replies import Choices, Interaction, acknowledge, answer, slash, suggesting
from cogs.ui.taps import chosen, menu, on_tap, view_of
from display import table
from display.messages import forms
from display.raid import position, rulebook
from display.text import fitted, say, size
from play.core.settings import Rules
from play.raid import history, raids, terms, tutorial
from play.runtime.language import understood
from play.seating import seats
from rules.raid.field import Field, load_field
from rules.raid.reading import complete
from rules.raid.space.geometry import Edge, hundredths
from rules.refusal import Refusal

Style = Literal["random", "cautious", "greedy", "drunkard", "bully", "best"]
NAME_HELP = forms("commands.raid.new")["name"]
EDGE_HELP = forms("commands.raid.new")["edge"]
RULES_HELP = forms("commands.raid.new")["rules"]
SCENARIO_HELP = forms("commands.raid.new")["scenario"]


async def scenario_choices(interaction: Interaction, typed: str) -> Choices:
    names = await raids.scenario_names(interaction.client.services, asker(interaction).guild_id)
    return matching(names, typed)


class RaidCommands(app_commands.Group):
    @slash()
    async def new(
        self,
        interaction: Interaction,
        scenario: str = "village",
        deadline: str | None = None,
        name: str | None = None,
        edge: Edge | None = None,
        in_turn: bool = False,
        returns: bool = False,
        initiative: bool | None = None,
        stones: bool | None = None,
        wandering: bool | None = None,
        blunder_off: bool | None = None,
        seed: Range[int, 0, 999_999_999] | None = None,
        rules: Rules | None = None,
    ) -> None:
        await acknowledge(interaction)
        services, who = interaction.client.services, asker(interaction)
        if not any(True for _ in interaction.namespace):
            wanted = await terms.usual(services, who.guild_id)
            game = await terms.new_raid(services, who, interaction.channel_id or 0, wanted)
            game = await lobby.lay_table(interaction, about(interaction, game))
            await form.show(interaction, terms.terms_of(game), game.id, lobby.opened_text(game))
            return
        timing = await lobby.timing_from(interaction, deadline) if deadline else None
        game = await raids.new_raid(
            services,
            who,
            interaction.channel_id or 0,
            scenario,
            seed=seed,
            in_turn=in_turn,
            rules=rules,
            initiative=initiative,
            stones=stones,
            wandering=wandering,
            blunder_off=blunder_off,
        )
        game.table.returns = returns
        seats.seat_player(about(interaction, game), who, name, edge)
        await lobby.open_table(interaction, game, timing)

    @slash()
    async def solo(
        self,
        interaction: Interaction,
        opponents: Range[int, 0, 7] | None = None,
        style: Style = "greedy",
        scenario: str = "village",
        name: str | None = None,
        rules: Rules | None = None,
    ) -> None:
        await acknowledge(interaction)
        services, who = interaction.client.services, asker(interaction)
        await lobby.check_place(interaction, hosting=False)
        game = await raids.new_raid(
            services, who, interaction.channel_id or 0, scenario, "solo", rules=rules
        )
        count = min(3, game.kind.seats(game.setup) - 1) if opponents is None else opponents
        note = await lobby.solo_note(interaction, "raid")
        game = await raids.open_solo(services, about(interaction, game), who, [style] * count, name)
        await panel.show_own(interaction, about(interaction, game), [note] if note else [])

    @new.autocomplete("scenario")
    @solo.autocomplete("scenario")
    @suggesting
    async def _scenarios(self, interaction: Interaction, typed: str) -> Choices:
        return await scenario_choices(interaction, typed)

    @slash()
    async def daily(self, interaction: Interaction, yesterday: bool = False) -> None:
        if yesterday:
            await past.show_yesterday(interaction, "raid")
        else:
            await panel.open_daily(interaction)

    @slash()
    async def tutorial(self, interaction: Interaction) -> None:
        await acknowledge(interaction)
        await lobby.check_place(interaction, hosting=False)
        services, channel_id = interaction.client.services, interaction.channel_id or 0
        game = await tutorial.begin(services, asker(interaction), channel_id)
        await panel.show_own(interaction, about(interaction, game))

    @slash()
    async def join(
        self, interaction: Interaction, name: str | None = None, edge: Edge | None = None
    ) -> None:
        await lobby.join(interaction, await lobby.joinable_here(interaction, "raid"), name, edge)

    @slash()
    async def quit(self, interaction: Interaction) -> None:
        await lobby.leave(interaction, await game_here(interaction, "raid"))

    @slash()
    async def start(self, interaction: Interaction) -> None:
        await lobby.start(interaction, await lobby.shared_here(interaction, "raid"))

    @slash()
    async def place(self, interaction: Interaction, along: float | None = None) -> None:
        game = await game_here(interaction, "raid")
        await orders.place(interaction, game, None if along is None else hundredths(along))

    @slash()
    async def order(
        self, interaction: Interaction, order: str | None = None, preview: bool = False
    ) -> None:
        game = await game_here(interaction, "raid")
        if order is None:
            await panel.show(interaction, game)
        else:
            await typed_orders.by_words(interaction, game, order, preview)

    @order.autocomplete("order")
    @suggesting
    async def _orders(self, interaction: Interaction, typed: str) -> Choices:
        game = await peek(interaction, "raid")
        seat = raids.check_turn(game, asker(interaction))
        texts = complete(typed, game.state, seat, game.names, understood())
        # Enter takes the first suggestion, which must not replace what was typed.
        texts = list(dict.fromkeys([typed.strip(), *texts])) if len(typed) <= 100 else []
        return [app_commands.Choice(name=text, value=text) for text in texts]

    @slash()
    async def cancel(self, interaction: Interaction) -> None:
        await orders.cancel(interaction, await game_here(interaction, "raid"))

    @slash()
    async def map(self, interaction: Interaction, zoom: bool = False) -> None:
        await maps.show_map(interaction, await game_here(interaction, "raid", True), zoom)

    @slash()
    async def status(self, interaction: Interaction) -> None:
        game = await game_here(interaction, "raid", finished=True)
        seat, now = game.seat_of(interaction.user.id), interaction.client.services.now()
        if game.status == "lobby":
            return await answer(interaction, messages.board(game, now).text)
        lines = position.status_lines(panel.cast_of(game), game.state, seat)
        text = "\n".join(fitted([*lines, table.waiting_text(game, game.awaited, now)], 4096))
        if size(text) <= 2000:
            return await answer(interaction, text)
        return await answer(interaction, embed=framed(None, text))

    @slash()
    async def score(self, interaction: Interaction) -> None:
        game = await game_here(interaction, "raid", finished=True)
        cast, raid = panel.cast_of(game), history.as_placed(game, game.state)
        lines = [*position.score_lines(cast, raid), *position.value_lines(cast, raid)]
        await answer(interaction, "\n".join(fitted(lines, 2000)))

    @slash()
    async def log(self, interaction: Interaction, round: Range[int, 1, 50] | None = None) -> None:
        await maps.show_log(interaction, await game_here(interaction, "raid", True), round)

    @slash()
    async def rules(self, interaction: Interaction, topic: str = "") -> None:
        await _show_rule(interaction, topic)

    @rules.autocomplete("topic")
    @suggesting
    async def _topics(self, interaction: Interaction, typed: str) -> Choices:
        found = rulebook.topics(typed, (await _table_here(interaction))[0]).items()
        return [app_commands.Choice(name=title, value=key) for key, title in found]

    @slash()
    async def end(self, interaction: Interaction) -> None:
        await lobby.ask_to_end(interaction, await game_here(interaction, "raid"))


async def _table_here(interaction: Interaction) -> tuple[Field | None, bool]:
    """The table being played here, if any, and whether it is brisk."""
    try:
        game = await peek(interaction, "raid")
    except Refusal:
        return None, False
    return load_field(game.setup), lobby_choices.is_brisk(game)


async def _show_rule(interaction: Interaction, topic: str, update: bool = False) -> None:
    await acknowledge(interaction, update=update)
    field, brisk = await _table_here(interaction)
    view = view_of(menu(say("raid.button.topics"), rulebook.topics("", field), "rule"))
    await answer(interaction, rulebook.rule_text(topic, field, brisk), view=view)


@on_tap("rule")
async def _on_rule(interaction: Interaction) -> None:
    await _show_rule(interaction, chosen(interaction), update=True)
