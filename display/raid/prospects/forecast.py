"""An order's preview in words and as a picture. Runs in a worker."""

from collections.abc import Sequence

from display.messages import capitalised
from display.paint import Picture
from display.raid.cast import Cast, percent
from display.raid.orders import order_text, step_text
from display.raid.pacts import breach_lines
from display.raid.prospects.offers import leaving_warnings, table_warnings
from display.text import unmark
from rules.raid import survey
from rules.raid.forecast import dangers, odds
from rules.raid.forecast.odds import FightOdds
from rules.raid.forecast.preview import Preview, preview
from rules.raid.orders import Order, Rival
from rules.raid.state import Raid
from rules.raid.turn.conditions import settle
from rules.raid.verbs import Trait, guards, having


def _warnings(cast: Cast, raid: Raid, seat: int, order: Order, seen: Preview) -> list[str]:
    say, verbs = cast.say, {step.verb for step in order}
    lines = [
        say("preview.skipped", step=step_text(cast, skip.step), why=say(f"story.hitch.{skip.why}"))
        for skip in seen.skipped[:3]
    ]
    if seen.mob:
        labels, chance = cast.side(seen.mob.labels), percent(seen.mob.chance)
        lines.append(say("preview.mob", labels=labels, chance=chance))
    applies = {
        "slowed": seen.slowed,
        "laden": seen.fight and raid.trolls[seat].carrying and "drop" not in verbs,
        "tipsy": "drink" in verbs,
        "leaving": "leave" in verbs,
    }
    lines += table_warnings(cast, raid, seat, order, seen)
    if friend := survey.fellow_bearer(raid.field, raid.trolls, raid.trolls[seat]):
        lines.append(cast.special("warning.bearing", name=cast.names[friend.seat]))
    lines += leaving_warnings(cast, raid, seat, order)
    return lines + [say(f"preview.{name}") for name, holds in applies.items() if holds]


def _spread(fight: FightOdds) -> dict[str, str]:
    return {name: percent(getattr(fight, name)) for name in ("win", "draw", "lose", "falls")}


def _guard_lines(cast: Cast, raid: Raid, seat: int, order: Order, seen: Preview) -> list[str]:
    """What guarding changes, for this troll and for one that it attacks."""
    say, troll, lines = cast.say, raid.trolls[seat], []
    if not survey.has_guards_and_pacts(raid) or survey.in_fight(raid, troll):
        return []
    aim = next((step.target for step in order if step.verb in having(Trait.STRIKES)), None)
    if seen.fight and isinstance(aim, Rival):
        points = raid.field.scenario.brisk.forfeit
        guarding, facts = (
            raid.trolls[aim.seat].guarding,
            {"name": cast.names[aim.seat], "points": points},
        )
        if seen.if_otherwise:
            key = "preview.if_lowered" if guarding else "preview.if_guarding"
            lines.append(say(key, **facts, **_spread(seen.if_otherwise)))
        elif guarding:
            lines.append(say("preview.is_guarding", **facts))
    thieves = dangers.thieves(raid, troll)
    if guards(order):
        lines.append(say("preview.guard_first" if seen.reaches else "preview.guard_alone"))
        lines += [] if thieves else [say("preview.guard_idle")]
    for thief in thieves[:2] if guards(order) else thieves[: bool(troll.carrying)]:
        off, on = (odds.of_theft(raid, thief.seat, seat, guarding) for guarding in (False, True))
        name = cast.names[thief.seat]
        if guards(order):
            lines.append(
                say("preview.guard_against", name=name, open=percent(off.win), **_spread(on))
            )
        else:
            lines.append(
                say("preview.thief", name=name, win=percent(off.win), guarded=percent(on.win))
            )
    return lines


def preview_lines(cast: Cast, raid: Raid, seat: int, order: Order, seen: Preview) -> list[str]:
    say, lines = cast.say, breach_lines(cast, raid, seat, order)
    order = settle(raid, seat, order)
    if seen.reaches:
        key = (
            "very_far"
            if seen.needs is None
            else "needs"
            if seen.reaches[-1].finished
            else "too_far"
        )
        lines.append(say(f"preview.{key}", n=seen.needs or 0, chance=percent(seen.chance)))
        parts = (
            f"{cast.count('preview.actions', reach.actions)} {percent(reach.chance)}"
            for reach in reversed(seen.reaches)
            if reach.chance
        )
        if sure := next((reach for reach in seen.reaches if reach.chance == 1), None):
            lines.append(say("preview.no_roll", n=sure.actions))
        else:
            lines.append(say("preview.odds", parts=" · ".join(parts), chance=percent(seen.blunder)))
            lines += [say("preview.grudge")] if raid.trolls[seat].grudge else []
    elif seen.blunder:
        lines.append(say("preview.tipsy_wait", chance=percent(seen.blunder)))
    if fight := seen.fight:
        wounds = {"dealt": float(fight.dealt), "taken": float(fight.taken)}
        rival = next((step.target for step in order if step.verb in having(Trait.STRIKES)), None)
        name = cast.names[rival.seat] if isinstance(rival, Rival) else ""
        foes = {"name": name, "enemies": 0 if name else fight.enemies}
        lines.append(say("preview.fight", **foes, **_spread(fight), **wounds))
    if seen.bash is not None:
        lines.append(say("preview.bash", chance=percent(seen.bash)))
    lines += _guard_lines(cast, raid, seat, order, seen)
    return lines + _warnings(cast, raid, seat, order, seen)


def odds_lines(raid: Raid, names: Sequence[str], seat: int, order: Order) -> list[str]:
    return preview_lines(Cast(raid.field, names), raid, seat, order, preview(raid, seat, order))


def forecast(
    raid: Raid, names: Sequence[str], seat: int, order: Order
) -> tuple[list[str], Picture]:
    from display.raid.map import draw_preview

    cast, seen = Cast(raid.field, names), preview(raid, seat, order)
    stops = []
    for reach in seen.reaches[1:]:
        # The chance of getting at least this far.
        chance = sum(other.chance for other in seen.reaches[reach.actions :])
        if not seen.reaches[reach.actions - 1].finished:
            stops.append(
                (reach.at, cast.say("preview.stop", n=reach.actions, chance=percent(chance)))
            )
    picture = draw_preview(raid, names, seat, list(seen.path), stops)
    return preview_lines(cast, raid, seat, order, seen), picture


def label(cast: Cast, order: Order, seen: Preview) -> str:
    """For a button: "Grab pig P2 · 2 actions · 42%"."""
    words = unmark(order_text(cast, order))
    key = "label" if seen.chance else "label_far"
    if not seen.reaches or seen.needs is None:
        key = "label_long" if seen.reaches else "label_free"
    facts = {"order": capitalised(words[:50]), "n": seen.needs or 0}
    return cast.say(f"preview.{key}", chance=percent(seen.chance), **facts)


def labelled(
    raid: Raid, names: Sequence[str], seat: int, orders: Sequence[Order]
) -> list[tuple[Order, str]]:
    """Each order with its label, without those that could not even be begun."""
    cast = Cast(raid.field, names)
    previews = ((order, preview(raid, seat, order)) for order in orders)
    return [
        (order, label(cast, order, seen))
        for order, seen in previews
        if len(seen.skipped) < len(order)
    ]
