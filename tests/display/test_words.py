"""The files of words, in every language."""

import re
from functools import cache

import pytest
from fluent.syntax import FluentParser, ast, visitor

from display import messages
from display.messages import FOLDER, forms, languages, names_under, say
from display.nouns import noun, translated
from display.raid.cast import about_of, scenario_words
from display.text import lookup, size
from play.dice import lists
from play.raid import library
from play.runtime.language import speaking
from rules.raid.design import edits, generator
from rules.raid.works import BUILDABLE

OTHERS = languages()[1:]
FOR_THE_SHELL = {"hosting", "terminal", "demo", "proof"}
# Of the database's refusals, these can reach a player.
STORAGE = {"full", "locked", "read_only", "cannot_open", "damaged", "unreachable"}
FILES = sorted({path.stem for path in (FOLDER / "en").glob("*.ftl")} - FOR_THE_SHELL)
TABLE_WORDS = set(scenario_words(library.built_in()))
TABLES = [library.built_in(name) for name in (*library.BUILT_IN, "tutorial")]


@cache
def entries(language, file):
    found = (
        FluentParser(with_spans=False).parse((FOLDER / language / f"{file}.ftl").read_text()).body
    )
    assert [junk.content for junk in found if isinstance(junk, ast.Junk)] == []
    named = [entry for entry in found if isinstance(entry, ast.Message)]
    assert len({entry.id.name for entry in named}) == len(named)
    return {entry.id.name: entry for entry in named}


def for_players(file):
    return [name for name in entries("en", file) if file != "storage" or name in STORAGE]


class Blanks(visitor.Visitor):
    """Those that a message shows, those that it only chooses by, and what it refers to."""

    def __init__(self, language, file, name):
        self.entries, self.shown, self.all, self.used = entries(language, file), set(), set(), set()
        self.choosing = False
        self.visit(self.entries[name].value)

    def visit_SelectExpression(self, node):
        self.choosing = True
        self.visit(node.selector)
        self.choosing = False
        self.visit(node.variants)

    def visit_VariableReference(self, node):
        self.all.add(node.id.name)
        self.shown |= set() if self.choosing else {node.id.name}

    def visit_MessageReference(self, node):
        self.used.add(node.id.name)
        self.visit(self.entries[node.id.name].value)


def in_backticks(key):
    return set(re.findall(r"\{(\w+)", " ".join(re.findall(r"`+[^`]*`+", lookup(key)))))


@pytest.mark.parametrize("language", OTHERS)
def test_every_key_exists_in_every_language_with_the_same_blanks(language):
    for file in FILES:
        ours, used = entries(language, file), set()
        assert set(for_players(file)) - set(ours) == set(), file
        for name in for_players(file):
            english, theirs = Blanks("en", file, name), Blanks(language, file, name)
            # Whatever is given one of the table's words is given them all, and may pick others.
            free = TABLE_WORDS if english.all & TABLE_WORDS else set()
            assert theirs.shown - free - {"case"} == english.shown - free, (file, name)
            assert theirs.all - free - {"case"} <= english.all, (file, name)
            used |= theirs.used
            if file == "commands":
                options = (
                    [a.id.name for a in entries(x, file)[name].attributes] for x in ("en", language)
                )
                assert next(options) == next(options), name
        assert file == "grammar" or set(ours) - set(for_players(file)) <= used, file


@pytest.mark.parametrize("language", OTHERS)
def test_every_message_can_be_said_and_keeps_its_commands_and_code(language, caplog):
    """Typed text is escaped for backticks or for prose, so it must not stand in the other."""
    for key in (f"{file}.{name}" for file in FILES for name in for_players(file)):
        english, coded = lookup(key), in_backticks(key)
        with speaking(language):
            ours = lookup(key)
            assert in_backticks(key) - TABLE_WORDS == coded - TABLE_WORDS, key
        for pattern in (r"(?<![\w/])/[a-z]{2,}", r"<[t#@][^>]*>"):
            assert set(re.findall(pattern, ours)) == set(re.findall(pattern, english)), key
        assert ours.count("**") % 2 == ours.count("`") % 2 == 0 or "```" in ours, key
    assert caplog.messages == []


# The longest that each line may be, where Discord's limit is less than a message's.
FORM, LABEL, ENTRY = (45, 100), (80,), (100, 100)
LIMITS = {
    r"(table.form|club.season-form|editor.ask|chair.form|\w+.game-terms)-(?!costs|now)": FORM,
    r"dice.lists-(\w+_box|form)|report.editor-(form|label)|club.(names-(form|box)|troll-box)": FORM,
    r"raid.panel-(form|box)|splitter.table-(form|box)|editor.points-": FORM,
    r"\w+.([\w]+-)?button-|pacts.(accept|propose)|raid.(lobby-(to|place)_|asked-o(n|ff)$)": LABEL,
    r"opening.(hint|extra|goal|pace)-|admin.clear-|table.preferences-(ways|covers)-": ENTRY,
    r"editor.(change|terrain|ground|effect|on|rule|paste)-": ENTRY,
    r"chair.(form-costs|suggest|muster)-": ENTRY,
    r"\w+.game-(seasons|tables|goal|cravings|sheets)-|special.knack-|commands.": ENTRY,
    r"": (1900,) * 40,
}


@pytest.mark.parametrize("language", languages())
def test_no_text_passes_one_of_discords_limits(language):
    """With twelve letters in each blank."""
    for key in (f"{file}.{name}" for file in FILES for name in for_players(file)):
        limits = next(most for start, most in LIMITS.items() if re.match(start, key))
        with speaking(language):
            text = re.sub(r"\{[\w-]+\}", "x" * 12, lookup(key))
            options = forms(key).values() if key.startswith("commands.") else ()
        lines = text.split("\n")
        assert size(text) <= 1900 and len(lines) <= len(limits), key
        assert all(size(line) <= most for line, most in zip(lines, limits, strict=False)), text
        assert all(size(option) <= 100 for option in options), key


def test_english_leaves_articles_and_plurals_to_the_messages():
    nouns = "troll|trolls|gnome|gnomes|place|kind|kinds|loot|landmark|terrain|drink"
    for file in set(FILES) - {"grammar"}:
        text = (FOLDER / "en" / f"{file}.ftl").read_text()
        assert re.findall(rf"\b(?:[Tt]he|[Aa]n?) \{{ \$(?:{nouns}) .*", text) == []
        glue = (
            x for x in entries("en", file) if re.match(r"[ ,;.](?!\w)|, ", lookup(f"{file}.{x}"))
        )
        assert set(glue) <= {"gain", "book-here"}  # which other messages refer to, and code never


def built_in_nouns():
    found = {*generator.HOUSES, *edits.TERRAIN, *edits.NEW_LOOT, *BUILDABLE, "copse", "wallow"}
    for field in (*TABLES, library.random_field(1, 4)):
        table = field.scenario
        kinds = (table.troll, table.gnome, *table.loot.values())
        found |= {word for kind in kinds for word in (kind.name, kind.plural)}
        found |= {place.name for place in field.landmarks.values()}
        found |= {table.words["place"], table.words["drink"], table.exits.name} - {""}
    return found


@pytest.mark.parametrize("language", OTHERS)
def test_the_built_in_tables_have_all_their_words(language):
    nouns = {say(f"nouns.{name}", word="") for name in names_under("nouns")}
    texts = {lookup(f"tables.{name}") for name in names_under("tables")}
    assert built_in_nouns() - nouns == set()
    for table in (field.scenario for field in TABLES):
        verbs = (table.words[key] for key in ("drinks", "bashes", "bashed", "blunder"))
        titles = (event.title for event in table.events.values())
        assert {table.title, table.about, *titles, *verbs} - texts == set()
    assert {entry.text for one in lists.built_in().values() for entry in one.entries} <= texts
    with speaking(language):
        assert [word for word in built_in_nouns() if not noun(word).gender] == []
        assert "pigs" not in about_of(library.random_field(1, 4).scenario)
        assert translated("My own table") == "My own table"


def test_what_a_language_lacks_or_gets_wrong_is_said_in_english(own_words, caplog):
    (own_words / "nl").mkdir()
    mended = "\ufeffround = Ronde\r\nseat = Plaats { $nummer }\r\nwhole_table = Hele { kaart\r\n"
    (own_words / "nl" / "map.ftl").write_bytes(mended.encode())
    (own_words / "nl" / "daily.ftl").write_bytes("card-someone = Eén speler\n".encode("cp1252"))
    (own_words / "nl" / "commands.ftl").write_text("roll = Gooi\n    .to = Voor { $wie }\n")
    messages.forget()
    options = messages.forms("commands.roll")
    assert languages() == ["en", "de", "nl", "sv"]
    with speaking("nl"):
        assert say("map.round") == "Ronde" and say("raid.button.why") == "Why?"
        assert say("map.seat", number=2) == "Seat 2" and say("map.whole_table") == "Whole map"
        assert say("daily.card.someone") == "Eén speler"
        assert messages.forms("commands.roll") == {"to": options["to"]}
    assert "map.seat" in caplog.text and "map.whole_table" in caplog.text


def test_a_fact_stays_as_it_is_given():
    assert (
        say("club.direct.there", text="{ $x }", channel=10**18)
        == f"{{ $x }}\n-# Answer in <#{10**18}>."
    )
    assert say("dice.volley.attacks_line", line="6, " * 2000).startswith("Attacks: 6, 6")


def test_what_a_release_looked_up_is_still_a_template():
    assert lookup("table.done.joined").format(name="Grum") == "You are in, as **Grum**."
    assert lookup("table.preferences.ways")["dm"] == "A direct message"
    assert lookup("tale.does.waits") == ["waits", "stays put"]
