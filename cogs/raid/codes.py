"""An order in a few characters, to fit a button's id. Posted buttons keep these for good."""

from rules.raid.field import Field
from rules.raid.orders import Exit, Heading, Landmark, Order, Piece, Rival, Spot, Step, Target, Verb
from rules.raid.space.geometry import COMPASS, EDGES
from rules.raid.turn.conditions import is_conditional

ROOM = 64
_VERBS: dict[str, Step] = {
    "g": Step("go"),
    "o": Step("go", way="over"),
    "p": Step("go", way="past"),
    "r": Step("go", way="round"),
    "c": Step("climb"),
    "a": Step("attack"),
    "t": Step("grab"),
    "b": Step("drink"),
    "d": Step("drop"),
    "s": Step("steal"),
    "h": Step("rally"),
    "l": Step("leave"),
    "w": Step("wait"),
    "v": Step("give"),
    "f": Step("help"),
    "u": Step("guard"),
}
VERBS: tuple[Verb, ...] = tuple(dict.fromkeys(step.verb for step in _VERBS.values()))
_LETTERS = {(step.verb, step.way): letter for letter, step in _VERBS.items()}


def _code(field: Field, target: Target | None) -> str:
    match target:
        case Piece(label, any_of_kind):
            return ("*" if any_of_kind else "=") + label
        case Rival(seat, prize):
            return f"@{seat},{prize or ''}"
        case Landmark(key):
            return f"#{list(field.features).index(key)}"
        case Spot(at):
            return f"+{at[0]},{at[1]}"
        case Heading(direction, far, to):
            return f">{','.join(map(str, (list(COMPASS).index(direction), far or 0, *(to or ()))))}"
        case Exit(edge):
            return f"^{EDGES.index(edge)}"
    return ""


def _target(field: Field, code: str) -> Target | None:
    mark, parts = code[:1], code[1:].split(",")
    match mark:
        case "*" | "=":
            return Piece(parts[0], mark == "*")
        case "@":
            return Rival(int(parts[0]), parts[1] or None)
        case "#":
            return Landmark(list(field.features)[int(parts[0])])
        case "+":
            return Spot((int(parts[0]), int(parts[1])))
        case ">":
            to = (int(parts[2]), int(parts[3])) if parts[2:] else None
            return Heading(list(COMPASS)[int(parts[0])], int(parts[1]) or None, to)
        case "^":
            return Exit(EDGES[int(parts[0])])
    return None


def encode(field: Field, order: Order) -> str | None:
    """None if the order is too long for a button, or has conditions."""
    if is_conditional(order):
        return None
    letters = (_LETTERS.get((step.verb, step.way), _LETTERS[step.verb, "to"]) for step in order)
    code = ";".join(x + _code(field, step.target) for x, step in zip(letters, order, strict=True))
    return code if len(code) <= ROOM else None


def decode(field: Field, code: str) -> Order:
    steps = ((_VERBS[part[0]], _target(field, part[1:])) for part in code.split(";"))
    return tuple(Step(step.verb, target, step.way) for step, target in steps)
