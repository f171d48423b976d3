"""Named positions in which sets of orders are read, and each in plain words."""

from functools import cache

from msgspec.structs import replace

from play.raid.explain import opening
from play.raid.library import built_in
from rules.raid import survey
from rules.raid.orders import Piece, Step
from rules.raid.space.geometry import INCH, bearing
from rules.raid.state import Raid

POSITIONS = (
    *("start", "laden", "wounded", "fighting", "loot_gone", "dropped"),
    *("troy", "troy_inside", "lindisfarne", "jerusalem"),
)


def _changed(raid: Raid, trolls: list[dict], gone: str = "", moved: dict | None = None) -> Raid:
    changes, moved = [*trolls, {}, {}, {}, {}], moved or {}
    new = tuple(replace(troll, **changes[troll.seat]) for troll in raid.trolls)
    moved |= {label: None for troll in new for label in troll.carrying}

    def kept(pieces):
        there = (piece for piece in pieces if piece.label not in gone.split())
        return tuple(replace(piece, at=moved.get(piece.label, piece.at)) for piece in there)

    return replace(raid, trolls=new, loot=kept(raid.loot), gnomes=kept(raid.gnomes), round=5)


@cache
def position(name: str) -> tuple[Raid, tuple[str, ...]]:
    """The raid, and its trolls' names. The orders are for seat 0."""
    table = name.partition("_")[0]
    raid, names = opening(built_in(table if table in POSITIONS[6:] else "village"))
    match name:
        case "laden":
            me = {"at": (2400, 2500), "carrying": ("P1", "B1")}
            raid = _changed(raid, [me, {"at": (1700, 2200), "carrying": ("P2",)}], "G1")
        case "wounded":
            me = {"at": (2400, 1700), "wounds": 3, "standing": (Step("grab", Piece("P2")),)}
            raid = _changed(raid, [me, {}, {"at": (2700, 3200), "carrying": ("P5",)}], "G1 G3")
        case "fighting":
            me = {"at": (2400, 1700), "wounds": 1, "carrying": ("P1", "B7")}
            reach = raid.field.troll_radius + raid.field.gnome_radius
            moved = {"G1": (2400, 1700 - reach), "G2": (2400 - reach, 1700)}
            raid = _changed(raid, [me], moved=moved)
        case "loot_gone":
            papa = {"at": (1500, 3100), "carrying": ("P1", "P2")}
            grum = {"status": "left", "carrying": ("P3", "P4")}
            stump = {"at": (3000, 2000), "carrying": ("P5",)}
            raid = _changed(raid, [{"at": (2400, 1700)}, papa, grum, stump], "G1 B1 B2 B7")
        case "dropped":
            moved = {"P1": (2300, 1750), "P2": (2500, 1750)}
            standing = tuple(Step("grab", Piece(label)) for label in moved)
            me = {"at": (2400, 900), "drunk": 1, "upset": "blunder", "standing": standing}
            raid = _changed(raid, [me], "G1", moved)
        case "troy_inside":
            me = {"at": (2400, 1500), "carrying": ("C1",)}
            raid = _changed(raid, [me, {"at": (1400, 2500), "carrying": ("A4",)}])
    return raid, names


def in_words(name: str) -> str:
    """All that someone needs to write and label orders for a position."""
    raid, names = position(name)
    field, me = raid.field, raid.trolls[0]
    scenario = field.scenario

    def place(at) -> str:
        far = ((at[0] - me.at[0]) ** 2 + (at[1] - me.at[1]) ** 2) ** 0.5 / INCH
        nearest = min(field.landmarks.values(), key=lambda f: f.gap(at))
        where = "in" if nearest.covers(at) else f'{nearest.gap(at) / INCH:.0f}" from'
        away = f'{far:.0f}" {bearing(me.at, at)} of you, ' if far else ""
        return f"({at[0] / INCH:g}, {at[1] / INCH:g}), {away}{where} the {nearest.name}"

    lines = [
        f'position = "{name}": {scenario.title}, {scenario.table.width:g}" square. x runs east and'
        f" y north. You are {names[0]}, a {scenario.troll.name} with {scenario.troll.hands} hands,"
        f" and came in by the {me.edge} edge."
    ]
    for troll in raid.trolls:
        state = place(troll.at) if troll.status == "raiding" else f"has {troll.status}"
        held = " ".join(troll.carrying) or "nothing"
        lines.append(f"  {names[troll.seat]}: {state}; carries {held}; {troll.wounds} wounds")
    if touching := survey.touching(field, me, raid.gnomes):
        foes = " and ".join(gnome.label for gnome in touching)
        lines.append(f"  You are fighting {foes}: you can only drop things, or fight on (`wait`).")
    if me.standing:
        steps = (f"{step.verb} {getattr(step.target, 'label', '')}" for step in me.standing)
        lines.append(f"  Your unfinished order is: {', '.join(map(str.strip, steps))}.")
    if name == "dropped":
        lines.append("  You have just blundered, and dropped P1 and P2.")
    lines += [f"  {scenario.gnome.name} {g.label}: {place(g.at)}" for g in raid.gnomes]
    for loot in (loot for loot in raid.loot if loot.at):
        kind = scenario.loot[loot.kind]
        drink = " (can be drunk)" if kind.drunk is not False else ""
        lines.append(f"  {kind.name} {loot.label}{drink}: {place(loot.at)}")
    kinds = {"blocked": "impassable", "obstacle": "fenced", "area": "rough", "crossing": "passable"}
    for key, feature in field.landmarks.items():
        x, y = (round(part / INCH) for part in feature.centre)
        lines.append(
            f"  landmark {key}: about ({x}, {y}), {kinds.get(feature.terrain.kind, 'open')}"
        )
    return "\n".join(lines)
