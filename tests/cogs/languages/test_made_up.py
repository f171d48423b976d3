"""A language made by swapping the alphabet shows whatever English has got past the words."""

import gc
import string
from functools import _lru_cache_wrapper

import pytest
from fluent.syntax import parse, serialize, visitor
from msgspec.structs import replace
from PIL import ImageDraw

from display import messages
from rules.raid.design import generator
from tests.cogs.languages import tour
from tests.cogs.table import *

CYRILLIC = "абцдефгхийклмнопярстувшжызАБЦДЕФГХИЙКЛМНОПЯРСТУВШЖЫЗ"
SWAP = str.maketrans(string.ascii_letters, CYRILLIC)
SHOWN = {"content", "title", "description", "label", "placeholder", "text", "name"}
# Code is what a player types, or a seal. Dice and the pieces' labels are the same everywhere.
NOT_WORDS = r"```.*?```|`[^`]*`|<[t/#@][^>]*>|https://\S+|[0-9a-f]{64}|UTC|\d*d\d+\w*|\b[A-Z]+\d"
# Of trolls that nobody has named, and of generated villages.
NAMES = f"Mama|Papa|Grum|Stump|({'|'.join(generator.STARTS)})({'|'.join(generator.ENDS)})"


class Swapping(visitor.Visitor):
    def visit_TextElement(self, node):
        node.value = re.sub(
            r"<t:|:[a-zA-Z]>|(.)", lambda m: m[0].translate(SWAP if m[1] else {}), node.value
        )


@pytest.fixture
def config(config, own_words):
    """It goes by the name of Bulgarian, for that language's lists and dates."""
    (own_words / "bg").mkdir()
    for path in (own_words / "en").glob("*.ftl"):
        words = parse(path.read_text(), with_spans=False)
        for entry in words.body:
            if (
                not getattr(getattr(entry, "id", None), "name", "").startswith("date-")
                or path.stem != "grammar"
            ):
                Swapping().visit(entry)
        (own_words / "bg" / path.name).write_text(serialize(words))
    messages.forget()
    return replace(config, user_commands_a_minute=10_000, server_commands_a_minute=10_000)


@pytest.fixture
def lettered(monkeypatch):
    """Whatever is written on a picture."""
    found, draw = set(), ImageDraw.ImageDraw.text
    for kept in gc.get_objects():  # or words that were drawn for another test would go unseen
        if type(kept) is _lru_cache_wrapper and kept.__module__.startswith("display."):
            if ".art." not in kept.__module__ and "backdrop" not in kept.__module__:
                kept.cache_clear()

    def drawing(self, at, text, *how, **named):
        found.add(text)
        return draw(self, at, text, *how, **named)

    monkeypatch.setattr(ImageDraw.ImageDraw, "text", drawing)
    return found


def texts_in(sent):
    for key, value in sent.items() if isinstance(sent, dict) else enumerate(sent):
        if isinstance(value, dict | list):
            yield from texts_in(value)
        elif key in SHOWN and isinstance(value, str):
            yield value


async def test_a_raid_a_season_of_splitter_and_the_dailies_show_no_english(
    club, admin, locales, lettered
):
    club.members["0"] = club.guild.add_member(club.env.create_user("0"), roles=[admin])
    locales |= dict.fromkeys("0123", "bg")
    await use(club, "0", "settings", language="bg")
    seen = set()
    for part in (tour.whole_raid, tour.splitter_season, tour.dailies, tour.the_rest):
        await part(club, seen)

    sent = [r.json for r in club.env.http_requests if r.json and r.method != "PUT"]
    texts = {*texts_in(sent), *lettered}
    bare = (re.sub(f"{NOT_WORDS}|{NAMES}", "", text, flags=re.DOTALL) for text in texts)
    assert (
        " ".join(sorted({word for text in bare for word in re.findall("[A-Za-z]{2,}", text)})) == ""
    )
    everything = " ".join(texts)
    for key in (
        "raid.report.title",
        "splitter.table.result",
        "club.picture.final",
        "daily.today.heading",
        "map.key.blocked",
    ):
        assert messages.say(key).translate(SWAP) in everything, key
    assert len(seen) > 40 and len(lettered) > 50
