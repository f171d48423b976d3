"""Holds the panel's offers against what playing them out would bring."""

from msgspec.structs import replace

from autoplay.raid import daily, planner
from autoplay.raid.players import as_seen_by
from display.raid.map import view
from display.raid.prospects.offers import menu_for
from play.raid import balance, library
from rules.chance import SeededDice
from rules.raid import daily as daily_rules
from rules.raid import legality, survey
from rules.raid.design import generator
from rules.raid.forecast.preview import rehearse
from rules.raid.orders import Piece
from rules.raid.turn.command import actions_for, roll_odds
from rules.raid.turn.steps import left_standing

NAMES = ["Mama", "Papa", "Grum", "Stump"]


def positions(name, number):
    """(raid, seat) wherever the first two seats are about to be asked. `daily` is a table too."""
    if name == "daily":
        field = daily_rules.shortened(generator.village(number, 1, library.source, square=True))
        seen, dice = [], SeededDice(bytes([number]), "raid")
        daily.play(daily.begun(field, dice), lambda r: seen.append(r) or daily.greedy(r), dice)
        return [(raid, 0) for raid in seen]
    field, styles = library.built_in(name), ("random", "greedy", "bully", "drunkard")
    trial = balance.Trial(field, styles[: field.scenario.seats], brisk=number % 3 != 2)
    rounds = {}
    for _, raid in trial.play(number):
        if raid.phase == "orders":
            rounds.setdefault(raid.round, raid)
    asked = ((raid, troll) for raid in rounds.values() for troll in raid.trolls[:2])
    return [(raid, troll.seat) for raid, troll in asked if legality.may_order(raid, troll)]


def _is_finished(raid, seat, order):
    """Round by round to the last, with the best of rolls and nobody else moving."""
    troll, rounds = raid.trolls[seat], survey.last_round(raid) - raid.round + 1
    most = len(raid.field.scenario.numbers.actions)
    rolls = [max(n or 0 for n in roll_odds(raid, troll)), *[most] * (rounds - 1)]
    if raid.daily:
        rolls = sorted((actions_for(raid, troll, sum(r)) or 0 for r in raid.rolls), reverse=True)
    for actions in rolls:
        tried = rehearse(raid, seat, order, actions)
        raid, order = tried.table.frozen(), left_standing(tried.steps)
        raid = replace(raid, round=raid.round + 1)
        if not tried.steps:
            return True
    return False


def faults(raid, seat):
    menu, troll = menu_for(raid, NAMES[: len(raid.trolls)], seat), raid.trolls[seat]
    tempered = any(offer.temper for offer in menu.offers)
    frame = view.on_the_action(raid, (), menu.aims(raid))
    for number, offer in enumerate(menu.offers):
        order, verbs = offer.order, [step.verb for step in offer.order]
        green = offer.sound and (offer.temper == "safe" if tempered else not number)
        aims = [(s.verb, s.target.label) for s in order if isinstance(s.target, Piece)]
        left = survey.last_round(raid) - raid.round + 1
        found = {
            "repeats itself": len(set(aims)) < len(aims),
            "cannot be finished": not _is_finished(raid, seat, order),
            "is out of the picture": not all(
                frame.shows(at) for _, label in aims if (at := survey.find(raid, label).at)
            ),
            "rallies for nothing": verbs == ["rally"] and left <= 2 and not troll.carrying,
            "is green, and leaves with nothing": green
            and verbs == ["leave"]
            and not troll.carrying,
            "ends the one try unasked": raid.daily
            and left > 1
            and rehearse(
                raid, 0, order, actions_for(raid, troll, sum(raid.rolls[0])) or 0
            ).troll.status
            == "left"
            and not (offer.final or offer.rash),
        }
        if green and tempered and not survey.burden(raid.field, troll):
            choices = planner.choices(as_seen_by(raid, seat), seat)
            alike = [one.chance for one in choices if one.order[0].verb == verbs[0]]
            found["is green, and poor"] = max(alike, default=-1) < choices[0].chance - 0.1
        yield from (f"round {raid.round}: {offer.label} {x}" for x, so in found.items() if so)
