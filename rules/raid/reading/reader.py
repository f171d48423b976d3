"""Reading an order: each fair reading is followed, and if several are legal the player is asked."""

from collections.abc import Mapping, Sequence

from rules.raid import legality
from rules.raid.orders import MOST_STEPS, Order
from rules.raid.reading.grammar import parse
from rules.raid.reading.lexicon import lexicon_of
from rules.raid.reading.meaning import Interpreter
from rules.raid.reading.notes import Note, Question, Reading
from rules.raid.reading.picking import Fork
from rules.raid.reading.plan import arrange
from rules.raid.reading.tokens import Scanner
from rules.raid.state import Raid
from rules.refusal import Refusal

LONGEST = 500
MOST_OPTIONS = 5
_MOST_TRIES = 40


def read_order(
    text: str,
    raid: Raid,
    seat: int,
    names: Sequence[str],
    mentions: Mapping[str, int] | None = None,
) -> Reading | Question:
    """Raises Refusal if the text is unreadable or the order illegal. Any turn will do.

    `names` are the trolls' by seat, and `mentions` are other strings that mean a seat.
    """
    if len(text) > LONGEST:
        raise Refusal("orders.too_long", limit=LONGEST)
    scanner = Scanner(lexicon_of(raid.field), names[: len(raid.trolls)], mentions or {})
    tokens = scanner.scan(text)
    if hedges := [token.text for token in tokens if token.kind == "hedge"]:
        raise Refusal("orders.hedge", typed=hedges[0])
    plan = arrange(parse(tokens), seat)
    if not plan.bans and all(ways[0].verb.value == "topic" for ways in plan.deeds):
        if not text.strip():
            raise Refusal("orders.empty", seat=seat)
        raise Refusal("orders.no_order", typed=text.strip()[:60])

    if sum(ways[0].verb.value != "topic" for ways in plan.deeds) > MOST_STEPS:
        raise Refusal("raid.steps", most=MOST_STEPS)

    found: dict[Order, list[Note]] = {}
    forks: list[Fork] = []
    refusals: list[Refusal] = []
    paths: list[tuple[int, ...]] = [()]
    for _ in range(_MOST_TRIES):
        if not paths or len(found) == MOST_OPTIONS:
            break
        path = paths.pop()
        interpreter = Interpreter(raid, seat, path)
        try:
            order = interpreter.read(plan)
            legality.check_order(raid, seat, order)
            found.setdefault(order, interpreter.notes)
        except Fork as fork:
            forks.append(fork)
            paths += [(*path, way) for way in reversed(range(fork.ways))]
        except Refusal as refusal:
            refusals.append(refusal)
    if not found:
        raise refusals[0] if refusals else Refusal("orders.tangled")

    notes = scanner.notes + plan.notes
    if len(found) > 1:
        return Question(tuple(found), forks[0].why, forks[0].typed, tuple(dict.fromkeys(notes)))
    ((order, more),) = found.items()
    if forks and forks[0].why == "unknown":
        raise Refusal("orders.unknown_verb", typed=forks[0].typed)
    if forks and refusals:
        more.append(Note("assumed", forks[0].typed))
    return Reading(order, tuple(dict.fromkeys(notes + more)))
