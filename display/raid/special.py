"""In words, what sets one raid apart: its table's own rules, its goal and its cravings."""

from collections.abc import Collection, Iterator

from display.raid.cast import Cast
from display.text import listed, plain
from play.raid.variant import Variant
from rules.raid import cravings, survey, winning
from rules.raid import events as ev
from rules.raid.scenario import Twist
from rules.raid.space.geometry import INCH, Point, point
from rules.raid.state import Raid, Troll

__all__ = [
    "befell_text",
    "craving_lines",
    "craving_text",
    "exit_text",
    "goal_lines",
    "kit_lines",
    "lobby_lines",
    "table_omens",
    "table_rules",
    "twist_text",
]


def _arrival(cast: Cast, twist: Twist, places: list[Point]) -> str:
    kind = cast.field.scenario.loot.get(twist.add, cast.field.scenario.gnome)
    marks = cast.field.landmarks.values()
    near = {min(marks, key=lambda m: (m.gap(at), m.shape.area), default=None) for at in places}
    place = near.pop() if len(near) == 1 else None
    close = place and place.gap(places[0]) <= 5 * INCH
    where = cast.special("effect.by", place=plain(place.name)) if place and close else ""
    things = cast.some(len(places), kind.name, kind.plural)
    return cast.special("effect.add", len(places) != 1, things=things, where=where)


def twist_text(cast: Cast, twist: Twist, places: list[Point] | None = None) -> str:
    """Its title and all that it does. `places` are where its pieces did come on."""
    places = [point(at) for at in twist.at] if places is None else places
    effects = [_arrival(cast, twist, places)] if places else []
    flags = ("wake", "stir", "fog", "wander", "ends")
    effects += [cast.special(f"effect.{x}", n=twist.stir) for x in flags if getattr(twist, x)]
    return cast.special("twist", not effects, title=plain(twist.title), effects=listed(effects))


def befell_text(cast: Cast, event: ev.Befell) -> str:
    twist = cast.field.scenario.events[event.key]
    return cast.special("befell", twist=twist_text(cast, twist, [at for _, at in event.added]))


def exit_text(cast: Cast) -> str:
    """Such as "the north or south edge (the ships)"."""
    name = cast.field.scenario.exits.name
    return cast.special("exit", bool(name), edges=listed(cast.field.exits, "or"), name=plain(name))


def _when(cast: Cast, twist: Twist) -> str:
    parts = [cast.special(f"when.{twist.on}", round=twist.round - 1)]
    if twist.times > 1 and not twist.face:
        parts.append(cast.special("when.again", twist.every > 1, n=twist.times, every=twist.every))
    if twist.face:
        parts = [cast.special("when.face", face=twist.face, round=twist.round - 1)]
    return ", ".join(parts)


def table_rules(cast: Cast) -> list[str]:
    """A line for each thing that the scenario adds to the rules."""
    scenario, say = cast.field.scenario, cast.special
    lines = [say("rule.exits", exit=exit_text(cast))] if len(cast.field.exits) < 4 else []
    lines += [say("rule.must_leave")] if scenario.exits.must_leave else []
    lines += [say("rule.asleep", far=scenario.gnome.hearing)] if scenario.gnome.asleep else []
    for kind in survey.kinds_in_play(scenario).values():
        if kind.heavy:
            lines.append(say("rule.heavy", kind=plain(kind.name), points=kind.carried))
        if kind.brisk:
            lines.append(say("rule.brisk", kinds=plain(kind.plural)))
    if any(kind.per_troll for kind in scenario.loot.values()):
        lines.append(say("rule.scaled"))
    lines += [say("rule.events")] if scenario.events else []
    twists = sorted(scenario.events.values(), key=lambda twist: (twist.round, twist.face))
    return lines + [
        say("rule.event", when=_when(cast, t), twist=twist_text(cast, t)) for t in twists
    ]


def table_omens(cast: Cast, raid: Raid, just_told: Collection[str] = ()) -> Iterator[str]:
    """`just_told` has the titles of the events that the same post has explained."""
    scenario = raid.field.scenario
    for twist in survey.coming(raid):
        key = "foretold_again" if twist.title in just_told and not twist.add else "foretold"
        yield cast.special(key, twist=twist_text(cast, twist), title=plain(twist.title))
    if survey.asleep(raid):
        yield cast.special("omen.asleep", far=scenario.gnome.hearing)
    if scenario.exits.must_leave:
        yield cast.special("omen.must_leave", exit=exit_text(cast))


def goal_lines(cast: Cast, raid: Raid) -> list[str]:
    """The teams' totals, or the clan's against its target."""
    if raid.goal == "clan":
        return [cast.special("goal.clan", points=sum(survey.scores(raid)), target=raid.target)]
    totals = (
        cast.special(
            "goal.team",
            len(team) == 1,
            names=listed(cast.names[seat] for seat in team),
            points=winning.total(raid, team),
        )
        for team in sorted(winning.teams(raid), key=lambda team: -winning.total(raid, team))
    )
    return [cast.special("goal.teams", totals=" · ".join(totals))] if raid.goal == "teams" else []


def lobby_lines(cast: Cast, variant: Variant) -> list[str]:
    pairs = [cast.names[first : first + 2] for first in range(0, len(cast.names), 2)]
    teams = (cast.special("lobby.pair" if p[1:] else "lobby.odd", names=listed(p)) for p in pairs)
    difficulty = cast.special(f"difficulty.{variant.difficulty}")
    keys = [variant.goal] * (variant.goal != "own") + ["cravings"] * variant.cravings
    return [cast.special(f"lobby.{x}", teams=" ".join(teams), difficulty=difficulty) for x in keys]


def kit_lines(cast: Cast, raid: Raid) -> list[str]:
    """What each troll has brought to a saga's raid."""
    lines = []
    for troll in raid.trolls:
        kit = troll.kit
        parts = [cast.special(f"knack.{knack}") for knack in kit.knacks]
        if kit.scar and (kit.scar != "grudge" or kit.foe is not None):
            parts.append(cast.special(f"scar.{kit.scar}", foe=cast.names[kit.foe or 0]))
        parts += [cast.special("kit.bounty", points=kit.bounty)] if kit.bounty else []
        if parts:
            lines.append(cast.special("kit.line", name=cast.names[troll.seat], parts=listed(parts)))
    return lines


def craving_text(cast: Cast, craving: str) -> str:
    drinks = [k for k in cast.field.scenario.loot.values() if k.drunk is not False]
    drinks.sort(key=lambda kind: not kind.at)
    names = {"one": plain(drinks[0].name), "many": plain(drinks[0].plural)} if drinks else {}
    return cast.special(f"craving.{craving}", n=cravings.COUNTS.get(craving, 1), **names)


def craving_lines(cast: Cast, raid: Raid, troll: Troll) -> list[str]:
    """For that troll's player alone."""
    worded = [
        cast.special(
            "craving.worth",
            what=craving_text(cast, x),
            points=getattr(raid.field.scenario.cravings, x),
        )
        for x in troll.cravings
    ]
    if cravings.may_choose(raid, troll):
        last = cravings.LAST_CHOICE
        return [cast.special("craving.choose", first=worded[0], second=worded[1], last=last)]
    return [cast.special("craving.kept", craving=text) for text in worded]
