"""The reader's front door."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from rules.raid.field import Field
from rules.raid.reading import english, glossing, resolving
from rules.raid.reading.notes import Question, Reading
from rules.raid.reading.said import Said
from rules.raid.state import Raid
from rules.refusal import Refusal

LONGEST = 500


def read_order(
    text: str,
    raid: Raid,
    seat: int,
    names: Sequence[str],
    mentions: Mapping[str, int] | None = None,
    languages: Sequence[str] = (),
) -> Reading | Question:
    """Raises Refusal if the text is unreadable or the order illegal, and Asked if it is a question.

    It raises Bargain if the text offers a pact or answers an offer.

    Any turn will do. `names` are the trolls' by seat, and `mentions` are other strings that mean a
    seat. Neither ever hides a label, a direction or a word of the table. `languages` are those
    that the text may be in besides English, the likeliest first.
    """
    if len(text) > LONGEST:
        raise Refusal("orders.too_long", limit=LONGEST)
    if not text.strip():
        raise Refusal("orders.empty", seat=seat)
    field, names, called = raid.field, tuple(names[: len(raid.trolls)]), mentions or {}
    gloss = glossing.gloss_for(text, field, seat, names, called, languages)
    source = gloss or english.AS_TYPED
    if overture := english.find_overture(text, field, seat, names, called, source):
        text = resolving.bargain(overture, raid, seat)
    if gloss:
        said = gloss.requote(english.find(text, field, seat, names, called, gloss))
        said.is_unsure = gloss.is_long
    elif mentions:
        said = english.find(text, field, seat, names, mentions)
    else:
        said = _said(text, field, seat, names)
    return resolving.resolve(said, raid, seat)


@lru_cache(maxsize=1024)
def _said(text: str, field: Field, seat: int, names: tuple[str, ...]) -> Said:
    """Autocomplete reads the same guesses at every key. Resolving changes nothing in these."""
    return english.find(text, field, seat, names, {})
