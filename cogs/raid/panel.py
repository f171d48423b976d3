"""The private panel from which a player places a troll or gives an order."""

from collections.abc import Iterable, Sequence
from typing import Any

import discord

from cogs.daily import ending
from cogs.daily import screens as daily_screens
from cogs.posts.messages import end_button, rematch_button
from cogs.raid import codes, pact_buttons
from cogs.ui.context import asker
from cogs.ui.presenter import framed
from cogs.ui.replies import Interaction, answer
from cogs.ui.taps import button, menu, on_tap, view_of
from display import table
from display.daily import raid as rolls
from display.nouns import noun
from display.raid import pacts, position, rulebook, special, turn
from display.raid.cast import Cast, faces
from display.raid.orders import order_text
from display.raid.prospects.offers import MOST_OFFERS, Menu, Offer, menu_for
from display.table import players_of
from display.text import fitted, say, size, unmark
from play.core.clock import keeping_going
from play.core.game import Game
from play.core.settings import settings_of
from play.raid import history, offers, raids, tutorial
from play.runtime.services import Services
from rules.raid import cravings, legality, survey
from rules.raid.events import Blundered, Commanded
from rules.raid.orders import WAIT, Order, Verb
from rules.raid.pacts import offers as offers_made
from rules.raid.space.geometry import INCH, Point
from rules.raid.state import Raid

Items = list[discord.ui.Item[Any]]
GREEN, BLUE = discord.ButtonStyle.success, discord.ButtonStyle.primary
GREY = discord.ButtonStyle.secondary
OFFERS = MOST_OFFERS + 1
LESSON_OFFERS = 3
PACT = "pact"  # among the verbs
_TEMPERS = {"safe": GREEN, "greedy": BLUE, "mean": discord.ButtonStyle.danger}


def cast_of(game: Game[Raid]) -> Cast:
    return Cast(game.state.field, game.names)


async def report_of(
    services: Services,
    game: Game[Raid],
    turns: Sequence[history.Turn],
    reader: int | None = None,
    aims: Sequence[Point] = (),
) -> turn.Report:
    """Told as this server likes it."""
    players = players_of(game)
    dice = (await settings_of(services, game.guild_id)).dice
    return await services.painter.run(turn.report, turns, game.names, players, dice, reader, aims)


def tap(
    game: Game[Raid], label: str, verb: str, *more: object, **looks: Any
) -> discord.ui.Item[Any]:
    """A button for this turn only."""
    return button(unmark(label), verb, game.id, game.table.revision, *more, **looks)


def order_button(game: Game[Raid], label: str, order: Order, **looks: Any) -> Items:
    code = codes.encode(game.state.field, order)
    return [tap(game, label, "order", code, **looks)] if code else []


def _placing(game: Game[Raid], seat: int) -> tuple[list[str], Items]:
    cast = cast_of(game)
    items = [tap(game, cast.say("panel.anywhere"), "place", "", style=GREEN, row=0)]
    for along in offers.places(game.state, seat):
        items.append(tap(game, cast.say("panel.along", along=along / INCH), "place", along, row=1))
    troll = game.state.trolls[seat]
    lines = [cast.say("panel.place", name=cast.names[seat], edge=noun(troll.edge))]
    lines += special.craving_lines(cast, game.state, troll)
    return lines, items + craving_menu(game, seat)


def craving_menu(game: Game[Raid], seat: int) -> Items:
    cast, troll = cast_of(game), game.state.trolls[seat]
    if not cravings.may_choose(game.state, troll):
        return []
    options = {
        str(number): unmark(cast.special("craving.keep", what=special.craving_text(cast, craving)))
        for number, craving in enumerate(troll.cravings)
    }
    return [menu(cast.special("craving.hint"), options, "crave", game.id, row=2)]


def _offer_button(game: Game[Raid], offer: Offer, standing: Order, green: bool) -> Items:
    looks: dict[str, Any] = {"row": 0, "style": GREEN if green else BLUE}
    if survey.has_guards_and_pacts(game.state) and (offer.temper or not green):
        looks["style"] = _TEMPERS[offer.temper] if offer.temper else GREY
    if looks["style"] == GREEN and not offer.sound:
        looks["style"] = GREY
    code = codes.encode(game.state.field, offer.order)
    if offer.rash or offer.final:
        return [tap(game, offer.label, "rash", code, **looks)] if code else []
    if offer.order == standing:
        label = cast_of(game).say("button.carry_on", order=offer.label)
        return [tap(game, label, "carry_on", **looks)]
    return order_button(game, offer.label, offer.order, **looks)


def _menus(game: Game[Raid], offered: Menu, verb: Verb | None, draft: Order) -> Items:
    """The verbs, the chosen verb's targets, and And then…"""
    cast, field, ids = cast_of(game), game.state.field, (game.id, game.table.revision)

    def coded(found: Iterable[Offer]) -> dict[str, str]:
        return {code: o.label for o in found if (code := codes.encode(field, o.order))}

    items: Items = []
    verbs: dict[str, str] = {name: cast.say(f"panel.verb.{name}") for name in codes.VERBS}
    if not survey.has_guards_and_pacts(game.state):
        del verbs["guard"]
    elif not draft and game.state.goal != "clan":
        verbs[PACT] = cast.pact("panel.open")
    so_far = [codes.encode(field, draft)] if draft else []
    items.append(menu(cast.say("panel.verbs"), verbs, "verb", *ids, *so_far, row=1))
    if targets := coded(offered.targets):
        hint = cast.say("panel.targets", verb=cast.say(f"panel.verb.{verb}"))
        rash = any(offer.rash or offer.final for offer in offered.targets)
        items.append(menu(hint, targets, "rash_target" if rash else "target", *ids, row=2))
    unfinished = (o for o in offered.targets or offered.offers if offers.can_go_on(o.order))
    if longer := coded(offer for offer in unfinished if offer.order != draft):
        items.append(menu(cast.say("offer.and_then"), longer, "then", *ids, row=3))
    return items


async def _ordering(
    services: Services,
    game: Game[Raid],
    seat: int,
    verb: Verb | None,
    lesson: Order | None,
    draft: Order = (),
) -> tuple[list[str], Items, list[Point]]:
    """Its lines and buttons, and the places that its picture must show."""
    raid, cast = game.state, cast_of(game)
    if not legality.may_order(raid, raid.trolls[seat]):
        return [cast.say("panel.no_order", troll=cast.marked(seat))], [], []
    troll, asked = raid.trolls[seat], game.table.seats[seat].asked
    standing = legality.still_possible(raid, seat, troll.standing)
    first = [order for order in (lesson, standing) if order and not draft]
    offered = await services.painter.run(menu_for, raid, game.names, seat, first, draft, verb)
    items = [
        item
        for number, offer in enumerate(offered.offers)
        for item in _offer_button(game, offer, standing, green=not number)
    ]
    key = "panel.ask_fighting" if survey.in_fight(raid, troll) else "panel.ask"
    lines = [cast.say(key, troll=cast.marked(seat))]
    if draft:
        lines = [cast.say("offer.draft", order=order_text(cast, draft))]
    else:
        lines += position.own_order_lines(cast, raid, troll)
        lines += special.craving_lines(cast, raid, troll)
        lines += pacts.standing_lines(cast, raid, seat, grudges=True)
        items += [] if offered.targets else craving_menu(game, seat)
    if asked and asked != "finished" and not draft and not troll.order:
        lines.insert(0, cast.say("asked.because", why=position.asked_text(cast, asked)))
    lines += offered.warnings
    if verb and not offered.targets:
        lines.append(cast.say("panel.no_targets", verb=cast.say(f"panel.verb.{verb}")))
    if game.mode == "shared" and game.awaited == [seat] and not game.awaited_officials:
        lines.append(cast.say("panel.final"))
    if not survey.in_fight(raid, troll):
        items += _menus(game, offered, verb, draft)
    if draft:
        return (
            lines,
            [*items, tap(game, cast.say("offer.back"), "orders", row=4)],
            offered.aims(raid),
        )
    if not offered.targets and (bargains := pact_buttons.on_panel(game, seat, row=1)):
        # A menu takes the first row that is free. Beside one of cravings, And then… has none.
        buttons, menus = ([item for item in items if (item.width > 1) == x] for x in (False, True))
        items = [*buttons, *bargains, *menus[:2]]
    items.append(tap(game, cast.say("button.words"), "words", row=4))
    if game.umpire_id:
        items.append(tap(game, say("chair.button.ask"), "question", row=4))
    if troll.order or troll.standing:
        items.append(tap(game, cast.say("button.cancel"), "cancel", row=4))
    if game.mode in ("shared", "solo"):
        on = keeping_going.keeps_going(game, seat)
        label = cast.say("asked.on" if on else "asked.off")
        items.append(button(label, "keep_going", game.id, int(not on), row=4))
    return lines, items, offered.aims(raid)


async def _learning(services: Services, game: Game[Raid], lesson: Order | None) -> Items:
    """The tutorial's buttons. Only the one that the lesson asks for is green."""
    raid, seat, first = game.state, tutorial.LEARNER, [lesson] if lesson else []
    if any(offer.to == seat for offer in offers_made(raid)):
        return pact_buttons.on_panel(game, seat, row=0)
    offered = await services.painter.run(menu_for, raid, game.names, seat, first)
    shown = sorted(offered.offers, key=lambda offer: offer.order != lesson)[:LESSON_OFFERS]
    items = [
        item
        for number, offer in enumerate(shown)
        for item in _offer_button(
            game, offer._replace(temper=None, sound=True), (), green=not number
        )
    ]
    items += [] if survey.in_fight(raid, raid.trolls[seat]) else _menus(game, offered, None, ())[:1]
    return [*items, tap(game, cast_of(game).say("button.words"), "words", row=4)]


async def _spending(
    services: Services, game: Game[Raid], verb: Verb | None, draft: Order
) -> tuple[list[str], Items]:
    """The daily's panel: the rolls in hand take the top row, and the offers are for the chosen."""
    raid, cast, par = game.state, cast_of(game), game.table.options["par"]
    intro = [say("daily.raid.intro", par=par), *position.value_lines(cast, raid)]
    lines = intro if raid.round == 1 else []
    lines += rolls.roll_lines(cast, raid)
    if rolls.is_blunder(raid) and not verb:
        items = order_button(game, say("daily.button.wait"), WAIT, row=1, style=GREEN)
    else:
        more, items, _ = await _ordering(services, game, 0, verb, None, draft)
        lines += more
        # A menu takes the first row that is free. Beside one of targets, And then… has none.
        spare = [item for item in items if item.width > 1][2:]
        items = [item for item in items if item not in spare]
        for offer in (item for item in items if item.width == 1 and item.row == 0):
            offer.row = 1
    hand = [
        tap(game, label, "spend", totals[-1], style=GREEN if held else GREY, row=0)
        for totals, label in rolls.buttons(raid).items()
        for held in [sum(raid.rolls[0]) in totals]
    ]
    return [*lines, say("daily.raid.closes", par=par, at=game.deadline)], hand + items


@on_tap("daily_raid")
async def open_daily(interaction: Interaction) -> None:
    await daily_screens.open_daily(interaction, "raid")


async def show(
    interaction: Interaction,
    game: Game[Raid],
    verb: Verb | None = None,
    draft: Order = (),
    heard: Sequence[str] = (),
) -> None:
    """With a `draft`, the offers go on from it."""
    if game.mode != "shared":
        return await show_own(interaction, game, list(heard), verb, draft)
    services, who = interaction.client.services, asker(interaction)
    game.check_open()
    seat = game.my_seat(who)
    game.check_unheld()
    raid, aims = game.state, list[Point]()
    if raid.trolls[seat].status == "entering":
        lines, items = _placing(game, seat)
    else:
        raids.check_turn(game, who)
        lines, items, aims = await _ordering(services, game, seat, verb, None, draft)
    focus = seat if raid.trolls[seat].status == "raiding" else None
    picture = await services.painter.run(turn.draw, raid, game.names, (), focus, False, aims)
    # In an embed, so that the question stands between the map and its answers.
    embed = framed(None, "\n".join(dict.fromkeys([*heard, *lines])))
    return await answer(interaction, embed=embed, view=view_of(*items), picture=picture)


async def show_if_open(interaction: Interaction, game: Game[Raid], said: Sequence[str]) -> None:
    """Answer a tap that gave no order, with the panel if its player can still give one."""
    seat = game.seat_of(interaction.user.id)
    troll = None if seat is None else game.state.trolls[seat]
    open_to = troll and (troll.status == "entering" or legality.may_order(game.state, troll))
    if open_to and not game.table.hold and (seat in game.awaited or not game.state.in_turn):
        return await show(interaction, game, heard=said)
    return await answer(interaction, "\n".join(said))


def _own_roll(cast: Cast, turns: Sequence[history.Turn]) -> list[str]:
    """A learner is shown the command roll, which a post keeps behind Why?"""
    return [
        cast.say("lesson.rolled", roll=faces(e.roll), total=sum(e.roll), actions=got)
        for told in turns[-1:]
        for e in told.events
        if isinstance(e, Commanded | Blundered) and e.seat == tutorial.LEARNER and e.roll
        for got in [_rolled(cast, e)]
    ]


def _rolled(cast: Cast, event: Commanded | Blundered) -> str:
    if isinstance(event, Blundered):
        return cast.say("book.blunder")
    return cast.count("preview.actions", event.actions)


async def show_own(
    interaction: Interaction,
    game: Game[Raid],
    heard: list[str] | None = None,
    verb: Verb | None = None,
    draft: Order = (),
) -> None:
    """A solo game has no posts: one private message holds the map, the story and the buttons."""
    services, cast, raid = interaction.client.services, cast_of(game), game.state
    turns = await history.since_own_move(services, game, 0)
    lines, lesson, small_print, aims = [], None, "", list[Point]()
    if game.mode == "tutorial":
        name, lesson = await tutorial.lesson(services, game)
        lines += [*_own_roll(cast, turns), rulebook.lesson_text(cast, raid, name)]
    if game.status == "over" and game.mode == "tutorial":
        items: Items = [
            button(cast.say("lesson.real"), "real_raid", "solo", style=GREEN),
            button(cast.say("lesson.table"), "real_raid", "shared", style=BLUE),
        ]
    elif game.status == "over" and game.mode == "daily":
        lines, items = await ending.ending(services, game)
        interaction.client.hurry("puzzles", ("raid", game.guild_id, (game.day or 0) + 1))
    elif game.status == "over":
        small_print = table.proof_text(game)
        items = [rematch_button(game), button(cast.say("button.report"), "report", game.id)]
    else:
        if raid.trolls[0].status == "entering":
            more, items = _placing(game, 0)
        elif raid.daily:
            more, items = await _spending(services, game, verb, draft)
            lines += rolls.spent_unasked(raid, [e for told in turns[-1:] for e in told.events])
        elif raid.lesson and raid.brisk and not (verb or draft):
            more, items = [], await _learning(services, game, lesson)
        else:
            more, items, aims = await _ordering(services, game, 0, verb, lesson, draft)
        lines += more
        if not turns[0].number and game.mode != "tutorial":
            small_print = cast.say("story.seal", commitment=game.commitment)
    since = [told.number for told in turns[:-1][:1]]
    items.append(button(cast.say("button.why"), "why", game.id, turns[-1].number, 0, *since, row=4))
    if game.status != "over":
        items.append(end_button(game, row=4))
    report = await report_of(services, game, turns, aims=aims)
    below = "\n".join(filter(None, [*lines, small_print]))
    above = fitted(report.text.split("\n"), 4090 - size(below))
    embed = framed(report.title, "\n".join([*above, "", below]))
    text = "\n".join(heard or ())
    await answer(interaction, text, embed=embed, picture=report.picture, view=view_of(*items))


def heard_text(game: Game[Raid], seat: int, order: Order, key: str = "given") -> str:
    cast = cast_of(game)
    return cast.say(f"preview.{key}", name=cast.names[seat], order=order_text(cast, order))
