"""In words, what sets one raid apart: its table's own rules, its goal and its cravings."""

from collections.abc import Collection, Iterator

from display.messages import phrase
from display.nouns import noun, translated
from display.raid.cast import Cast, kind_noun, place_noun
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
    facts = {"n": len(places), "things": cast.of_kind(len(places), kind)}
    if place and close:
        return cast.special("effect.add_by", landmark=place_noun(place.name), **facts)
    return cast.special("effect.add", **facts)


def twist_text(cast: Cast, twist: Twist, places: list[Point] | None = None) -> str:
    """Its title and all that it does. `places` are where its pieces did come on."""
    places = [point(at) for at in twist.at] if places is None else places
    effects = [_arrival(cast, twist, places)] if places else []
    flags = ("wake", "stir", "fog", "wander", "ends")
    effects += [cast.special(f"effect.{x}", n=twist.stir) for x in flags if getattr(twist, x)]
    return cast.special(
        "twist", count=len(effects), title=plain(translated(twist.title)), effects=listed(effects)
    )


def befell_text(cast: Cast, event: ev.Befell) -> str:
    twist = cast.field.scenario.events[event.key]
    return cast.special("befell", twist=twist_text(cast, twist, [at for _, at in event.added]))


def exit_text(cast: Cast) -> str:
    """Such as "the north or south edge (the ships)"."""
    name = cast.field.scenario.exits.name
    edges = listed(map(noun, cast.field.exits), "or")
    return phrase("special.exit", named=bool(name), edges=edges, name=place_noun(name))


def _when(cast: Cast, twist: Twist) -> str:
    key = "face" if twist.face else twist.on
    when = cast.special(f"when.{key}", face=twist.face, round=twist.round - 1)
    if twist.times > 1 and not twist.face:
        return cast.special("when.again", when=when, n=twist.times, every=twist.every)
    return when


def table_rules(cast: Cast) -> list[str]:
    """A line for each thing that the scenario adds to the rules."""
    scenario, say = cast.field.scenario, cast.special
    lines = [say("rule.exits", exit=exit_text(cast))] if len(cast.field.exits) < 4 else []
    lines += [say("rule.must_leave")] if scenario.exits.must_leave else []
    lines += [say("rule.asleep", far=scenario.gnome.hearing)] if scenario.gnome.asleep else []
    for kind in survey.kinds_in_play(scenario).values():
        if kind.heavy:
            lines.append(say("rule.heavy", kind=kind_noun(kind), points=kind.carried))
        if kind.brisk:
            lines.append(say("rule.brisk", kinds=kind_noun(kind, 2)))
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
        yield cast.special(key, twist=twist_text(cast, twist), title=plain(translated(twist.title)))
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
            count=len(team),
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
    names = {"one": kind_noun(drinks[0]), "many": kind_noun(drinks[0], 2)} if drinks else {}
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
